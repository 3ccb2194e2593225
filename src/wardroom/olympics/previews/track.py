"""Transition tables for the rest of one ship's turn, built from the engine's own movement functions."""

from collections.abc import Container
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from wardroom.core.orders import Order
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.board.hexes import HEXES, ON_MAP, axial, direction_to
from wardroom.olympics.board.steering import count_after_lost_move, modes_after, new_facing, travel_direction
from wardroom.olympics.events.course import Course
from wardroom.olympics.events.event import Event
from wardroom.olympics.events.scoring import next_nets
from wardroom.olympics.movement import snow
from wardroom.olympics.movement.breakdown import lowest_failing_roll
from wardroom.olympics.movement.maneuvers import het_cost, reserve_for_het, why_not_het
from wardroom.olympics.movement.step import next_moving_impulse
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.orders import AHEAD, HETS, LEFT, RIGHT, SLIP_LEFT, SLIP_RIGHT

# A mode packs turn count, slip mode and footing into one small number.
FOOTING, CAN_SLIP, COUNT = 1, 2, 4
MODES = 9 * COUNT

# How the snow holds a ship: not at all, only from slipping, or so that it loses the move.
CLEAR, NO_SLIP, STUCK = range(3)
GROUNDS = 3

# How the search ranks routes that arrive at the same time.
GATE_MERIT, DROP_MERIT, DAMAGE_MERIT, MANEUVER_MERIT = 100, -200, -10, -1


class Move(NamedTuple):
    """One of the ship's scheduled moves."""

    impulse: int
    """Above 32 in the next turn."""
    speed: int
    turn_mode: int
    from_rest: bool
    """Whether it stops or turns round between the move before and this one."""
    after_halt: bool = False
    """Whether it stands still in that time."""


class Handling(NamedTuple):
    """What decides the modes after a maneuver, for the rest of this turn."""

    ice: bool
    cap: int
    """Turn counts above this make no difference."""
    lost_moves_count: bool


@dataclass(frozen=True, slots=True)
class Option:
    order: Order
    facing: int
    direction: int | None
    """None for a move lost to snow."""
    mode: int
    rolls: bool
    merit: int


Table = tuple[tuple[Option, ...], ...]
"""Options, indexed by `(mode * 6 + facing) * GROUNDS + ground`."""


@dataclass(slots=True)
class Leg:
    """One step on the ice. It is shared, and never changed: freezing it would make it slow to build."""

    target: int
    debt: int
    spot: int
    """A number for those two together, with room to add a facing."""
    holding: bool
    direction: int
    """The step really made."""
    hit_wall: bool = False
    hit_pole: bool = False
    merit: int = 0
    puck: tuple[int, int] | None = None
    """Where a towed puck goes from and to, if that is a gate's hex."""
    eventful: bool = False
    """Whether the ship hits the wall or a pole, loses the puck, or meets snow so deep that it may break down."""


def spot_of(at: int, debt: int) -> int:
    return (debt * (HEXES[-1] + 1) + at) * 6


def pack(turn_count: int, can_slip: bool, footing: bool) -> int:
    return turn_count * COUNT + (CAN_SLIP if can_slip else 0) + (FOOTING if footing else 0)


def option(order: Order, facing: int, mode: int, speed: int, handling: Handling, *, stuck: bool) -> Option:
    """What a legal maneuver does if any ice roll holds."""
    ice, cap, lost_moves_count = handling
    turned = new_facing(order, facing)
    rolls = ice and order != AHEAD and not mode & FOOTING
    merit = 0 if order == AHEAD else MANEUVER_MERIT
    if stuck:
        after = mode if order == AHEAD else 0
        if lost_moves_count:
            after = min(count_after_lost_move(order, mode // COUNT), cap) * COUNT + after % COUNT
        return Option(order, turned, None, after, rolls, merit)
    count, can_slip, footing = modes_after(order, mode // COUNT)
    after = pack(min(count, cap), can_slip, footing or not ice)
    return Option(order, turned, travel_direction(order, turned, speed), after, rolls, merit)


@cache
def _options(turn_mode: int, sign: int, handling: Handling) -> Table:
    """The turns, slips and straight move on offer."""
    return tuple(
        tuple(
            option(order, facing, mode, sign, handling, stuck=ground == STUCK)
            for order in (
                AHEAD,
                *((LEFT, RIGHT) if mode // COUNT >= turn_mode else ()),
                *((SLIP_LEFT, SLIP_RIGHT) if mode & CAN_SLIP and ground == CLEAR else ()),
            )
        )
        for mode in range(MODES)
        for facing in range(6)
        for ground in range(GROUNDS)
    )


@cache
def _hets(sign: int, handling: Handling) -> Table:
    return tuple(
        tuple(
            option(order, facing, mode, sign, handling, stuck=ground == STUCK)
            for order in HETS[:facing] + HETS[facing + 1 :]
        )
        for mode in range(MODES)
        for facing in range(6)
        for ground in range(GROUNDS)
    )


class Track(dict[int, Leg]):
    """The ship's remaining moves, and its legs by `(hex * 6 + direction) * 2 + holding`, made on demand."""

    def __init__(self, rink: Rink, ship: Ship, *, into_next_turn: bool = False) -> None:
        """The next turn's moves are those of the speed with which this one ends."""
        super().__init__()
        self.rink, self.ship = rink, ship
        self.ice = rink.setup.options.ice
        self.moves = _moves(rink, ship)
        self.moves_this_turn = len(self.moves)
        if into_next_turn:
            self.moves += _next_turns_moves(ship)
        self.cap = max((move.turn_mode for move in self.moves), default=0)
        self.handling = Handling(self.ice, self.cap, rink.setup.rulings.lost_moves_count_for_turning)
        self.no_slip_from: Container[int] = rink.snow if rink.setup.rulings.snow_bars_slips else ()
        (q, s), (puck_q, puck_s) = axial(ship.hex), axial(rink.puck.hex)
        across, down = puck_q - q, puck_s - s
        # Rule 8.3: the puck keeps its offset, which in hex numbers differs between even and odd columns.
        self._to_puck = [100 * across + down + (odd + across + 1) // 2 - odd for odd in (0, 1)]

    def table_for(self, move: Move) -> Table:
        """All that `options` reads, for a search that cannot afford a call for each position."""
        return _options(move.turn_mode, 1 if move.speed > 0 else -1, self.handling)

    def het_table_for(self, move: Move) -> Table:
        return _hets(1 if move.speed > 0 else -1, self.handling)

    @cached_property
    def hets_paid(self) -> int:
        """With those that reserve warp can pay for."""
        power = self.ship.power
        spare = power.reserve_warp - reserve_for_het(self.ship)
        return power.hets + (0 if self.ship.sheet.craft or spare < 0 else 1 + spare // het_cost(self.ship))

    def allows_het(self, move: Move) -> bool:
        """Whether the ship's next HET could be this move. After a halt, a route would have made it on the spot."""
        if move.after_halt:
            return False
        then = copy(self.rink)
        then.impulse, then.now = move.impulse, then.now + move.impulse - then.impulse
        return move.impulse <= IMPULSES and not why_not_het(then, self.ship)

    def breakdown_chance(self, bonuses: int) -> float:
        """Of one roll, for a HET or deep snow."""
        ship = self.ship
        if ship.sheet.craft:
            return 0
        return max(0, 7 - lowest_failing_roll(ship.helm.breakdown, bonuses, crippled=ship.crippled)) / 6

    def steady_from(self) -> int:
        """The number of moves after which the ship never handles better than before, nor starts afresh."""
        changes = [
            number
            for number, (before, move) in enumerate(pairwise(self.moves), 1)
            if move.from_rest
            or abs(move.speed) < abs(before.speed)
            or self.allows_het(move) > self.allows_het(before)
        ]
        return max(changes, default=0)

    def options(self, move: Move, at: int, facing: int, mode: int, debt: int) -> tuple[Option, ...]:
        """The turns, slips and straight move on offer."""
        ground = STUCK if debt else NO_SLIP if at in self.no_slip_from else CLEAR
        return self.table_for(move)[(mode * 6 + facing) * GROUNDS + ground]

    def first_debt(self) -> int:
        """The moves that the ship and a puck in tow must lose where they are.

        Only here can a lost move lapse, since the rest of a turn is too short for those still to come.
        """
        rink, ship = self.rink, self.ship
        times = [rink.now - rink.impulse + move.impulse for move in self.moves]
        towed = snow.moves_to_get_free(rink, rink.puck, times) if rink.puck.held_by == ship.name else 0
        return max(snow.moves_to_get_free(rink, ship, times), towed)

    def towed_to(self, at: int) -> int:
        """Where the puck is, if the ship has carried it to this hex."""
        return at + self._to_puck[at // 100 % 2]

    def can_tow_to(self, at: int) -> bool:
        """False where the wall or snow would break the link, whichever way the ship came."""
        puck = self.towed_to(at)
        return puck in ON_MAP and not snow.comes_between(self.rink.snow, at, puck)

    def __missing__(self, key: int) -> Leg:
        position, holding = divmod(key, 2)
        leg = self[key] = self._leg(*divmod(position, 6), holding=bool(holding))
        return leg

    def _leg(self, origin: int, direction: int, *, holding: bool) -> Leg:
        rink, course = self.rink, self.rink.setup.course
        target, hit_wall = wall.step(origin, direction)
        merit = DAMAGE_MERIT * wall.WALL_DAMAGE * hit_wall
        if target == origin:
            return Leg(
                target, 0, spot_of(target, 0), holding, direction, hit_wall, merit=merit, eventful=True
            )
        direction = direction_to(origin, target) if hit_wall else direction
        debt, hit_pole = rink.snow.get(target, 0), target in course.poles
        if target in course.gates_at:
            merit += DAMAGE_MERIT * wall.POLE_DAMAGE if hit_pole else 0
            for event, gate in _gates_entered(course, origin, target, "gates"):
                merit += 0 if rink.passed.get((event.id, self.ship.name), 0) >> gate & 1 else GATE_MERIT
        eventful, at_gate = hit_wall or hit_pole or debt >= snow.IMPACT_STRENGTH, None
        if holding:
            puck_origin = self.towed_to(origin)
            puck, puck_hit_wall = wall.step(puck_origin, direction)
            if puck in course.gates_at:
                at_gate = puck_origin, puck
                for event, net in _gates_entered(course, puck_origin, puck, "nets"):
                    merit += GATE_MERIT if event.id not in rink.taken and net in next_nets(rink, event) else 0
            if puck_hit_wall or (puck != target and snow.comes_between(rink.snow, target, puck)):
                holding, eventful, merit = False, True, merit + DROP_MERIT
            else:
                debt = max(debt, rink.snow.get(puck, 0))
        return Leg(
            target,
            debt,
            spot_of(target, debt),
            holding,
            direction,
            hit_wall,
            hit_pole,
            merit,
            at_gate,
            eventful,
        )


def _gates_entered(course: Course, origin: int, target: int, kind: str) -> list[tuple[Event, int]]:
    """A step along a gate passes it again. If that had merit, routes would swerve into poles for it."""
    stood_in = course.gates_at.get(origin, ())
    return [gate for gate in course.gates_passed(origin, target, kind) if gate not in stood_in]


def _next_turns_moves(ship: Ship) -> list[Move]:
    speed = 0 if ship.helm.stop_at else ship.power.plot[IMPULSES]
    return [
        Move(IMPULSES + impulse, speed, ship.sheet.turn_modes[abs(speed)], from_rest=False)
        for impulse in range(1, IMPULSES + 1)
        if MOVES_ON[abs(speed)][impulse]
    ]


def _moves(rink: Rink, ship: Ship) -> list[Move]:
    last = min(IMPULSES, ship.helm.stop_at - rink.now + rink.impulse) if ship.helm.stop_at else IMPULSES
    moves, previous, from_rest, after_halt = [], ship.speed, False, False
    for impulse in range(next_moving_impulse(rink, ship), last + 1):
        speed = ship.power.plot[impulse]
        from_rest = from_rest or speed * previous <= 0
        after_halt = after_halt or not speed
        previous = speed
        if MOVES_ON[abs(speed)][impulse]:
            moves.append(Move(impulse, speed, ship.sheet.turn_modes[abs(speed)], from_rest, after_halt))
            from_rest = after_halt = False
    return moves
