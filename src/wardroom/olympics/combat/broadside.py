"""What a ship can fire without its batteries, for the list of legal orders. `Gunnery` lays a given order."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.arcs import width
from wardroom.olympics.weapons.base import Aim, Bank, Shot


class _Choice(NamedTuple):
    """A bank that can hurt the target. These sort as `Gunnery` prefers its guns."""

    negative_damage: int
    arc_width: int
    first_gun: int
    kind: str
    guns: int
    energy: int
    """What each gun takes from the capacitor."""


def hurts_without_batteries(shot: Shot, capacitor: int) -> bool:
    return shot.capacitor <= capacitor and not (shot.battery or shot.reserve_warp) and any(shot.damage)


def broadside(banks: Iterable[Bank], aim: Aim, capacitor: int) -> dict[str, int]:
    """How many guns of each kind `fire all` could take from these banks. Empty if none can hurt the target."""
    choices = [choice for bank in banks if (choice := _choice(bank, aim))]
    choices.sort()
    counts, left = _pay(choices, capacitor)
    if counts and left < POINT:  # one kind of phaser may have taken what another could use
        for kind in {choice.kind for choice in choices if choice.energy}:
            alone, _ = _pay([choice for choice in choices if choice.kind == kind], capacitor)
            counts.update(alone)
    return counts


def _pay(choices: list[_Choice], capacitor: int) -> tuple[dict[str, int], int]:
    """The guns of each kind that the capacitor pays for, and what is left in it."""
    counts: dict[str, int] = {}
    for choice in choices:
        if guns := min(choice.guns, capacitor // choice.energy) if choice.energy else choice.guns:
            counts[choice.kind] = counts.get(choice.kind, 0) + guns
            capacitor -= guns * choice.energy
    return counts, capacitor


@lru_cache(maxsize=4096)
def _choice(bank: Bank, aim: Aim) -> _Choice | None:
    weapon, numbers = bank.weapon, bank.numbers
    if not weapon.in_broadside:
        return None
    shot = weapon.shot(bank.gun, "", aim)
    if isinstance(shot, str) or not hurts_without_batteries(shot, shot.capacitor):
        return None
    return _Choice(-sum(shot.damage), width(bank.arc), numbers.start, weapon.id, len(numbers), shot.capacitor)
