"""The events of a game, and the poles and areas that follow from them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wardroom.olympics.hexes import HEXES, read_hex

FACING_CHANGES = "facing changes"
MOVES_LOST = "moves lost"
BIATHLON = "biathlon"


@dataclass(frozen=True, slots=True, eq=False)
class Event:
    id: str
    name: str
    rule: str
    goal: str
    kind: str
    gates: tuple[tuple[int, int], ...] = ()
    """Each gate's top and bottom pole."""
    measure: str | None = None
    least: int = 0
    area: frozenset[int] | None = None
    """None is the whole rink."""
    shortest_run: int = 0
    """For the kind `targets`: the fewest hexes of rink that a target crosses. `least` is the damage that scores."""

    def judges(self, at: int) -> bool:
        return self.area is None or at in self.area


@dataclass(frozen=True, slots=True, eq=False)
class Course:
    events: tuple[Event, ...]
    poles: frozenset[int]
    gates_at: Mapping[int, Sequence[tuple[Event, int]]]
    """For each hex of a gate, its event and its number there."""
    measuring: Mapping[str, Sequence[Event]]

    def gates_passed(self, origin: int, target: int, kind: str) -> list[tuple[Event, int]]:
        """Rule 7.2: a gate is passed by entering any of its hexes from another column."""
        if origin // 100 == target // 100:
            return []
        return [(event, gate) for event, gate in self.gates_at.get(target, ()) if event.kind == kind]


def lay_out(events: Sequence[Event]) -> Course:
    gates_at: dict[int, list[tuple[Event, int]]] = {}
    for event in events:
        for number, (top, bottom) in enumerate(event.gates):
            for at in range(top, bottom + 1):
                gates_at.setdefault(at, []).append((event, number))
    return Course(
        events=tuple(events),
        poles=frozenset(pole for event in events for gate in event.gates for pole in gate),
        gates_at=gates_at,
        measuring={
            each: [event for event in events if event.measure == each]
            for each in (FACING_CHANGES, MOVES_LOST)
        },
    )


@cache
def _standard_data() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("standard.toml").read_text(encoding="utf-8"))


@cache
def standard_course() -> Course:
    return lay_out([_read_event(name, data) for name, data in _standard_data()["events"].items()])


@cache
def biathlon() -> Event:
    return _read_event(BIATHLON, _standard_data()["optional"][BIATHLON])


def records_1998() -> dict[str, int]:
    data = _standard_data()
    return {"all-around": data["all_around_1998"]} | {
        name: each["record_1998"] for name, each in data["events"].items()
    }


def _read_event(name: str, data: Mapping[str, Any]) -> Event:
    return Event(
        id=name,
        name=data["name"],
        rule=data["rule"],
        goal=data["goal"],
        kind=data["kind"],
        gates=tuple(_read_pair(gate) for gate in data.get("gates", ())),
        measure=data.get("measure"),
        least=data.get("least", 0),
        area=on_or_below(*_read_pair(data["below"])) if "below" in data else None,
        shortest_run=data.get("shortest_run", 0),
    )


def _read_pair(text: str) -> tuple[int, int]:
    one, _, other = text.partition("-")
    return read_hex(one), read_hex(other)


def on_or_below(left: int, right: int) -> frozenset[int]:
    def centre(at: int) -> tuple[int, int]:
        """Column, and depth in half hexes."""
        return at // 100, 2 * (at % 100) + (at // 100 + 1) % 2

    (x1, y1), (x2, y2) = centre(left), centre(right)
    centres = ((at, *centre(at)) for at in HEXES)
    return frozenset(
        at for at, x, y in centres if x1 <= x <= x2 and (y - y1) * (x2 - x1) >= (y2 - y1) * (x - x1)
    )
