"""Hellbores: two dice to hit, and damage that wraps round the target and finds its weakest shields."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Any, ClassVar

from wardroom.olympics.combat.cover import at_work
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.state import ALL_ROUND, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.weapons.base import TWO_DICE, Aim, Gun, ModeWords, Shot, hit_or_miss
from wardroom.olympics.weapons.charged import Charged

FIRST_CHANCE, SECOND_CHANCE = -2, 1
"""Before or after other direct fire, shield crackers included."""


class Hellbore(Charged):
    firing_modes = ("", "overload", "first", "direct")
    mode_words: ClassVar = {
        "first": ModeWords("Ahead of other fire", "Lands before the other shots, not after them"),
        "direct": ModeWords("Direct", "Half the damage, on the facing shield"),
    }

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        if isinstance(topped := self.top_up(gun, mode), str):
            return topped
        load, battery = topped
        damage = self.look_up(self.data[load or "standard"], aim.true, 0)
        if not damage or aim.effective > self.reach or not (load or aim.true):
            return "overloaded, it reaches 8 hexes" if load else f"it fires at ranges 1 to {self.reach}"
        damage //= 2 if mode == "direct" else 1
        if aim.field:
            return Shot((damage,), battery=battery, load=load)
        hits_on = self.look_up(self.data["hits_on"], aim.effective, 0)
        return Shot(hit_or_miss(hits_on, damage, aim, TWO_DICE), battery=battery, load=load)

    def deliver(self, fusillade: Fusillade) -> None:
        rink, target = fusillade.rink, fusillade.unit
        if isinstance(target, Ship):
            for system in at_work(target):
                fusillade.amounts = [
                    amount - system.intercept(rink, target, fusillade.ship, amount)
                    for amount in fusillade.amounts
                ]
        fusillade.strike([_landing(firing.mode) for firing in fusillade.firings])


def _landing(mode: str) -> dict[str, Any]:
    if mode == "direct":
        return {}
    return {
        "shield": ALL_ROUND,
        "volley": Envelopment.id,
        "order": FIRST_CHANCE if mode == "first" else SECOND_CHANCE,
    }


class Envelopment(ShipSystem):
    id, name, rule = "hellbore", "Hellbores", "hellbores"

    def spread(self, damage: int, strengths: Sequence[int]) -> Sequence[int]:
        """With X shields tied for weakest, each takes one of X + 1 parts. The others share the rest, weakest first."""
        by_weakness = sorted(range(6), key=strengths.__getitem__)
        tied = strengths.count(min(strengths)) % 6
        shares = [0] * 6
        for shield in by_weakness[:tied]:
            shares[shield] = min((2 * damage + tied + 1) // (2 * tied + 2), damage - sum(shares))
        for shield in islice(cycle(by_weakness[tied:]), damage - sum(shares)):
            shares[shield] += 1
        return shares


RULES, SYSTEM = Hellbore, Envelopment()
