"""The orders that switch fire control in mid-turn. `combat/fire_control.py` does the work."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from wardroom.core.orders import Order
from wardroom.core.rules import Templates
from wardroom.core.words import counted
from wardroom.olympics.combat import fire_control
from wardroom.olympics.combat.cover import decoy_of, silence
from wardroom.olympics.combat.fire_control import WARM_UP
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.systems.offers import Offer
from wardroom.olympics.text.fire_orders import Names

_USAGE = "`fire-control on` or `fire-control off`"
_TEMPLATES: Templates = {
    "fire-control-off": ("fire-control", "{unit}'s fire control goes off."),
    "fire-control-on": (
        "fire-control",
        f"{{unit}}'s fire control comes on, and will work in {WARM_UP} impulses.",
    ),
    "fire-control-ready": ("fire-control", "{unit}'s fire control is working."),
}


def _is_on(ship: Ship) -> bool:
    return ship.fire_control or bool(ship.fire_control_due)


class FireControl(ShipSystem):
    """A ship is never asked only so that it may switch off, and that order is not listed as legal."""

    id, name, rule, templates = "fire-control", "Fire control", "fire-control", _TEMPLATES
    usage: ClassVar = {"fire-control": _USAGE}
    hinted = ("fire-control",)
    needs_contact = False

    def fits(self, sheet: Sheet) -> bool:
        return not sheet.craft

    def usage_for(self, sheet: Sheet) -> Sequence[str]:
        return [_USAGE] if sheet.rulings.fire_control_switches else []

    def _switching(self, *, on: bool) -> Order:
        return self.order("fire-control on" if on else "fire-control off", on)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match words:
            case ["fire-control", "on" | "off" as switch] | ["fire", "control", "on" | "off" as switch]:
                return self._switching(on=switch == "on")
        return None

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        return not _is_on(ship) and rink.setup.rulings.fire_control_switches and not decoy_of(rink, ship)

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        yield self._switching(on=True)

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        if not rink.setup.rulings.fire_control_switches:
            return
        if _is_on(ship):
            about = "The ship cannot fire, launch or take hold, and loses the seekers that it guides."
            yield Offer("Switch fire control off", about, "fire-control off")
        else:
            price = "" if fire_control.is_paid(ship) else " It takes 1 from the batteries."
            about = f"It works {WARM_UP} impulses later.{price}"
            yield Offer("Switch fire control on", about, "fire-control on", prominent=True)

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        _, turns_on = order.args
        if not rink.setup.rulings.fire_control_switches:
            return "under version 1 of the rules it stays on or off for the whole turn"
        if _is_on(ship) == turns_on:
            return f"it is already {'on' if turns_on else 'off'}"
        if not turns_on:
            return None
        if decoy_of(rink, ship):
            return silence(rink, ship)
        return None if fire_control.can_pay(ship) else "it takes 1 energy from the batteries"

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        _, turns_on = order.args
        if turns_on:
            fire_control.switch_on(rink, ship)
        else:
            fire_control.switch_off(rink, ship)

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        if ship.fire_control or not ship.in_play or not rink.setup.rulings.fire_control_switches:
            return None
        if not ship.fire_control_due:
            return {"text": "off"}
        wait = ship.fire_control_due - rink.now
        return {
            "text": f"works in {counted(wait, 'impulse')}" if wait else "works after this impulse's moves"
        }


SYSTEM = FireControl()
