"""Reads and writes the rows of one table, inside the caller's transaction."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from wardroom.tables import tokens
from wardroom.tables.errors import NotFound
from wardroom.tables.history import Entry
from wardroom.tables.schema import entries, seats, tables
from wardroom.tables.table import Table, Terms

_TERMS = sa.select(*(tables.c[field.name] for field in fields(Terms)))
_ENTRIES = sa.select(*(entries.c[field.name] for field in fields(Entry))).order_by(entries.c.sequence)


class Overtaken(Exception):
    """Another request stored an entry at this sequence first."""


def read_terms(connection: sa.Connection, table_id: str) -> Terms:
    row = connection.execute(_TERMS.where(tables.c.id == table_id)).mappings().first()
    if row is None:
        raise NotFound(f"There is no table {table_id}.")
    sealed = row["sealed_until"] and row["sealed_until"].replace(tzinfo=row["sealed_until"].tzinfo or UTC)
    return Terms(**{**row, "seed": int(row["seed"]), "sealed_until": sealed})


def read_entries(connection: sa.Connection, table_id: str, start: int) -> list[Entry]:
    found = connection.execute(_ENTRIES.where(entries.c.table_id == table_id, entries.c.sequence >= start))
    return [Entry(*row) for row in found]


def read_entry(connection: sa.Connection, table_id: str, seat: str, decision: int) -> Entry | None:
    query = _ENTRIES.where(
        entries.c.table_id == table_id, entries.c.seat == seat, entries.c.decision == decision
    )
    row = connection.execute(query).first()
    return Entry(*row) if row else None


def read_waiting_for_bots(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(sa.select(tables.c.id).where(tables.c.waits_for_bot)))


def insert_table(
    connection: sa.Connection, table: Table, setup: Entry, seat_tokens: Mapping[str, str], owner: str | None
) -> None:
    now, terms = datetime.now(UTC), table.terms
    fixed = {**asdict(terms), "seed": str(terms.seed), "game": table.game.name, "created": now}
    connection.execute(tables.insert(), {**fixed, **_progress(table, now)})
    for position, (seat, token) in enumerate(seat_tokens.items()):
        connection.execute(
            seats.insert().values(
                table_id=terms.id,
                name=seat,
                position=position,
                token_hash=tokens.hashed(token),
                player_id=owner,
                summary=table.game.view(seat)["summary"],
            )
        )
    _insert_entry(connection, terms.id, setup, now)


def append(connection: sa.Connection, entry: Entry, table: Table) -> None:
    """Stores an entry, and what lists show of the table after it."""
    now, table_id = datetime.now(UTC), table.terms.id
    try:
        _insert_entry(connection, table_id, entry, now)
    except IntegrityError as error:
        raise Overtaken from error
    if entry.public:
        connection.execute(tables.update().where(tables.c.id == table_id), _progress(table, now))
    for seat in table.people:
        this_seat = seats.update().where(seats.c.table_id == table_id, seats.c.name == seat)
        connection.execute(this_seat, {"summary": table.game.view(seat)["summary"]})


def _insert_entry(connection: sa.Connection, table_id: str, entry: Entry, now: datetime) -> None:
    connection.execute(entries.insert(), {**asdict(entry), "table_id": table_id, "created": now})


def _progress(table: Table, now: datetime) -> dict[str, Any]:
    public = table.game.view(None)
    standing = {name: public[name] for name in ("over", "turn", "scores")}
    marks = {"ranked": table.ranked, "hinted": list(table.history.hinted)}
    return {**standing, **marks, "updated": now, "waits_for_bot": bool(table.waiting_bots)}
