"""The moves that a seeker's guidance allows (F2.13, F2.21, F2.22), and ways through them. It holds no game state."""

from collections.abc import Container, Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from wardroom.core.orders import Order
from wardroom.olympics.board.hexes import ON_MAP, distance, hexsides, neighbour
from wardroom.olympics.board.steering import new_facing, travel_direction
from wardroom.olympics.combat.bearings import compass
from wardroom.olympics.text.orders import AHEAD, HETS, LEFT, RIGHT, SLIP_LEFT, SLIP_RIGHT

FA, FX = 60, 120
"""How far each arc reaches to either side of the bow, in degrees."""
LONGEST_WAY = 12
"""The most moves that a seeker looks ahead for a hex that it is sent through."""


class Pose(NamedTuple):
    hex: int
    facing: int
    can_turn: bool
    can_slip: bool
    can_het: bool
    on_thin_ice: bool
    """Whether anything but a straight move takes an ice roll."""


class Move(NamedTuple):
    order: Order
    hex: int
    facing: int


def angle_off(origin: int, facing: int, target: int) -> float:
    """How far the target lies from dead ahead, in degrees to either side."""
    return 0 if origin == target else abs((compass(origin, target) - 60 * facing + 180) % 360 - 180)


@cache
def _maneuvers(facing: int, *, can_turn: bool, can_slip: bool) -> tuple[tuple[Order, int, int], ...]:
    """Each with the facing that it gives and the direction of its step."""
    orders = [AHEAD, *((LEFT, RIGHT) if can_turn else ()), *((SLIP_LEFT, SLIP_RIGHT) if can_slip else ())]
    facings = {order: new_facing(order, facing) for order in orders}
    return tuple((order, after, travel_direction(order, after, speed=1)) for order, after in facings.items())


def _plain_moves(pose: Pose) -> list[Move]:
    return [
        Move(order, to, facing)
        for order, facing, direction in _maneuvers(
            pose.facing, can_turn=pose.can_turn, can_slip=pose.can_slip
        )
        if (to := neighbour(pose.hex, direction)) in ON_MAP
    ]


def _into_the_wall(pose: Pose) -> Move:
    return Move(AHEAD, pose.hex, pose.facing)


def allowed_moves(pose: Pose, target: int) -> list[Move]:
    """The plain moves that end nearest and point best, and the HETs if none of them gets nearer.

    A HET takes the place of the move. It is never forced, so a seeker with no other move may hit the wall.
    """
    plain = _plain_moves(pose)
    ranges = [distance(move.hex, target) for move in plain]
    nearest = min(ranges, default=None)
    moves = [move for move, hexes in zip(plain, ranges, strict=True) if hexes == nearest]
    if len(moves) > 1:
        for arc in (FA, FX):
            if in_arc := [move for move in moves if angle_off(move.hex, move.facing, target) <= arc]:
                moves = in_arc
                break
    if pose.can_het and (nearest is None or nearest >= distance(pose.hex, target)):
        moves += [
            Move(het, pose.hex, facing)
            for facing, het in enumerate(HETS)
            if facing != pose.facing and angle_off(pose.hex, facing, target) <= FA
        ]
    return moves if plain else [*moves, _into_the_wall(pose)]


@cache
def _sharp_hets(before: int) -> tuple[tuple[int, Order], ...]:
    """Those that turn more than one hexside, each after the facing that it gives."""
    return tuple((facing, het) for facing, het in enumerate(HETS) if hexsides(facing, before) > 1)


def free_moves(pose: Pose) -> list[Move]:
    """Where guidance sets no limits, and a HET enters a hex as any turn does."""
    hets = [
        Move(het, to, facing)
        for facing, het in (_sharp_hets(pose.facing) if pose.can_het else ())
        if (to := neighbour(pose.hex, facing)) in ON_MAP
    ]
    return _plain_moves(pose) + hets


def own_choice(pose: Pose, moves: list[Move], target: int) -> Order:
    """Ours: the move that ends nearest. Of equals it saves its HET, then avoids an ice roll, then points truest.

    A HET that takes the place of a move is judged by the straight move that must follow.
    """
    if len(moves) < 2:
        return moves[0].order if moves else AHEAD

    ends = [move.hex if move.hex != pose.hex else neighbour(pose.hex, move.facing) for move in moves]
    ranges = [distance(end, target) if end in ON_MAP else inf for end in ends]
    nearest = min(ranges)
    if nearest == inf or ranges.count(nearest) == 1:
        return moves[ranges.index(nearest)].order

    def merit(place: int) -> tuple[bool, bool, float]:
        order, _, facing = moves[place]
        takes_a_roll = pose.on_thin_ice and order != AHEAD
        return order.verb == "het", takes_a_roll, angle_off(ends[place], facing, target)

    return moves[min([place for place, hexes in enumerate(ranges) if hexes == nearest], key=merit)].order


def pose_after(pose: Pose, move: Move, *, ice: bool) -> Pose:
    is_het = move.order.verb == "het"
    return Pose(
        move.hex,
        move.facing,
        can_turn=not is_het,
        can_slip=not is_het and move.order.verb != "slip",
        can_het=pose.can_het and not is_het,
        on_thin_ice=ice and move.order != AHEAD,
    )


def ways_from(pose: Pose, target: int, hazards: Container[int], *, ice: bool) -> Iterator[tuple[Move, ...]]:
    """The allowed ways on, if the target stays where it is. Those with fewest risks come first, then the shortest."""
    seen, ties = set(), count()
    queue: list[tuple[int, int, int, Pose, tuple[Move, ...]]] = [(0, 0, next(ties), pose, ())]
    while queue:
        risks, length, _, here, way = heappop(queue)
        if (here, length) in seen:
            continue
        seen.add((here, length))
        if way:
            yield way
        if length == LONGEST_WAY or here.hex == target:
            continue
        for move in allowed_moves(here, target):
            if move == _into_the_wall(here):
                continue
            is_het, is_straight = move.order.verb == "het", move.order == AHEAD
            after = pose_after(here, move, ice=ice)
            dangers = (here.on_thin_ice and not is_straight, is_het, move.hex in hazards)
            heappush(queue, (risks + sum(dangers), length + 1, next(ties), after, (*way, move)))
