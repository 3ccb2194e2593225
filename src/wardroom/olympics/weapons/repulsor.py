"""Tractor-repulsor beams: two turns to arm, and damage from a table by die and effective range."""

from wardroom.olympics.weapons.base import Aim, Gun, Shot
from wardroom.olympics.weapons.charged import Charged


class Repulsor(Charged):
    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if isinstance(load := self.top_up(gun, mode), str):
            return load
        if aim.effective > self.reach:
            return f"it reaches {self.reach} hexes"
        return Shot(self.read_table(self.data["damage"], aim.effective, aim.heavy_shift))


RULES = Repulsor
