"""A new table that carries on from an unfinished record. Its dice are its own, whatever seed the file has."""

from collections.abc import Mapping
from time import thread_time

from wardroom import games
from wardroom.core import carrying_on, journal, referee
from wardroom.core.errors import WardroomError
from wardroom.core.record import read_record
from wardroom.core.rules import Json
from wardroom.tables.model import bot_seats, seeds
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.history import History
from wardroom.tables.model.table import Change, Table
from wardroom.tables.model.terms import Terms

MAX_SECONDS = 5  # of a processor, since the table is replayed whenever it is read afresh


def from_record(text: str, bots: Mapping[str, str]) -> Change:
    """The set-up entry, and the table after it. It is never ranked."""
    past, seed = _past_of(text), seeds.draw()
    game = games.resume(past.heading, seed, [past.lines])
    referee.play_on(game)
    if game.over:
        raise WardroomError(carrying_on.FINISHED)
    bots = bot_seats.seated(game, bots)
    if all(seat in bots or seat in game.resigned for seat in game.seats):
        raise WardroomError("A person must play a seat that has not resigned.")
    terms = Terms(heading=past.heading, seed=seed, seed_chosen=False, practice=False, ranked=False, bots=bots)
    setup = Entry(
        sequence=0,
        kind="setup",
        lines=journal.lines_since(game, 0),
        revealed=game.reveals > 0,
        details={"carried_on": past.outcomes},
    )
    return Table(terms, History(), game).after(setup)


def _past_of(text: str) -> carrying_on.Past:
    started: float | None = None

    def keep_time(_frame: Json, _last_turn: int) -> None:
        nonlocal started
        started = started or thread_time()  # after set-up, which may have had to import a game
        if thread_time() - started > MAX_SECONDS:
            raise WardroomError(
                f"This record takes more than {MAX_SECONDS} seconds to replay, which is the limit for playing on. "
                "`wardroom play --load` has none."
            )

    return carrying_on.past_of(read_record(text), games.definition, keep_time)
