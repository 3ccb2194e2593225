"""The events, as the compiled search knows them."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wardroom.bots.olympics.coach.kernel import layout
from wardroom.bots.olympics.coach.kernel.layout import (
    LEVELS,
    Record,
    place_of,
)
from wardroom.bots.olympics.goals import PACES, moves_to_win, shortest_tour
from wardroom.olympics.board.hexes import HEXES
from wardroom.olympics.events.event import FACING_CHANGES, HEXES_MOVED, MOVES_LOST, SIDESLIPS, Event
from wardroom.olympics.state import Rink, Ship

_KINDS = {"gates": layout.GATES, "nets": layout.NETS, "most": layout.MOST, "targets": layout.TARGETS}
_MEASURES = {
    FACING_CHANGES: layout.FACING_CHANGES,
    MOVES_LOST: layout.MOVES_LOST,
    HEXES_MOVED: layout.HEXES_MOVED,
    SIDESLIPS: layout.SIDESLIPS,
}
_STEADY = (HEXES_MOVED, SIDESLIPS)
"""These grow at a known pace and run long, so each is a task and never an axis."""


def playable(rink: Rink, ship: Ship, events: Sequence[Event]) -> list[Event]:
    """A position has room for eight. Of more, it takes those still open that need fewest moves from here."""
    if len(events) <= layout.MOST_EVENTS:
        return list(events)
    nearest = sorted(events, key=lambda event: (event.id in rink.taken, moves_to_win(rink, ship, event)))
    return [event for event in events if event in nearest[: layout.MOST_EVENTS]]


def set_events(w: Record, rink: Rink, events: Sequence[Event]) -> None:
    tallies = [
        number for number, event in enumerate(events) if event.measure and event.measure not in _STEADY
    ]
    w["events"], w["axes"], w["tasks"] = len(events), [*tallies, -1, -1][:2], 1
    for number, event in enumerate(events):
        w["kind"][number], w["size"][number] = _KINDS[event.kind], len(event.gates)
        w["ordered"][number] = event.ordered
        for gate, (top, bottom) in enumerate(event.gates):
            bit = np.uint64(1 << 8 * number + gate).astype(np.int64)
            for at in range(top, bottom + 1):
                w["gates"][place_of(at)] |= bit
            if rink.setup.rulings.poles_always_pass:
                for pole in (top, bottom):
                    w["gates_along"][place_of(pole)] |= bit
        if event.measure:
            _set_tally(w, number, event)
        if number not in tallies[:2] and event.kind != "targets":
            _add_tasks(w, number, event)


def _set_tally(w: Record, number: int, event: Event) -> None:
    assert event.measure
    w["judged"][_places(event.area)] |= 1 << number
    w["measure"][number] = _MEASURES[event.measure]
    w["measuring"][_MEASURES[event.measure]] |= 1 << number
    w["pace"][number] = PACES[event.measure] if event.measure in _STEADY else 0
    w["unit"][number] = 2 if event.measure == MOVES_LOST else 1


@lru_cache(maxsize=64)
def _places(area: frozenset[int] | None) -> list[int]:
    return [place_of(at) for at in area or HEXES]


def _add_tasks(w: Record, number: int, event: Event) -> None:
    """Gates in any order are taken along the shortest way through them, so what is left is a run at one end."""
    count = len(event.gates)
    if event.ordered:
        runs = [frozenset(range(first, count)) for first in reversed(range(count))]
    elif event.kind == "gates":
        across, _ = shortest_tour(event.gates, ordered=False)
        runs = [frozenset(run) for size in range(1, count + 1) for run in (across[:size], across[-size:])]
    elif event.kind == "nets":
        runs = [*(frozenset([net]) for net in range(count)), frozenset(range(count))]
    else:
        runs = [frozenset(range(size)) for size in range(1, LEVELS)]
    tasks = {run: int(w["tasks"]) + place for place, run in enumerate(dict.fromkeys(runs))}
    w["tasks"] += len(tasks)

    def task_for(left: frozenset[int]) -> int:
        return next(task for run, task in tasks.items() if left <= run) if left else 0

    for run, task in tasks.items():
        w["task_event"][task] = number
        for done in range(8):
            if event.kind == "most":
                left = frozenset(range(len(run) - done))
            else:
                left = frozenset() if event.kind == "nets" and done in run else run - {done}
            w["task_after"][task][done] = task_for(left)
    for progress in range(LEVELS if event.kind == "most" else 1 << count):
        bits = frozenset(bit for bit in range(count) if progress >> bit & 1)
        left = {"most": frozenset(range(progress)), "nets": bits, "gates": frozenset(range(count)) - bits}[
            event.kind
        ]
        w["task_of"][number][progress] = task_for(left)
