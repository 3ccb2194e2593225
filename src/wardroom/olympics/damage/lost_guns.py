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
    guns = ship.guns
    mounted = [number for number, gun in enumerate(guns) if gun.system == system]
    mounted.sort(key=lambda number: (guns[number].energy, guns[number].rounds, -guns[number].last))
    lost = sorted(mounted[: kind.barrels])
    for number in lost:
        kind.destroyed(rink, ship, ship.guns[number])
    ship.guns = tuple([gun for number, gun in enumerate(ship.guns) if number not in lost])
    ship.capacitor_room = max(0, ship.capacitor_room - kind.barrels * kind.capacitor)
