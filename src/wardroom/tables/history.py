"""What a table's append-only entries add up to: which stand, whose decision is next, what can be undone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal


@dataclass(frozen=True, slots=True)
class Entry:
    """One stored row. Sequence 0 is the set-up; each later one is a seat's order, its undo or its first hint."""

    sequence: int
    kind: Literal["setup", "order", "undo", "hint"]
    seat: str | None = None
    decision: int | None = None
    given: str | None = None  # the order as it was sent, to recognise a repeat
    public: bool = True  # False for a plan that answered nothing, or its undo: rivals must see no sign of it
    lines: str = ""  # the record lines that it produced, which are all that a rebuild reads
    revealed: bool = False  # it met a roll or a reveal
    contribution: str | None = None  # mixed into the seed before this order took effect
    undoes: int | None = None  # this sequence, and all that stood after it, no longer stand


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class _Link:
    """A stack that grows without being copied, so an order costs the same however long the game."""

    entry: Entry
    below: _Link | None


@dataclass(frozen=True, slots=True)
class History:
    length: int = 0  # entries so far, which is the next sequence
    news: int = 0  # public entries so far
    epoch: int = 0  # public undos so far
    rolled: bool = False  # something has been rolled or revealed, even if since undone
    contributions: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()  # the seats that have had a hint, which no undo takes back
    _made: Mapping[str, int] = field(default_factory=dict)
    _top: _Link | None = None

    def after(self, entry: Entry) -> History:
        if entry.kind == "hint" and entry.seat:
            hinted = (*self.hinted, entry.seat)
            return replace(self, length=entry.sequence + 1, news=self.news + 1, hinted=hinted)
        top = self._top
        while entry.undoes is not None and top and top.entry.sequence >= entry.undoes:
            top = top.below
        if entry.undoes is None or entry.lines:  # an undo's lines lay rivals' plans again
            top = _Link(entry, top)
        return History(
            length=entry.sequence + 1,
            news=self.news + entry.public,
            epoch=self.epoch + (entry.kind == "undo" and entry.public),
            rolled=self.rolled or entry.revealed,
            contributions=self.contributions + ((entry.contribution,) if entry.contribution else ()),
            hinted=self.hinted,
            _made={**self._made, entry.seat: self.decision(entry.seat)} if entry.seat else self._made,
            _top=top,
        )

    def decision(self, seat: str) -> int:
        """The seat's next decision number. It counts only the seat's own entries, from 1."""
        return self._made.get(seat, 0) + 1

    def standing(self) -> Iterator[Entry]:
        """The entries that have not been undone, newest first."""
        link = self._top
        while link:
            yield link.entry
            link = link.below

    def orders(self) -> Iterator[Entry]:
        """The orders that stand, newest first."""
        return (entry for entry in self.standing() if entry.kind == "order")

    def public_since(self, entry: Entry) -> bool:
        """Whether a public entry stands after this one."""
        return any(later.public for later in takewhile(lambda each: each is not entry, self.orders()))

    def chunks(self) -> list[str]:
        """The record lines of the game as it stands, oldest first."""
        return [entry.lines for entry in self.standing()][::-1]
