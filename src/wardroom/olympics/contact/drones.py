"""Launching seekers, and their chase. A seeker steers itself, and takes its chances on the ice like any unit."""

from collections.abc import Iterator

from wardroom.core.orders import Order
from wardroom.olympics import ice
from wardroom.olympics.chart import MOVES_ON
from wardroom.olympics.contact.bearings import compass, facing_toward, shield_facing, standpoints
from wardroom.olympics.contact.seekers import remove, step_seeker
from wardroom.olympics.hexes import ON_MAP, distance, hexsides, neighbour
from wardroom.olympics.links import holders_of
from wardroom.olympics.orders import AHEAD, HETS, LEFT, RIGHT, SLIP_LEFT, SLIP_RIGHT
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.steering import modes_after, new_facing, travel_direction
from wardroom.olympics.tumbling import TUMBLE_IMPULSES

GUIDANCE_RANGE = 35


def _ready_racks(rink: Rink, ship: Ship) -> Iterator[int]:
    for number, gun in enumerate(ship.guns):
        weapon = ship.sheet.weapon_of(gun)
        if weapon.launches and weapon.is_ready(gun, rink.now):
            yield number


def _guided(rink: Rink, ship: Ship) -> list[Seeker]:
    return [each for each in rink.seekers.values() if each.owner == ship.name]


def _channels(ship: Ship) -> int:
    return ship.sheet.guidance * ship.rating("sensor") if ship.lock_on and not ship.destroyed else 0


def launch_bar(rink: Rink, ship: Ship, target: str | None = None) -> str | None:
    """Why the ship cannot launch, at all or at this target. All of it is public."""
    if not ship.sheet.launches or next(_ready_racks(rink, ship), None) is None:
        return "it has no rack that is loaded and ready"
    if ship.is_stunned(rink.now):
        return "it cannot for 8 impulses after a breakdown"
    if len(_guided(rink, ship)) >= _channels(ship):
        return "it is guiding all that it can" if ship.lock_on else "it has no lock-on"
    if target is not None:
        other = rink.ships.get(target)
        if other is None or other is ship or not other.in_play:
            return "its target must be another ship on the rink"
        if distance(ship.hex, other.hex) > GUIDANCE_RANGE:
            return f"it guides seekers to {GUIDANCE_RANGE} hexes"
    return None


def launch(rink: Rink, ship: Ship, target: str) -> None:
    """From the ready rack with most rounds, facing as straight at the target as it can."""
    number = max(_ready_racks(rink, ship), key=lambda each: ship.guns[each].rounds)
    weapon = ship.sheet.weapon_of(ship.guns[number])
    ship.replace_gun(number, weapon.fired(ship.guns[number], rink.now))
    ship.launched += 1
    figures = weapon.launches or {}
    seeker = Seeker(
        name=f"{ship.name}.s{ship.launched}",
        owner=ship.name,
        kind=figures["name"],
        target=target,
        hex=ship.hex,
        facing=facing_toward(*standpoints(ship, rink.ships[target])),
        speed=figures["speed"],
        warhead=figures["warhead"],
        hit_points=figures["hit_points"],
        expires=rink.now + figures["endurance"],
        arrived=rink.now,
        debt=rink.snow.get(ship.hex, 0),
    )
    rink.seekers[seeker.name] = seeker
    rink.tell(
        "launch",
        unit=ship.name,
        seeker=seeker.name,
        what=seeker.kind,
        target=target,
        hex=ship.hex,
        facing=seeker.facing,
    )
    rink.alert(target, "launch", ship.name)


def move_seekers(rink: Rink) -> None:
    """A seeker hits when it shares its target's hex, whichever of them moved."""
    for seeker in list(rink.seekers.values()):
        owner, target = rink.ships[seeker.owner], rink.ships[seeker.target]
        if not target.in_play:
            remove(rink, seeker, "has lost its target")
        elif (
            not owner.in_play
            or _guided(rink, owner).index(seeker) >= _channels(owner)
            or distance(owner.hex, seeker.hex) > GUIDANCE_RANGE
        ):
            remove(rink, seeker, "has lost its guidance")
        elif rink.now > seeker.expires:
            remove(rink, seeker, "runs out of fuel")
        elif not holders_of(rink, seeker.name):
            if MOVES_ON[seeker.speed][rink.impulse] and (seeker.hex != target.hex or seeker.tumble_end):
                _chase(rink, seeker, target)
            if seeker.hex == target.hex and not seeker.tumble_end and seeker.name in rink.seekers:
                _strike(rink, seeker, target)


def _strike(rink: Rink, seeker: Seeker, target: Ship) -> None:
    """On the shield that faces the hex from which it came."""
    if seeker.arrived == rink.now and seeker.last_step is not None:
        back = (seeker.last_step + 3) % 6
        shield, toward = (back - target.facing) % 6, 60.0 * back
    else:
        shield, toward = shield_facing(rink, target, seeker)
    aim = seeker.facing if seeker.last_step is None else seeker.last_step
    target.note_hit(rink.now, shield, seeker.warhead, toward, (seeker.name, seeker.owner, aim, seeker.speed))
    del rink.seekers[seeker.name]
    rink.tell(
        "seeker-hit",
        unit=seeker.name,
        target=target.name,
        hex=seeker.hex,
        shield=shield + 1,
        amount=seeker.warhead,
    )


def _chase(rink: Rink, seeker: Seeker, target: Ship) -> None:
    if seeker.debt:
        seeker.debt -= 1
        return
    order = AHEAD if seeker.tumble_end else _steer(rink, seeker, target)
    if order != AHEAD:
        footing = ice.keep_footing(rink, seeker, order)
        if footing is ice.Footing.TUMBLES:
            seeker.heading, seeker.tumble_end = seeker.facing, rink.now + TUMBLE_IMPULSES - 1
            rink.tell(
                "tumble", unit=seeker.name, hex=seeker.hex, direction=seeker.heading, speed=seeker.speed
            )
        order = order if footing is ice.Footing.HOLDS else AHEAD
    if seeker.tumble_end:
        step_seeker(rink, seeker, seeker.heading)
        return
    seeker.can_het = seeker.can_het and order.verb != "het"
    seeker.facing = new_facing(order, seeker.facing)
    seeker.turn_count, seeker.can_slip, seeker.footing = modes_after(order, seeker.turn_count)
    step_seeker(rink, seeker, travel_direction(order, seeker.facing, seeker.speed))


def _steer(rink: Rink, seeker: Seeker, target: Ship) -> Order:
    """It must close the range if it can. Of the ways to do so it takes a safe one, then the truest."""
    choices = [
        AHEAD,
        *((LEFT, RIGHT) if seeker.turn_count else ()),
        *((SLIP_LEFT, SLIP_RIGHT) if seeker.can_slip else ()),
    ]
    if seeker.can_het:
        choices += [each for each in HETS if hexsides(each.args[0], seeker.facing) > 1]

    def merit(order: Order) -> tuple[bool, int, bool, bool, float]:
        facing = new_facing(order, seeker.facing)
        to = neighbour(seeker.hex, travel_direction(order, facing, seeker.speed))
        if to not in ON_MAP:
            return True, 0, False, False, 0
        risky = order != AHEAD and not seeker.footing and rink.setup.options.ice
        off_line = 0 if to == target.hex else abs((compass(to, target.hex) - 60 * facing + 180) % 360 - 180)
        return False, distance(to, target.hex), order.verb == "het", risky, off_line

    return min(choices, key=merit)


def spin_seekers(rink: Rink) -> None:
    """Rule 3.4: after a tumble a seeker takes up the chase again, unharmed. Only its last facing is rolled."""
    for seeker in rink.seekers.values():
        if seeker.tumble_end == rink.now:
            seeker.tumble_end, seeker.turn_count, seeker.can_slip, seeker.footing = 0, 0, False, False
            seeker.facing = rink.roll("facing", seeker.name) - 1
            rink.tell("spin", unit=seeker.name, hex=seeker.hex, facing=seeker.facing)
