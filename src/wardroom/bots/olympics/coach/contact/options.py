"""What a ship could do to its rivals in the present impulse, the most promising first."""

from collections.abc import Iterator, Sequence

from wardroom.bots.olympics import fighting, hockey, launching
from wardroom.bots.olympics.odds import damage_of
from wardroom.core.orders import PASS, Order
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.gunnery import why_not_fire
from wardroom.olympics.fleet.sheets import WARP_ENGINES
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.rules import Olympics
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.fire_orders import ALL, MOST_PARTS, Salvo, fire_order
from wardroom.olympics.text.orders import BID_ALLOCATED, GRAB

FARTHEST = 12
"""Beyond this, nothing is tried on a rival."""
LEAST_VOLLEY = 6
"""The mean damage short of which a volley at a ship is not tried, except in a tie-break."""
_TARGETS = 2
_NEVER_ALONE = ("launch weasel", "launch shuttle")
"""A weasel wants a stop first, and a plain shuttle cannot keep up with a race."""
_BEAMS = ("tractor", "resist", "release")

Orders = tuple[Order, ...]


def acts(rink: Rink, ship: Ship, legal: Sequence[Order]) -> Iterator[Orders]:
    """At the step for beams and launches. The first are what `greedy` would do."""
    if rink.puck.held_by and hockey.can_grab(rink, ship):
        yield (GRAB,)
    if hiding := launching.hide(rink, ship):
        yield (hiding,)
    if together := tuple(launching.launches(rink, ship)):
        yield together
    if raids := tuple(order for order in legal if order.verb == "raid" and order.args[1] in WARP_ENGINES):
        yield raids  # only through a shield that is down already: one box is not worth dropping it
    # Seekers can be held, and a rival can be held back. A shot of the puck is the search's business.
    yield from ((order,) for order in legal if order.verb in _BEAMS and len(order.args) < 2 and order != GRAB)
    near = [rival.name for rival in fighting.rivals(rink, ship) if distance(ship.hex, rival.hex) <= FARTHEST]
    if near or threats_to(rink, ship):
        kinds: dict[tuple[str, ...], Order] = {}
        for order in legal:
            words = order.split()
            if order.verb in launching.VERBS and (
                "at" not in words or any(name in words for name in near[:1])
            ):
                kinds.setdefault(tuple(words[:2]), order)
        yield from (
            (order,) for order in kinds.values() if order not in together and order not in _NEVER_ALONE
        )


def volleys(rules: Olympics, rink: Rink, ship: Ship) -> Iterator[Orders]:
    """Each comes after what is needed against seekers. The first is what `greedy` would fire."""
    if why_not_fire(rink, ship):
        return
    defence = fighting.defensive_fire(rules, rink, ship)
    first = defence.args if defence else ()
    ideas = [list(order.args) for order in fighting.shots(rink, ship)]
    near = [rival for rival in fighting.rivals(rink, ship) if distance(ship.hex, rival.hex) <= FARTHEST]
    near.sort(key=lambda rival: rival.name != rink.puck.held_by)
    for rival in near[:_TARGETS]:
        least = 1 if rink.gloves or rival.sheet.craft else LEAST_VOLLEY
        ideas += [
            idea
            for idea in fighting.volleys(rink, ship, rival)
            if damage_of(fighting.laid(rink, ship, idea).firings).mean >= least
        ]
    ideas += [[salvo] for salvo in fighting.tricks(rink, ship, FARTHEST)][:_TARGETS]
    seen = set()
    for idea in ideas:
        salvos, firings = fighting.laid(rink, ship, [*first, *idea])
        shots = frozenset((firing.gun, firing.target, firing.mode) for firing in firings)
        if len(salvos) > len(first) and shots not in seen:
            seen.add(shots)
            yield (fire_order(salvos[:MOST_PARTS]),)
    for seeker in threats_to(rink, ship)[:1]:
        if distance(ship.hex, seeker.hex) <= 2:
            yield (fire_order([Salvo(ALL, None, seeker.name)]),)


def bids(legal: Sequence[Order]) -> Iterator[Orders]:
    """Less than the most, which is the usual bid."""
    if fighting.highest_bid(legal).args:
        yield from ((BID_ALLOCATED,), (PASS,))
