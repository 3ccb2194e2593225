"""A rough count of the moves from a place on the ice to each point that is still open."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, permutations

from wardroom.core.orders import Order
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import compass
from wardroom.olympics.events.event import FACING_CHANGES, HEXES_MOVED, MOVES_LOST, SIDESLIPS, Event, Gates
from wardroom.olympics.previews.tree import TAKEN, Place, Tree
from wardroom.olympics.setup.placement import CENTRE, SUGGESTED_FACING, SUGGESTED_HEX
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.orders import placement

PACES = {MOVES_LOST: 1, HEXES_MOVED: 1, SIDESLIPS: 2}
"""The fewest moves for each count of a tally. For facing changes it depends on the turn mode."""


def moves_to(at: int, facing: int, target: int, turn_mode: int) -> float:
    """The distance, and more for having to turn. Slips make up for 30 degrees."""
    hexes, off_course = _lie(at, target)
    return hexes + off_course[facing] * turn_mode


@lru_cache(maxsize=32768)
def _lie(at: int, target: int) -> tuple[int, tuple[float, ...]]:
    if at == target:
        return 0, (0.0,) * 6
    angles = (abs((compass(at, target) - 60 * facing + 180) % 360 - 180) for facing in range(6))
    return distance(at, target), tuple(max(0, angle - 30) / 60 for angle in angles)


@lru_cache(maxsize=32768)
def _tour(at: int, gates: Gates, passed: int, ordered: bool = False) -> tuple[int, int]:
    """Taking the nearest of the gates that count each time: the hex to make for, and the hexes after it."""
    ways = [
        (distance(at, spot), number, spot)
        for number, (top, bottom) in enumerate(gates)
        if (passed + 1 == 1 << number if ordered else not passed >> number & 1)
        for spot in range(top, bottom + 1)
    ]
    if not ways:
        return at, 0
    _, number, first = min(ways)
    second, rest = _tour(first, gates, passed | 1 << number, ordered)
    return first, distance(first, second) + rest


@lru_cache(maxsize=64)
def shortest_tour(gates: Gates, *, ordered: bool) -> tuple[tuple[int, ...], int]:
    """The gates' numbers along the shortest way through them all, and a count of hexes that no route can beat."""
    spans = [range(top, bottom + 1) for top, bottom in gates]
    gaps = [[min(distance(a, b) for a in one for b in other) for other in spans] for one in spans]

    def length(tour: tuple[int, ...]) -> int:
        return sum(gaps[one][other] for one, other in pairwise(tour))

    numbers = tuple(range(len(gates)))
    best = numbers if ordered else min(permutations(sorted(numbers, key=gates.__getitem__)), key=length)
    return best, length(best)


@lru_cache(maxsize=64)
def _border(event: Event) -> tuple[int, ...]:
    """Hexes to make for: the top one of every third column of an area below a line, or a box's inner part."""
    area = event.area or frozenset()
    if event.bounds and event.bounds.shape == "within":
        inner = [at for at in area if all(at + step in area for step in (-2, 2, -200, 200))]
        return tuple(sorted(inner or area))
    tops = {at // 100: at for at in sorted(area, reverse=True)}
    return tuple(tops.values())[::3]


def _pace(measure: str, turn_mode: int) -> float:
    return turn_mode + 0.5 if measure == FACING_CHANGES else PACES[measure]


def moves_to_win(rink: Rink, ship: Ship, event: Event) -> float:
    """Rougher than `Goals.needs`, but it needs no energy allocated, nor even a place on the ice."""
    at, key = ship.hex or CENTRE, (event.id, ship.name)
    if event.kind == "gates":
        first, rest = _tour(at, event.gates, rink.passed.get(key, 0), event.ordered)
        return distance(at, first) + rest
    if event.kind == "nets":
        puck = rink.puck.hex or at
        return distance(at, puck) + distance(puck, _tour(puck, event.gates, 0)[0])
    if not event.measure:
        return IMPULSES / 2
    if event.measure == MOVES_LOST:
        way = min((distance(at, spot) for spot in rink.snow if event.judges(spot)), default=2 * IMPULSES)
    else:
        way = 0 if event.judges(at) else distance(at, _closest(at, _border(event)))
    return way + (event.least - rink.tallies.get(key, 0)) * _pace(event.measure, ship.sheet.turn_modes[-1])


def best_start(rink: Rink, ship: Ship, legal: Sequence[Order]) -> Order:
    """With the puck if it may place that. Otherwise the start that is nearest to winning a race."""
    if not rink.setup.contested and not rink.puck.hex:
        return placement(SUGGESTED_HEX, SUGGESTED_FACING, SUGGESTED_HEX)
    races = [event for event in rink.setup.course.events if event.kind == "gates"]

    if not races:
        return min(
            legal, key=lambda order: moves_to(order.args[0], order.args[1], CENTRE, ship.sheet.turn_modes[-1])
        )

    def moves(order: Order) -> float:
        at, facing, _ = order.args
        tours = (_tour(at, race.gates, 0, race.ordered) for race in races)
        return min(moves_to(at, facing, first, ship.sheet.turn_modes[-1]) + rest for first, rest in tours)

    return min(legal, key=moves)


class Goals:
    def __init__(self, tree: Tree) -> None:
        self.events, self.to_win = tree.course.events, tree.to_win
        self.snow, self.turn_mode = tree.track.rink.snowballs, tree.track.cap

    def needs(self, place: Place, puck: int) -> Iterator[float]:
        """`puck` is where the puck is, or 0 if it is not to be had."""
        at, facing, turn_mode = place.hex, place.facing, self.turn_mode
        for event in self.events:
            progress = place.progress[event.id]
            if progress == TAKEN:
                continue
            if event.measure:
                lacks = self.to_win[event.id] - progress
                if event.measure != MOVES_LOST:
                    way = 0 if event.judges(at) else self._nearest(place, _border(event))
                    yield way + lacks * _pace(event.measure, turn_mode)
                elif self.snow:
                    yield lacks + (0 if place.debt else self._nearest(place, self.snow) + lacks / 3)
            elif event.kind == "gates":
                first, rest = _tour(at, event.gates, progress, event.ordered)
                yield moves_to(at, facing, first, turn_mode) + rest + place.debt
            elif puck and event.kind == "nets":
                net, _ = _tour(puck, event.gates, ~progress)
                if place.holding:
                    yield moves_to(puck, facing, net, turn_mode) + place.debt
                else:
                    yield moves_to(at, facing, puck, turn_mode) + distance(puck, net)

    def _nearest(self, place: Place, hexes: tuple[int, ...]) -> float:
        return moves_to(place.hex, place.facing, _closest(place.hex, hexes), self.turn_mode)


@lru_cache(maxsize=8192)
def _closest(at: int, hexes: tuple[int, ...]) -> int:
    return min(hexes, key=lambda spot: distance(at, spot))
