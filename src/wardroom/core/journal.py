"""Writing a game as a record, whole or a piece at a time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from wardroom.core import plans
from wardroom.core.orders import RESIGN
from wardroom.core.record import FORMAT_VERSION
from wardroom.core.state import Drawn, Given

if TYPE_CHECKING:
    from wardroom.core.game import Game

Entry = Given | Drawn
WITHHELD = "secrets: withheld\n"
"""Marks a seat's own record that lacks orders without which it would play out differently."""


def write(game: "Game", seat: str | None) -> str:
    """The whole record: the referee's, or with a seat, what that seat may know."""
    if seat is None:
        return f"{heading(game)}seed: {game._state.dice.seed}\n\n{lines_since(game, 0)}"
    rules = game._rules
    withheld = any(
        entry.question and rules.questions[entry.question].secret
        for entry in game._state.journal
        if isinstance(entry, Given) and rules.seats[entry.unit] != seat
    )
    warning = WITHHELD if withheld else ""
    return f"{heading(game, secrets=False)}{warning}\n{lines_since(game, 0, seat)}"


def heading(game: "Game", *, secrets: bool = True) -> str:
    """The settings, without the seed."""
    rules = game._rules
    versions = [("game", rules.name), ("format", FORMAT_VERSION), ("rules", rules.version)]
    return "".join(
        f"{name}: {value}\n" for name, value in [*versions, *rules.notation.settings(secrets=secrets)]
    )


def mark(game: "Game") -> int:
    """The present place in the journal, for `lines_since`."""
    return len(game._state.journal)


def answering_since(game: "Game", start: int) -> set[str]:
    """The seats that have resigned or answered a question since the mark `start`, in person or by plan."""
    entries = game._state.journal[start:]
    return {
        game._rules.seats[entry.unit] for entry in entries if isinstance(entry, Given) and not _is_plan(entry)
    }


def _is_plan(given: Given) -> bool:
    return given.question is None and given.order != RESIGN


def lines_since(game: "Game", start: int, seat: str | None = None) -> str:
    """The lines that take a game from the mark `start` to where it is now."""
    state, rules = game._state, game._rules
    entries = state.journal[start:] if seat is None else _known_to(game, seat, start)
    planning = plans.planning(rules, state, seat)
    lines = []
    for moment, group in groupby(entries, lambda entry: (entry.turn, entry.impulse)):
        # Where the record stops, every default is written, so that loading finds the very same decision.
        stops_here = moment == (state.turn, state.impulse) and not state.over
        kept = list(group)
        if not stops_here:
            kept = _without_needless_defaults(game, kept)
        lines += [f"{rules.notation.write_moment(*moment)} {text}" for text in _texts(game, kept)]
    now = game._moment()
    lines += [f"{now} {unit} {plan}" for unit in planning for plan in plans.laid(state, unit)]
    lines.append(
        f"{now} waiting {state.pending[-1].question} {' '.join(game.waiting)}" if state.pending else now
    )
    return "\n".join(lines) + "\n"


def _known_to(game: "Game", seat: str, start: int) -> list[Entry]:
    """The journal without rivals' plans, secret orders, secret draws and sealed answers."""
    rules = game._rules
    sealed = [(unit, decision.question) for decision in game._state.pending for unit in decision.answers]
    known: list[Entry] = []
    for entry in reversed(game._state.journal[start:]):
        if isinstance(entry, Given) and rules.seats[entry.unit] != seat and entry.order != RESIGN:
            if entry.question and (entry.unit, entry.question) in sealed:
                sealed.remove((entry.unit, entry.question))
                continue
            if entry.question is None or rules.questions[entry.question].secret:
                continue
            if disguise := rules.questions[entry.question].disguise:
                if (seen := disguise(entry.order)) is None:
                    continue
                entry = replace(entry, order=seen)
        if isinstance(entry, Drawn) and entry.masked is not None and rules.seats[entry.unit] != seat:
            known.append(replace(entry, outcome=entry.masked))
        else:
            known.append(entry)
    return known[::-1]


def _without_needless_defaults(game: "Game", entries: Sequence[Entry]) -> list[Entry]:
    """One moment's entries. A default stays only if a later line could be taken for it.

    So does one before a plan or a resignation, which take effect once the lines above them have.
    """
    kept: list[Entry] = []
    later_verbs: dict[str, set[str]] = {}
    plan_follows = False
    questions = game._rules.questions
    for entry in reversed(entries):
        if isinstance(entry, Given):
            later = later_verbs.setdefault(entry.unit, set())
            if entry.question is None:
                plan_follows = True
            elif entry.is_default and not plan_follows and later.isdisjoint(questions[entry.question].verbs):
                continue
            later.add(entry.order.verb)
        kept.append(entry)
    return kept[::-1]


def _texts(game: "Game", entries: Sequence[Entry]) -> list[str]:
    """One moment's entries as text, with a run of like rolls on one line."""
    texts = []
    for chance, run in groupby(
        entries, lambda entry: (entry.kind, entry.unit) if isinstance(entry, Drawn) else None
    ):
        group = list(run)
        if chance is not None:
            outcomes = [entry.outcome for entry in group if isinstance(entry, Drawn)]
            texts.append(game._rules.notation.write_chance(*chance, outcomes))
        texts += [
            f"{entry.unit} planned {entry.order}" if _is_plan(entry) else f"{entry.unit} {entry.order}"
            for entry in group
            if isinstance(entry, Given)
        ]
    return texts
