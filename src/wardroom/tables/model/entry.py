"""One row of a table's history."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal[
    "setup", "order", "undo", "hint", "join", "ready", "vacate", "bot", "cancel", "ask", "accept", "decline", "rematch",
    "mended", "invite"
]  # fmt: skip


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """Sequence 0 is the set-up. Only orders and undos have a decision number."""

    sequence: int
    kind: Kind
    seat: str | None = None
    decision: int | None = None
    given: str | None = None  # the order as it was sent, to recognise a repeat
    public: bool = True  # False for a plan that answered nothing, or its undo: rivals must see no sign of it
    lines: str = ""  # the record lines that it produced, which are all that a rebuild of the game reads
    revealed: bool = False  # it met a roll or a reveal
    contribution: str | None = None  # mixed into the seed before this order took effect
    undoes: int | None = None  # the sequence of the first entry that this takes back
    details: Mapping[str, Any] | None = None  # see `Roster.after`

    @property
    def stirs(self) -> list[tuple[str, str]]:
        """The contributions that it mixes into the seed, each with its seat."""
        if self.contribution and self.seat:
            return [(self.seat, self.contribution)]
        return [(seat, text) for seat, text in self.details.get("start", ())] if self.details else []
