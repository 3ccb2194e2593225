"""Photon torpedoes: two turns to arm with warp, then held, with overloads and proximity fuses."""

from collections.abc import Sequence
from typing import ClassVar

from wardroom.olympics.board.amounts import POINT, read_amount, write_amount
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.weapons.base import Aim, Bill, Gun, ModeWords, Shot, Weapon, hit_or_miss

STEP, STANDARD, FULL_OVERLOAD = 2 * POINT, 4 * POINT, 4 * POINT
ARMED = 2
FREE_FOR_EACH_TUBE = 2 * POINT
HALF = POINT // 2
_OVERLOADS = {"overload": FULL_OVERLOAD} | {
    f"overload={halves / 2:g}": read_amount(f"{halves}/2") for halves in range(1, 9)
}


def _asked(mode: str) -> int:
    """The overload energy that a mode names."""
    return _OVERLOADS.get(mode, 0)


def _extra(gun: Gun) -> int:
    return gun.energy - STEP * gun.stage


def _feedback(energy: int) -> int:
    """1 to 4, for warheads of 9-10, 11-12, 13-14 and 15-16."""
    return -(-(energy - STANDARD) // POINT)


class Photon(Weapon):
    arming_modes = ("", "proximity", *_OVERLOADS)
    firing_modes = ("", *_OVERLOADS)
    mode_words: ClassVar = {
        "proximity": ModeWords("Proximity", "Half the damage, and likelier to hit at long range"),
    }

    def loaded(self, gun: Gun) -> Gun:
        return gun._replace(energy=STANDARD, stage=ARMED)

    def is_held(self, gun: Gun) -> bool:
        return gun.stage == ARMED

    def is_charged(self, gun: Gun, capacitor: int) -> bool:
        return gun.stage == ARMED

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        """An overload cannot be undone or given a proximity fuse. A half-armed tube left alone is lost."""
        held = self.is_held(gun)
        if mode is None and not (held and keep):
            return gun.emptied(), Bill()
        holding = POINT + _feedback(gun.energy) * POINT // 4 if held else 0
        if mode is None:
            return gun, Bill(holding)
        extra = max(_extra(gun), _asked(mode))
        stage = min(gun.stage + 1, ARMED)
        armed = gun._replace(
            energy=STEP * stage + extra, stage=stage, proximity=mode == "proximity" and not extra
        )
        return armed, Bill(holding, armed.energy - gun.energy, armed.energy - gun.energy)

    def _free_energy(self, sheet: Sheet) -> int:
        """What the Federation may put toward overloads on turn 1 (S4.32)."""
        if sheet.empire != "federation" or not self.rulings.free_photon_overloads:
            return 0
        return FREE_FOR_EACH_TUBE * sum(sheet.weapon_of(gun) is self for gun in sheet.guns)

    def free_shares(self, sheet: Sheet, modes: Sequence[str]) -> list[int]:
        """Ours: it is dealt, half a point at a time, to the tubes that ask for an overload."""
        asked = list(enumerate(map(_asked, modes)))
        deal = [tube for had in range(0, FULL_OVERLOAD, HALF) for tube, most in asked if had < most]
        dealt = deal[: self._free_energy(sheet) // HALF]
        return [HALF * dealt.count(tube) for tube, _ in asked]

    def free_energy_in_words(self, sheet: Sheet, modes: Sequence[str]) -> str | None:
        if not (free := self._free_energy(sheet)):
            return None
        used = sum(self.free_shares(sheet, modes))
        return (
            f"On turn 1 alone, {write_amount(free)} points of photon overload are free. "
            f"This uses {write_amount(used) if used else 'none'}."
        )

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if gun.stage < ARMED:
            return mended_by("arm photon", "it is not armed, which takes two turns of {order}")
        if mode and gun.proximity:
            return "one with a proximity fuse cannot be overloaded"
        energy = STANDARD + max(_extra(gun), _asked(mode))
        load = "overload" if energy > STANDARD else "proximity" if gun.proximity else "standard"
        table = self.data[load]
        nearest, farthest = table["true_range"]
        if not nearest <= aim.true <= farthest or aim.effective > self.reach:
            return f"with its {load} load it fires at ranges {nearest} to {farthest}"
        damage = table.get("damage") or 2 * energy // POINT
        return Shot(
            hit_or_miss(self.look_up(table["hits_on"], aim.effective, 0), damage, aim),
            feedback=_feedback(energy) if aim.true <= 1 else 0,
            reserve_warp=energy - gun.energy,
            load=load,
        )

    def state(self, gun: Gun) -> str:
        if gun.stage < ARMED:
            return "arming" if gun.stage else "empty"
        return (
            f"overloaded to {2 * gun.energy // POINT}"
            if _extra(gun)
            else "proximity"
            if gun.proximity
            else "armed"
        )


RULES = Photon
