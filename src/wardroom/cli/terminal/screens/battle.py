"""Squadrons drawn as text: the range, the ships and the hand."""

from rich.cells import cell_len, set_cell_size
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from wardroom.squadrons.shapes.view import HullView, View
from wardroom.typed.squadrons.status import card_text, name_of, situation, standing_of

_BAR = 6


def draw_battle(view: View, ascii_only: bool) -> RenderableType:
    squadrons = [_squadron(view, seat, ".#" if ascii_only else "░█") for seat in view["seats"]]
    parts: list[RenderableType] = [Text(situation(view), style="bold"), Columns(squadrons, padding=(0, 2))]
    return Group(*parts, *([] if view["over"] else [_hand(view)]))


def _squadron(view: View, seat: str, blocks: str) -> Text:
    lines = [Text.assemble((name_of(view, seat), "bold"), f": {standing_of(view, seat)}")]
    names = [name for name, hull in view["ships"].items() if hull["seat"] == seat]
    for name in names:
        ship, hull = view["fleet"][name], view["ships"][name]
        figures = f'{ship["calibre"]:>2}" {ship["points"]:>2}p {_state(hull, blocks)}'
        row = f"{set_cell_size(name, max(map(cell_len, names)))} {figures}"
        lines.append(Text(row, style="dim" if hull["sunk"] else ""))
    return Text("\n").join(lines)


def _state(hull: HullView, blocks: str) -> str:
    if hull["sunk"]:
        return "sunk"
    left, whole = hull["hit_points"] - hull["hits"], hull["hit_points"]
    full = max(1, _BAR * left // whole)
    marks = ["fire"] * len(hull["fires"]) + [mark for mark in ("bridge", "fired") if hull[mark]]
    lost, sound = tuple(blocks)
    return " ".join([sound * full + lost * (_BAR - full), f"{left:>2}/{whole}", *marks])


def _hand(view: View) -> Table:
    """A card that cannot be played now has its number in brackets."""
    hand = Table.grid(padding=(0, 1))
    hand.add_column(justify="right", min_width=3)
    hand.add_column(style="bold", no_wrap=True)
    for number, held in enumerate(view["hand"], 1):
        cells = [f"({number})" if held["why_not"] else f"{number} ", held["card"], card_text(view, held)]
        hand.add_row(*map(Text, cells), style="dim" if held["why_not"] else None)
    return hand
