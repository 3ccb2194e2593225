"""Reads and writes the rows of one table, inside the caller's transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from wardroom.core import referee
from wardroom.tables.db.schema import entries, meets, seats, tables
from wardroom.tables.model import choices, clocks, lobby, outcome, ranking, tokens, utc
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.errors import NotFound
from wardroom.tables.model.table import Table
from wardroom.tables.model.terms import Online, Terms

BOT_LEASE_SECONDS = 10.0  # the worker that stores a change has the bots' move for this long, unless it renews

_ID = sa.bindparam("wanted", type_=sa.Text)
_ENTRY_FIELDS = [field.name for field in fields(Entry)]
_TERMS = sa.select(*(tables.c[field.name] for field in fields(Terms))).where(tables.c.id == _ID)
_ENTRIES = sa.select(*(entries.c[name] for name in _ENTRY_FIELDS)).where(entries.c.table_id == _ID)
_ENTRIES_FROM = _ENTRIES.where(entries.c.sequence >= sa.bindparam("start")).order_by(entries.c.sequence)
_ADD_ENTRY = entries.insert()
_SET_TABLE = tables.update().where(tables.c.id == _ID)
_THE_SEAT = seats.c.table_id == _ID, seats.c.name == sa.bindparam("seat")
_SET_SEAT = seats.update().where(*_THE_SEAT)


class Overtaken(Exception):
    """Another request stored an entry at this sequence first, or the table has been removed."""


def read_terms(connection: sa.Connection, table_id: str) -> Terms:
    row = connection.execute(_TERMS, {"wanted": table_id}).mappings().first()
    if row is None:
        raise NotFound(f"There is no table {table_id}.")
    sealed = row["sealed_until"] and utc.aware(row["sealed_until"])
    if sealed and row["meet"] and not is_meet_open(connection, row["meet"]):
        sealed = None
    online = row["online"] and Online(**row["online"])
    return Terms(**{**row, "seed": int(row["seed"]), "sealed_until": sealed, "online": online})


def is_meet_open(connection: sa.Connection, meet_id: str) -> bool:
    is_open = sa.exists().where(meets.c.id == meet_id, meets.c.closed.is_(None))
    return bool(connection.scalar(sa.select(is_open)))


def read_entries(connection: sa.Connection, table_id: str, start: int) -> list[Entry]:
    """The entry before `start` is read too, to learn whether the table is still there."""
    found = connection.execute(_ENTRIES_FROM, {"wanted": table_id, "start": start - 1}).all()
    if not found:
        raise NotFound(f"There is no table {table_id}.")
    return [Entry(**row._asdict()) for row in found if row.sequence >= start]


def read_entry(connection: sa.Connection, table_id: str, seat: str, decision: int) -> Entry | None:
    query = _ENTRIES.where(entries.c.seat == seat, entries.c.decision == decision)
    row = connection.execute(query, {"wanted": table_id}).first()
    return Entry(**row._asdict()) if row else None


def read_waiting_for_bots(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(sa.select(tables.c.id).where(tables.c.waits_for_bot)))


def insert_table(
    connection: sa.Connection,
    table: Table,
    setup: Entry,
    seat_tokens: Mapping[str, str],
    invitations: Mapping[str, str],
    owner: str | None,
) -> None:
    """A seat that is given no token gets one that nobody knows."""
    now, terms = utc.now(), table.terms
    fixed = {
        **asdict(terms),
        "seed": str(terms.seed),
        "game": table.game.name,
        "rules": table.game.rules,
        "created": now,
        "host": _host(terms.online),
    }
    connection.execute(tables.insert(), {**fixed, **list_columns(table), "updated": now, **lease(table, now)})
    for position, seat in enumerate(table.people):
        row = {
            "table_id": terms.id,
            "name": seat,
            "position": position,
            "token_hash": tokens.hashed(seat_tokens.get(seat) or tokens.issue()),
            "invitation_hash": tokens.hashed(invitations[seat]) if seat in invitations else None,
            "player_id": table.roster.owners.get(seat) if terms.online else owner,
            "summary": choices.summary_for(table, seat),
        }
        connection.execute(seats.insert(), row)
    _insert_entry(connection, terms.id, setup, now)


def append(connection: sa.Connection, before: Table, entry: Entry, table: Table) -> None:
    """Stores an entry, and what it changes of what lists show. Most orders take two statements."""
    now, table_id = utc.now(), table.terms.id
    try:
        _insert_entry(connection, table_id, entry, now)
    except IntegrityError as error:
        raise Overtaken from error
    if not entry.public:
        return
    old = list_columns(before)
    changed = {name: value for name, value in list_columns(table).items() if value != old[name]}
    connection.execute(_SET_TABLE, {"wanted": table_id, **changed, "updated": now, **lease(table, now)})
    new_owners = (entry.details or {}).get("owners", {})
    for seat, owner in new_owners.items():
        if seat in table.bots:
            connection.execute(seats.delete().where(*_THE_SEAT), {"wanted": table_id, "seat": seat})
        else:  # whatever opened the seat before is void
            keys = {"token_hash": tokens.hashed(tokens.issue()), "invitation_hash": None}
            connection.execute(_SET_SEAT, {"wanted": table_id, "seat": seat, "player_id": owner, **keys})
    if "scores" in changed or entry.kind == "undo" or table.roster.heading != before.roster.heading:
        for seat in table.game.seats:
            if seat not in table.first_bots:
                summary = choices.summary_for(table, seat)
                connection.execute(_SET_SEAT, {"wanted": table_id, "seat": seat, "summary": summary})


def delete_tables(connection: sa.Connection, table_ids: Sequence[str]) -> int:
    """With their seats and entries, and says how many there were. All else goes by ON DELETE CASCADE."""
    for owned in (entries, seats):
        connection.execute(owned.delete().where(owned.c.table_id.in_(table_ids)))
    return connection.execute(tables.delete().where(tables.c.id.in_(table_ids))).rowcount


def _insert_entry(connection: sa.Connection, table_id: str, entry: Entry, now: datetime) -> None:
    row = {name: getattr(entry, name) for name in _ENTRY_FIELDS}
    connection.execute(_ADD_ENTRY, {**row, "table_id": table_id, "created": now})


def list_columns(table: Table) -> dict[str, Any]:
    """The columns of `tables` that let a list be shown without replaying any game."""
    game = table.game
    turn, _impulse = referee.moment_of(game)
    return {
        "over": game.over,
        "turn": turn,
        "scores": game.scores,
        "ranked": ranking.is_ranked(table),
        "hinted": list(table.history.hinted),
        "waits_for_bot": bool(table.waiting_bots),
        "later_bots": dict(table.roster.bots),
        "status": table.status,
        "listing": _listing(table),
        "outcome": outcome.for_lists(table),
        "awaited": table.awaited,
        "deadline": clocks.deadline(table),
    }


def lease(table: Table, now: datetime) -> dict[str, float | None]:
    """The column that gives this worker the bots' move, at a table that has bots."""
    if not table.bots:
        return {}
    return {"bots_claimed": now.timestamp() + BOT_LEASE_SECONDS if table.waiting_bots else None}


def _host(online: Online | None) -> str | None:
    return online.maker if online and online.maker and "me" not in online.seats.values() else None


def _listing(table: Table) -> str | None:
    if "open" in lobby.vacancies(table).values():
        return "open"
    return "watch" if table.terms.online and table.terms.online.listed and table.status == "playing" else None
