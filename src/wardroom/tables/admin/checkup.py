"""Replays some tables when a server starts, so that lists say which are damaged before anyone opens one."""

import logging
from collections.abc import Callable, Iterator

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import tables
from wardroom.tables.model.errors import TableError
from wardroom.tables.model.table import Table

logger = logging.getLogger(__name__)

LATEST_TABLES = 200  # any other is found out when someone opens it, or its clock or bot is due


def replay_some(engine: sa.Engine, fetch: Callable[[str], Table]) -> Iterator[None]:
    """One at each step: those that are set aside, and the latest in play. `fetch` is a store's `get`."""
    damaged = sa.select(tables.c.id).where(tables.c.damaged_at.is_not(None))
    in_play = sa.select(tables.c.id).where(
        tables.c.status.in_(("gathering", "playing")), tables.c.lesson.is_(None)
    )
    with transaction(engine) as connection:
        found = [
            *connection.scalars(damaged),
            *connection.scalars(in_play.order_by(tables.c.updated.desc()).limit(LATEST_TABLES)),
        ]
    for table_id in found:
        try:
            fetch(table_id)
        except TableError as error:
            logger.error("%s", error)
        yield
