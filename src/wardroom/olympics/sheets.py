"""Ship sheets, read from the data files in `ships/`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wardroom.olympics.amounts import read_amount
from wardroom.olympics.chart import turn_modes

_FOLDER = Path(__file__).with_name("ships")
WARP_ENGINES = ("left-warp", "right-warp", "centre-warp")


@dataclass(frozen=True, slots=True)
class System:
    """A row of like boxes on a sheet. `ships/systems.toml` explains the fields."""

    id: str
    name: str
    group: str
    hit: str
    boxes: int
    repair: int = 0
    rank: int = 0
    hold: int = 0
    arc: str = "ALL"
    track: tuple[int, ...] = ()
    """For a rated system, the rating of each box, best first."""


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    id: str
    name: str
    blurb: str
    sourced: str
    reconstructed: str
    shields: tuple[int, ...]
    crew: int
    move_cost: int
    turn_category: str
    turn_modes: tuple[int, ...]
    breakdown: int
    het_bonuses: int
    doubles: bool
    systems: Mapping[str, System]
    struck_by: Mapping[str, tuple[System, ...]]
    """The systems that each result on the damage chart can destroy."""
    boxes: Mapping[str, int]
    """The boxes of an undamaged ship, with 0 for each kind that it lacks."""


@cache
def fleet() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml") if path.stem != "systems"))


@cache
def sheet(ship_type: str) -> Sheet:
    return read_sheet(ship_type, (_FOLDER / f"{ship_type}.toml").read_text(encoding="utf-8"))


@cache
def _kinds() -> dict[str, dict[str, Any]]:
    return tomllib.loads((_FOLDER / "systems.toml").read_text(encoding="utf-8"))


def read_sheet(ship_type: str, text: str) -> Sheet:
    data, kinds = tomllib.loads(text), _kinds()
    systems = [System(name, boxes=count, **kinds[name]) for name, count in data.pop("boxes").items()]
    systems += [
        System(name, boxes=len(track), track=tuple(track), **kinds[name])
        for name, track in data.pop("tracks").items()
    ]
    for name, mount in data.pop("weapons").items():
        kind = kinds[mount["kind"]]
        title = kind["name"] if name == mount["kind"] else f"{kind['name']} ({name.removesuffix('-phaser')})"
        systems.append(System(name, boxes=mount["count"], arc=mount["arc"], **{**kind, "name": title}))
    return Sheet(
        id=ship_type,
        shields=tuple(data.pop("shields")),
        move_cost=read_amount(data.pop("move_cost")),
        turn_modes=turn_modes(data["turn_category"]),
        systems={each.id: each for each in systems},
        struck_by={each.hit: tuple(other for other in systems if other.hit == each.hit) for each in systems},
        boxes={name: 0 for name, kind in kinds.items() if kind["group"] != "weapons"}
        | {each.id: each.boxes for each in systems},
        **data,
    )
