"""The part of `help` that depends on the ship: the orders of its own weapons and systems."""

from collections.abc import Iterator

from wardroom.olympics.combat.gunnery import sights_of
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Ship
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.view.imagine import imagine
from wardroom.olympics.weapons.base import Weapon
from wardroom.typed.olympics.steps import unit_in_focus

_AFTER_A_PART = {"switch": "", "number": " 1", "boxes": " SYSTEM..."}


def own_orders(view: View) -> str:
    name = unit_in_focus(view)
    if name is None:
        return ""
    ship = imagine(view, 0)[1].ships[name]
    kinds = dict.fromkeys(map(ship.sheet.weapon_of, ship.guns))
    lines = [f"{kind.name}: {', '.join(ways)}" for kind in kinds if (ways := list(_ways(ship, kind)))]
    return "\n  ".join([f"\n\n{name}'s own orders:", *lines, *_systems(ship)])


def _ways(ship: Ship, kind: Weapon) -> Iterator[str]:
    if kind.arming_modes:
        yield f"`arm {kind.id} 1{_modes(kind.arming_modes)}` in the energy order"
    yield from kind.usage()
    if kind.marks - {"hex"}:
        yield f"`fire {kind.id} 1 at UNIT{_modes((*kind.firing_modes, *sights_of(ship, kind)))}`"
    if example := kind.hex_shot().example:
        yield example


def _modes(modes: tuple[str, ...]) -> str:
    named = [mode for mode in modes if mode and "=" not in mode]
    return f" [{'|'.join(named)}]" if named else ""


def _systems(ship: Ship) -> Iterator[str]:
    if ship.sheet.craft:
        if ship.mother:
            yield "`land` in its ship's hex. Its energy order is only a speed."
        return
    for system in systems_of(ship.sheet):
        ways = list(system.usage_for(ship.sheet))
        ways += [f"`{part.name}{_AFTER_A_PART[part.takes]}` in the energy order" for part in system.parts]
        if ways:
            yield f"{system.name}: {', '.join(ways)}"
