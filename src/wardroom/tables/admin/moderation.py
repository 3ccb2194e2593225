"""What the operator may remove. Each is safe while servers run, since they ask the database at each request."""

import sqlalchemy as sa

from wardroom.tables import chat
from wardroom.tables.db import rows
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import messages, players, tables
from wardroom.tables.hall import uploads
from wardroom.tables.model.errors import NotFound


def remove_table(engine: sa.Engine, table_id: str) -> None:
    with transaction(engine) as connection:
        if uploads.remove(connection, table_id):  # a record entered in the hall has an id of the same kind
            return
        # On PostgreSQL, this waits for orders on their way in, and keeps out any more.
        connection.execute(sa.select(tables.c.id).where(tables.c.id == table_id).with_for_update())
        if not rows.delete_tables(connection, [table_id]):
            raise NotFound(f"There is no table {table_id}.")


def remove_name(engine: sa.Engine, name: str) -> int:
    """From every player who has just this name, and says how many did. Their games stay."""
    with transaction(engine) as connection:
        removed = connection.execute(
            players.update().where(players.c.name == name).values(name=None)
        ).rowcount
    if not removed:
        raise NotFound("No player has that name. It must match exactly, capitals and all.")
    return removed


def remove_message(engine: sa.Engine, table_id: str, number: int) -> None:
    """Its text is erased. The row stays, so that it still counts against its seat's limits."""
    this = messages.c.table_id == table_id, messages.c.number == number, messages.c.text.is_not(None)
    with transaction(engine) as connection:
        chat.changed(connection, table_id)
        if not connection.execute(messages.update().where(*this).values(text=None)).rowcount:
            raise NotFound(f"Table {table_id} has no message {number}.")
