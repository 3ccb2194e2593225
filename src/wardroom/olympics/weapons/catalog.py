"""The kinds of weapon, each read from its data file when it is first needed."""

import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from wardroom.olympics.weapons.base import Weapon

_FOLDER = Path(__file__).with_name("data")


@cache
def kinds() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


def figures(kind: str) -> dict[str, Any]:
    """A file that is `like` another gives only what differs."""
    data = tomllib.loads((_FOLDER / f"{kind}.toml").read_text(encoding="utf-8"))
    return figures(data["like"]) | data if "like" in data else data


@cache
def weapon(kind: str) -> Weapon:
    data = figures(kind)
    rules = import_module(f"wardroom.olympics.weapons.{data['rules']}").RULES if "rules" in data else Weapon
    found: Weapon = rules(kind, data)
    return found
