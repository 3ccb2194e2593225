"""The events of a game, the poles and areas that follow from them, and the events that are built in."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from wardroom.core.programme import ALL_AROUND
from wardroom.olympics.events.event import MEASURES, Event
from wardroom.olympics.events.lines import read_event


@dataclass(frozen=True, slots=True, eq=False)
class Course:
    events: tuple[Event, ...]
    poles: frozenset[int]
    gates_at: Mapping[int, Sequence[tuple[Event, int]]]
    """For each hex of a gate, its event and its number there."""
    measuring: Mapping[str, Sequence[Event]]
    shooting: Event | None
    """The event of the kind `targets`. A game has at most one."""
    poles_always_pass: bool

    def gates_passed(self, origin: int, target: int, kind: str) -> list[tuple[Event, int]]:
        """Rule 7.2: a gate is passed by entering any of its hexes from another column, or a pole's from any side."""
        here = [(event, gate) for event, gate in self.gates_at.get(target, ()) if event.kind == kind]
        if origin // 100 != target // 100:
            return here
        if origin == target or not self.poles_always_pass:
            return []
        return [(event, gate) for event, gate in here if target in event.gates[gate]]


def lay_out(events: Sequence[Event], *, poles_always_pass: bool = True) -> Course:
    gates_at: dict[int, list[tuple[Event, int]]] = {}
    for event in events:
        for number, (top, bottom) in enumerate(event.gates):
            for at in range(top, bottom + 1):
                gates_at.setdefault(at, []).append((event, number))
    return Course(
        events=tuple(events),
        poles=frozenset(pole for event in events for gate in event.gates for pole in gate),
        gates_at=gates_at,
        measuring={measure: [event for event in events if event.measure == measure] for measure in MEASURES},
        shooting=next((event for event in events if event.kind == "targets"), None),
        poles_always_pass=poles_always_pass,
    )


@cache
def _data(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _built_in(entry: Mapping[str, Any]) -> Event:
    event = read_event(entry["line"])
    return replace(event, goal=entry.get("goal", event.goal))


@cache
def standard_course() -> Course:
    return lay_out([_built_in(event) for event in _data("standard")["events"]])


@cache
def extra_events() -> tuple[Event, ...]:
    """Ours, and off unless they are named."""
    return tuple(_built_in(event) for event in _data("extra")["events"])


@cache
def biathlon() -> Event:
    return _built_in(_data("standard")["biathlon"])


def records_1998() -> dict[str, int]:
    data = _data("standard")
    entries = zip(standard_course().events, data["events"], strict=True)
    return {ALL_AROUND: data["all_around_1998"]} | {
        event.id: entry["record_1998"] for event, entry in entries
    }
