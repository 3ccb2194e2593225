"""Anti-drones: a round an impulse, for no energy. A hit kills a drone, and does a die of damage to a shuttle."""

from collections.abc import Mapping
from typing import Any

from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.combat.gunnery import mark_of
from wardroom.olympics.weapons.base import DIE, Aim, Gun, Shot, Weapon

MEAN_OF_A_DIE = 3


class AntiDrone(Weapon):
    is_heavy = False

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.marks -= {"target"}

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if not (hits_on := self.look_up(self.data["hits_on"], aim.true, 0)):
            return "it fires at ranges 1 to 3"
        damage = MEAN_OF_A_DIE if aim.mark == "shuttle" else self.data["damage"]
        return Shot(tuple(damage if die + aim.shift <= hits_on else 0 for die in DIE))

    def deliver(self, fusillade: Fusillade) -> None:
        for number, amount in enumerate(fusillade.amounts):
            if amount and mark_of(fusillade.target) == "shuttle":
                fusillade.amounts[number] = fusillade.rink.roll("fire", fusillade.ship.name)
                fusillade.rolls.append(fusillade.amounts[number])
        fusillade.strike()


RULES = AntiDrone
