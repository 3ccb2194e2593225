"""One step of a ship, and all that it meets there: wall, poles, gates, snow and the puck."""

from wardroom.olympics.board import wall
from wardroom.olympics.board.hexes import direction_to
from wardroom.olympics.combat.seekers import remove, step_seeker
from wardroom.olympics.damage.internals import destroy
from wardroom.olympics.damage.shields import run_into
from wardroom.olympics.events.event import HEXES_MOVED, MOVES_LOST
from wardroom.olympics.events.scoring import pass_gates, tally
from wardroom.olympics.movement import snow
from wardroom.olympics.movement.breakdown import survives_strain
from wardroom.olympics.movement.craft import top_speed
from wardroom.olympics.state import Puck, Rink, Ship
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.tractors.links import free_from_beams, group_of, held_by
from wardroom.olympics.tractors.puck import tow

CRAFT_IMPACT_STRENGTH = 20


def tied_together(rink: Rink, ship: Ship) -> list[Ship | Puck]:
    """The ship, those that it is linked to, and the puck if one of them holds it."""
    ships = group_of(rink, ship) if rink.links else [ship]
    return [*ships, rink.puck] if any(rink.puck.held_by == member.name for member in ships) else [*ships]


def is_stuck(rink: Rink, ship: Ship) -> bool:
    """Rules 6.2 and 8.3: the ship, or the puck or a ship that it is linked to, owes moves to snow."""
    if not rink.puck.held_by and not rink.links:
        return ship.motion.debt > 0
    return any(other.motion.debt for other in tied_together(rink, ship))


def lose_move(rink: Rink, ship: Ship) -> None:
    """A lost move pays off one for each of them, and counts for the ski jump. Web is paid first, and does not."""
    rink.tell("lost-move", unit=ship.name, hex=ship.hex, debt=ship.motion.debt)
    tied = tied_together(rink, ship)
    if not rink.webs or any(
        0 < tied_unit.motion.debt <= rink.snow.get(tied_unit.hex, 0) for tied_unit in tied
    ):
        tally(rink, ship, MOVES_LOST, 1)
    for unit in tied:
        if unit.motion.debt:
            snow.pay(rink, unit)


def travel(rink: Rink, ship: Ship, direction: int) -> None:
    """Moved, towed, pushed or rotated. Rule 5.3: the wall frees a ship that is held."""
    origin, course, puck = ship.hex, rink.setup.course, rink.puck
    target, hit_wall = wall.step(origin, direction)
    ship.hex = target
    rink.tell("move", unit=ship.name, hex=target, facing=ship.facing)
    if hit_wall:
        run_into(rink, ship, "wall", direction, wall.WALL_DAMAGE)
        free_from_beams(rink, ship.name, "it hit the wall")
        if target == origin:
            return
        direction = direction_to(origin, target)
    ship.motion.last_step, ship.motion.arrived = direction, rink.now
    if course.measuring[HEXES_MOVED]:
        tally(rink, ship, HEXES_MOVED, 1)
    if target in course.gates_at:
        if target in course.poles:
            run_into(rink, ship, "pole", direction, wall.POLE_DAMAGE)
        pass_gates(rink, ship, origin)
    if puck.held_by == ship.name:
        tow(rink, direction)
    elif puck.hex == target and puck.held_by is None and not ship.motion.tumble_end:
        rink.ask("bump", ship.name)
    if rink.links:
        _tow_small_units(rink, ship, direction)
    snow.sink_in(rink, ship)
    if ship.motion.debt:
        _plough_in(rink, ship, origin, direction)


def _tow_small_units(rink: Rink, ship: Ship, direction: int) -> None:
    """A held seeker or craft keeps its offset, and does not slow its holder. Too fast a tow tears a craft apart."""
    for name in held_by(rink, ship.name):
        if seeker := rink.seekers.get(name):
            limit = flight(seeker.kind).towing_limit(seeker)
            if limit is not None and abs(ship.speed) > limit:
                remove(rink, seeker, "is dragged to pieces")
            else:
                step_seeker(rink, seeker, direction)
        elif (craft := rink.ships.get(name)) and craft.sheet.craft:
            if abs(ship.speed) > 2 * top_speed(craft):
                rink.tell("dragged", unit=name, hex=craft.hex)
                destroy(rink, craft)
            else:
                travel(rink, craft, direction)


def _plough_in(rink: Rink, ship: Ship, origin: int, direction: int) -> None:
    rink.tell(
        "snow" if ship.hex in rink.snow else "webbed", unit=ship.name, hex=ship.hex, debt=ship.motion.debt
    )
    damage = snow.impact(snow.drifts(rink, ship.name), origin, ship.hex, ship.speed)
    if damage is None:
        return
    if suffered := impact_on(ship, damage):
        run_into(rink, ship, "impact", direction, suffered)
    if not ship.sheet.craft:
        survives_strain(rink, ship)


def impact_on(ship: Ship, damage: int) -> int:
    """What deep snow does to this unit, if it does `damage` to a ship. A craft stands more."""
    return max(0, damage + snow.IMPACT_STRENGTH - CRAFT_IMPACT_STRENGTH) if ship.sheet.craft else damage
