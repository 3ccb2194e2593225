"""How a ship's weapons stand: their loads for their owner, and for everyone when they may fire again."""

from functools import lru_cache

from wardroom.olympics.board.chart import IMPULSES, write_clock
from wardroom.olympics.shapes.view import GunView
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.weapons.base import Gun, Weapon

_LONGEST_REST = 3 * IMPULSES


def _next_chance(rink: Rink) -> int:
    """Nothing is fired before a turn's first impulse."""
    return rink.now if rink.impulse else rink.now + 1


def describe_guns(rink: Rink, ship: Ship) -> list[GunView]:
    guns = [_describe_gun(rink, ship, gun) for gun in ship.guns]
    weapons = [ship.sheet.weapon_of(gun) for gun in ship.guns]
    left = ship.capacitor
    heaviest_first = sorted(
        zip(weapons, guns, strict=True), key=lambda pair: (-pair[0].capacitor, pair[0].id)
    )
    for weapon, gun in heaviest_first:
        if gun["ready"] and gun["loaded"] and weapon.capacitor <= left:
            gun["in_volley"] = True
            left -= weapon.capacitor
    return guns


def _describe_gun(rink: Rink, ship: Ship, gun: Gun) -> GunView:
    weapon = ship.sheet.weapon_of(gun)
    load = weapon.state(gun)
    only_launches = not weapon.marks
    return {
        "system": gun.system,
        "load": load,
        "loaded": load != "empty" and (only_launches or weapon.is_charged(gun, ship.capacitor)),
        "ready": weapon.is_ready(gun, _next_chance(rink)),
        "rounds": weapon.rounds_left(gun) if weapon.rounds else None,
        "in_volley": False,
    }


def next_shots(rink: Rink, ship: Ship) -> dict[str, list[str]]:
    """Sorted, since the guns' order may follow from their secret loads."""
    now = _next_chance(rink)
    resting: dict[str, list[str]] = {}
    for gun in ship.guns:
        weapon = ship.sheet.weapon_of(gun)
        if not weapon.is_ready(gun, now):
            resting.setdefault(gun.system, []).append(_end_of_rest(weapon, gun))
    return {system: sorted(moments) for system, moments in sorted(resting.items())}


@lru_cache(maxsize=1024)
def _end_of_rest(weapon: Weapon, gun: Gun) -> str:
    ready = (clock for clock in range(gun.last, gun.last + _LONGEST_REST) if weapon.is_ready(gun, clock))
    return next(map(write_clock, ready), "never")
