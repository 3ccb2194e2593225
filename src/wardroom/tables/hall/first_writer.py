"""Work that every worker may try, and that one does."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from wardroom.tables.db.engine import transaction
from wardroom.tables.model.errors import StorageError


@contextmanager
def unless_beaten(engine: sa.Engine) -> Iterator[sa.Connection]:
    """A transaction that is dropped without a word if a key shows that another got there first."""
    try:
        with transaction(engine) as connection:
            yield connection
    except StorageError as error:
        if not isinstance(error.__cause__, IntegrityError):
            raise
