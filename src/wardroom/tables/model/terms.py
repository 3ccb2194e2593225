"""What is fixed when a table is made."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Online:
    """The terms of a table that gathers its players before it deals."""

    maker: str  # a player's id
    seats: Mapping[str, str]  # for each that no bot was given: me, invite or open
    clock: Mapping[str, int] | None = None  # seconds and increment, or days
    absent: str = "resign"  # or bot
    listed: bool = False


@dataclass(frozen=True, slots=True)
class Terms:
    id: str
    heading: str
    seed: int
    seed_chosen: bool
    practice: bool
    ranked: bool  # unless a hint is taken, or the players who gather rule it out
    bots: Mapping[str, str]  # each bot's name, by its seat. `Table.bots` has those that came later too
    sealed_until: datetime | None = None  # till then, nobody else may watch, and the end opens nothing
    online: Online | None = None
    lesson: str | None = None  # the id of the lesson that it is for, which keeps it out of lists
