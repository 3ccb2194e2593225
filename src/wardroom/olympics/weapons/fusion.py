"""Fusion beams: armed in one turn, cooling for the whole of the next, and destroyed by a suicide overload."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from wardroom.core.rules import Templates
from wardroom.olympics.combat.gunnery import Firing
from wardroom.olympics.damage.internals import lose_box, take_internals
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.weapons.base import OVERLOAD_RANGE, Aim, Bill, Gun, ModeWords, Shot, turn_of
from wardroom.olympics.weapons.charged import Charged

COOLING = -1
"""The stage of one that has fired in this turn."""
ONE_CHARGE_REACH = 2
"""Beyond this, a fighter's beam takes both of its charges (G13.341)."""

_TEMPLATES: Templates = {"burnout": ("fusion", "{unit}'s suicide overload destroys the beam that fired it.")}


class Fusion(Charged):
    starts_empty = True
    mode_words: ClassVar = {
        "suicide": ModeWords("Suicide overload", "The most damage, but it destroys the weapon"),
    }

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.firing_modes, self.noun = ("", *self.last_turn), "fusion beam"

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        if gun.stage == COOLING:
            return gun.emptied(), Bill()
        return super().allocate(gun, mode, keep=keep, first_turn=first_turn)

    def is_overload(self, mode: str) -> bool:
        return mode in ("overload", "suicide")

    def is_ready(self, gun: Gun, now: int) -> bool:
        return super().is_ready(gun, now) and not (self.steps and turn_of(now) <= turn_of(gun.last) + 1)

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if isinstance(topped := self.top_up(gun, mode), str):
            return topped
        load, battery = topped
        if aim.effective > self.reach or (load and aim.true > OVERLOAD_RANGE):
            return (
                f"overloaded, it reaches {OVERLOAD_RANGE} hexes" if load else f"it reaches {self.reach} hexes"
            )
        is_long = self.rounds and aim.true > ONE_CHARGE_REACH and self.rulings.long_fusion_takes_both_charges
        charges = 2 if is_long else 1
        if is_long and gun.rounds < charges:
            return f"with one charge left, it reaches {ONE_CHARGE_REACH} hexes"
        hexes = min(aim.effective, OVERLOAD_RANGE) if load else aim.effective
        damage = self.read_table(self.data[load or "standard"], hexes, aim.heavy_shift)
        return Shot(damage, battery=battery, rounds=charges, load=load)

    def fired(self, gun: Gun, now: int, shot: Shot | None = None) -> Gun:
        return super().fired(gun, now, shot)._replace(stage=COOLING if self.steps else 0)

    def state(self, gun: Gun) -> str:
        return "cooling" if gun.stage == COOLING else super().state(gun)


class SuicideOverload(ShipSystem):
    id, name, rule, templates = "fusion", "Fusion beams", "fusion", _TEMPLATES
    mounted = Fusion

    def fired(self, rink: Rink, ship: Ship, firings: Sequence[Firing]) -> None:
        if not (mounts := [firing.mount for firing in firings if firing.shot.load == "suicide"]):
            return
        for mount in mounts:
            rink.tell("burnout", unit=ship.name)
            lose_box(rink, ship, ship.sheet.systems[mount])
        take_internals(rink, ship, len(mounts))


RULES, SYSTEM = Fusion, SuicideOverload()
