"""What a game provides, besides its dialect, so that `wardroom play` can run it."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol

from rich.console import RenderableType

from wardroom.core.orders import Order
from wardroom.core.shapes import AnyView
from wardroom.typed.dialect import Dialect


class Screen(Dialect, Protocol):
    @property
    def options(self) -> Mapping[str, Any]:
        """For `wardroom.new`, where the command line gives none."""

    def draw(self, view: AnyView, ascii_only: bool) -> RenderableType: ...

    def left_undone(self, given: Sequence[Order]) -> str | None:
        """From a typed order and the answers that followed it, the first part of a plan that was not done."""


def screen_of(game: str) -> Screen:
    """A game's screen is `SCREEN` in the module of this package that has its name."""
    screen: Screen = import_module(f"wardroom.cli.terminal.screens.{game}").SCREEN
    return screen
