"""What organisers and entrants ask of a meet. Each request is one transaction, and is safe to repeat."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import meets
from wardroom.tables.meets import marshal, notices, rows
from wardroom.tables.meets.model import entries, formats, games
from wardroom.tables.meets.model.meet import Entrant, Format, Meet, MeetGame, Seat
from wardroom.tables.model import seeds, tokens, utc
from wardroom.tables.model.errors import Conflict, Forbidden, NotFound, StorageError
from wardroom.tables.model.plain_text import one_line
from wardroom.tables.model.terms import new_id
from wardroom.tables.store import MAX_TRIES, Store


class Desk:
    def __init__(self, engine: sa.Engine, store: Store) -> None:
        self._engine = engine
        self._store = store

    def get(self, meet_id: str) -> Meet:
        with transaction(self._engine) as connection:
            return rows.read(connection, meet_id)

    def make(
        self,
        organiser: str,
        name: str,
        form: Format,
        *,
        opens: datetime | None = None,
        deadline: datetime | None = None,
    ) -> Meet:
        """With no start, a solitaire meet opens at once, and heats wait for `start`."""
        now = utc.now()
        if opens or form.kind == "solitaire":
            opens = formats.checked_start(opens or now, now)
        meet = Meet(
            id=new_id(),
            name=one_line(name, "A meet's name", formats.MAX_NAME_CHARS),
            organiser=organiser,
            format=formats.checked(form),
            seed=seeds.draw(),
            invitation=tokens.issue(),
            opens=opens,
            deadline=formats.checked_deadline(deadline, opens, now) if deadline else None,
        )
        still_open = sa.select(sa.func.count()).where(
            meets.c.organiser_id == organiser, meets.c.closed.is_(None)
        )
        with transaction(self._engine) as connection:
            if connection.execute(still_open).scalar_one() >= formats.MAX_OPEN_MEETS:
                raise Conflict(
                    f"You have {formats.MAX_OPEN_MEETS} open meets, which is the limit. Close one."
                )
            rows.insert(connection, meet, now)
        return meet

    def enter(self, meet_id: str, player: str, invitation: str | None, *, is_bot: bool = False) -> None:
        with self._locked(meet_id) as (connection, meet, now):
            entries.require_invited(meet, player, invitation)
            entrant = meet.entrant_for(player)
            if entrant and entrant.state == "entered":
                return
            if is_bot and not meet.format.bots:
                raise Forbidden("This meet is for people. Bots may not enter it.")
            if refusal := entries.why_not_enter(meet, entrant, now):
                raise refusal
            if entrant:
                rows.set_state(connection, meet_id, [entrant.number], "entered")
                return
            rows.add_entrant(connection, meet, player)
            if meet.deadline:
                notices.warn_of_deadline(connection, meet_id, [player], meet.deadline, now)

    def withdraw(self, meet_id: str, player: str) -> None:
        with self._locked(meet_id) as (connection, meet, now):
            entrant = _entrant(meet, player)
            entries.require_open(meet, now)
            rows.set_state(connection, meet_id, [entrant.number], "withdrawn")

    def attempt(self, meet_id: str, player: str, ship: str, number: int | None = None) -> str:
        """The table of the player's next attempt. Given the `number` of one that exists, it makes nothing."""
        for _ in range(MAX_TRIES):
            meet = self.get(meet_id)
            entrant = _entrant(meet, player)
            made = meet.games_of(entrant.number)
            if number and number <= len(made) and meet.format.kind == "solitaire":
                if (table_id := made[number - 1].table) is None:
                    raise Conflict("The operator has removed that attempt.")
                return table_id
            if refusal := entries.why_not_attempt(meet, entrant, utc.now()):
                raise refusal
            if number not in (None, len(made) + 1):
                raise Conflict(f"Your next attempt is number {len(made) + 1}.")
            if table_id := self._add_attempt(meet, player, ship, len(made) + 1):
                return table_id
        raise StorageError("Your attempts are changing too fast. Send this again.")

    def _add_attempt(self, seen: Meet, player: str, ship: str, number: int) -> str | None:
        """None if, while its table was being set up, another request took this attempt or the meet closed."""
        setup, table = games.new_attempt(seen, ship, number)
        with self._locked(seen.id) as (connection, meet, now):
            entrant = _entrant(meet, player)
            if entries.why_not_attempt(meet, entrant, now) or len(meet.games_of(entrant.number)) >= number:
                return None
            self._store.insert_within(connection, setup, table, owner=player)
            seats = [Seat(name, entrant.number) for name in table.game.seats]
            rows.add_game(
                connection, meet.id, MeetGame(len(meet.games) + 1, number, seats, table=table.terms.id)
            )
        return table.terms.id

    def start(self, meet_id: str, player: str) -> None:
        """Brings the start forward to now."""
        with self._run_by(meet_id, player) as (connection, meet, now):
            if meet.format.kind == "heats" and not meet.round and len(meet.active) < 2:
                raise Conflict("Heats need at least two entrants.")
            if not meet.has_opened(now):
                rows.update(connection, meet_id, opens=now)

    def move_deadline(self, meet_id: str, player: str, deadline: datetime | None) -> None:
        with self._run_by(meet_id, player) as (connection, meet, now):
            deadline = formats.checked_deadline(deadline, meet.opens, now) if deadline else None
            rows.update(connection, meet_id, deadline=deadline)
            if deadline and deadline != meet.deadline:
                players = [entrant.player for entrant in meet.entrants]
                notices.warn_of_deadline(connection, meet_id, players, deadline, now)

    def remove(self, meet_id: str, player: str, entrant: int) -> None:
        with self._run_by(meet_id, player) as (connection, meet, _now):
            if not 1 <= entrant <= len(meet.entrants):
                raise NotFound(f"This meet has no entrant {entrant}.")
            rows.set_state(connection, meet_id, [entrant], "removed")

    def void(self, meet_id: str, player: str, game: int) -> None:
        with self._run_by(meet_id, player) as (connection, meet, _now):
            if not 1 <= game <= len(meet.games):
                raise NotFound(f"This meet has no game {game}.")
            rows.set_game_state(connection, meet_id, game, "void")

    def close(self, meet_id: str, player: str) -> None:
        with self._locked(meet_id) as (connection, meet, now):
            entries.require_organiser(meet, player)
            if not meet.closed:
                marshal.close(connection, meet, now)

    @contextmanager
    def _run_by(self, meet_id: str, player: str) -> Iterator[tuple[sa.Connection, Meet, datetime]]:
        """As `_locked`, for the organiser of a meet that is open."""
        with self._locked(meet_id) as (connection, meet, now):
            entries.require_organiser(meet, player)
            entries.require_open(meet, now)
            yield connection, meet, now

    @contextmanager
    def _locked(self, meet_id: str) -> Iterator[tuple[sa.Connection, Meet, datetime]]:
        """A transaction that holds the meet, and leaves it due for a look from the marshal."""
        with transaction(self._engine) as connection:
            rows.lock(connection, meet_id)
            now = utc.now()
            yield connection, rows.read(connection, meet_id), now
            rows.update(connection, meet_id, due=now)


def _entrant(meet: Meet, player: str) -> Entrant:
    if (entrant := meet.entrant_for(player)) is None:
        raise Forbidden(entries.NOT_ENTERED)
    return entrant
