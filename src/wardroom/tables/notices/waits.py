"""Which seats are being waited for, and whose turn it is to tell them."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import players, seats
from wardroom.tables.model import utc
from wardroom.tables.model.history import Entry
from wardroom.tables.model.table import Table
from wardroom.tables.notices import addresses
from wardroom.tables.notices.schema import waits

CLAIM = timedelta(minutes=2)  # after this, the worker is taken to have died
FIRST_RETRY = timedelta(minutes=1)  # doubled at each failure
LONGEST_RETRY = timedelta(hours=1)
RESULT = -1  # in place of a decision: the game is over, and the seat has its result to see


@dataclass(frozen=True, slots=True)
class Wait:
    """One that this worker has claimed."""

    table_id: str
    seat: str
    decision: int
    since: datetime
    tries: int
    claim: str


@dataclass(frozen=True, slots=True)
class Reader:
    address: addresses.Address
    rivals: list[str]  # their players' names, or else their seats'
    names: dict[str, str | None]  # each player's, by seat
    seen: int  # the first log id that the reader has not looked at


def awaited(table: Table) -> dict[str, int]:
    """The open decision of each seat that is waited for, or 0 if it owes only its word on a start or a take-back.

    At a finished online table, it is RESULT for every player.
    """
    if table.game.over:
        return dict.fromkeys(table.roster.owners, RESULT)
    if table.terms.meet and table.status == "gathering":  # the meet tells of its own rounds
        return {}
    if len(table.people) < 2 and not table.roster.left:
        return {}
    deciding = table.game.waiting if table.status == "playing" else ()
    return {seat: table.history.decision(seat) if seat in deciding else 0 for seat in table.awaited}


def pause_after(tries: int) -> timedelta:
    """How long a notice that could not be sent waits for its next try."""
    doublings = min(tries - 1, 16)
    return min(FIRST_RETRY * (1 << doublings), LONGEST_RETRY)


class Waits:
    def __init__(self, engine: sa.Engine, delay: timedelta, patience: timedelta) -> None:
        """A notice is first due `delay` into a wait, and is tried for `patience` after that."""
        self._engine = engine
        self._delay = delay
        self._patience = patience

    def record(self, connection: sa.Connection, entry: Entry, table: Table) -> None:
        """For `Store.on_change`. A seat's wait is one of its decisions, whatever the others do meanwhile."""
        if table.game.over and entry.kind != "order":  # only the order that ends a game has a result to tell
            return
        now, here, opened = utc.now(), waits.c.table_id == table.terms.id, awaited(table)
        stored = connection.execute(sa.select(waits.c.seat, waits.c.decision).where(here)).all()
        if ended := [seat for seat, decision in stored if opened.get(seat) != decision]:
            connection.execute(waits.delete().where(here, waits.c.seat.in_(ended)))
        fresh = {"table_id": table.terms.id, "since": now, "due": now + self._delay, "tries": 0}
        for seat, decision in opened.items():
            if (seat, decision) not in stored:
                connection.execute(waits.insert(), {**fresh, "seat": seat, "decision": decision})

    def claim(self) -> Wait | None:
        """The wait that has been due longest. No other worker gets it until the claim runs out."""
        while True:
            now, claim = utc.now(), secrets.token_hex(8)
            due = waits.c.due <= now
            with transaction(self._engine) as connection:
                row = connection.execute(waits.select().where(due).order_by(waits.c.due).limit(1)).first()
                if row is None:
                    return None
                take = waits.update().where(waits.c.table_id == row.table_id, waits.c.seat == row.seat, due)
                take = take.values(due=now + CLAIM, claim=claim, tries=waits.c.tries + 1)
                connection.execute(take)
                taken = waits.select().where(waits.c.table_id == row.table_id, waits.c.claim == claim)
                if found := connection.execute(taken).first():
                    since = utc.aware(found.since)
                    return Wait(row.table_id, row.seat, found.decision, since, found.tries, claim)

    def is_too_old(self, wait: Wait) -> bool:
        return utc.now() > wait.since + self._delay + self._patience

    def reader(self, wait: Wait) -> Reader | None:
        """Who is to be told: nobody, if the seat's player has no confirmed address or holds every seat."""
        same_wait = (waits.c.table_id == seats.c.table_id) & (waits.c.seat == seats.c.name)
        query = (
            sa.select(
                seats.c.name, seats.c.player_id, seats.c.seen, players.c.name.label("player"), waits.c.seat
            )
            .select_from(seats.outerjoin(players).outerjoin(waits, same_wait & (waits.c.since == wait.since)))
            .where(seats.c.table_id == wait.table_id)
            .order_by(seats.c.position)
        )
        with transaction(self._engine) as connection:
            rows = connection.execute(query).all()
            player = next((row.player_id for row in rows if row.name == wait.seat), None)
            address = addresses.read(connection, player) if player else None
        rivals = [row.player or row.name for row in rows if row.player_id != player]
        asked_together = [row.name for row in rows if row.player_id == player and row.seat]
        if address and address.confirmed and rivals and asked_together[:1] == [wait.seat]:
            seen = max(row.seen for row in rows if row.name == wait.seat)
            names = {row.name: row.player for row in rows}
            return Reader(address, rivals=list(dict.fromkeys(rivals)), names=names, seen=seen)
        return None

    def settle(self, wait: Wait) -> None:
        """Nothing more is sent for this wait."""
        self._put_off(wait, None)

    def retry(self, wait: Wait) -> None:
        self._put_off(wait, utc.now() + pause_after(wait.tries))

    def _put_off(self, wait: Wait, due: datetime | None) -> None:
        mine = waits.update().where(waits.c.table_id == wait.table_id, waits.c.claim == wait.claim)
        with transaction(self._engine) as connection:
            connection.execute(mine.values(due=due))
