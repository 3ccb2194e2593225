"""Anti-drones: a round an impulse, for no energy, and a hit kills."""

from wardroom.olympics.weapons.base import DIE, Aim, Gun, Shot, Weapon


class AntiDrone(Weapon):
    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if not (hits_on := self.look_up(self.data["hits_on"], aim.true, 0)):
            return "it fires at ranges 1 to 3"
        return Shot(tuple(self.data["damage"] if die <= hits_on else 0 for die in DIE))


RULES = AntiDrone
