"""What the operator may remove. Each is safe while servers run, since they ask the database at each request."""

from typing import NamedTuple

import sqlalchemy as sa

from wardroom.core.words import folded
from wardroom.tables import chat
from wardroom.tables.db import removed_names, rows
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import messages, players, seats, tables
from wardroom.tables.hall import entering, uploads
from wardroom.tables.hall.schema import hall_seats
from wardroom.tables.meets import results
from wardroom.tables.model.errors import NotFound


def remove_table(engine: sa.Engine, table_id: str) -> None:
    with transaction(engine) as connection:
        if uploads.remove(connection, table_id):  # a record entered in the hall has an id of the same kind
            return
        # On PostgreSQL, this waits for orders on their way in, and keeps out any more.
        connection.execute(sa.select(tables.c.id).where(tables.c.id == table_id).with_for_update())
        results.forget_table(connection, table_id)
        if not rows.delete_tables(connection, [table_id]):
            raise NotFound(f"There is no table {table_id}.")


def remove_meet(engine: sa.Engine, meet_id: str) -> None:
    with transaction(engine) as connection:
        if not results.remove_meet(connection, meet_id):
            raise NotFound(f"There is no meet {meet_id}.")


class Removed(NamedTuple):
    players: int
    games: list[str]  # the ids of those with a seat of that name, whose replays still show it


def remove_name(engine: sa.Engine, name: str) -> Removed:
    """From every player who has just this name, and from the hall's seats. Nobody can take it again."""
    with transaction(engine) as connection:
        count = connection.execute(players.update().where(players.c.name == name).values(name=None)).rowcount
        in_hall = _seats_named(connection, name, hall_seats.c.game_id, hall_seats.c.seat)
        at_tables = _seats_named(connection, name, seats.c.table_id, seats.c.name)
        if not (count or in_hall or at_tables):
            raise NotFound(
                "No player or seat has that name. A player's must match exactly, capitals and all."
            )
        removed_names.add(connection, name)
        for game_id, seat in in_hall.items():
            entering.hide_seat_name(connection, game_id, seat)
    return Removed(players=count, games=sorted(in_hall | at_tables))


def _seats_named(
    connection: sa.Connection, name: str, game_id: sa.Column[str], seat: sa.Column[str]
) -> dict[str, str]:
    """Each such seat as it is spelled, by its game's id."""
    spellings = [
        found for found in connection.scalars(sa.select(seat).distinct()) if folded(found) == folded(name)
    ]
    return dict(connection.execute(sa.select(game_id, seat).where(seat.in_(spellings))).all())


def remove_message(engine: sa.Engine, table_id: str, number: int) -> None:
    """Its text is erased. The row stays, so that it still counts against its seat's limits."""
    this = messages.c.table_id == table_id, messages.c.number == number, messages.c.text.is_not(None)
    with transaction(engine) as connection:
        chat.changed(connection, table_id)
        if not connection.execute(messages.update().where(*this).values(text=None)).rowcount:
            raise NotFound(f"Table {table_id} has no message {number}.")
