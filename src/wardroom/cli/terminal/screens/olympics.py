"""The Winter Olympics in a terminal."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from rich.text import Text

from wardroom.cli.terminal.screens.rink import draw_rink, unit_marks
from wardroom.core.orders import Order
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.orders import COAST
from wardroom.typed.olympics.dialect import OlympicDialect
from wardroom.typed.olympics.status import status_lines


class OlympicScreen(OlympicDialect):
    @property
    def options(self) -> Mapping[str, Any]:
        return {"ships": ["orion"]}

    def draw(self, view: View, ascii_only: bool) -> Text:
        unwrapped = Text("\n", no_wrap=True, overflow="ignore")
        return unwrapped.join([draw_rink(view, ascii_only), *map(Text, status_lines(view, unit_marks(view)))])

    def left_undone(self, given: Sequence[Order]) -> str | None:
        plan, *answers = given
        if plan.verb != "route":
            return None
        done = map(_kind, answers)
        for kind, run in groupby(plan.args, _kind):
            for item in list(run)[: 1 if kind == "fire" else None]:
                if item != COAST and kind not in done:
                    return str(item)
        return None


def _kind(order: Order) -> str:
    """A route's salvos are given as one order."""
    return "fire" if order.verb == "fire" else order


SCREEN = OlympicScreen()
