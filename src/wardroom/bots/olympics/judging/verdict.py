"""The sum of a rink's trials: how often each point is earned, where the routes run, and what to mend."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from wardroom.bots.olympics.judging import causes
from wardroom.bots.olympics.judging.shapes import EventVerdict, RinkVerdict, RinkWarning, WinRate
from wardroom.bots.olympics.judging.trials import (
    EFFORT,
    NOTHING,
    Outcome,
    play_trial,
    solitaire,
    trials_for,
)
from wardroom.bots.work import Progress, Work
from wardroom.core.programme import ALL_AROUND
from wardroom.core.rules import Json
from wardroom.core.words import counted
from wardroom.olympics.events.event import Event
from wardroom.olympics.rink_files import setup_for
from wardroom.olympics.setup.settings import Setup


def judge(options: Json, *, seeds: int | None = None, effort: int = EFFORT) -> Work[RinkVerdict]:
    """The whole task, a game to a job."""
    trials = trials_for(options, seeds=seeds, effort=effort)
    outcomes: list[Outcome] = []
    for trial in trials:
        outcomes.append((yield partial(play_trial, trial)))
        yield Progress(len(outcomes) / len(trials))
    return sum_up(options, outcomes)


def sum_up(options: Json, outcomes: Sequence[Outcome]) -> RinkVerdict:
    """Of any of the trials. With none, it gives just the warnings that need no play."""
    setup = setup_for(solitaire(options))
    events = setup.course.events
    rows = [_row(event, outcomes, is_only=len(events) == 1) for event in events]
    warnings = [
        warning for event, row in zip(events, rows, strict=True) if (warning := _warning(event, setup, row))
    ]
    no_events: RinkWarning = {
        "event": None,
        "kind": "no-events",
        "text": "This rink has no event, so nobody can score.",
    }
    all_around = [sum(outcome.points.values()) for outcome in outcomes if outcome.goal == ALL_AROUND]
    return {
        "ship": setup.sheet_of(setup.entrants[0]).name,
        "turns": setup.options.turns,
        "games": len(outcomes),
        "score": sum(all_around) / len(all_around) if all_around else None,
        "events": rows,
        "heat": _heat(outcomes, ALL_AROUND),
        "warnings": warnings if events else [no_events],
    }


def _row(event: Event, outcomes: Sequence[Outcome], *, is_only: bool) -> EventVerdict:
    def tally(goal: str) -> WinRate:
        games = [outcome for outcome in outcomes if outcome.goal == goal]
        return {
            "won": sum(outcome.points.get(event.id, 0) for outcome in games),
            "turns": sum(outcome.turns for outcome in games),
        }

    alone = ALL_AROUND if is_only else event.id
    return {
        "id": event.id,
        "name": event.name,
        "all_around": tally(ALL_AROUND),
        "alone": tally(alone),
        "cruising": tally(NOTHING),
        "ever_won": any(event.id in outcome.points for outcome in outcomes),
        "best": max((outcome.best[event.id] for outcome in outcomes), default=0),
        "heat": _heat(outcomes, alone),
    }


def _heat(outcomes: Sequence[Outcome], goal: str) -> dict[str, int]:
    visits = sum((Counter(outcome.visits) for outcome in outcomes if outcome.goal == goal), Counter())
    return dict(sorted(visits.items()))


def _warning(event: Event, setup: Setup, row: EventVerdict) -> RinkWarning | None:
    if not row["ever_won"] and (cause := causes.impossibility(event, setup)):
        kind, text = "impossible", f"{event.name} cannot be won. {cause}"
    elif not row["ever_won"] and (turns := row["alone"]["turns"]):
        kind = "never-won"
        text = f"The coach never won {event.name.lower()} in {counted(turns, 'turn')} of trying. "
        text += causes.shortfall(event, setup, row["best"])
    elif row["cruising"]["won"] == row["cruising"]["turns"] > 0:
        kind, text = (
            "no-effort",
            f"{event.name} takes no effort. A ship that only keeps off the wall wins it every turn.",
        )
    else:
        return None
    return {"event": event.id, "kind": kind, "text": text}
