"""A ship's tractor beams: when one can reach a target, what it costs, and taking hold."""

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import around, distance
from wardroom.olympics.combat.cover import cover_of, silence
from wardroom.olympics.energy.plot import UNCONTROLLED
from wardroom.olympics.movement.snow import stops_beam
from wardroom.olympics.state import PUCK, Link, Rink, Seeker, Ship
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.tractors.links import REACH, held_by, holders_of, unlink
from wardroom.olympics.tractors.puck import break_link


def beam_cost(hexes: int) -> int:
    """The energy for one effective point at this range."""
    return max(1, hexes) * POINT


def price(rink: Rink, ship: Ship, target: str) -> int:
    return beam_cost(distance(ship.hex, rink.hex_of(target)))


def _link(rink: Rink, holder: str, target: str) -> Link | None:
    return next((link for link in rink.links if (link.holder, link.target) == (holder, target)), None)


def grip(rink: Rink, holder: str, target: str) -> int:
    """The energy in the beam, or 0 if there is none."""
    if target == PUCK:
        return rink.puck.grip if rink.puck.held_by == holder else 0
    link = _link(rink, holder, target)
    return link.grip if link else 0


def set_grip(rink: Rink, holder: str, target: str, energy: int) -> None:
    if target == PUCK:
        rink.puck.grip = energy
    else:
        link = _link(rink, holder, target)
        rink.links = tuple(Link(holder, target, energy) if other == link else other for other in rink.links)


def spend(ship: Ship, energy: int) -> None:
    """Allocated tractor energy goes first, then the batteries."""
    allocated = min(energy, ship.power.tractor)
    ship.power.tractor -= allocated
    ship.spend_battery(energy - allocated)


def within_reach(rink: Rink, ship: Ship) -> list[str]:
    """The other ships and the seekers that are near enough for a beam."""
    near = around(ship.hex, REACH)
    units: tuple[Ship | Seeker, ...] = (*rink.ships.values(), *rink.seekers.values())
    return [unit.name for unit in units if unit.hex in near and unit is not ship]


def why_not_reach(rink: Rink, ship: Ship, target: str) -> str | None:
    """Why, as all can see, the ship cannot put a beam on the target. None if it might."""
    other = rink.on_rink(target)
    if other is ship or not (target == PUCK or other):
        return "there is no such other unit on the rink"
    there = rink.hex_of(target)
    if distance(ship.hex, there) > REACH:
        return f"{'the puck' if target == PUCK else 'it'} is out of reach: a beam reaches 3 hexes"
    if ship.name in holders_of(rink, target):
        return f"{'the puck' if target == PUCK else 'it'} is held already"
    if ship.helm.uncontrolled:
        return UNCONTROLLED
    if ship.shown and (reason := silence(rink, ship)):
        return reason
    if not ship.lock_on:
        return "it has no lock-on, which needs fire control and a working sensor"
    if ship.is_stunned(rink.now):
        return "its beams are out for 8 impulses after a breakdown"
    if ship.boxes["tractor"] <= sum(ready > rink.now for ready in ship.tractors.beams_ready) + len(
        held_by(rink, ship.name)
    ):
        return "it has no beam ready: each works once a turn, and rests for 8 impulses after letting go"
    if stops_beam(rink, ship, there):
        return f"a beam does not work through {'snow or web' if rink.webs else 'snow'}"
    if other and other.motion.tumble_end:
        return "a tumbling unit cannot be held"
    if isinstance(other, Seeker) and not flight(other.kind).solid:
        return f"no beam can hold a {flight(other.kind).name}"
    if other and not cover_of(rink, ship, other).lock_on:
        return "it has no lock-on to a cloaked ship"
    return _why_not_link(rink, ship, target)


def _why_not_link(rink: Rink, ship: Ship, target: str) -> str | None:
    if rink.is_ship(target) and (
        holders_of(rink, ship.name) or any(rink.is_ship(held) for held in held_by(rink, target))
    ):
        return "ships cannot form a chain, in which one both holds and is held"
    return None


def why_not_tractor(rink: Rink, ship: Ship, target: str) -> str | None:
    """Why the ship cannot put a beam on the target now, or None if it can."""
    if why_not := why_not_reach(rink, ship, target):
        return why_not
    if ship.power.tractor + ship.battery < price(rink, ship, target):
        return "it lacks the energy: a beam takes 1 point at range 0 or 1, 2 at range 2 and 3 at range 3"
    return None


def take_hold(rink: Rink, ship: Ship, target: str, energy: int) -> None:
    """With energy that is paid already. Rule 8.2: that ends the puck's glide."""
    if ship.name in holders_of(rink, target):
        set_grip(rink, ship.name, target, energy)
        return
    hexes = distance(ship.hex, rink.hex_of(target))
    if target == PUCK:
        puck = rink.puck
        puck.held_by, puck.grip, puck.speed = ship.name, energy, 0
        puck.touch(ship.name)
        rink.tell("grab", unit=ship.name, hex=puck.hex, range=hexes)
    elif why_not := _why_not_link(rink, ship, target):  # another link was made first, in this same step
        lose(rink, ship, target, why_not)
    else:
        rink.links += (Link(ship.name, target, energy),)
        rink.tell("link", unit=ship.name, target=target, range=hexes)
        if target in rink.ships:
            rink.alert(target, "tractor", ship.name)


def lose(rink: Rink, ship: Ship, target: str, cause: str) -> None:
    """The beam fails, whether it had the target or was reaching for it."""
    if target == PUCK and rink.puck.held_by == ship.name:
        break_link(rink, cause)
        rink.puck.knocked_from = None  # so a later check in this impulse finds no carrier
    elif link := _link(rink, ship.name, target):
        unlink(rink, link, cause)
    else:
        ship.tractors.rest_beam(rink.turn, rink.now, worked=True)
        rink.tell("beam-fails", unit=ship.name, target=target, cause=cause)
