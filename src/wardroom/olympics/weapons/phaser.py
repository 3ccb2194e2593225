"""Phasers draw on the ship's capacitor, and read their damage from a table by die and effective range."""

from collections.abc import Mapping
from typing import Any, ClassVar

from wardroom.olympics.board.amounts import read_amount
from wardroom.olympics.weapons.base import Aim, Gun, ModeWords, Shot, Weapon
from wardroom.olympics.weapons.catalog import weapon


class Phaser(Weapon):
    is_heavy, passes_own_web = False, True
    mode_words: ClassVar = {
        "low": ModeWords("Low power", "Fires as a phaser-3, for half the energy"),
    }

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.capacitor = read_amount(data["energy"])
        self.marks |= {"plasma"}
        self.firing_modes = ("", "low") if "low" in data else ("",)
        self._shots = [
            Shot(self.read_table(data["damage"], hexes), capacitor=self.capacitor)
            for hexes in range(self.reach + 1)
        ]

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if mode == "low":
            return weapon(self.data["low"]).shot(gun, "", aim)
        if aim.effective > self.reach:
            return f"it reaches {self.reach} hexes"
        if not (aim.jamming or aim.own_web):
            return self._shots[aim.effective]
        faces = self.read_table(self.data["damage"], aim.effective, aim.shift)
        return Shot(tuple(max(0, damage - (aim.own_web or 0)) for damage in faces), capacitor=self.capacitor)


RULES = Phaser
