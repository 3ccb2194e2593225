"""Rules of thumb for the open question. They read the asked seat's own hand and what is public."""

from collections.abc import Iterator
from operator import itemgetter

from wardroom.bots.squadrons import worth
from wardroom.core.orders import PASS, Order
from wardroom.squadrons import attacks, movement, orders, support
from wardroom.squadrons.cards import ATTACKS, CRITICALS
from wardroom.squadrons.hands import without
from wardroom.squadrons.ranges import TURNS_TO_BREAK_OFF, at_range, range_of
from wardroom.squadrons.state import Attack, Battle

Rated = list[tuple[float, Order]]

_FUEL = ("evade", "damage-control", "smoke", "dud", "confusion")
"""Reaction cards, from the one that is least missed when spent on a move."""
_KEEP = {"damage-control": 0.3, "evade": 0.0, "smoke": 0.5, "confusion": 1.0, "dud": 1.0}
"""What a reaction must save to be worth playing now."""
_GUARDS = ("smoke", "dud", "confusion")
_POSTURES = ("long", "close", "medium")
"""Where two give the same range, the broadside comes last: it is the easiest to counter."""
# In victory points.
_ANY_SHOT = 0.001
"""Even a ship that is worth no points is worth a shot."""
_MOVE_CARD = 1.0
_MOVE_TURN = 2
_SECOND_THOUGHTS = 10
"""For spending a turn to leave close range, or long range while ahead."""
_SAVED_HIT = 0.5
"""In Pursuit, for each hit printed on a card that is kept through long range."""
_DEAD_CARD = 2.5
_URGENT = 999


def preferences(battle: Battle) -> Iterator[Order]:
    """Sensible orders, best first and worked out only as they are asked for. The last is a pass."""
    decision = battle.pending[-1]
    (seat,) = decision.units
    if battle.attack:
        if not _KEEP.keys().isdisjoint(battle.hands[seat]):
            yield from _worthwhile(reactions(battle, battle.attack, seat))
    elif decision.question == "counter":
        yield from _worthwhile(moves(battle, seat))
    else:
        yield from _on_turn(battle, seat)
    yield PASS


def _on_turn(battle: Battle, seat: str) -> Iterator[Order]:
    if battle.action is None and battle.setup.options.movement:
        if movement.can_break_off(battle) and worth.lead(battle, seat) > 0:
            yield orders.BREAK_OFF
        yield from _worthwhile(moves(battle, seat))
    yield from _worthwhile(supports(battle))
    fire = shots(battle)
    if battle.setup.edition.saves_cards:
        yield from _worthwhile(_less_what_is_saved(battle, fire))
        if battle.action != "fire" and (cards := in_the_way(battle)):
            yield orders.discard(cards)
        return
    if battle.action != "fire" and _DEAD_CARD * len(dead_cards(battle)) > 1 + sum(value for value, _ in fire):
        yield from discards(battle)
    yield from _worthwhile(fire)
    if battle.action != "fire":
        yield from discards(battle)


def _less_what_is_saved(battle: Battle, fire: Rated) -> Rated:
    """At long range a salvo is better kept, while there is room in the hand and time to use it."""
    edition = battle.setup.edition
    has_room = len(battle.hands[battle.player]) + edition.draw <= edition.hand_limit
    if battle.range != "long" or not has_room or battle.deck <= edition.hand_limit:
        return fire
    cards = battle.setup.cards
    return [(value - _SAVED_HIT * cards[Attack(*order.args).card].hits, order) for value, order in fire]


def in_the_way(battle: Battle) -> list[str]:
    """Pursuit: the cards to discard so that a whole draw fits. Dead ones go first, and then the weakest."""
    edition, cards, hand = battle.setup.edition, battle.setup.cards, battle.hands[battle.player]
    dead = dead_cards(battle)
    excess = len(hand) + min(edition.draw, battle.deck) - edition.hand_limit
    poorest_first = sorted(hand, key=lambda card: (card not in dead, card in _GUARDS, cards[card].hits, card))
    return poorest_first[: max(0, excess)]


def _worthwhile(rated: Rated) -> list[Order]:
    rated.sort(key=itemgetter(0), reverse=True)
    return [order for value, order in rated if value > 0]


def shots(battle: Battle) -> Rated:
    """Each attack card at its best target, from the smallest guns that will do, with a critical if held."""
    seat, setup, distance = battle.player, battle.setup, battle.range
    hand = battle.hands[seat]
    critical = "fire" if "fire" in hand else "bridge" if "bridge" in hand else None
    rated = []
    for card in setup.deck:
        if card.id not in hand or card.kind not in ATTACKS:
            continue
        targets, ship = attacks.targets(battle, card), gunner(battle, card.calibre)
        if not (targets and ship):
            continue
        hits, extra = at_range(card.hits, distance), critical if card.kind == "salvo" else None
        values = [
            worth.harm(battle.ships[name], setup.ships[name].points, hits, bool(extra), distance)
            for name in targets
        ]
        target = targets[values.index(max(values))]
        sinks = battle.ships[target].hits + hits >= battle.ships[target].hit_points
        rated.append(
            (max(values) + _ANY_SHOT, orders.attack(card.id, ship, target, None if sinks else extra))
        )
    return rated


def gunner(battle: Battle, calibre: int) -> str | None:
    """The ship with the smallest guns that can fire such a card, which leaves the larger ones free."""
    best, smallest = None, 0
    for name, hull in battle.ships.items():
        if hull.seat == battle.player and not (hull.sunk or hull.bridge or name in battle.fired):
            guns = battle.setup.ships[name].calibre
            if guns >= calibre and (best is None or guns < smallest):
                best, smallest = name, guns
    return best


def supports(battle: Battle) -> Rated:
    rated = []
    for order in support.supports(battle):
        value: float = _URGENT
        if order != orders.REINFORCE:
            (name,) = order.args
            hull, points = battle.ships[name], battle.setup.ships[name].points
            if order.verb == "repair":
                mended = max(0, hull.hits - battle.setup.cards["damage-control"].hits)
                value = points * (
                    worth.forfeit(hull.hits, hull.hit_points) - worth.forfeit(mended, hull.hit_points)
                )
            else:
                value = 2 * worth.CRITICAL
            value -= _KEEP["damage-control"]
        rated.append((value, order))
    return rated


def dead_cards(battle: Battle) -> list[str]:
    """Salvos too large for any ship afloat, and reinforcements with no ship to call."""
    seat, setup = battle.player, battle.setup
    largest = max([setup.ships[name].calibre for name in battle.afloat(seat)])
    return [
        card
        for card in battle.hands[seat]
        if setup.cards[card].calibre > largest or (card == "reinforcement" and not battle.reserve(seat))
    ]


def discards(battle: Battle) -> list[Order]:
    """The dead cards, and with them all but the two best reaction cards; or else the dead cards alone."""
    hand = [battle.setup.cards[card] for card in battle.hands[battle.player]]
    dead = dead_cards(battle) + [card.id for card in hand if attacks.out_of_range(battle, card)]
    spare = sorted((card.id for card in hand if card.kind in _FUEL), key=_FUEL.index)[:-2]
    spare += [card.id for card in hand if card.kind in CRITICALS][2:]
    return [orders.discard(cards) for cards in (dead + spare, dead) if cards]


def reactions(battle: Battle, attack: Attack, seat: str) -> Rated:
    """What each answer saves, less what its card might save later."""
    hits, critical = attacks.hits_of(battle, attack.card), bool(attack.critical)

    def harm(name: str, hits: int, critical: bool = critical) -> float:
        return worth.harm(battle.ships[name], battle.setup.ships[name].points, hits, critical, battle.range)

    others = (name for name in battle.afloat(seat) if name != attack.target)
    can_confuse = "confusion" in battle.hands[seat]
    decoy = min(others, key=lambda name: harm(name, hits), default=None) if can_confuse else None
    rated = []
    for order in attacks.reactions(battle, attack, seat):
        card, ship = order.args
        if card == "confusion" and ship != decoy:
            continue
        if card == "evade":
            left = harm(attack.target, max(0, hits - battle.setup.cards[card].hits))
        elif card == "dud":
            left = 0
        elif card == "damage-control":
            left = harm(attack.target, hits, critical=False)
        elif card == "smoke" and seat in battle.smoke:
            continue
        else:
            left = harm(ship or attack.target, hits) - _still_to_come(battle)
        rated.append((harm(attack.target, hits) - left - _KEEP[card], order))
    return rated


def _still_to_come(battle: Battle) -> float:
    """A guess at the hits that the attacker has left for this turn."""
    ready = sum(name not in battle.fired for name in battle.afloat(battle.player))
    return min(ready, len(battle.hands[battle.player]) / 3) * at_range(2, battle.range) * 0.7


def moves(battle: Battle, seat: str) -> Rated:
    """Each other posture, by what its range is worth, less the card and any turn that it costs."""
    fuel = next((card for card in _FUEL if card in battle.hands[seat]), None)
    if fuel is None:
        return []
    rival = next(other for other in battle.setup.seats if other != seat)
    own, theirs = worth.volleys(battle, seat), worth.usual_volleys(battle, rival)
    lead, cost = worth.lead(battle, seat), _MOVE_CARD
    if seat == battle.player and battle.setup.edition.saves_cards:
        cost += _MOVE_TURN
    elif seat == battle.player:
        # Whoever closes on its own turn takes the first doubled volley, unless it holds cards to stop that.
        guards = sum(card in _GUARDS for card in without(battle.hands[seat], [fuel]))
        theirs["close"] += (2.5 * 0.3**guards - 1) * theirs["medium"]
        settled = battle.range == "close" or (battle.range == "long" and lead >= 0)
        cost += _MOVE_TURN + own[battle.range] / 2 + (_SECOND_THOUGHTS if settled else 0)
    edge = {distance: own[distance] - theirs[distance] for distance in own}
    rivals_count = battle.long_turns[rival] + (1 if rival == battle.player else 0)
    if lead < 0 and rivals_count >= TURNS_TO_BREAK_OFF:
        edge["long"] -= _URGENT
    else:
        # Long range protects a lead, if there is time to break off.
        likely_lead = lead if lead < 0 else worth.lead(battle, seat, worth.forfeit)
        edge["long"] += 1.2 * max(-6, min(6, likely_lead)) * min(1, battle.deck / 45)
    return [
        (
            edge[range_of((posture, battle.postures[rival]))] - edge[battle.range] - cost,
            orders.move(posture, fuel),
        )
        for posture in _POSTURES
        if posture != battle.postures[seat]
    ]
