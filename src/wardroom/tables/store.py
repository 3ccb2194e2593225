"""Makes tables, finds them, and commits each change before anyone can see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import reduce
from typing import Any

import sqlalchemy as sa

from wardroom.core.errors import WardroomError
from wardroom.lessons.lesson import Lesson
from wardroom.tables.db import damage, presence, pruning, rows
from wardroom.tables.db.cache import Cache
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.uptime import Uptime
from wardroom.tables.model import clocks, continuing, leaving, lobby, making, ranking, rematches, tokens, undo
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.errors import Conflict, Damaged, StaleDecision, StorageError
from wardroom.tables.model.history import History
from wardroom.tables.model.plain_text import NAME_FIRST
from wardroom.tables.model.presence import Presence
from wardroom.tables.model.table import Change, Table
from wardroom.tables.model.terms import Online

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
        self.uptime = Uptime(engine)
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
        setup, table = making.new(
            name,
            options,
            seed=seed,
            practice=practice,
            bots=bots,
            storm_seed=storm_seed,
            sealed_until=sealed_until,
        )
        return table, self._insert(setup, table, table.people, owner=owner, also=also)

    def gather(
        self,
        name: str,
        options: Mapping[str, Any],
        online: Online,
        *,
        seed: int | None = None,
        practice: bool = False,
        bots: Mapping[str, str] | None = None,
        named: bool = True,
        invitation: str | None = None,
    ) -> tuple[Table, dict[str, str], dict[str, str]]:
        """A new online table, the tokens of its maker's seats, and the invitations to others.

        Only a maker who is `named` may have guests. `invitation` is one more, which is good for any empty seat.
        """
        setup, table = making.new(
            name, options, seed=seed, practice=practice, bots=bots, online=online, invitation=invitation
        )
        if lobby.vacancies(table) and not named:
            raise WardroomError(NAME_FIRST)
        invitations = {
            seat: tokens.issue() for seat, kind in lobby.vacancies(table).items() if kind == "invite"
        }
        return table, self._insert(setup, table, list(table.roster.owners), invitations), invitations

    def branch(
        self, source: Table, seat: str, moment: int, owner: str | None, *, retry: bool = False
    ) -> tuple[Table, dict[str, str]]:
        """A practice table that stands just before one of the seat's answers in a finished game."""
        setup, table = making.branch(source, seat, moment, retry=retry)
        if retry:
            pruning.make_room_for_lesson(self._engine, owner)
        return table, self._insert(setup, table, table.people, owner=owner)

    def carry_on(
        self, record: str, bots: Mapping[str, str], owner: str | None
    ) -> tuple[Table, dict[str, str]]:
        """An unranked table that stands where an unfinished record stops."""
        setup, table = continuing.from_record(record, bots)
        return table, self._insert(setup, table, table.people, owner=owner)

    def start_lesson(self, lesson: Lesson, owner: str | None) -> tuple[Table, dict[str, str]]:
        pruning.make_room_for_lesson(self._engine, owner)
        setup, table = making.for_lesson(lesson)
        return table, self._insert(setup, table, table.people, owner=owner)

    def rematch(self, source: Table, seat: str) -> Table:
        """The finished table, which names its rematch. One is made unless an offer stands, however many ask at once."""
        if source.terms.online is None or not source.game.over:
            raise Conflict("A rematch follows a finished game at an online table.")
        setup, new = making.rematch(source, source.terms.online, source.roster.owners[seat])

        def offer(table: Table) -> Change | None:
            if table.roster.rematch and (last := rematches.offer_for(table, self.get)) and last.stands:
                return None
            return table.after_new("rematch", seat, details={"rematch": new.terms.id})

        def make(connection: sa.Connection, *_: object) -> None:
            self.insert_within(connection, setup, new)

        return self.change(source.terms.id, offer, known=source, also=make)

    def insert_within(
        self, connection: sa.Connection, setup: Entry, table: Table, owner: str | None = None
    ) -> None:
        """Stores a new table in the caller's transaction. Only its players' own tokens open its seats."""
        rows.insert_table(connection, table, setup, seat_tokens={}, invitations={}, owner=owner)
        self._run_hooks(connection, setup, table, None)

    def _insert(
        self,
        setup: Entry,
        table: Table,
        held: Sequence[str],
        invitations: Mapping[str, str] | None = None,
        *,
        owner: str | None = None,
        also: Hook | None = None,
    ) -> dict[str, str]:
        seat_tokens = {seat: tokens.issue() for seat in held}
        with transaction(self._engine) as connection:
            rows.insert_table(connection, table, setup, seat_tokens, invitations or {}, owner)
            self._run_hooks(connection, setup, table, also)
        self._cache.keep(table)
        return seat_tokens

    def visit(self, table_id: str, token: str | None) -> tuple[Table, Presence]:
        """The table and the token's place at it, as they both stood at one time. Mostly one query."""
        for _ in range(MAX_TRIES):
            table = self._cache.get(table_id)
            with transaction(self._engine) as connection:
                found = presence.read(connection, table_id, token)
                table = table and self._with_seal_checked(connection, table)
            if table is None or table.history.length < found.length:
                table = self.get(table_id)
            owners = table.roster.owners
            if table.terms.online is None or all(
                owners.get(seat) == player for seat, player in found.held.items()
            ):
                return table, found
        raise StorageError(TOO_FAST)

    def get(self, table_id: str) -> Table:
        """The table as last committed, by any process. One that does not replay is set aside until it does."""
        try:
            return self._read(table_id)
        except Damaged:
            now = self.uptime.now()
            with transaction(self._engine) as connection:
                damage.set_aside(connection, table_id, now)
            raise

    def _read(self, table_id: str) -> Table:
        table = self._cache.get(table_id)
        with transaction(self._engine) as connection:
            table = table and self._with_seal_checked(connection, table)
            terms = table.terms if table else rows.read_terms(connection, table_id)
            newer = rows.read_entries(connection, table_id, table.history.length if table else 0)
            set_aside_at = None if table else damage.set_aside_at(connection, table_id)
        if table is None:
            table = Table.rebuilt(terms, reduce(History.after, newer, History()))
        elif newer:
            table = table.caught_up(newer)
        if set_aside_at is not None:
            table = self._mended(table, set_aside_at)
        self._cache.keep(table)
        return table

    def _with_seal_checked(self, connection: sa.Connection, cached: Table) -> Table:
        """A meet's close unseals its attempts with no entry, so a cached one has to ask."""
        meet = cached.terms.meet
        if not (meet and cached.sealed) or rows.is_meet_open(connection, meet):
            return cached
        unsealed = replace(cached, terms=replace(cached.terms, sealed_until=None))
        self._cache.keep(unsealed)
        return unsealed

    def _mended(self, before: Table, set_aside_at: float) -> Table:
        """Takes up a table that replays again. Its clocks go on from where they stood when it was set aside."""
        details = {}
        if reading := before.roster.clocks:
            resumed = reading._replace(at=self.uptime.now(), left=clocks.left(before, set_aside_at))
            details["clocks"] = resumed._asdict()
        entry, table = before.after_new("mended", details=details)
        try:
            with transaction(self._engine) as connection:
                rows.append(connection, before, entry, table)
                damage.take_up(connection, table)
        except rows.Overtaken:  # another worker has done it
            return self._read(before.terms.id)
        return table

    def damaged_record(self, table_id: str, token: str | None, seat: str | None) -> tuple[str, str]:
        """The name of a damaged table's game, and as much of its record as the token's holder may have."""
        with transaction(self._engine) as connection:
            return damage.record_for(connection, table_id, token, seat)

    def change(
        self,
        table_id: str,
        step: Callable[[Table], Change | None],
        *,
        known: Table | None = None,
        also: Hook | None = None,
    ) -> Table:
        """Stores the entry that `step` makes, if any. When another request gets in first, `step` is asked again.

        `known` is the table as the caller has just read it, which saves reading it again.
        """
        for _ in range(MAX_TRIES):
            before, known = known or self.get(table_id), None
            if (made := step(before)) is None:
                return before
            entry, table = made
            if entry.public and table.roster.started:
                entry, table = clocks.stamped(before, entry, table, self.uptime.now())
            try:
                with transaction(self._engine) as connection:
                    rows.append(connection, before, entry, table)
                    self._run_hooks(connection, entry, table, also)
            except rows.Overtaken:
                continue
            self._cache.keep(table)
            return table
        raise StorageError(TOO_FAST)

    def order(
        self,
        table_id: str,
        seat: str,
        decision: int,
        order: str,
        contribution: str | None = None,
        *,
        known: Table | None = None,
    ) -> Table:
        """A person's order."""
        return self._decide(
            table_id,
            seat,
            decision,
            order,
            lambda table: leaving.ordered(table, seat, order, contribution),
            known,
        )

    def answer(self, asked: Table, seat: str, order: str) -> Table:
        """Stores a bot's order that was worked out at `asked`, unless its question is answered or undone by now.

        A resignation may change the question, or what is legal, so after one the bot must think again.
        """

        def step(table: Table) -> Change | None:
            now, then = table.history, asked.history
            same = (now.epoch, now.decision(seat)) == (then.epoch, then.decision(seat))
            same = same and table.game.resigned == asked.game.resigned
            return table.ordered(seat, order) if same and seat in table.game.waiting else None

        return self.change(asked.terms.id, step)

    def waiting_for_bots(self) -> list[str]:
        with transaction(self._engine) as connection:
            return rows.read_waiting_for_bots(connection)

    def undo(self, table_id: str, seat: str, decision: int, *, known: Table | None = None) -> Table:
        return self._decide(table_id, seat, decision, None, lambda table: undo.undo_last(table, seat), known)

    def mark_hinted(self, table_id: str, seat: str, decision: int) -> Table:
        """The table at the seat's open decision, once it is on disk that the seat has had a hint."""

        def step(table: Table) -> Change | None:
            table.require_person(seat)
            if decision != table.history.decision(seat):
                raise StaleDecision(
                    f"Decision {decision} is not open. {seat}'s next is {table.history.decision(seat)}."
                )
            if seat not in table.game.waiting:
                raise WardroomError(f"{seat} has nothing to decide, so there is no hint to give.")
            return None if seat in table.history.hinted else ranking.mark_hinted(table, seat)

        return self.change(table_id, step)

    def _decide(
        self,
        table_id: str,
        seat: str,
        decision: int,
        given: str | None,
        step: Callable[[Table], Change],
        known: Table | None,
    ) -> Table:
        def once(table: Table) -> Change | None:
            table.require_person(seat)
            if decision == table.history.decision(seat):
                return step(table)
            self._require_repeat(table, seat, decision, given)
            return None

        return self.change(table_id, once, known=known)

    def _run_hooks(self, connection: sa.Connection, entry: Entry, table: Table, also: Hook | None) -> None:
        for hook in [also, *self.on_change] if also else self.on_change:
            hook(connection, entry, table)

    def _require_repeat(self, table: Table, seat: str, decision: int, given: str | None) -> None:
        with transaction(self._engine) as connection:
            stored = rows.read_entry(connection, table.terms.id, seat, decision)
        if stored and stored.sequence >= table.history.length:  # it came in after this table was read
            stored = None
        if stored is None or stored.given != given:
            problem = "was already made, differently" if stored else "is not open"
            raise StaleDecision(
                f"Decision {decision} {problem}. {seat}'s next is {table.history.decision(seat)}."
            )
