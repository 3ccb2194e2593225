"""A table at one point of its history. Never changed in place, so threads can share one."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from typing import Any

from wardroom import games, lessons
from wardroom.core import journal, plans, provenance, replay
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.tables.model import seeds, utc
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.errors import CannotUndo, Conflict, Forbidden, StorageError
from wardroom.tables.model.history import History
from wardroom.tables.model.roster import Roster
from wardroom.tables.model.terms import Terms

_GOINGS = {"left": "left", "time": "ran out of time", "silence": "fell silent"}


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
        """Those that have played from the start. Their seats have no token, owner or row."""
        return {seat: bot for seat, bot in self.bots.items() if seat not in self.roster.left}

    @property
    def people(self) -> list[str]:
        """The seats that no bot plays now."""
        return [seat for seat in self.game.seats if seat not in self.bots]

    @property
    def still_playing(self) -> list[str]:
        return [seat for seat in self.people if seat not in self.game.resigned]

    @property
    def awaited(self) -> list[str]:
        """The people's seats that owe something: an order, their word on a take-back, or being ready."""
        roster = self.roster
        if self.status == "gathering":
            return [seat for seat in roster.owners if seat not in roster.ready]
        owing = [*self.game.waiting, *(roster.takeback.waiting if roster.takeback else ())]
        return [seat for seat in self.people if seat in owing]

    @property
    def ranked(self) -> bool:
        """A bot that stands in for someone changes nothing, or leaving would be a way out of a loss."""
        owners = self.roster.owners.values() if self.roster.started else ()
        own_rival = len(set(owners)) < len(owners)
        return self.terms.ranked and not (self.history.hinted or self.first_bots or own_rival)

    @property
    def allows_hints(self) -> bool:
        """Not in a ranked game between people, which the loser could then unrank."""
        return not (self.sealed or (self.ranked and self.terms.online and len(self.game.seats) > 1))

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
        return self.terms.sealed_until is not None and utc.now() < self.terms.sealed_until

    def require_unsealed(self) -> None:
        """For whatever would show the storms or their seed: a replay, a spectator's view, the coach's game."""
        if self.sealed:
            raise Forbidden("This game is closed until its day ends, since others have its storms to come.")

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

    def ordered(self, seat: str, order: str, contribution: str | None = None) -> Change:
        """The entry that an order makes, and the table after it. An illegal order raises."""
        self.require_started()
        settled = self.history.rolled or self.history.stirs or self.terms.seed_chosen or self.terms.online
        if contribution and not settled:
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
        return self.after(entry, game)

    def hinted(self, seat: str) -> Change:
        """The entry that marks the seat as helped, and the table after it. It uses no decision number."""
        if not self.allows_hints:
            kind = "The daily challenge" if self.sealed else "A ranked game between people"
            raise Forbidden(f"{kind} has no hints.")
        return self.after(Entry(self.history.length, "hint", seat))

    def undone(self, seat: str) -> Change:
        return self.back_before(self._undoable(seat))

    def back_before(self, last: Entry) -> Change:
        """The entry that takes back an order and all since, and the table after it."""
        seat, history = last.seat or "", self.history
        public = last.public or history.public_since(last)
        entry = Entry(
            history.length, "undo", seat, history.decision(seat), public=public, undoes=last.sequence
        )
        table = self.caught_up([entry])
        # What is left of the plans of a seat that has answered since would not fit the earlier game.
        since = takewhile(lambda each: each is not last, history.orders())
        rewound = {seat, *(each.seat for each in since if each.public)}
        if not self.terms.practice and (lines := self._rivals_plans_again(rewound, table.game)):
            entry = replace(entry, lines=lines)
            table = self.caught_up([entry])
        return entry, table

    def _rivals_plans_again(self, rewound: Collection[str | None], earlier: Game) -> str:
        """The lines that lay, in the earlier game, the plans that other seats have laid since. None has run yet."""
        game = earlier.copy()
        for unit in plans.planning(game._rules, self.game._state, None):
            for plan in plans.laid(self.game._state, unit) if game._rules.seats[unit] not in rewound else ():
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
        """The allow-list: all that a seat, or with None a spectator, is told of this table's game."""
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
            "bots": dict(self.bots),
            "seed_hash": seeds.promise(terms.seed),
            "seed": str(terms.seed) if game.over and not self.sealed else None,
            "contributions": list(self.history.contributions) if game.over else None,
            **(lessons.shown(terms.lesson, game) if terms.lesson and seat else {}),
        }

    def record_for(self, seat: str | None) -> str:
        """The whole record once the game is over; until then, only a seat's own."""
        self.require_unsealed()
        if self.game.over:
            heading, gap, moments = self.game.record().partition("\n\n")
            return f"{heading}\n{provenance.write(self._provenance())}{gap[1:]}{moments}"
        if seat is None:
            raise Forbidden("The whole record holds secrets until the game is over.")
        return journal.write(self.game, seat)

    def _provenance(self) -> provenance.Provenance:
        terms, history, bots = self.terms, self.history, self.bots
        left = [
            f"{seat} {_GOINGS[cause]}" + (f", and the bot {bots[seat]} played on" if seat in bots else "")
            for seat, cause in self.roster.left.items()
        ]
        return provenance.Provenance(
            seeds.promise(terms.seed), terms.seed, terms.seed_chosen, history.stirs, history.hinted, left
        )


Change = tuple[Entry, Table]
"""An entry that is not stored yet, and the table after it."""
