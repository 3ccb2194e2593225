"""One ship's shots of one kind at one target: the dice, and the ordinary way for damage to land."""

from collections.abc import Sequence
from typing import Any

from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import Spot, Unit, shield_facing
from wardroom.olympics.combat.cover import blur, divided
from wardroom.olympics.combat.gunnery import Firing, aim_at, find_target
from wardroom.olympics.state import Hit, Rink, Seeker, Ship
from wardroom.olympics.systems.catalog import flight


class Fusillade:
    """Making one spends the guns and rolls their dice. The weapon's `deliver` does the rest."""

    def __init__(self, rink: Rink, ship: Ship, firings: Sequence[Firing]) -> None:
        target = find_target(rink, firings[0].target)
        assert target, "the order was checked, and nothing leaves the rink until all have fired"
        self.rink, self.ship, self.firings, self.target = rink, ship, firings, target
        self.weapon = ship.sheet.weapon_of(ship.guns[firings[0].gun])
        self.rolls: list[int] = []
        self.amounts: list[int] = []
        for firing in firings:
            ship.replace_gun(firing.gun, self.weapon.fired(ship.guns[firing.gun], rink.now, firing.shot))
            if dice := firing.shot.dice:
                self.rolls.append(rink.roll("fire", ship.name, dice=dice))
            self.amounts.append(firing.shot.damage[self.rolls[-1] - dice if dice else 0])

    @property
    def unit(self) -> Unit:
        assert not isinstance(self.target, Spot), "a weapon that fires at hexes delivers those shots itself"
        return self.target

    def strike(self, how: Sequence[dict[str, Any]] = (), noun: str = "") -> None:
        """On the facing shield. `how` may change each shot's Hit."""
        rink, ship, target = self.rink, self.ship, self.unit
        damages = [divided(amount, blur(rink, target)) if amount else 0 for amount in self.amounts]
        facts = self._hindrances()
        if overloaded := sum(self.weapon.is_overload(firing.shot.load) for firing in self.firings):
            facts["overloaded"] = overloaded
        if isinstance(target, Seeker):
            flight(target.kind).wound(rink, target, sum(damages), ship)
        elif any(damages):
            shield, toward = shield_facing(rink, target, ship)
            plain, totals = Hit(shield, 0, toward), dict[Hit, int]()
            for number, damage in enumerate(damages):
                hit = plain._replace(**how[number]) if how and not target.sheet.craft else plain
                totals[hit] = totals.get(hit, 0) + damage
            for hit, damage in totals.items():
                if damage:
                    target.damage.note_hit(rink.now, hit._replace(damage=damage), ship.as_source)
            facts["shield"] = shield + 1
        self.tell(
            "fire", amount=sum(damages), what=noun or self.weapon.noun, shots=len(self.firings), **facts
        )
        shots = zip(self.firings, self.amounts, strict=True)
        if feedback := sum(firing.shot.feedback for firing, amount in shots if amount):
            shield, toward = shield_facing(rink, ship, target)
            ship.damage.note_hit(rink.now, Hit(shield, feedback, toward))
            rink.tell("feedback", unit=ship.name, shield=shield + 1, amount=feedback)

    def _hindrances(self) -> dict[str, int]:
        """For the log: what was added to each roll, and what the ship's own web took off each shot."""
        if not (self.rink.setup.rulings.hard_targets_jam and self.rolls):
            return {}
        aim = aim_at(self.rink, self.ship, self.target)
        found = {"shift": aim.heavy_shift if self.weapon.is_heavy else aim.shift, "web": aim.own_web}
        return {name: amount for name, amount in found.items() if amount}

    def tell(self, kind: str, **facts: Any) -> None:
        where = {"hex": self.target.hex} if isinstance(self.target, Spot) else {"target": self.target.name}
        hexes = distance(self.ship.hex, self.target.hex)
        usual = {"unit": self.ship.name, "weapon": self.weapon.id, "rolls": tuple(self.rolls), "range": hexes}
        self.rink.tell(kind, **usual | where | facts)
