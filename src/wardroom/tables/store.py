"""Makes tables, finds them, and commits each change before anyone can see it."""

import secrets
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import reduce
from typing import Any

import sqlalchemy as sa

import wardroom
from wardroom.bots.review.moments import position
from wardroom.core import journal
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.tables import bot_seats, rows, seeds, tokens
from wardroom.tables.cache import Cache
from wardroom.tables.database import transaction
from wardroom.tables.errors import StaleDecision, StorageError
from wardroom.tables.history import Entry, History
from wardroom.tables.table import Table, Terms

CACHED_TABLES = 512
MAX_TRIES = 50  # each lost race means that some other request got through
TOO_FAST = "The table is changing too fast, and this was not stored. Send it again."
ID_PATTERN = "^[0-9a-f]{16}$"

Hook = Callable[[sa.Connection, Entry, Table], None]


class Store:
    """Safe to share between threads, and between processes on one database: unique keys settle races."""

    def __init__(self, engine: sa.Engine, cached: int = CACHED_TABLES) -> None:
        self._engine = engine
        self._cache = Cache(cached)
        self.on_change: list[Hook] = []
        """Called inside the transaction that stores any entry, the set-up included, with the table after it.

        One that raises undoes the change. They run for every order, so they should seldom need a query.
        """

    def create(
        self,
        name: str,
        options: Mapping[str, Any],
        *,
        seed: int | None = None,
        practice: bool = False,
        bots: Mapping[str, str] | None = None,
        owner: str | None = None,
        storm_seed: int | None = None,
        sealed_until: datetime | None = None,
        also: Hook | None = None,
    ) -> tuple[Table, dict[str, str]]:
        """A new table, and the token of each person's seat.

        The server's own `storm_seed` leaves the table ranked, and is secret until `sealed_until`, in UTC.
        `also` runs in the transaction that makes this table, before `on_change`.
        """
        chosen = seed is not None
        seed = seeds.draw() if seed is None else seed
        game = wardroom.new(name, seed, **options)
        bots = bot_seats.seated(game, bots or {})
        own_rival = owner is not None and len(game.seats) > 1
        ranked = game.standard and not (chosen or practice or bots or own_rival)
        if storm_seed is not None:
            game = wardroom.new(name, seed, **options, storm_seed=storm_seed)
        heading = journal.heading(game)
        terms = Terms(secrets.token_hex(8), heading, seed, chosen, practice, ranked, bots, sealed_until)
        return self._insert(terms, game, owner, also)

    def branch(
        self, source: Table, seat: str, moment: int, owner: str | None
    ) -> tuple[Table, dict[str, str]]:
        """A practice table that stands just before one of the seat's answers in a finished game."""
        game = position(source.game, seat, moment)
        seed = seeds.mixed(source.terms.seed, source.history.contributions)
        terms = Terms(secrets.token_hex(8), journal.heading(game), seed, True, True, False, source.terms.bots)
        return self._insert(terms, game, owner)

    def _insert(
        self, terms: Terms, game: Game, owner: str | None, also: Hook | None = None
    ) -> tuple[Table, dict[str, str]]:
        setup = Entry(0, "setup", lines=journal.lines_since(game, 0), revealed=game.reveals > 0)
        table = Table(terms, History().after(setup), game)
        seat_tokens = {seat: tokens.issue() for seat in table.people}
        with transaction(self._engine) as connection:
            rows.insert_table(connection, table, setup, seat_tokens, owner)
            for hook in [also, *self.on_change] if also else self.on_change:
                hook(connection, setup, table)
        self._cache.keep(table)
        return table, seat_tokens

    def get(self, table_id: str) -> Table:
        """The table as last committed, by any process."""
        table = self._cache.get(table_id)
        with transaction(self._engine) as connection:
            terms = table.terms if table else rows.read_terms(connection, table_id)
            newer = rows.read_entries(connection, table_id, table.history.length if table else 0)
        if table is None:
            table = Table.rebuilt(terms, reduce(History.after, newer, History()))
        elif newer:
            table = table.caught_up(newer)
        self._cache.keep(table)
        return table

    def order(
        self, table_id: str, seat: str, decision: int, order: str, contribution: str | None = None
    ) -> Table:
        return self._decide(
            table_id, seat, decision, order, lambda table: table.ordered(seat, order, contribution)
        )

    def answer(self, asked: Table, seat: str, order: str) -> Table:
        """Stores an order that was worked out at `asked`, unless its question is answered or undone by now."""

        def change(table: Table) -> tuple[Entry, Table]:
            if table.history.epoch != asked.history.epoch:
                raise StaleDecision("That question was taken back.")
            return table.ordered(seat, order)

        try:
            return self._decide(asked.terms.id, seat, asked.history.decision(seat), order, change)
        except StaleDecision:
            return self.get(asked.terms.id)

    def waiting_for_bots(self) -> list[str]:
        with transaction(self._engine) as connection:
            return rows.read_waiting_for_bots(connection)

    def undo(self, table_id: str, seat: str, decision: int) -> Table:
        return self._decide(table_id, seat, decision, None, lambda table: table.undone(seat))

    def mark_hinted(self, table_id: str, seat: str, decision: int) -> Table:
        """The table at the seat's open decision, once it is on disk that the seat has had a hint."""
        for _ in range(MAX_TRIES):
            table = self.get(table_id)
            if decision != table.history.decision(seat):
                raise StaleDecision(
                    f"Decision {decision} is not open. {seat}'s next is {table.history.decision(seat)}."
                )
            if seat not in table.game.waiting:
                raise WardroomError(f"{seat} has nothing to decide, so there is no hint to give.")
            if seat in table.history.hinted:
                return table
            entry, table = table.hinted(seat)
            if self._append(entry, table):
                return table
        raise StorageError(TOO_FAST)

    def _decide(
        self,
        table_id: str,
        seat: str,
        decision: int,
        given: str | None,
        change: Callable[[Table], tuple[Entry, Table]],
    ) -> Table:
        for _ in range(MAX_TRIES):
            table = self.get(table_id)
            if decision != table.history.decision(seat):
                self._require_repeat(table, seat, decision, given)
                return self.get(table_id)
            entry, table = change(table)
            if self._append(entry, table):
                return table
        raise StorageError(TOO_FAST)

    def _append(self, entry: Entry, table: Table) -> bool:
        """False if another request stored an entry first."""
        try:
            with transaction(self._engine) as connection:
                rows.append(connection, entry, table)
                for hook in self.on_change:
                    hook(connection, entry, table)
        except rows.Overtaken:
            return False
        self._cache.keep(table)
        return True

    def _require_repeat(self, table: Table, seat: str, decision: int, given: str | None) -> None:
        with transaction(self._engine) as connection:
            stored = rows.read_entry(connection, table.terms.id, seat, decision)
        if stored is None or stored.given != given:
            problem = "was already made, differently" if stored else "is not open"
            raise StaleDecision(
                f"Decision {decision} {problem}. {seat}'s next is {table.history.decision(seat)}."
            )
