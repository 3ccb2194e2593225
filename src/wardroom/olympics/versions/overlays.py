"""A ship's or weapon's figures as some version of the rules had them.

The data files hold the newest figures. Where version N had others, a file of the same path under `superseded/N/`
states what differs from version N + 1. Its key `without` lists the dotted keys that version N did not have.
"""

import tomllib
from pathlib import Path
from typing import Any

from wardroom.olympics.versions.rulings import NEWEST

GAME_FOLDER = Path(__file__).parents[1]
SUPERSEDED = Path(__file__).with_name("superseded")


def figures_in(file: Path, version: int) -> dict[str, Any]:
    """The contents of one of the game's data files, with the overlays back to `version`."""
    figures = _read(file)
    for older in reversed(range(version, NEWEST)):
        overlay = SUPERSEDED / str(older) / file.relative_to(GAME_FOLDER)
        if overlay.exists():
            changes = _read(overlay)
            for dotted_key in changes.pop("without", ()):
                _remove(figures, dotted_key)
            _lay_over(figures, changes)
    return figures


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def _remove(table: dict[str, Any], dotted_key: str) -> None:
    *parents, key = dotted_key.split(".")
    for parent in parents:
        table = table[parent]
    del table[key]


def _lay_over(table: dict[str, Any], changes: dict[str, Any]) -> None:
    """Tables merge, and any other value is replaced. A key keeps its place, since order settles some ties."""
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(table.get(key), dict):
            _lay_over(table[key], value)
        else:
            table[key] = value
