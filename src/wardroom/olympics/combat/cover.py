"""What a ship's systems do to attacks on it, and to its own. A ship with no notes in sight has none at work."""

from itertools import product

from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.systems.base import Cover, ShipSystem
from wardroom.olympics.systems.catalog import systems_of, systems_with

_NO_COVER = Cover()
HET_SHOWS = 5


def at_work(unit: object) -> tuple[ShipSystem, ...]:
    return systems_of(unit.sheet) if isinstance(unit, Ship) and unit.shown else ()


def silence(rink: Rink, ship: Ship) -> str | None:
    """Why the ship can neither fire, launch, guide nor use a beam. All can see it."""
    if ship.shown:
        for system in systems_with("silence", ship.sheet):
            if reason := system.silence(rink, ship):
                return reason
    return None


def cover_of(rink: Rink, attacker: Ship, target: object) -> Cover:
    cover = _NO_COVER
    if isinstance(target, Ship) and target.shown:
        for system in systems_with("cover", target.sheet):
            cover = system.cover(rink, target, attacker, cover)
    return cover


def apparent_speed(rink: Rink, ship: Ship) -> int:
    """What voids a weasel and shows a cloak: speed, and where they count, HETs and TACs (C2.42, C5.44)."""
    speed = abs(ship.speed)
    if not ship.helm.swerves or not rink.impulse:
        return speed
    if not speed:
        at_rest_since = max(rink.now - rink.impulse, ship.helm.stopped)
        speed = sum(verb == "tac" and when > at_rest_since for verb, when in ship.helm.swerves)
    return speed + HET_SHOWS if ("het", rink.now) in ship.helm.swerves else speed


def blur(rink: Rink, target: Ship | Seeker) -> int:
    """What one weapon's damage to the target is divided by."""
    if not isinstance(target, Ship):
        return 1
    return max((system.blur(rink, target) for system in at_work(target)), default=1)


def blur_odds(rink: Rink, target: Ship | Seeker) -> list[int]:
    """The equally likely results of `blur`. It rolls nothing."""
    if not isinstance(target, Ship):
        return [1]
    dice = [system.blur_odds(rink, target) for system in at_work(target)]
    return [max(faces, default=1) for faces in product(*dice)]


def divided(damage: int, divisor: int) -> int:
    """A half rounds up."""
    return (2 * damage + divisor) // (2 * divisor)


def decoy_of(rink: Rink, ship: Ship) -> Seeker | None:
    if ship.shown:
        for system in systems_with("decoy", ship.sheet):
            if decoy := system.decoy(rink, ship):
                return rink.seekers[decoy]
    return None


def quarry_of(rink: Rink, seeker: Seeker) -> Ship | Seeker | None:
    """What it flies at: its target, or that ship's decoy."""
    target = rink.on_rink(seeker.target)
    return (decoy_of(rink, target) or target) if isinstance(target, Ship) else target
