"""Squadrons in a terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import RenderableType

from wardroom.cli.terminal.screens.battle import draw_battle
from wardroom.core.orders import Order
from wardroom.squadrons.shapes.view import View
from wardroom.typed.squadrons.dialect import SquadronsDialect

_KEY = """\
A ship's row gives its guns, the points for sinking it, and the hits that it can still take. A card with \
its number in brackets cannot be played now: type the number to see why."""


class SquadronsScreen(SquadronsDialect):
    @property
    def options(self) -> Mapping[str, Any]:
        return {}

    def draw(self, view: View, ascii_only: bool) -> RenderableType:
        return draw_battle(view, ascii_only)

    def help(self, view: View) -> str:
        return f"{super().help(view)}\n\n{_KEY}"

    def left_undone(self, given: Sequence[Order]) -> None:
        """This game has no plans."""


SCREEN = SquadronsScreen()
