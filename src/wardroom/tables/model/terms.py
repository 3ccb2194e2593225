"""What is fixed when a table is made."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from wardroom.tables.model import utc
from wardroom.tables.model.errors import Forbidden

UNTIL_THE_CLOSE = datetime(9000, 1, 1, tzinfo=UTC)
"""The seal of an attempt at a meet, whose close may move. Once that has come, the attempt is read with no seal."""


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True, slots=True)
class Online:
    """The terms of a table that gathers its players before it deals."""

    maker: str  # a player's id
    seats: Mapping[str, str]  # how each seat without a bot is filled: me, invite or open
    clock: Mapping[str, int] | None = None  # seconds and increment, or days
    absent: str = "resign"  # what follows when a player goes: resign or bot
    listed: bool = False
    choices: str = "fixed"  # or open or hidden, where each player chooses a ship in the waiting room
    rematch_of: str | None = None  # the id of the finished table that it follows


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    id: str = field(default_factory=new_id)
    heading: str
    seed: int
    seed_chosen: bool
    practice: bool
    ranked: bool  # as made. `ranking.is_ranked` says whether it still is
    bots: Mapping[str, str]  # each bot's name, by its seat. `Table.bots` has those that came later too
    sealed_until: datetime | None = None  # such as a daily try's midnight. Till then only its player sees it
    online: Online | None = None
    lesson: str | None = None  # the id of the lesson that it is for, which keeps it out of lists
    meet: str | None = None  # the id of the meet of which it is an attempt or a heat

    @property
    def sealed(self) -> bool:
        """Whether others have this game's storms to come, in a daily challenge or a meet."""
        return self.sealed_until is not None and utc.now() < self.sealed_until

    def require_unsealed(self) -> None:
        if self.sealed:
            until = "its meet closes" if self.meet else "its day ends"
            raise Forbidden(f"This game is closed until {until}, since others have its storms to come.")

    @classmethod
    def for_practice(
        cls, *, heading: str, seed: int, bots: Mapping[str, str], lesson: str | None = None
    ) -> "Terms":
        """An unranked table with a known seed, at which any order can be taken back."""
        return cls(
            heading=heading,
            seed=seed,
            seed_chosen=True,
            practice=True,
            ranked=False,
            bots=bots,
            lesson=lesson,
        )
