"""Deletes the tables of old lessons. No list shows them, and every try at a lesson makes another."""

from datetime import timedelta

import sqlalchemy as sa

from wardroom.tables.db import rows
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import seats, tables
from wardroom.tables.model import utc

KEPT_FOR = timedelta(days=30)  # after the last move
KEPT_EACH = 20  # a player's last played
AT_ONCE = 100  # so that a backlog holds up no request


def make_room_for_lesson(engine: sa.Engine, player: str | None) -> None:
    lessons = sa.select(tables.c.id).where(tables.c.lesson.is_not(None))
    unwanted = tables.c.updated < utc.now() - KEPT_FOR
    if player is not None:
        own = lessons.join_from(tables, seats).where(seats.c.player_id == player).correlate(None)
        unwanted |= tables.c.id.in_(own.order_by(tables.c.updated.desc()).offset(KEPT_EACH - 1))
    # On PostgreSQL, this passes over a table that an order or another worker is busy with.
    query = lessons.where(unwanted).limit(AT_ONCE).with_for_update(skip_locked=True)
    with transaction(engine) as connection:
        if found := connection.scalars(query).all():
            rows.delete_tables(connection, found)
