"""A record's moment lines, read in one game's notation and sorted by moment."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wardroom.core.chance import Moment, Occasion
from wardroom.core.errors import WardroomError, on_line
from wardroom.core.orders import RESIGN, Order
from wardroom.core.plans import is_plan
from wardroom.core.record import Line
from wardroom.core.rules import Rules
from wardroom.core.words import all_of, choice, find_unit, quoted


class Written(NamedTuple):
    line: int
    unit: str
    order: Order
    is_history: bool
    """A `planned` line: the plan is kept in the record, and the plain orders after it do the work."""


class Stop(NamedTuple):
    """A `waiting` line."""

    line: int
    moment: Moment
    question: str
    seats: frozenset[str]


@dataclass(slots=True)
class Script:
    orders: dict[Moment, list[Written]] = field(default_factory=dict)
    chance: dict[Occasion, list[tuple[Any, int]]] = field(default_factory=dict)
    first_lines: dict[Moment, int] = field(default_factory=dict)
    """Every moment named, with the first line that names it."""
    stop: Stop | None = None


def read_script(lines: Sequence[Line], rules: Rules[Any]) -> Script:
    script = Script()
    for line in lines:
        with on_line(line.number):
            if script.stop:
                raise WardroomError(
                    f"Nothing may follow the `waiting` on line {script.stop.line}. Delete that line to play on."
                )
            _add(script, line, rules)
    return script


def _add(script: Script, line: Line, rules: Rules[Any]) -> None:
    moment = rules.notation.read_moment(line.moment)
    script.first_lines.setdefault(moment, line.number)
    if not line.words:
        return
    first, *rest = line.words
    if first.lower() == "waiting":
        script.stop = _read_stop(line.number, moment, rest, rules)
        if moment < max(script.first_lines):
            raise WardroomError("A `waiting` line must have the last moment of the record.")
    elif chance := rules.notation.read_chance(line.words):
        kind, unit, outcomes = chance
        script.chance.setdefault((*moment, kind, unit), []).extend(
            (outcome, line.number) for outcome in outcomes
        )
    else:
        unit = known_name(first, rules.seats)
        is_history = bool(rest) and rest[0].lower() == "planned"
        text = " ".join(rest[is_history:])
        order = RESIGN if text.lower() == RESIGN else rules.notation.read_order(text)
        if is_history and not is_plan(rules, order):
            raise WardroomError(
                f"`planned` goes before a plan, and `{order}` is not one. Leave the word out."
            )
        script.orders.setdefault(moment, []).append(Written(line.number, unit, order, is_history))


def _read_stop(number: int, moment: Moment, words: Sequence[str], rules: Rules[Any]) -> Stop:
    if len(words) < 2:
        raise WardroomError("Write `waiting STEP SEAT...`, or leave the line out.")
    seats = list(dict.fromkeys(rules.seats.values()))
    question = choice(words[0], "The step", rules.questions)
    return Stop(number, moment, question, frozenset(known_name(word, seats) for word in words[1:]))


def known_name(word: str, names: Collection[str]) -> str:
    if name := find_unit(word, names):
        return name
    raise WardroomError(
        f"Nobody is called {quoted(word)}. A name belongs here, and this game has {all_of(names)}."
    )
