"""A table at one point of its history. Never changed in place, so threads can share one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from typing import Any

from wardroom import games
from wardroom.core import journal, plans, replay
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.tables import clock, seeds
from wardroom.tables.errors import CannotUndo, Forbidden, StorageError
from wardroom.tables.history import Entry, History


@dataclass(frozen=True, slots=True)
class Terms:
    """What is fixed when a table is made."""

    id: str
    heading: str
    seed: int
    seed_chosen: bool
    practice: bool
    ranked: bool  # unless a hint is taken
    bots: Mapping[str, str]  # each bot's name, by its seat
    sealed_until: datetime | None = None  # till then, nobody else may watch, and the end opens nothing


@dataclass(frozen=True, slots=True)
class Table:
    terms: Terms
    history: History
    game: Game

    @classmethod
    def rebuilt(cls, terms: Terms, history: History) -> Table:
        """From record lines alone: no planner runs, and nothing is rolled again."""
        try:
            game = games.resume(
                terms.heading, seeds.mixed(terms.seed, history.contributions), history.chunks()
            )
        except WardroomError as error:
            # The cause may quote a secret order, so it is for the log only.
            raise StorageError(
                f"The stored game {terms.id} is damaged, or needs a newer Wardroom."
            ) from error
        return cls(terms, history, game)

    @property
    def people(self) -> list[str]:
        """The seats that no bot plays. Only these have a token, an owner and a row."""
        return [seat for seat in self.game.seats if seat not in self.terms.bots]

    @property
    def ranked(self) -> bool:
        return self.terms.ranked and not self.history.hinted

    @property
    def sealed(self) -> bool:
        return self.terms.sealed_until is not None and clock.now() < self.terms.sealed_until

    def require_unsealed(self) -> None:
        """For whatever would show the storms or their seed: a replay, a spectator's view, the coach's game."""
        if self.sealed:
            raise Forbidden("This game is closed until its day ends, since others have its storms to come.")

    @property
    def waiting_bots(self) -> list[str]:
        return [seat for seat in self.game.waiting if seat in self.terms.bots]

    def caught_up(self, entries: Sequence[Entry]) -> Table:
        """This table after entries that are already stored."""
        history = reduce(History.after, entries, self.history)
        if any(entry.kind == "undo" or entry.contribution for entry in entries):
            return Table.rebuilt(self.terms, history)
        game = self.game.copy()
        try:
            for entry in entries:
                if entry.kind != "hint":
                    replay.follow(game, entry.lines)
        except WardroomError:
            return Table.rebuilt(self.terms, history)
        return Table(self.terms, history, game)

    def ordered(self, seat: str, order: str, contribution: str | None = None) -> tuple[Entry, Table]:
        """The entry that an order makes, and the table after it. An illegal order raises."""
        if contribution and not (self.history.rolled or self.terms.seed_chosen):
            stirred = replace(self.history, contributions=(*self.history.contributions, contribution))
            before = Table.rebuilt(self.terms, stirred).game
        else:
            contribution, before = None, self.game
        game = before.copy()
        game.apply(seat, order)
        lines = journal.lines_since(game, journal.mark(before))
        try:
            replay.follow(before.copy(), lines)
        except WardroomError as error:  # stored, they would strand the game at the next restart
            raise StorageError(
                "Wardroom could not record that order, so it is not taken. Give another."
            ) from error
        answering = journal.answering_since(game, journal.mark(before))
        entry = Entry(
            self.history.length,
            "order",
            seat,
            self.history.decision(seat),
            given=order,
            public=bool(answering),
            lines=lines,
            revealed=game.reveals > before.reveals or bool(answering - {seat}),  # a rival's plan has shown
            contribution=contribution,
        )
        return entry, Table(self.terms, self.history.after(entry), game)

    def hinted(self, seat: str) -> tuple[Entry, Table]:
        """The entry that marks the seat as helped, and the table after it. It uses no decision number."""
        entry = Entry(self.history.length, "hint", seat)
        return entry, replace(self, history=self.history.after(entry))

    def undone(self, seat: str) -> tuple[Entry, Table]:
        """The entry that takes back the seat's last order and all since, and the table after it."""
        last, history = self._undoable(seat), self.history
        public = last.public or history.public_since(last)
        entry = Entry(
            history.length, "undo", seat, history.decision(seat), public=public, undoes=last.sequence
        )
        table = self.caught_up([entry])
        if not self.terms.practice and (lines := self._rivals_plans_again(seat, table.game)):
            entry = replace(entry, lines=lines)
            table = self.caught_up([entry])
        return entry, table

    def _rivals_plans_again(self, seat: str, earlier: Game) -> str:
        """The lines that lay, in the earlier game, the plans that other seats have laid since. None has run yet."""
        game = earlier.copy()
        for unit in plans.planning(game._rules, self.game._state, None):
            for plan in plans.laid(self.game._state, unit) if game._rules.seats[unit] != seat else ():
                if plan not in plans.laid(game._state, unit):
                    plans.lay(game._state, unit, plan)
        mark = journal.mark(earlier)
        return journal.lines_since(game, mark) if journal.mark(game) > mark else ""

    def can_undo(self, seat: str) -> bool:
        try:
            self._undoable(seat)
        except CannotUndo:
            return False
        return True

    def _undoable(self, seat: str) -> Entry:
        last = next((entry for entry in self.history.orders() if entry.seat == seat), None)
        if last is None:
            raise CannotUndo(f"{seat} has no order to take back.")
        if self.terms.practice:
            return last
        if self.game.over:
            raise CannotUndo("The game is over. Only a practice game can be rewound.")
        # A rival's plan that has answered nothing is a secret, so it must not stand in the way.
        if self.history.public_since(last):
            raise CannotUndo(f"Another seat has given an order since {seat}'s last.")
        if last.revealed:
            raise CannotUndo("That order met a roll or a reveal. Only a practice game can go back past one.")
        return last

    def shown_to(self, seat: str | None, since: int = 0) -> dict[str, Any]:
        """The allow-list: all that a seat, or with None a spectator, is told of this table."""
        game, terms = self.game, self.terms
        return {
            **game.view(seat),
            "id": terms.id,
            "over": game.over,
            "legal": list(map(str, game.legal(seat))) if seat else [],
            "decision": self.history.decision(seat) if seat else None,
            "can_undo": self.can_undo(seat) if seat else False,
            "log": game.log(seat, since),
            "epoch": self.history.epoch,
            "practice": terms.practice,
            "ranked": self.ranked,
            "hinted": list(self.history.hinted),
            "bots": dict(terms.bots),
            "seed_hash": seeds.promise(terms.seed),
            "seed": str(terms.seed) if game.over else None,
            "contributions": list(self.history.contributions) if game.over else None,
        }

    def record_for(self, seat: str | None) -> str:
        """The whole record once the game is over; until then, only a seat's own."""
        if self.game.over and not self.sealed:
            return self.game.record()
        if seat is None:
            self.require_unsealed()
            raise Forbidden("The whole record holds secrets until the game is over.")
        return journal.write(self.game, seat)
