"""What the operator looks through, to find what `moderation` should remove. Nothing here is a game's secret."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import messages, players, seats, tables
from wardroom.tables.hall.schema import hall_games, hall_seats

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
    matching = sa.select(sitting.c.table_id).where(_holds(find, sitting.c.seat, sitting.c.name))
    wanted = (
        sa.select(made).where(made.c.id.in_(matching)).order_by(made.c.created.desc()).limit(limit).subquery()
    )
    query = sa.select(wanted, sitting.c.seat, sitting.c.name).join(sitting, sitting.c.table_id == wanted.c.id)
    found: dict[tuple[object, ...], list[str]] = {}
    for *table, seat, name in _rows(engine, query.order_by(wanted.c.created.desc(), sitting.c.position)):
        found.setdefault(tuple(table), []).append(f"{seat} ({name})" if name else seat)
    return [(*table, ", ".join(names)) for table, names in found.items()]


def names_in(engine: sa.Engine, find: str, limit: int) -> Rows:
    """How many players have each name, and the name."""
    query = sa.select(sa.func.count(), players.c.name).where(_holds(find, players.c.name))
    return _rows(engine, query.group_by(players.c.name).order_by(players.c.name).limit(limit))


def messages_in(engine: sa.Engine, find: str, limit: int) -> Rows:
    """Table, number, time, name and text."""
    query = (
        sa.select(messages.c.table_id, messages.c.number, messages.c.created, players.c.name, messages.c.text)
        .select_from(messages.outerjoin(players))
        .where(
            messages.c.text.is_not(None), _holds(find, messages.c.text, players.c.name, messages.c.table_id)
        )
    )
    return _rows(engine, query.order_by(messages.c.created.desc()).limit(limit))


def _holds(text: str, *columns: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
    return sa.or_(*(column.icontains(text, autoescape=True) for column in columns))


def _rows(engine: sa.Engine, query: sa.Executable) -> Sequence[Sequence[Any]]:
    with transaction(engine) as connection:
        return connection.execute(query).all()
