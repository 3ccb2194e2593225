"""Chance as a keyed hash, so that no roll shifts another and there is no generator to copy.

Version 1, also described in docs/build/records.md: a die of N sides shows 1 + H mod N, where H is the
BLAKE2s-256 digest, read big-endian, of the UTF-8 text `1|KIND|TURN.IMPULSE|UNIT|INDEX`, keyed with
the seed as 32 big-endian bytes. INDEX counts that unit's dice of that kind in that moment, from 0.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2s
from typing import Any

SEED_LIMIT = 2**256

Moment = tuple[int, int]
Occasion = tuple[int, int, str, str]
"""Turn, impulse, kind of chance, unit."""


@lru_cache(maxsize=16)
def _keyed(seed: int) -> blake2s:
    return blake2s(key=seed.to_bytes(32))


@lru_cache(maxsize=4096)
def _message(kind: str, turn: int, impulse: int, unit: str, index: int) -> bytes:
    return f"1|{kind}|{turn}.{impulse}|{unit}|{index}".encode()


@dataclass(slots=True)
class Dice:
    seed: int
    own_seeds: Mapping[str, int] = field(default_factory=dict)
    """Kinds of chance that follow a seed of their own."""
    thrown: dict[tuple[str, str], int] = field(default_factory=dict)
    """How many dice each kind and unit has used in this moment."""
    fixed: dict[Occasion, list[tuple[Any, int]]] = field(default_factory=dict)
    """While a record is being played: the outcomes that it states, each with its line."""
    window: range | None = None
    """The lines whose outcomes may be used just now, in a game whose lines take effect as written."""
    audit: Callable[[int, str, str, Any, Any], None] | None = None
    """Told of each outcome that a record states: its line, kind and unit, the outcome, and what the seed gives."""

    def throw(self, turn: int, impulse: int, kind: str, unit: str, sides: int) -> int:
        series = kind, unit
        index = self.thrown.get(series, 0)
        self.thrown[series] = index + 1
        hasher = _keyed(self.own_seeds.get(kind, self.seed)).copy()
        hasher.update(_message(kind, turn, impulse, unit, index))
        return 1 + int.from_bytes(hasher.digest()) % sides

    def copy(self) -> "Dice":
        return type(self)(self.seed, self.own_seeds, self.thrown.copy())


class LuckyDice(Dice):
    """For looking ahead. Every die shows 1, on which footing and engines hold."""

    def throw(self, turn: int, impulse: int, kind: str, unit: str, sides: int) -> int:
        return 1
