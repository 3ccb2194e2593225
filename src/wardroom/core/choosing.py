"""What a game lets its players choose for themselves before it starts, such as a ship."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from wardroom.core.shapes import AnyMenu

Choice = Sequence[str]
"""A seat's choice, in the words of the game's settings."""
Choices = Mapping[str, Choice]
"""By seat, the first to choose first. A seat whose choice is not made, or not known, has an empty one."""


class Chosen(TypedDict):
    """What a seat plays with."""

    choice: list[str]
    """As it would be chosen."""
    text: str
    """As it reads."""


@dataclass(frozen=True, kw_only=True)
class Choosing:
    """Each function takes the game's rules as they were set up, with a default for every seat that chooses."""

    menu: Callable[[Any, Sequence[str]], AnyMenu]
    """What is on offer, given the seats that choose."""
    check: Callable[[Any, str, Choices], list[str]]
    """One seat's choice in its one spelling, or a WardroomError. `settle` takes any set of choices that pass."""
    settle: Callable[[Any, Choices], Any]
    """The rules with the choices in force, and any clash between them decided. It rolls nothing."""
    chosen: Callable[[Any], dict[str, Chosen]]
    """By seat."""
