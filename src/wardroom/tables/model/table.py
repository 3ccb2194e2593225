"""A table at one point of its history. Never changed in place, so threads can share one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from wardroom import games
from wardroom.core import journal, replay
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.tables.model import seeds
from wardroom.tables.model.entry import Entry, Kind
from wardroom.tables.model.errors import Conflict, Damaged, Forbidden, StorageError
from wardroom.tables.model.history import History
from wardroom.tables.model.roster import Roster
from wardroom.tables.model.terms import Terms


def heading_of(terms: Terms, history: History) -> str:
    """The record's settings: those that the table was made with, until its players' choices take their place."""
    return history.roster.heading or terms.heading


@dataclass(frozen=True, slots=True)
class Table:
    terms: Terms
    history: History
    game: Game

    @classmethod
    def rebuilt(cls, terms: Terms, history: History) -> Table:
        """Replays the stored record lines. No planner runs, and nothing is rolled again."""
        try:
            game = games.resume(
                heading_of(terms, history), seeds.mixed(terms.seed, history.contributions), history.chunks()
            )
        except Exception as error:  # lines that no order could have made may break the engine in any way
            # The cause may quote a secret order, so it is for the log only.
            raise Damaged(f"The stored game {terms.id} is damaged, or needs a newer Wardroom.") from error
        return cls(terms, history, game)

    @property
    def roster(self) -> Roster:
        return self.history.roster

    @property
    def status(self) -> str:
        if self.terms.online and not self.roster.started:
            return "cancelled" if self.roster.cancelled else "gathering"
        return "over" if self.game.over else "playing"

    @property
    def bots(self) -> Mapping[str, str]:
        """Each bot's name by its seat, with those that stand in for a player who has gone."""
        return {**self.terms.bots, **self.roster.bots} if self.roster.bots else self.terms.bots

    @property
    def first_bots(self) -> dict[str, str]:
        """The bots that have played from the start, by seat. Their seats have no token, owner or row."""
        return {seat: bot for seat, bot in self.bots.items() if seat not in self.roster.left}

    @property
    def people(self) -> list[str]:
        """The seats that no bot plays now."""
        return [seat for seat in self.game.seats if seat not in self.bots]

    @property
    def still_playing(self) -> list[str]:
        """The seats whose people have neither resigned nor left."""
        return [seat for seat in self.people if seat not in self.game.resigned]

    @property
    def awaited(self) -> list[str]:
        """The people's seats that owe something: an order, their word on a take-back, or being ready."""
        roster = self.roster
        if self.status == "gathering":
            return [seat for seat in roster.owners if seat not in roster.ready]
        owing = [*self.game.waiting, *(roster.takeback.waiting if roster.takeback else ())]
        return [seat for seat in self.people if seat in owing]

    def require_started(self) -> None:
        if self.status in ("gathering", "cancelled"):
            raise Conflict(
                "This table was cancelled." if self.roster.cancelled else "This game has not started."
            )

    def require_person(self, seat: str) -> None:
        if seat in self.roster.bots:
            raise Forbidden(f"A bot has taken over {seat}.")

    @property
    def sealed(self) -> bool:
        return self.terms.sealed

    def require_unsealed(self) -> None:
        """Guards whatever would show shared storms or their seed, such as a replay or a spectator's view."""
        self.terms.require_unsealed()

    @property
    def waiting_bots(self) -> list[str]:
        return [seat for seat in self.game.waiting if seat in self.bots]

    def caught_up(self, entries: Sequence[Entry]) -> Table:
        """This table after entries that are already stored."""
        history = reduce(History.after, entries, self.history)
        if any(entry.kind == "undo" or entry.stirs for entry in entries):
            return Table.rebuilt(self.terms, history)
        game = self.game.copy()
        try:
            for entry in entries:
                if entry.lines:
                    replay.follow(game, entry.lines)
        except WardroomError:
            return Table.rebuilt(self.terms, history)
        return Table(self.terms, history, game)

    def after(self, entry: Entry, game: Game | None = None) -> Change:
        """The entry, and the table after it. `game` is the game after it, if that has changed."""
        return entry, Table(self.terms, self.history.after(entry), game or self.game)

    def after_new(
        self, kind: Kind, seat: str | None = None, *, details: Mapping[str, Any] | None = None
    ) -> Change:
        """A new entry that leaves the game as it is, and the table after it."""
        return self.after(Entry(sequence=self.history.length, kind=kind, seat=seat, details=details))

    def ordered(self, seat: str, order: str, contribution: str | None = None) -> Change:
        """The entry that an order makes, and the table after it. An illegal order raises."""
        self.require_started()
        seed_is_final = (
            self.history.rolled or self.history.stirs or self.terms.seed_chosen or self.terms.online
        )
        if contribution and not seed_is_final:
            stirred = replace(self.history, stirs=((seat, contribution),))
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
        rivals_plan_has_shown = bool(answering - {seat})
        entry = Entry(
            sequence=self.history.length,
            kind="order",
            seat=seat,
            decision=self.history.decision(seat),
            given=order,
            public=bool(answering),
            lines=lines,
            revealed=game.reveals > before.reveals or rivals_plan_has_shown,
            contribution=contribution,
        )
        return self.after(entry, game)


Change = tuple[Entry, Table]
"""An entry that is not stored yet, and the table after it."""
