"""Tables whose entries do not replay: setting one aside, taking it up again, and giving up its record."""

from functools import reduce

import sqlalchemy as sa

from wardroom.tables.db import presence, rows
from wardroom.tables.db.schema import meets, tables
from wardroom.tables.model import salvage, utc
from wardroom.tables.model.errors import Forbidden
from wardroom.tables.model.history import History
from wardroom.tables.model.table import Table

_SET_ASIDE: dict[str, object] = {
    "status": "damaged",
    "awaited": [],
    "listing": None,
    "deadline": None,
    "waits_for_bot": False,
    "bots_claimed": None,
}
"""With these, no list, clock or bot takes the table to be waiting."""


def set_aside(connection: sa.Connection, table_id: str, uptime: float) -> None:
    sound = tables.c.id == table_id, tables.c.damaged_at.is_(None)
    if connection.execute(tables.update().where(*sound), {**_SET_ASIDE, "damaged_at": uptime}).rowcount:
        _tell_its_meet(connection, table_id)


def set_aside_at(connection: sa.Connection, table_id: str) -> float | None:
    """The uptime at which the table was set aside, if it is."""
    uptime: float | None = connection.scalar(sa.select(tables.c.damaged_at).where(tables.c.id == table_id))
    return uptime


def take_up(connection: sa.Connection, table: Table) -> None:
    """Undoes `set_aside`, for a table that replays again."""
    columns = {"bots_claimed": None, **rows.list_columns(table), **rows.lease(table, utc.now())}
    restored = {name: columns[name] for name in _SET_ASIDE}
    connection.execute(tables.update().where(tables.c.id == table.terms.id), {**restored, "damaged_at": None})
    _tell_its_meet(connection, table.terms.id)


def _tell_its_meet(connection: sa.Connection, table_id: str) -> None:
    """Makes the table's meet, if it has one, due for a look from the marshal."""
    its_meet = sa.select(tables.c.meet).where(tables.c.id == table_id).scalar_subquery()
    connection.execute(
        meets.update().where(meets.c.id == its_meet).values(due=utc.now(), changes=meets.c.changes + 1)
    )


def record_for(
    connection: sa.Connection, table_id: str, token: str | None, seat: str | None
) -> tuple[str, str]:
    """The game's name and its record: whole if it was over or the caller has no rival, and else one seat's."""
    caller = presence.read(connection, table_id, token)
    terms = rows.read_terms(connection, table_id)
    history = reduce(History.after, rows.read_entries(connection, table_id, 0), History())
    stored = connection.execute(sa.select(tables.c.game, tables.c.over).where(tables.c.id == table_id)).one()
    terms.require_unsealed()
    # The secrets of a seat that a bot has taken over are the bot's.
    held = [name for name in caller.held if name not in history.roster.bots]
    if stored.over or (held and held == list(caller.names)):
        return stored.game, salvage.whole_record(terms, history, with_seed=stored.over or terms.seed_chosen)
    if not held:
        raise Forbidden("The whole record holds secrets until the game is over.")
    if seat is not None and seat not in held:
        raise Forbidden("That seat is not yours.")
    return stored.game, salvage.seats_record(terms, history, seat or held[0])
