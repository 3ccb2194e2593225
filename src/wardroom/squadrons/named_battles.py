"""Rule 3.5: battles from history, each a file in data/battles/ with its ships and its handicap."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from wardroom.core.words import choice
from wardroom.squadrons.fleet import Warship, read_fleet
from wardroom.squadrons.tabular import DATA


class NamedBattle(NamedTuple):
    id: str
    title: str
    year: int
    story: str
    ships: tuple[Warship, ...]
    head_starts: tuple[tuple[str, float], ...]
    """The handicap: a navy, and the points with which it begins."""


@cache
def named_battles() -> Mapping[str, NamedBattle]:
    """By id, earliest first."""
    battles = []
    for path in (DATA / "battles").glob("*.toml"):
        entry = tomllib.loads(path.read_text("utf-8"))
        battles.append(
            NamedBattle(
                id=path.stem,
                title=entry["title"],
                year=entry["year"],
                story=entry["story"],
                ships=read_fleet(entry["ships"]),
                head_starts=tuple(entry["head_start"].items()),
            )
        )
    return {battle.id: battle for battle in sorted(battles, key=lambda battle: (battle.year, battle.id))}


def read_named_battle(text: str) -> NamedBattle:
    """`River Plate` reads as `river-plate`."""
    return named_battles()[choice("-".join(text.split()), "The battle", named_battles())]
