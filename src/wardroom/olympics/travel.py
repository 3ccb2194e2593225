"""One step of a ship, and all that it meets there: wall, poles, gates, snow and the puck."""

from wardroom.olympics import snow, wall
from wardroom.olympics.breakdown import survives_strain
from wardroom.olympics.events.course import MOVES_LOST
from wardroom.olympics.events.scoring import pass_gates, tally
from wardroom.olympics.hexes import direction_to
from wardroom.olympics.puck import tow
from wardroom.olympics.shields import run_into
from wardroom.olympics.state import Rink, Ship


def is_stuck(rink: Rink, ship: Ship) -> bool:
    """Rules 6.2 and 8.3: the ship or the puck that it holds owes moves to snow."""
    return ship.debt > 0 or (rink.puck.debt > 0 and rink.puck.held_by == ship.name)


def lose_move(rink: Rink, ship: Ship) -> None:
    """A lost move pays off one for both, and counts for the ski jump."""
    ship.debt = max(0, ship.debt - 1)
    if rink.puck.held_by == ship.name:
        rink.puck.debt = max(0, rink.puck.debt - 1)
    tally(rink, ship, MOVES_LOST, 1)
    rink.tell("lost-move", unit=ship.name, hex=ship.hex)


def travel(rink: Rink, ship: Ship, direction: int) -> None:
    origin, course, puck = ship.hex, rink.setup.course, rink.puck
    target, hit_wall = wall.step(origin, direction)
    ship.hex = target
    rink.tell("move", unit=ship.name, hex=target, facing=ship.facing)
    if hit_wall:
        run_into(rink, ship, "wall", direction, wall.WALL_DAMAGE)
        if target == origin:
            return
        direction = direction_to(origin, target)
    ship.last_step = direction
    if target in course.gates_at:
        if target in course.poles:
            run_into(rink, ship, "pole", direction, wall.POLE_DAMAGE)
        pass_gates(rink, ship, origin)
    if puck.held_by == ship.name:
        tow(rink, direction)
    elif puck.hex == target and puck.held_by is None and not ship.tumble_end:
        rink.ask("bump", ship.name)
    ship.debt = rink.snow.get(target, 0)
    if ship.debt:
        _plough_in(rink, ship, origin, direction)


def _plough_in(rink: Rink, ship: Ship, origin: int, direction: int) -> None:
    rink.tell("snow", unit=ship.name, hex=ship.hex, debt=ship.debt)
    damage = snow.impact(rink.snow, origin, ship.hex, ship.speed)
    if damage:
        run_into(rink, ship, "impact", direction, damage)
    if damage is not None:
        survives_strain(rink, ship)
    if ship.destroyed:
        rink.pending.clear()
