"""What happens to a ship's guns and capacitor when a weapon's box is lost or repaired."""

from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.weapons.base import Gun
from wardroom.olympics.weapons.catalog import weapon


def mount_guns(ship: Ship, system: str, boxes: int) -> None:
    kind = weapon(ship.sheet.systems[system].kind, ship.sheet.version)
    ship.guns += (kind.repaired(Gun(system)),) * boxes * kind.barrels
    ship.capacitor_room += boxes * kind.barrels * kind.capacitor


def lose_guns(rink: Rink, ship: Ship, system: str) -> None:
    """One box: the emptiest, and of those the last fired. The capacitor loses its share, empty part first."""
    kind = weapon(ship.sheet.systems[system].kind, ship.sheet.version)
    by_worth = sorted(
        (gun.energy, gun.rounds, -gun.last, n) for n, gun in enumerate(ship.guns) if gun.system == system
    )
    lost = {n for *_, n in by_worth[: kind.barrels]}
    for number in sorted(lost):
        kind.destroyed(rink, ship, ship.guns[number])
    ship.guns = tuple(gun for n, gun in enumerate(ship.guns) if n not in lost)
    ship.capacitor_room = max(0, ship.capacitor_room - kind.barrels * kind.capacitor)
