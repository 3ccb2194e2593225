"""Tractor beams on the puck: lock-on, taking hold, paying again each turn, and rotation."""

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.amounts import POINT
from wardroom.olympics.hexes import ON_MAP, distance, neighbour
from wardroom.olympics.orders import ROTATIONS
from wardroom.olympics.puck import break_link, break_link_in_snow, drop_puck, step_puck
from wardroom.olympics.snow import comes_between
from wardroom.olympics.state import Rink, Ship

REACH = 3
ROTATION_STRENGTH = 3
BREAKDOWN_WAIT = 8


def beam_cost(hexes: int) -> int:
    """The energy for one effective point at this range."""
    return max(1, hexes) * POINT


def lock_on(rink: Rink) -> None:
    """Each turn a damaged sensor must roll its rating or less. With no lock-on there is no tractor."""
    for ship in rink.lineup:
        ship.lock_on = ship.power.allocation.fire_control and not ship.destroyed
        if ship.lock_on and (sensor := ship.rating("sensor")) < 6:
            roll = rink.roll("lock", ship.name)
            ship.lock_on = roll <= sensor
            rink.tell("lock-on", unit=ship.name, roll=roll, sensor=sensor)
        if not ship.lock_on:
            drop_puck(rink, ship, "the ship has no lock-on")


def grab_bar(rink: Rink, ship: Ship) -> str | None:
    """Why the ship cannot take hold of the puck now, or None if it can."""
    puck = rink.puck
    hexes = distance(ship.hex, puck.hex)
    if hexes > REACH:
        return "the puck is out of reach: a beam reaches 3 hexes"
    if puck.held_by:
        return "the puck is held already"
    if not ship.lock_on:
        return "it has no lock-on, which needs fire control and a working sensor"
    if rink.now <= ship.last_breakdown + BREAKDOWN_WAIT:
        return "its beams are out for 8 impulses after a breakdown"
    if ship.boxes["tractor"] <= sum(ready > rink.now for ready in ship.beams_ready):
        return "it has no beam ready: each works once a turn, and rests for 8 impulses after letting go"
    if ship.power.tractor + ship.battery < beam_cost(hexes):
        return "it lacks the energy: a beam takes 1 point at range 0 or 1, 2 at range 2 and 3 at range 3"
    if comes_between(rink.snow, ship.hex, puck.hex):
        return "a beam does not work through snow"
    return None


def grab(rink: Rink, ship: Ship) -> None:
    """Rule 8.1: the puck cannot resist, so one effective point holds it. That ends any glide."""
    puck = rink.puck
    hexes = distance(ship.hex, puck.hex)
    _put_in_beam(rink, ship, beam_cost(hexes))
    puck.held_by = puck.touched_by = ship.name
    puck.speed = 0
    rink.tell("grab", unit=ship.name, hex=puck.hex, range=hexes)


def _put_in_beam(rink: Rink, ship: Ship, energy: int) -> None:
    """Allocated tractor energy goes first, then the batteries."""
    allocated = min(energy, ship.power.tractor)
    ship.power.tractor -= allocated
    ship.spend_battery(energy - allocated)
    rink.puck.grip += energy


def renew_link(rink: Rink, ship: Ship) -> None:
    """Rule 8.4: a link left unpaid at energy allocation is a release at speed 0."""
    if rink.puck.held_by == ship.name:
        cost = beam_cost(distance(ship.hex, rink.puck.hex))
        rink.puck.grip = 0
        if ship.power.tractor >= cost:
            _put_in_beam(rink, ship, cost)
        else:
            break_link(rink, "no energy was put in the tractor beam")


def _rotation_cost(rink: Rink, ship: Ship, direction: int) -> int:
    """The beam needs three effective points at the new range. What is in it already counts."""
    hexes = distance(ship.hex, neighbour(rink.puck.hex, direction))
    return max(0, ROTATION_STRENGTH * beam_cost(hexes) - rink.puck.grip)


def _rotation_bar(rink: Rink, ship: Ship, direction: int) -> str | None:
    target = neighbour(rink.puck.hex, direction)
    if rink.puck.debt:
        return "the puck is stuck in snow"
    if target not in ON_MAP:
        return "the wall is in the way"
    if distance(ship.hex, target) > REACH:
        return "that is beyond the beam's reach of 3 hexes"
    if ship.power.tractor + ship.battery < _rotation_cost(rink, ship, direction):
        return "it lacks the energy: the beam needs 3 points at range 0 or 1, 6 at range 2 and 9 at range 3"
    return None


def _rotations(rink: Rink, ship: Ship) -> list[Order]:
    return [order for direction, order in enumerate(ROTATIONS) if not _rotation_bar(rink, ship, direction)]


def offer_rotation(rink: Rink) -> None:
    if rink.puck.held_by and _rotations(rink, rink.ships[rink.puck.held_by]):
        rink.ask("rotation", rink.puck.held_by)


def check_rotation(rink: Rink, ship: Ship, order: Order) -> None:
    if order == PASS:
        return
    bar = "it does not hold it" if rink.puck.held_by != ship.name else _rotation_bar(rink, ship, *order.args)
    if bar:
        raise IllegalOrder(f"{ship.name} cannot rotate the puck that way: {bar}.", "tractors")


def _rotate(rink: Rink, decision: Decision) -> None:
    name, order = decision.only_answer
    if order != PASS:
        ship, (direction,) = rink.ships[name], order.args
        _put_in_beam(rink, ship, _rotation_cost(rink, ship, direction))
        rink.tell("rotate", unit=name, direction=direction)
        step_puck(rink, direction)
        break_link_in_snow(rink)


ROTATION = Question[Rink](
    name="rotation",
    verbs=frozenset({"rotate", "pass"}),
    prompt=lambda rink, _, name: f"{name} may swing the puck one hex on its beam before the turn starts.",
    legal=lambda rink, _, name: [PASS, *_rotations(rink, rink.ships[name])],
    check=lambda rink, _, name, order: check_rotation(rink, rink.ships[name], order),
    resolve=_rotate,
)
