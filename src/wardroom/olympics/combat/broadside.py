"""What `fire all` could take, worked out once for every target. `Gunnery` lays a given order, and words refusals."""

from functools import lru_cache
from typing import NamedTuple

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.arcs import bears, width
from wardroom.olympics.combat.bearings import Unit, bearing
from wardroom.olympics.combat.gunnery import aim_at, is_behind_web, ready_banks
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.weapons.base import Aim, Bank


class _Choice(NamedTuple):
    """A bank that can hurt the target without the batteries. These sort as `Gunnery` prefers its guns."""

    negative_damage: int
    arc_width: int
    first_gun: int
    kind: str
    guns: int
    energy: int
    """What each gun takes from the capacitor."""


class Broadside:
    def __init__(self, rink: Rink, ship: Ship) -> None:
        self.rink, self.ship, self.capacitor = rink, ship, ship.capacitor
        self.ready = ready_banks(rink, ship)
        self.banks = [bank for bank in self.ready if bank.weapon.in_broadside]
        self._arcs = tuple([bank.arc for bank in self.banks])
        self._counted: dict[tuple[tuple[int, ...], Aim], dict[str, int]] = {}

    def counts(self, target: Unit) -> dict[str, int]:
        """How many guns of each kind can hurt the target without the batteries. Empty if none can."""
        rink, ship = self.rink, self.ship
        in_arc = _bearing_arcs(self._arcs, bearing(ship, target))
        if not in_arc or is_behind_web(rink, ship, target):
            return {}
        aim = aim_at(rink, ship, target)
        if (counts := self._counted.get((in_arc, aim))) is None:
            counts = self._counted[in_arc, aim] = self._count([self.banks[place] for place in in_arc], aim)
        return counts

    def _count(self, banks: list[Bank], aim: Aim) -> dict[str, int]:
        choices = sorted([choice for bank in banks if (choice := _choice(bank, aim))])
        counts, left = self._pay(choices)
        if counts and left < POINT:  # one kind of phaser may have taken what another could use
            for kind in {choice.kind for choice in choices if choice.energy}:
                alone, _ = self._pay([choice for choice in choices if choice.kind == kind])
                counts.update(alone)
        return counts

    def _pay(self, choices: list[_Choice]) -> tuple[dict[str, int], int]:
        """The guns of each kind that the capacitor pays for, and what is left in it."""
        counts: dict[str, int] = {}
        left = self.capacitor
        for choice in choices:
            if guns := min(choice.guns, left // choice.energy) if choice.energy else choice.guns:
                counts[choice.kind] = counts.get(choice.kind, 0) + guns
                left -= guns * choice.energy
        return counts, left


@lru_cache(maxsize=16384)
def _bearing_arcs(arcs: tuple[str, ...], where: float) -> tuple[int, ...]:
    """The places of the arcs that hold this bearing."""
    return tuple([place for place, arc in enumerate(arcs) if bears(arc, where)])


@lru_cache(maxsize=16384)
def _choice(bank: Bank, aim: Aim) -> _Choice | None:
    weapon, numbers = bank.weapon, bank.numbers
    if aim.mark not in weapon.marks:
        return None
    shot = weapon.shot(bank.gun, "", aim)
    if isinstance(shot, str) or shot.battery or shot.reserve_warp or not any(shot.damage):
        return None
    return _Choice(-sum(shot.damage), width(bank.arc), numbers.start, weapon.id, len(numbers), shot.capacitor)
