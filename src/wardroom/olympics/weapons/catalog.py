"""The kinds of weapon, each read from its data file when it is first needed."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from wardroom.olympics.versions.overlays import figures_in
from wardroom.olympics.versions.rulings import NEWEST
from wardroom.olympics.weapons.base import Weapon

_FOLDER = Path(__file__).with_name("data")


@cache
def kinds() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


def figures(kind: str, version: int = NEWEST) -> dict[str, Any]:
    """A file that is `like` another gives only what differs."""
    data = figures_in(_FOLDER / f"{kind}.toml", version)
    return figures(data["like"], version) | data if "like" in data else data


@cache
def weapon(kind: str, version: int = NEWEST) -> Weapon:
    """Play passes its sheet's version. The default serves for what no version changes, such as a name."""
    data = figures(kind, version)
    rules = import_module(f"wardroom.olympics.weapons.{data['rules']}").RULES if "rules" in data else Weapon
    found: Weapon = rules(kind, data | {"version": version})
    return found
