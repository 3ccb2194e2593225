"""The referee's figures that a seat may see, in the engine's own terms, so that a view can be made a game again.

It takes only the fields that `state/` marks `Public` or `Owners`, and those that are named here.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from wardroom.core.rules import Json
from wardroom.olympics.energy.allocation import Allocation, energy_order
from wardroom.olympics.plans.planner import alerts_of
from wardroom.olympics.setup.settings import write_setup
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.state.visibility import Mark, paths_marked

BY_PAIR = ("passed", "tallies", "closest")
_SCALARS = frozenset({bool, int, float, str, type(None)})


def books(rink: Rink, seat: str | None) -> Json:
    return {
        "settings": [list(setting) for setting in write_setup(rink.setup, secrets=False)],
        "craft": {name: ship.sheet.id for name, ship in rink.ships.items() if ship.mother},
        "rink": {"step": rink.step, "unit": rink.unit} | _read(rink, Mark.PUBLIC),
        "by_pair": {name: [[*key, value] for key, value in getattr(rink, name).items()] for name in BY_PAIR},
        "lineup": [ship.name for ship in rink.lineup],
        "pending": [
            [
                decision.question,
                list(decision.units),
                str(decision.default),
                _plain(decision.about),
                sorted(decision.answers),
            ]
            for decision in rink.pending
        ],
        "puck": _read(rink.puck, Mark.PUBLIC),
        "seekers": [_read(seeker, Mark.PUBLIC) for seeker in rink.seekers.values()],
        "ships": {name: _read(ship, Mark.PUBLIC) for name, ship in rink.ships.items()},
        "guns": {name: _guns_in_sight(ship) for name, ship in rink.ships.items()},
        "own": {
            name: {
                "ship": _read(ship, Mark.OWNERS),
                "power": _read(ship.power, Mark.OWNERS),
                "allocation": _written(ship.power.allocation),
                "last_allocation": _written(ship.last_allocation),
                "roles": {
                    other.name: list(other.role) for other in rink.seekers.values() if other.owner == name
                },
                "courses": {
                    other.name: list(other.course)
                    for other in rink.seekers.values()
                    if other.owner == name and other.course
                },
                "alerts": _plain(alerts_of(rink, name)),
            }
            for name, ship in rink.ships.items()
            if ship.seat == seat
        },
    }


@lru_cache(maxsize=4096)
def _written(allocation: Allocation) -> str:
    return str(energy_order(allocation))


def _guns_in_sight(ship: Ship) -> list[list[Any]]:
    """When each last fired, and its rounds. Sorted, since their order may follow from their secret loads."""
    return sorted([gun.system, gun.last, gun.used, gun.rounds] for gun in ship.guns)


def _read(piece: object, mark: Mark) -> Json:
    kind: type = type(piece)
    return {
        name: value if type(value := get(piece)) in _SCALARS else _plain(value)
        for name, get in _getters(kind, mark)
    }


@cache
def _getters(kind: type, mark: Mark) -> list[tuple[str, Callable[[object], Any]]]:
    return [(name, attrgetter(path)) for name, path in paths_marked(kind, mark).items()]


def _plain(value: Any) -> Any:
    """A copy with lists for tuples. Most containers hold only scalars, and are copied in one call."""
    if isinstance(value, tuple):
        is_flat = _SCALARS.issuperset(map(type, value))
        return list(value) if is_flat else [_plain(item) for item in value]
    if isinstance(value, dict):
        is_flat = _SCALARS.issuperset(map(type, value.values()))
        return dict(value) if is_flat else {key: _plain(item) for key, item in value.items()}
    return value
