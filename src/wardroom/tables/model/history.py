"""What a table's append-only entries add up to: which stand, whose decision is next, what can be undone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile

from wardroom.tables.model.entry import Entry
from wardroom.tables.model.roster import Roster

__all__ = ["Entry", "History"]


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
    stirs: tuple[tuple[str, str], ...] = ()  # the contributions to the seed, each with its seat
    hinted: tuple[str, ...] = ()  # the seats that have had a hint, which no undo takes back
    carried_on: int = 0  # the rolls and draws that came with the file from which the table was made
    roster: Roster = field(default_factory=Roster)
    _made: Mapping[str, int] = field(default_factory=dict)  # each seat's last decision number
    _top: _Link | None = None

    @property
    def contributions(self) -> tuple[str, ...]:
        return tuple(text for _, text in self.stirs)

    def after(self, entry: Entry) -> History:
        top, seat = self._top, entry.seat
        while entry.undoes is not None and top and top.entry.sequence >= entry.undoes:
            top = top.below
        if entry.lines:  # an undo's lines lay rivals' plans again
            top = _Link(entry, top)
        return History(
            length=entry.sequence + 1,
            news=self.news + 1 if entry.public else self.news,
            epoch=self.epoch + 1 if entry.kind == "undo" and entry.public else self.epoch,
            rolled=self.rolled or entry.revealed,
            stirs=(*self.stirs, *entry.stirs),
            hinted=(*self.hinted, seat) if seat and entry.kind == "hint" else self.hinted,
            carried_on=(entry.details or {}).get("carried_on", self.carried_on),
            roster=self.roster.after(entry),
            _made={**self._made, seat: self.decision(seat)} if seat and entry.decision else self._made,
            _top=top,
        )

    def decision(self, seat: str) -> int:
        """The seat's next decision number. It counts only the seat's own orders and undos, from 1."""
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

    def orders_since(self, entry: Entry) -> Iterator[Entry]:
        """The orders that stand after this one, newest first."""
        return takewhile(lambda later: later is not entry, self.orders())

    def public_since(self, entry: Entry) -> bool:
        """Whether a public order stands after this entry."""
        return any(later.public for later in self.orders_since(entry))

    def chunks(self) -> list[str]:
        """The record lines of the game as it stands, oldest first."""
        return [entry.lines for entry in self.standing()][::-1]
