"""Stores the outcomes of the games that ended before schema 7. It takes a replay, which no migration can do."""

import logging
from collections.abc import Callable, Iterator

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import tables
from wardroom.tables.model import outcome
from wardroom.tables.model.errors import TableError
from wardroom.tables.model.table import Table

logger = logging.getLogger(__name__)


def catch_up(engine: sa.Engine, fetch: Callable[[str], Table]) -> Iterator[None]:
    """One game at each step, the newest first. `fetch` finds a table by its id."""
    lacking = tables.c.over, tables.c.outcome.is_(None), tables.c.lesson.is_(None)
    with transaction(engine) as connection:
        found = connection.scalars(
            sa.select(tables.c.id).where(*lacking).order_by(tables.c.updated.desc())
        ).all()
    for table_id in found:
        try:
            stored = {"outcome": outcome.for_lists(fetch(table_id))}
            with transaction(engine) as connection:
                connection.execute(tables.update().where(tables.c.id == table_id, *lacking), stored)
        except TableError as error:
            logger.error("Table %s is listed without its outcome until the next start. %s", table_id, error)
        yield
