"""Rule 2.3: a turn, from the fires at its start to the draw at its end."""

from functools import lru_cache
from itertools import combinations

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.core.words import counted
from wardroom.squadrons import attacks, damage, hands, movement, orders, support
from wardroom.squadrons.cards import ATTACKS, UNKNOWN
from wardroom.squadrons.ranges import TURNS_TO_BREAK_OFF
from wardroom.squadrons.scoring import LAST_TURN, end_game
from wardroom.squadrons.state import PACE, Attack, Battle


def _still_to_play(battle: Battle) -> list[str]:
    """The squadrons afloat that come after the player in this round."""
    if not battle.player:
        return []
    seats, survivors = battle.setup.seats, battle.survivors()
    return [seat for seat in seats[seats.index(battle.player) + 1 :] if seat in survivors]


def begin_turn(battle: Battle) -> None:
    battle.player = (_still_to_play(battle) or battle.survivors())[0]
    battle.action, battle.confused = None, False
    battle.fired = battle.smoke = ()
    battle.tell("turn", seat=battle.player, number=battle.turn)


def ask_player(battle: Battle) -> None:
    """The player goes on for as long as all can see that it might have something to play."""
    ships = battle.afloat(battle.player)
    if battle.over or battle.confused or not ships:
        return
    may_play = battle.hands[battle.player] and (
        battle.action != "fire"
        or any(name not in battle.fired and not battle.ships[name].bridge for name in ships)
        or any(support.conceivable(battle))
    )
    if may_play or (battle.action is None and movement.can_break_off(battle)):
        battle.ask("turn", battle.player)


def end_turn(battle: Battle) -> None:
    for seat in battle.resigned:
        for name in battle.afloat(seat):
            damage.sink(battle, name)
        if battle.over:
            return
    ships = battle.afloat(battle.player)
    for name in ships:
        if battle.ships[name].bridge:
            battle.ships[name] = battle.ships[name]._replace(bridge=False)
    if ships:
        hands.draw_after_turn(battle)
    if not battle.deck and not _still_to_play(battle):
        end_game(battle, "deck")
    elif battle.turn == LAST_TURN:
        end_game(battle, "turn limit")


def _legal(battle: Battle, _: Decision, seat: str) -> list[Order]:
    legal = [PASS, *attacks.attacks(battle), *support.supports(battle)]
    if battle.action is None and battle.setup.options.movement:
        legal += movement.moves(battle, seat)
        if movement.can_break_off(battle):
            legal.append(orders.BREAK_OFF)
    if battle.action != "fire":
        legal += _discards(tuple(sorted(card for card in battle.hands[seat] if card != UNKNOWN)))
    return legal


@lru_cache(maxsize=256)
def _discards(hand: tuple[str, ...]) -> tuple[Order, ...]:
    choices = (cards for size in range(1, len(hand) + 1) for cards in combinations(hand, size))
    return tuple(map(orders.discard, dict.fromkeys(choices)))


def _check(battle: Battle, _: Decision, seat: str, order: Order) -> None:
    if order.verb in ("move", "break") and not battle.setup.options.movement:
        raise IllegalOrder("This game is played without the movement rule.", "2.3")
    if order.verb in ATTACKS:
        attacks.check_attack(battle, Attack(*order.args))
    elif order.verb in support.VERBS:
        support.check_support(battle, order)
    elif order.verb == "discard":
        if battle.action == "fire":
            raise IllegalOrder("A turn is for firing or for discarding, not both.", "2.3")
        hands.check_holds(battle, seat, *order.args)
    elif order.verb == "move":
        if battle.action:
            raise IllegalOrder("A move is the only card of its turn, and a card has been played.", "1.3")
        movement.check_move(battle, seat, order)
    elif order.verb == "break":
        if not movement.can_break_off(battle):
            raise IllegalOrder(
                f"To break off, the range must have stayed long for {TURNS_TO_BREAK_OFF} of your turns. "
                f"It has for {battle.long_turns[seat]}.",
                "1.7",
            )
        if battle.action:
            raise IllegalOrder("Breaking off takes the whole turn, and a card has been played.", "1.7")


def _resolve(battle: Battle, decision: Decision) -> None:
    seat, order = decision.only_answer
    if order.verb in ATTACKS:
        battle.action = "fire"
        _open_fire(battle, Attack(*order.args))
    elif order.verb in support.VERBS:
        battle.action = battle.action or "support"
        support.give_support(battle, order)
        ask_player(battle)
    elif order.verb == "move":
        battle.action = "move"
        movement.move(battle, order)
    elif order.verb == "discard":
        battle.action = "discard"
        hands.play(battle, seat, *order.args)
        battle.tell("discard", seat=seat, cards=order.args)
    elif order.verb == "break":
        battle.tell("break-off", seat=seat)
        end_game(battle, "break-off")
    elif battle.action is None:
        battle.tell("pass", seat=seat)


def _open_fire(battle: Battle, attack: Attack) -> None:
    """The defender is asked whenever it holds any card, so that being asked tells nothing."""
    attacks.declare(battle, attack)
    defender = battle.ships[attack.target].seat
    if battle.hands[defender]:
        battle.ask("reaction", defender)
    else:
        _land(battle, PASS)


def _open_attack(battle: Battle) -> Attack:
    assert battle.attack is not None, "a reaction is asked for only while an attack is open"
    return battle.attack


def _land(battle: Battle, answer: Order) -> None:
    attacks.resolve(battle, _open_attack(battle), answer)
    ask_player(battle)


def _prompt(battle: Battle, _: Decision, seat: str) -> str:
    if battle.action == "fire":
        return f"{seat} may fire again, or end the turn."
    choices = (
        "fire, move or discard" if battle.setup.options.movement and not battle.action else "fire or discard"
    )
    breaks = ", or break off" if battle.action is None and movement.can_break_off(battle) else ""
    return f"{seat}'s turn: {choices}{breaks}."


def _prompt_reaction(battle: Battle, _: Decision, seat: str) -> str:
    attack = _open_attack(battle)
    critical = f" and a {attack.critical} critical" if attack.critical else ""
    hits = counted(attacks.hits_of(battle, attack.card), "hit")
    return (
        f"{attack.ship} attacks {attack.target} for {hits}{critical}. {seat} may answer with a reaction card."
    )


def _check_reaction(battle: Battle, _: Decision, seat: str, order: Order) -> None:
    if order != PASS:
        attacks.check_reaction(battle, _open_attack(battle), seat, order)


TURN = Question[Battle](
    name="turn",
    verbs=frozenset({*ATTACKS, *support.VERBS, "move", "discard", "break", "pass"}),
    prompt=_prompt,
    legal=_legal,
    check=_check,
    resolve=_resolve,
    pace=PACE,
)
REACTION = Question[Battle](
    name="reaction",
    verbs=frozenset({"react", "pass"}),
    prompt=_prompt_reaction,
    legal=lambda battle, _, seat: [PASS, *attacks.reactions(battle, _open_attack(battle), seat)],
    check=_check_reaction,
    resolve=lambda battle, decision: _land(battle, decision.only_answer[1]),
    pace=PACE,
)


def why_not(battle: Battle, seat: str, order: Order) -> IllegalOrder:
    """For an order that the open question does not take, or that no question of its turn took."""
    question = battle.pending[-1].question if battle.pending else None
    if battle.over:
        return IllegalOrder("The game is over.", "2.8")
    if question == "reaction":
        return IllegalOrder(f"{seat} must first answer the attack, or pass.", "2.5")
    if question == "counter":
        return IllegalOrder(f"{seat} must first answer the move, or pass.", "1.4")
    if order.verb == "react":
        return IllegalOrder(
            "A reaction comes straight after an attack on one's own ship, one card for each attack.", "2.5"
        )
    if seat != battle.player:
        answer = " A counter-move comes straight after the move." if order.verb == "move" else ""
        return IllegalOrder(f"Turn {battle.turn} is {battle.player}'s, not {seat}'s.{answer}", "2.3")
    if battle.action == "move":
        return IllegalOrder(f"{seat} has moved, and can play no other card in that turn.", "1.3")
    if battle.confused:
        return IllegalOrder(f"Confusion has ended {seat}'s turn.", "2.5")
    if (
        battle.action == "fire"
        and order.verb in ATTACKS
        and (ship := Attack(*order.args).ship) in battle.fired
    ):
        return IllegalOrder(f"{ship} has fired in this turn already.", "2.3")
    if battle.action == "discard":
        return IllegalOrder(
            f"{seat}'s discard ended its turn. One order lists all the cards, after any repairs and reinforcements.",
            "2.3",
        )
    if battle.action == "fire" and order.verb in ("discard", "move", "break"):
        return IllegalOrder(
            f"{seat} has fired, and so cannot discard, move or break off in that turn.", "2.3"
        )
    return IllegalOrder(f"{seat}'s turn is over: it passed, or had nothing left to play.", "2.3")
