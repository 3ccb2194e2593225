"""Finding a game's part of another package by the game's name, so that no list of such parts is kept."""

from importlib import import_module
from typing import Any


def optional(module: str, name: str) -> Any:
    """The module's attribute `name`, or None if there is no such module."""
    try:
        return getattr(import_module(module), name)
    except ModuleNotFoundError as error:
        if f"{module}.".startswith(f"{error.name}."):  # the module itself, and not one that it imports
            return None
        raise
