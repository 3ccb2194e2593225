"""What the operator looks through, to find what `moderation` should remove. Nothing here is a game's secret."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby, islice
from typing import Any

import sqlalchemy as sa

from wardroom.core.words import folded
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import meets, messages, players, seats, tables
from wardroom.tables.hall.schema import hall_games, hall_seats

BATCH_ROWS = 500

Rows = Sequence[Sequence[object]]


def tables_in(engine: sa.Engine, find: str, limit: int) -> Rows:
    """Id, time, game, status and seats, of tables and of uploaded records."""
    made = sa.union_all(
        sa.select(tables.c.id, tables.c.created, tables.c.game, tables.c.status),
        sa.select(hall_games.c.id, hall_games.c.finished, hall_games.c.game, hall_games.c.source).where(
            hall_games.c.table_id.is_(None)
        ),
    ).subquery()
    sitting = sa.union_all(
        sa.select(seats.c.table_id, seats.c.position, seats.c.name.label("seat"), players.c.name).select_from(
            seats.outerjoin(players)
        ),
        sa.select(hall_seats.c.game_id, hall_seats.c.position, hall_seats.c.seat, players.c.name)
        .select_from(hall_seats.join(hall_games).outerjoin(players, players.c.id == hall_games.c.uploader_id))
        .where(hall_games.c.table_id.is_(None)),
    ).subquery()
    query = sa.select(made, sitting.c.seat, sitting.c.name).join(sitting, sitting.c.table_id == made.c.id)
    query = query.order_by(made.c.created.desc(), made.c.id, sitting.c.position)
    found: list[Sequence[object]] = []
    with _rows(engine, query) as rows:
        for table, group in groupby(rows, lambda row: (row.id, row.created, row.game, row.status)):
            seated = [(row.seat, row.name) for row in group]
            if any(_holds(find, seat, name) for seat, name in seated):
                found.append(
                    (*table, ", ".join(f"{seat} ({name})" if name else seat for seat, name in seated))
                )
            if len(found) == limit:
                break
    return found


def meets_in(engine: sa.Engine, find: str, limit: int) -> Rows:
    """Id, time, organiser and name."""
    query = (
        sa.select(meets.c.id, meets.c.created, players.c.name.label("organiser"), meets.c.name)
        .join_from(meets, players)
        .order_by(meets.c.created.desc())
    )
    with _rows(engine, query) as rows:
        return list(islice((row for row in rows if _holds(find, row.name, row.organiser)), limit))


def names_in(engine: sa.Engine, find: str, limit: int) -> Rows:
    """How many players have each name, and the name."""
    query = sa.select(sa.func.count(), players.c.name).group_by(players.c.name).order_by(players.c.name)
    with _rows(engine, query) as rows:
        return list(islice((row for row in rows if _holds(find, row.name)), limit))


def messages_in(engine: sa.Engine, find: str, limit: int) -> Rows:
    """Table, number, time, name and text."""
    query = (
        sa.select(messages.c.table_id, messages.c.number, messages.c.created, players.c.name, messages.c.text)
        .select_from(messages.outerjoin(players))
        .where(messages.c.text.is_not(None))
        .order_by(messages.c.created.desc())
    )
    with _rows(engine, query) as rows:
        return list(islice((row for row in rows if _holds(find, row.text, row.name, row.table_id)), limit))


def _holds(wanted: str, *texts: str | None) -> bool:
    """Compared here, since SQLite knows the capitals of ASCII alone, and PostgreSQL those of its locale."""
    return any(text is not None and folded(wanted) in folded(text) for text in texts)


@contextmanager
def _rows(engine: sa.Engine, query: sa.Executable) -> Iterator[Iterable[Any]]:
    """Fetched in batches, so that a search can stop early and holds few in memory."""
    with (
        transaction(engine) as connection,
        connection.execute(query, execution_options={"yield_per": BATCH_ROWS}) as rows,
    ):
        yield rows
