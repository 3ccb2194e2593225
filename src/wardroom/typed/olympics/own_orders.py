"""The part of `help` that depends on the ship: the orders of its own weapons and systems."""

from collections.abc import Iterator

from wardroom.olympics.combat.gunnery import sights_of
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Ship
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.view.imagine import imagine
from wardroom.olympics.weapons.base import Weapon
from wardroom.olympics.weapons.plasma import Tube
from wardroom.typed.olympics.steps import unit_in_focus

_AT_A_HEX = {
    "web-breaker": "`fire web-breaker 1 at 1208` melts snow or web",
    "web-caster": "`fire web-caster 1 at 1208 c=3` lays 3 hexes of web toward C",
    "snare": "`fire snare 1 at 1208` lays web next to the ship",
    "displacement": "`fire displacement 1 at 1208` jumps there",
}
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
    if isinstance(kind, Tube):
        yield f"`launch {kind.id} at UNIT{' [pseudo]' if kind.steps else ''}`"
    if kind.marks - {"hex"}:
        yield f"`fire {kind.id} 1 at UNIT{_modes((*kind.firing_modes, *sights_of(ship, kind)))}`"
    if kind.id in _AT_A_HEX:
        yield _AT_A_HEX[kind.id]


def _modes(modes: tuple[str, ...]) -> str:
    named = [mode for mode in modes if mode and "=" not in mode]
    return f" [{'|'.join(named)}]" if named else ""


def _systems(ship: Ship) -> Iterator[str]:
    if ship.sheet.craft:
        if ship.mother:
            yield "`land` in its ship's hex. Its energy order is only a speed."
        return
    for system in systems_of(ship.sheet):
        ways = (
            list(_bay(ship))
            if system.id == "shuttles"
            else []
            if system.id == "plasma"
            else [*system.usage.values()]
        )
        ways += [f"`{part.name}{_AFTER_A_PART[part.takes]}` in the energy order" for part in system.parts]
        if ways:
            yield f"{system.name}: {', '.join(ways)}"


def _bay(ship: Ship) -> Iterator[str]:
    if ship.sheet.boxes["fighter"]:
        yield "`launch fighter [FACING SPEED]`"
    if ship.sheet.scatter_packs:
        yield "`launch scatter-pack at SHIP`"
    yield from ("`launch shuttle [FACING SPEED]`", "`launch shuttle at SHIP`", "`pilot SHUTTLE`")
    yield from ("`launch suicide at SHIP`", "`launch weasel`", "`abandon weasel`")
