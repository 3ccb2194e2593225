"""An unfinished record, made into the start of another game with nothing in it that foretells a roll."""

from typing import NamedTuple

from wardroom.core import journal, replay
from wardroom.core.errors import WardroomError
from wardroom.core.record import Record
from wardroom.core.state import Drawn

FINISHED = "This game is over, so there is nothing to play on."


class Past(NamedTuple):
    heading: str
    """With no seed of any kind."""
    lines: str
    outcomes: int
    """How many rolls and draws the lines state."""


def past_of(record: Record, find: replay.Finder, watcher: replay.Watcher) -> Past:
    """As far as the record goes, and no further. Secrets that it withholds are guessed, or else it is refused."""
    game = replay.play(record, find, watcher)
    if game.over:
        raise WardroomError(FINISHED)
    state = game._state
    state.journal = find(game.name).unmasked(state)
    outcomes = sum(isinstance(entry, Drawn) for entry in state.journal)
    return Past(journal.heading(game, secrets=False), journal.lines_since(game, 0), outcomes)
