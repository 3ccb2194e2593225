"""Playing a record: each decision takes its line, or its default, through the same checks as live play."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from wardroom.core import plans, provenance
from wardroom.core.errors import RecordError, WardroomError, at_line, on_line
from wardroom.core.game import Game
from wardroom.core.orders import PASS, RESIGN, Order
from wardroom.core.record import FORMAT_VERSION, Record, read_record
from wardroom.core.rules import Definition, Json
from wardroom.core.script import Script, Written, read_script
from wardroom.core.settings import read_seed, read_settings
from wardroom.core.state import Decision
from wardroom.core.words import all_of, whole

Finder = Callable[[str], Definition]
Watcher = Callable[[Json, int], None]
"""Is shown each frame as it comes, with the last turn that the record names."""


def play(record: Record, find: Finder, watcher: Watcher | None = None) -> Game:
    """Play a record. With a `watcher`, stop dead at the record's last moment."""
    game = _set_up(record, find)
    _Replay(game, read_script(record.lines, game._rules), watcher).run()
    if watcher is None or not record.lines:
        game._run()
    return game


def is_standard(record: Record, find: Finder) -> bool:
    """As `Game.standard`, without the cost of playing."""
    return _set_up(record, find).standard


def audit(record: Record, find: Finder, check: Callable[[Game, int, str, str, Any, Any], None]) -> Game:
    """Play a record as far as it goes, telling `check` of each outcome that it states. See `Dice.audit`."""
    game = _set_up(record, find)
    game._state.dice.audit = partial(check, game)
    _Replay(game, read_script(record.lines, game._rules), None).run()
    return game


def resume(heading: str, seed: int, chunks: Iterable[str], find: Finder) -> Game:
    """Rebuild a game from `journal.heading` and successive results of `journal.lines_since`."""
    game = _set_up(read_record(f"{heading}seed: {seed}\n"), find)
    for chunk in chunks:
        follow(game, chunk)
    return game


def follow(game: Game, chunk: str) -> None:
    """Play one result of `journal.lines_since` on a game that stands at its mark."""
    game._state.plans.clear()
    _Replay(game, read_script(read_record(chunk).lines, game._rules), None, stored=True).run()


def _set_up(record: Record, find: Finder) -> Game:
    readers: dict[str, Callable[[str], object]] = {
        "game": find,
        "seed": read_seed,
        "format": lambda text: _read_version(text, "format", FORMAT_VERSION),
        "rules": str,
        "secrets": _refuse_withheld,
    }
    common = read_settings([setting for setting in record.settings if setting.name in readers], readers)
    first_line = min(
        [setting.line or 1 for setting in record.settings] + [line.number for line in record.lines], default=1
    )
    if "game" not in common:
        raise RecordError("A record begins by naming its game, such as `game: olympics`.", line=first_line)
    definition: Definition = common["game"]
    version = stated_rules(record, definition) or 1
    with on_line(first_line):
        taken = {*readers, *provenance.SETTINGS}
        rules = definition.set_up(
            [setting for setting in record.settings if setting.name not in taken], version
        )
    return Game(rules, rules.start(common.get("seed", 0)))


def stated_rules(record: Record, definition: Definition) -> int | None:
    """The version in the record's `rules:` line, if it has one."""
    lines = [setting for setting in record.settings if setting.name == "rules"]
    stated = read_settings(
        lines, {"rules": lambda text: _read_version(text, "rules", definition.newest_rules)}
    )
    return stated.get("rules")


def _refuse_withheld(_: str) -> None:
    raise WardroomError(
        "This is one seat's record of an unfinished game. It lacks the rivals' secret orders, so it can be "
        "read but not replayed. Download the record again when the game is over."
    )


def _read_version(text: str, what: str, newest: int) -> int:
    version = whole(text, f"The {what} version", 1, 9999)
    if version > newest:
        raise WardroomError(
            f"This record has {what} version {version}, and this Wardroom reads up to {newest}. Update Wardroom."
        )
    return version


class _Replay:
    def __init__(self, game: Game, script: Script, watcher: Watcher | None, *, stored: bool = False) -> None:
        self.game = game
        self.plans_answer = not (stored and script.stop)
        """Stored lines hold every answer that a plan gave, so a question that a later version adds is declined."""
        self.state = game._state
        self.script = script
        self.watcher = watcher
        self.lines: list[Written] = []
        """The present moment's lines that have not taken effect yet."""
        self.plan_lines: dict[str, int] = {}
        self.in_order = game._rules.notation.in_order
        self.opener: str | None = None
        """The unit whose line came first in this moment."""

    def run(self) -> None:
        if not self.script.first_lines:
            return
        state = self.state
        last = max(self.script.first_lines)
        last_turn, _ = last
        rolls_by_moment: dict[tuple[int, int], list[tuple[int, int, str, str]]] = {}
        for occasion in self.script.chance:
            rolls_by_moment.setdefault(occasion[:2], []).append(occasion)
        while True:
            moment = state.turn, state.impulse
            self.lines = self.script.orders.get(moment, [])
            state.dice.fixed = {
                occasion: self.script.chance[occasion] for occasion in rolls_by_moment.get(moment, ())
            }
            self.opener = next((other.unit for other in self.lines if other.order != RESIGN), None)
            self.move_window(0)
            stopped = self.play_moment()
            self.refuse_leftovers(stopped)
            state.dice.fixed, state.dice.window = {}, None
            if stopped:
                return
            if self.watcher and (frame := self.game._rules.frame(state)) is not None:
                self.watcher(frame, last_turn)
            if moment >= last:
                return
            if state.over:
                line = min(line for named, line in self.script.first_lines.items() if named > moment)
                raise RecordError(f"The game ended on {self.game._moment()}. Nothing can follow.", line=line)
            self.game._next_moment()

    def play_moment(self) -> bool:
        """Play to the end of this moment. True if the record's `waiting` line stopped it first."""
        while not self.state.over:
            if not self.state.pending:
                self.game._play_moment()
            if not self.state.pending:
                break
            if not self.answer(self.state.pending[-1]):
                return True
        return False

    def answer(self, decision: Decision) -> bool:
        """Give one answer to the open decision. False if the record leaves it open."""
        if self.state.resigned and self.game._answer_for_resigned(decision):
            return True
        self.take_up_plans()
        if self.lines and self.lines[0].order == RESIGN:
            self.resign(self.lines.pop(0))
            self.move_window(None)
            return True
        verbs = self.game._rules.questions[decision.question].verbs
        units = decision.unanswered
        for written in self.lines[:1] if self.in_order else self.lines:
            if written.unit in units and written.order.verb in verbs:
                self.lines.remove(written)
                self.move_window(written.line if written.unit == self.opener else None)
                written = self.joined_with_like_lines(decision, written)
                plans.overrule(self.game._rules, self.state, written.unit, written.order)
                self.give(written.unit, written.order, written.line)
                return True
        units = [unit for unit in units if not self.is_left_open(decision, unit)]
        if not units:
            return False
        unit = units[0]
        # A record has nobody to wake, so its plans take no notice of alerts.
        order = plans.advance(self.game._rules, self.state, unit, ()) if self.plans_answer else None
        if order is not None:
            self.give(unit, order, self.plan_lines[unit])
        else:
            self.game._answer(unit, decision.default)
        return True

    def resign(self, written: Written) -> None:
        with on_line(written.line):
            self.game._resign(written.unit)

    def move_window(self, floor: int | None) -> None:
        """Where lines apply as written, chance belongs to the opener's order above it and any answers to that."""
        if self.in_order:
            dice = self.state.dice
            if floor is None:
                floor = dice.window.start if dice.window is not None else 0
            dice.window = range(floor, self.lines[0].line if self.lines else sys.maxsize)

    def joined_with_like_lines(self, decision: Decision, written: Written) -> Written:
        """Where an answer has many parts, each line adds to it, and the first that is too much is at fault."""
        merge = self.game._rules.questions[decision.question].merge
        others = self.lines.copy() if merge and written.order != PASS else []
        for other in others:
            if merge and (other.unit, other.order.verb) == (written.unit, written.order.verb):
                self.lines.remove(other)
                with on_line(written.line):
                    self.game._check(written.unit, written.order)
                with on_line(other.line):
                    written = other._replace(order=merge([written.order, other.order]))
        return written

    def give(self, unit: str, order: Order, line: int) -> None:
        with on_line(line):
            self.game._check(unit, order)
        self.game._answer(unit, order)

    def take_up_plans(self) -> None:
        """A plan takes effect once the lines above it have, or those of its own unit if it is a live one."""
        above: set[str] = set()
        lines, self.lines = self.lines, []
        for written in lines:
            if not plans.is_plan(self.game._rules, written.order):
                above.add(written.unit)
            elif not above or (not written.is_history and written.unit not in above):
                self.take_up(written)
                continue
            self.lines.append(written)

    def take_up(self, written: Written) -> None:
        stop = self.script.stop
        # Just above `waiting` stands what is left of a plan that the journal has already.
        if written.is_history or not (stop and stop.moment == (self.state.turn, self.state.impulse)):
            plans.note(self.state, written.unit, written.order)
        if not written.is_history:
            self.state.set_plans(written.unit, plans.with_plan(self.state, written.unit, written.order))
            self.plan_lines[written.unit] = written.line

    def is_left_open(self, decision: Decision, unit: str) -> bool:
        stop = self.script.stop
        return (
            stop is not None
            and (stop.moment, stop.question) == ((self.state.turn, self.state.impulse), decision.question)
            and self.game._rules.seats[unit] in stop.seats
            and not self.lines
        )

    def refuse_leftovers(self, stopped: bool) -> None:
        """Every line of a moment must have done something. Only a `pass` may go unasked."""
        game, state, stop = self.game, self.state, self.script.stop
        for written in self.lines:
            if plans.is_plan(game._rules, written.order):
                self.take_up(written)
            elif written.order == RESIGN:
                if state.over:
                    raise RecordError("The game is over, so nobody can resign.", line=written.line)
                self.resign(written)
            elif written.order != PASS:
                with on_line(written.line):
                    game._require_not_resigned(game._rules.seats[written.unit])
                raise at_line(written.line, game._rules.why_not(state, written.unit, written.order))
        for (_, _, kind, unit), outcomes in state.dice.fixed.items():
            if outcomes:
                unused = game._rules.notation.write_chance(kind, unit, [outcomes[0][0]])
                raise RecordError(
                    f"Nothing on {game._moment()} calls for `{unused}`. Check its moment, or take it out.",
                    line=outcomes[0][1],
                )
        due = stop is not None and stop.moment == (state.turn, state.impulse)
        if stop and due and not (stopped and stop.seats == set(game.waiting)):
            raise RecordError(
                f"On {game._moment()} the game does not wait for {all_of(sorted(stop.seats))} at the step "
                f"`{stop.question}`. Take this line out to play through the moment.",
                line=stop.line,
            )
