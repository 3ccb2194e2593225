"""The names that the operator has removed, which nobody may take again. Only their hashes are kept."""

import sqlalchemy as sa

from wardroom.core.words import folded
from wardroom.tables.db.schema import removed_names
from wardroom.tables.model import tokens


def add(connection: sa.Connection, name: str) -> None:
    if not includes(connection, name):
        connection.execute(removed_names.insert(), {"name_hash": _hashed(name)})


def includes(connection: sa.Connection, name: str) -> bool:
    """Whatever its capitals."""
    return bool(connection.scalar(sa.select(sa.exists().where(removed_names.c.name_hash == _hashed(name)))))


def _hashed(name: str) -> str:
    return tokens.hashed(folded(name))
