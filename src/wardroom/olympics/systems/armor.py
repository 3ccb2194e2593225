"""Armor stops a point of damage for each box, from any side, once it is through the shield."""

from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import ShipSystem


class Armor(ShipSystem):
    id, name, rule = "armor", "Armor", "armor"

    def fits(self, sheet: Sheet) -> bool:
        return sheet.boxes["armor"] > 0

    def absorb(self, rink: Rink, ship: Ship, shield: int, damage: int) -> int:
        taken = min(damage, ship.boxes["armor"])
        ship.boxes["armor"] -= taken
        if not rink.setup.rulings.armor_is_not_harm:
            ship.damage.suffer(rink.now, taken)
        return taken


SYSTEM = Armor()
