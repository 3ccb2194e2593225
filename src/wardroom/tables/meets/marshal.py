"""Moves meets on with no request: starts their rounds, goes on without the absent, and closes them.

Any worker may do so at any time, and be killed at any point. Each step is worked out from the meet as it is
stored, and is one transaction, which fails if another writer has been first.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import meets
from wardroom.tables.meets import notices, rows
from wardroom.tables.meets.model import formats, games, rounds, standings, view
from wardroom.tables.meets.model.meet import Meet, MeetGame, Seat
from wardroom.tables.meets.schema import meet_medals
from wardroom.tables.model import utc
from wardroom.tables.model.errors import Damaged, NotFound
from wardroom.tables.model.table import Change, Table
from wardroom.tables.store import Store

MAX_STEPS = 8  # at one look. A meet that needs more is still due, so the next look takes them

Moved = tuple[Table, Table]
"""A table before and after the marshal changed it."""


class Marshal:
    def __init__(self, engine: sa.Engine, store: Store) -> None:
        self._engine = engine
        self._store = store

    def due(self) -> list[str]:
        """The meets that need a look."""
        with transaction(self._engine) as connection:
            return list(connection.scalars(sa.select(meets.c.id).where(meets.c.due <= utc.now())))

    def look_at(self, meet_id: str) -> list[Moved]:
        """Does whatever is due in the meet, and notes when to look again."""
        moved: list[Moved] = []
        for _ in range(MAX_STEPS):
            with transaction(self._engine) as connection:
                meet = rows.read(connection, meet_id)
            if changed := self._settle_tables(meet):
                moved += changed
            elif self._step(meet, utc.now()):
                break
        return moved

    def _settle_tables(self, meet: Meet) -> list[Moved]:
        """Cancels the waiting rooms of games that cannot count, and has heats go on without those who have gone."""
        if meet.format.kind != "heats":
            return []
        active, moved = set(meet.active), []
        for game in meet.games:
            gone = [seat.name for seat in game.seats if seat.entrant not in active]
            if meet.closed or game.state == "void":
                if game.table_status == "gathering":
                    moved += self._change(game, games.called_off)
            elif game.state == "playing" and gone:
                moved += self._change(game, partial(games.without, gone=gone))
        return moved

    def _change(self, game: MeetGame, step: Callable[[Table], Change | None]) -> list[Moved]:
        with suppress(NotFound, Damaged):  # it must not hold up the others. `_lost` sees to it
            before = self._store.get(game.table or "")
            after = self._store.change(before.terms.id, step, known=before)
            if after.history.length > before.history.length:
                return [(before, after)]
        return []

    def _step(self, meet: Meet, now: datetime) -> bool:
        """Takes the meet's own next step. True if it had none to take, and is at rest."""
        if meet.closed:
            return self._rest(meet, now)
        if meet.has_ended(now):
            self._write(meet, lambda connection: close(connection, meet, now))
        elif late := self._late(meet):
            self._write(meet, lambda connection: rows.set_state(connection, meet.id, late, "withdrawn"))
        elif lost := self._lost(meet):
            self._write(meet, lambda connection: _void(connection, meet, lost))
        elif meet.format.kind == "solitaire" or meet.unfinished or not meet.has_opened(now):
            return self._rest(meet, now)
        elif drawn := rounds.next_round(meet):
            self._start(meet, drawn, now)
        elif meet.round:
            self._write(meet, lambda connection: close(connection, meet, now))
        else:  # the first round waits for a second entrant
            return self._rest(meet, now)
        return False

    def _late(self, meet: Meet) -> list[int]:
        """The entrants whose time to say ready has run out."""
        if meet.ready_by is None or self._store.uptime.now() < meet.ready_by:
            return []
        unready = {
            seat.entrant for game in meet.waiting_rooms for seat in game.seats if seat.name in game.awaited
        }
        return [entrant for entrant in meet.active if entrant in unready]

    def _lost(self, meet: Meet) -> list[int]:
        """The damaged heats whose time to be mended has run out."""
        return [game for game, limit in _mend_by(meet).items() if limit <= self._store.uptime.now()]

    def _start(self, meet: Meet, drawn: rounds.Round, now: datetime) -> None:
        players = {entrant.number: entrant.player for entrant in meet.entrants}
        seats = formats.sample_game(meet.format).seats
        made = [games.new_heat(meet, seats, [players[entrant] for entrant in heat]) for heat in drawn.heats]
        ready_by = self._store.uptime.now() + rounds.seconds_to_get_ready(meet.format)

        def store(connection: sa.Connection) -> None:
            numbered = enumerate(zip(drawn.heats, made, strict=True), len(meet.games) + 1)
            for number, (heat, (setup, table)) in numbered:
                self._store.insert_within(connection, setup, table)
                seated = [Seat(name, entrant) for name, entrant in zip(table.game.seats, heat, strict=True)]
                game = MeetGame(number, drawn.number, seated, is_final=drawn.is_final, table=table.terms.id)
                rows.add_game(connection, meet.id, game)
            rows.update(connection, meet.id, ready_by=ready_by)
            playing = [players[entrant] for heat in drawn.heats for entrant in heat]
            notices.schedule(connection, meet.id, playing, "round", now)

        self._write(meet, store)

    def _rest(self, meet: Meet, now: datetime) -> bool:
        ready_by = None if meet.closed else _waits_until(meet)
        times = [] if meet.closed else [time for time in (meet.opens, meet.deadline) if time and time > now]
        if ready_by is not None:  # the uptime runs no faster than the time of day
            times.append(now + timedelta(seconds=ready_by - self._store.uptime.now()))
        due = min(times, default=None)
        return self._write(
            meet, lambda connection: rows.update(connection, meet.id, due=due, ready_by=ready_by)
        )

    def _write(self, meet: Meet, write: Callable[[sa.Connection], None]) -> bool:
        """False, with nothing written, if the meet has changed since it was read."""
        with transaction(self._engine) as connection:
            if is_unchanged := rows.lock_unchanged(connection, meet):
                write(connection)
        return is_unchanged


def close(connection: sa.Connection, meet: Meet, now: datetime) -> None:
    """Gives the medals of a meet that the caller has locked. Its attempts are unsealed by the same stroke."""
    rows.update(connection, meet.id, closed=min(now, meet.deadline or now), due=now, ready_by=None)
    players = {entrant.number: entrant.player for entrant in meet.entrants}
    event_names = {event["id"]: event["name"] for event in view.events(meet)}
    medals = [
        {
            "meet_id": meet.id,
            "event": event,
            "event_name": event_names[event],
            "player_id": players[row.entrant],
            "medal": row.medal,
            "score": row.score,
        }
        for event, ranked in standings.of_meet(meet).items()
        for row in ranked
        if row.medal
    ]
    if medals:
        connection.execute(meet_medals.insert(), medals)
    to_tell = {meet.organiser, *(entrant.player for entrant in meet.entrants if entrant.state != "removed")}
    notices.schedule(connection, meet.id, sorted(to_tell), "result", now)


def _void(connection: sa.Connection, meet: Meet, numbers: list[int]) -> None:
    for number in numbers:
        rows.set_game_state(connection, meet.id, number, "void")


def _mend_by(meet: Meet) -> dict[int, float]:
    """By game, the uptime until which a damaged heat is waited for. A damaged attempt holds up nobody."""
    if meet.format.kind != "heats":
        return {}
    patience = rounds.seconds_to_get_ready(meet.format)
    return {
        game.number: game.damaged_at + patience for game in meet.unfinished if game.damaged_at is not None
    }


def _waits_until(meet: Meet) -> float | None:
    """The uptime at which the round next stops waiting. The time to say ready ends before any time to mend."""
    if meet.waiting_rooms:
        return meet.ready_by
    return min(_mend_by(meet).values(), default=None)
