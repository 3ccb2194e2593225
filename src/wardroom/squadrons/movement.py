"""Rules 1.2 to 1.4 and 1.7: moves, counter-moves and breaking off."""

from collections.abc import Iterator

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.core.words import one_of
from wardroom.squadrons import hands, orders
from wardroom.squadrons.cards import REACTIONS
from wardroom.squadrons.ranges import POSTURES, TURNS_TO_BREAK_OFF, range_of
from wardroom.squadrons.state import PACE, Battle


def moves(battle: Battle, seat: str) -> Iterator[Order]:
    for card in REACTIONS:
        if card in battle.hands[seat]:
            yield from (
                orders.move(posture, card) for posture in POSTURES if posture != battle.postures[seat]
            )


def check_move(battle: Battle, seat: str, order: Order) -> None:
    posture, card = order.args
    if card not in REACTIONS:
        raise IllegalOrder(f"A move costs a reaction card: {one_of(REACTIONS)}.", "1.3")
    hands.check_holds(battle, seat, card)
    if posture == battle.postures[seat]:
        raise IllegalOrder(f"{seat}'s posture is {posture} already.", "1.3")


def _take_posture(battle: Battle, seat: str, order: Order, kind: str) -> None:
    posture, card = order.args
    hands.play(battle, seat, card)
    battle.postures[seat] = posture
    battle.range = range_of(battle.postures.values())
    battle.tell(kind, seat=seat, card=card, posture=posture, range=battle.range)


def move(battle: Battle, order: Order) -> None:
    """Rule 1.3. Rule 1.4: the opponent is asked whenever it holds any card, so that being asked tells nothing."""
    _take_posture(battle, battle.player, order, "move")
    opponent = next(seat for seat in battle.setup.seats if seat != battle.player)
    if battle.hands[opponent]:
        battle.ask("counter", opponent)


def count_long_range(battle: Battle) -> None:
    """Rule 1.7, at the end of each turn. A move and its answer count as one change of range."""
    if battle.range == "long":
        battle.long_turns[battle.player] += 1
    else:
        battle.long_turns = dict.fromkeys(battle.long_turns, 0)


def can_break_off(battle: Battle) -> bool:
    return battle.long_turns[battle.player] >= TURNS_TO_BREAK_OFF


def _check_counter(battle: Battle, _: Decision, seat: str, order: Order) -> None:
    if order != PASS:
        check_move(battle, seat, order)


def _resolve_counter(battle: Battle, decision: Decision) -> None:
    seat, order = decision.only_answer
    if order != PASS:
        _take_posture(battle, seat, order, "counter")


COUNTER = Question[Battle](
    name="counter",
    verbs=frozenset({"move", "pass"}),
    prompt=lambda battle, _, seat: (
        f"{battle.player} has moved, and the range is {battle.range}. "
        f"{seat} may discard a reaction card to move in answer."
    ),
    legal=lambda battle, _, seat: [PASS, *moves(battle, seat)],
    check=_check_counter,
    resolve=_resolve_counter,
    pace=PACE,
)
