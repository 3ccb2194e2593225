"""What a game provides so that `wardroom play` can run it. A screen sees only a seat's view."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from rich.console import RenderableType

from wardroom.cli.menus import Menu
from wardroom.core.orders import Order
from wardroom.core.rules import Json


class Screen(Protocol):
    game: str

    @property
    def options(self) -> Mapping[str, Any]:
        """For `wardroom.new`, where the command line gives none."""

    def draw(self, view: Json, ascii_only: bool) -> RenderableType: ...

    def help(self, view: Json) -> str: ...

    def hint(self, view: Json, legal: Sequence[Order]) -> str:
        """What to type now."""

    def menu(self, view: Json, legal: Sequence[Order]) -> Menu | None:
        """What a number picks, where the drawing or the hint has numbered things."""

    def default(self, view: Json) -> str:
        """The order that an empty line gives."""

    def order_for(self, typed: str, view: Json) -> str:
        """The order that a typed line means."""

    def left_undone(self, given: Sequence[Order]) -> str | None:
        """From a typed order and the answers that followed it, the first part of a plan that was not done."""
