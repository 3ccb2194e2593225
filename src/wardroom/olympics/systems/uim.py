"""The Ubitron interface module: better odds for disruptors, at the risk of burning out."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from wardroom.core.rules import Templates
from wardroom.olympics.combat.gunnery import Firing
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import Notes, ShipSystem
from wardroom.olympics.weapons.base import Aim, Gun, ModeWords, Shot, Weapon
from wardroom.olympics.weapons.disruptor import Disruptor

HITS_ON = {"standard": (0, 5, 5, 4, 4, 4, 4, 2), "overload": (6, 5, 5, 5, 5, 4, 4, 2)}
"""By the disruptor's own range columns."""
BURNS_ON, SILENCE = 2, 32
_MODES = {"uim": "", "overload uim": "overload"}


class Module(NamedTuple):
    burnt: bool = False


MODULE = Notes("uim", Module)

_TEMPLATES: Templates = {
    "uim": (
        "uim",
        lambda f: (
            f"{f['unit']} rolls {f['roll']} for its UIM: "
            + (
                "it burns out, and those disruptors are silent for 32 impulses."
                if f["burnt"]
                else "it holds."
            )
        ),
    )
}


def _sighted(disruptor: Disruptor, mode: str, gun: Gun, aim: Aim) -> Shot | str:
    return disruptor.shot(gun, mode, aim, HITS_ON)


class Uim(ShipSystem):
    id, name, rule, templates, rolls = "uim", "UIM", "uim", _TEMPLATES, ("uim",)
    mode_words: ClassVar = {
        "uim": ModeWords("With the UIM", "Better odds, but the module may burn out"),
        "overload uim": ModeWords(
            "Overload with the UIM", "Better odds to 8 hexes, but the module may burn out"
        ),
    }

    def fits(self, sheet: Sheet) -> bool:
        return sheet.uim

    def sights(self, ship: Ship, weapon: Weapon) -> Mapping[str, Callable[[Gun, Aim], Shot | str]]:
        if not isinstance(weapon, Disruptor) or MODULE.of(ship).burnt:
            return {}
        return {name: partial(_sighted, weapon, mode) for name, mode in _MODES.items()}

    def fired(self, rink: Rink, ship: Ship, firings: Sequence[Firing]) -> None:
        if not (mounts := [firing.mount for firing in firings if firing.mode in _MODES]):
            return
        roll = rink.roll("uim", ship.name)
        rink.tell("uim", unit=ship.name, roll=roll, burnt=roll <= BURNS_ON)
        if roll <= BURNS_ON:
            MODULE.put(ship, Module(burnt=True))
            for number, gun in enumerate(ship.guns):
                if gun.last == rink.now and gun.system in mounts:
                    mounts.remove(gun.system)
                    rested = rink.now + SILENCE - ship.sheet.weapon_of(gun).gap
                    ship.replace_gun(number, gun._replace(last=rested, used=0))

    def shows(self, rink: Rink, ship: Ship) -> SystemReport | None:
        return {"text": "burnt out"} if MODULE.of(ship).burnt else None


SYSTEM = Uim()
