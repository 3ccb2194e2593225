"""Particle cannon: two shots a turn from a capacitor of their own, of which only the first can be overloaded."""

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.weapons.base import Aim, Gun, Shot, hit_or_miss, turn_of
from wardroom.olympics.weapons.charged import Stored


class ParticleCannon(Stored):
    firing_modes = ("", "overload")

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        again = gun.used if turn_of(gun.last) == aim.turn else 0
        if mode and again:
            return "its second shot of a turn cannot be overloaded"
        damage = self.look_up(self.data[mode or "standard"], aim.true, 0)
        if not damage or aim.effective > self.reach:
            return "overloaded, it reaches 8 hexes" if mode else f"it fires at ranges 1 to {self.reach}"
        price = POINT * self.data["prices"]["second" if again else mode or "first"]
        stored = min(price, gun.energy)
        hits_on = self.look_up(self.data["hits_on"], aim.effective, 0)
        return Shot(hit_or_miss(hits_on, damage, aim), battery=price - stored, stored=stored, load=mode)

    def fired(self, gun: Gun, now: int, shot: Shot | None = None) -> Gun:
        return super().fired(gun, now)._replace(energy=gun.energy - (shot.stored if shot else 0))


RULES = ParticleCannon
