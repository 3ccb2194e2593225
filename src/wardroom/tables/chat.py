"""A table's messages. Only its seats write, so a spectator cannot pass anything to a player."""

from datetime import timedelta

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import messages, players, tables
from wardroom.tables.model import utc
from wardroom.tables.model.errors import Conflict, NotFound, TooMany
from wardroom.tables.model.plain_text import MAX_MESSAGE_CHARS, one_line
from wardroom.tables.model.shapes import ChatMessage

EACH_MINUTE = 20  # for each seat
EACH_GAME = 500


def say(engine: sa.Engine, table_id: str, seat: str, player: str | None, text: str, key: str | None) -> None:
    text, now = one_line(text, "A message", MAX_MESSAGE_CHARS), utc.now()
    own = sa.select(sa.func.count()).where(messages.c.table_id == table_id, messages.c.seat == seat)
    with transaction(engine) as connection:
        number = changed(connection, table_id)
        if key is not None and connection.scalar(own.where(messages.c.key == key)):
            return
        if connection.execute(own).scalar_one() >= EACH_GAME:
            raise Conflict(f"{seat} has reached the limit of {EACH_GAME} messages at one table.")
        lately = own.where(messages.c.created > now - timedelta(minutes=1))
        if connection.execute(lately).scalar_one() >= EACH_MINUTE:
            raise TooMany(f"{seat} has reached the limit of {EACH_MINUTE} messages a minute.")
        row = {"table_id": table_id, "number": number, "seat": seat, "player_id": player, "key": key}
        connection.execute(messages.insert(), {**row, "text": text, "created": now})


def changed(connection: sa.Connection, table_id: str) -> int:
    """The chat's next number. Taking it locks the table's row, so that writers take turns."""
    connection.execute(tables.update().where(tables.c.id == table_id).values(chat=tables.c.chat + 1))
    number: int | None = connection.scalar(sa.select(tables.c.chat).where(tables.c.id == table_id))
    if number is None:
        raise NotFound(f"There is no table {table_id}.")
    return number


def messages_of(engine: sa.Engine, table_id: str, after: int = 0) -> list[ChatMessage]:
    query = (
        sa.select(messages.c.number, messages.c.seat, players.c.name, messages.c.text, messages.c.created)
        .select_from(messages.outerjoin(players))
        .where(messages.c.table_id == table_id, messages.c.number > after, messages.c.text.is_not(None))
        .order_by(messages.c.number)
    )
    with transaction(engine) as connection:
        rows = connection.execute(query).all()
    return [
        {"number": number, "seat": seat, "name": name, "text": text, "created": utc.iso(created)}
        for number, seat, name, text, created in rows
    ]
