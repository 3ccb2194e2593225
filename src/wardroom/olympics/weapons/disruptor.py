"""Disruptors: armed in the turn that they fire, by allocation or from the batteries, and never held."""

from collections.abc import Mapping, Sequence

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.weapons.base import Aim, Bill, Gun, Shot, Weapon, hit_or_miss

_ENERGY = {"": 2 * POINT, "overload": 4 * POINT}
FEEDBACK = 2


class Disruptor(Weapon):
    arming_modes = firing_modes = tuple(_ENERGY)
    starts_empty = True

    def loaded(self, gun: Gun) -> Gun:
        return gun._replace(energy=_ENERGY[""])

    def is_charged(self, gun: Gun, capacitor: int) -> bool:
        return gun.energy > 0

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        """A load with which it begins the game lasts through turn 1."""
        left = gun.energy if first_turn else 0
        energy = left if mode is None else _ENERGY[mode]
        return gun._replace(energy=energy), Bill(arming=energy - left)

    def shot(
        self, gun: Gun, mode: str, aim: Aim, odds: Mapping[str, Sequence[int]] | None = None
    ) -> Shot | str:
        """`odds` replaces the to-hit numbers of each load."""
        energy = max(gun.energy, _ENERGY[mode])
        load = "overload" if energy == _ENERGY["overload"] else "standard"
        table = self.data[load]
        damage = self.look_up(table["damage"], aim.true, 0)
        if not damage or aim.effective > self.reach:
            return "overloaded, it reaches 8 hexes" if load == "overload" else "it fires at ranges 1 to 30"
        return Shot(
            hit_or_miss(
                self.look_up(odds[load] if odds else table["hits_on"], aim.effective, 0), damage, aim
            ),
            feedback=FEEDBACK if aim.true == 0 else 0,
            battery=energy - gun.energy,
            load=load,
        )

    def state(self, gun: Gun) -> str:
        return {0: "empty", _ENERGY[""]: "armed"}.get(gun.energy, "overloaded")


RULES = Disruptor
