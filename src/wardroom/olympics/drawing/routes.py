"""Where the ships have been, from the frames of a replay."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from wardroom.core.svg import GOLD, INK, PAPER, at, path, seat_colours, tag, text
from wardroom.olympics.drawing.layout import centre
from wardroom.olympics.drawing.rink import tones
from wardroom.olympics.shapes.view import (
    Frame,
    View,
)

_STAR = "M0-8L2.4-3 7.6-2.5 3.7 1.2 4.7 6.5 0 4-4.7 6.5-3.7 1.2-7.6-2.5-2.4-3Z"
_DASHES = (None, "7 4", "1 5")
"""Turns take these in order, so that a route can be followed where it crosses itself."""


def draw_routes(view: View, frames: Sequence[Frame]) -> str:
    """A line for each ship, numbered where each turn starts, and a star where each point was earned."""
    colours, lines, marks = seat_colours(view["seats"]), [], []
    for name, ship in view["units"].items():
        if ship["kind"] == "ship" and not ship["mother"]:
            for turn, hexes in _legs(name, frames):
                lines.append(_line(hexes, colours[ship["seat"]], _DASHES[(turn - 1) % len(_DASHES)]))
                marks.append(_number(turn, hexes[0], colours[ship["seat"]]))
    places = {(frame["turn"], frame["impulse"]): frame["units"] for frame in frames}
    spots = [
        (unit["hex"], tones(view["rink"])[point["event"]])
        for point in view["points"]
        if (unit := places.get((point["turn"], point["impulse"]), {}).get(point["unit"])) and unit["hex"]
    ]
    for spot, stars in groupby(spots, itemgetter(0)):
        x, y = centre(spot)
        marks += [
            at(x + 12 + 13 * n, y - 11, tag("path", d=_STAR, fill=GOLD, stroke=tone, stroke_width=1.5))
            for n, (_, tone) in enumerate(stars)
        ]
    return "".join([*lines, *marks])


def _legs(name: str, frames: Sequence[Frame]) -> list[tuple[int, list[str]]]:
    """Each turn's hexes, from the one where the last turn ended."""
    legs: list[tuple[int, list[str]]] = []
    for turn, moments in groupby(frames, lambda frame: frame["turn"]):
        hexes = [unit["hex"] for frame in moments if (unit := frame["units"].get(name)) and unit["hex"]]
        if hexes:
            legs.append((turn, [spot for spot, _ in groupby([*(legs[-1][1][-1:] if legs else ()), *hexes])]))
    return [(turn, hexes) for turn, hexes in legs if len(hexes) > 1]


def _line(hexes: Sequence[str], colour: str, dashes: str | None) -> str:
    shape = {
        "d": path(map(centre, hexes)),
        "fill": "none",
        "stroke_linejoin": "round",
        "stroke_linecap": "round",
    }
    under = tag("path", stroke=PAPER, stroke_width=5.5, stroke_opacity=0.7, **shape)
    return under + tag("path", stroke=colour, stroke_width=2.6, stroke_dasharray=dashes, **shape)


def _number(turn: int, spot: str, colour: str) -> str:
    disc = tag("circle", r=7.5, fill=PAPER, stroke=colour, stroke_width=2)
    return at(*centre(spot), disc, text(turn, 0, 0, 10, fill=INK, font_weight="bold"))
