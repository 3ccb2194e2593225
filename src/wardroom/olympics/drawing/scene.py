"""A whole position: the rink under a heading, and the scores."""

from collections.abc import Sequence

from wardroom.core.svg import GOLD, NAVY, PAPER, at, picture, pill, seat_colours, tag, text, text_width
from wardroom.core.words import all_of, counted
from wardroom.olympics.drawing.layout import HEIGHT, WIDTH
from wardroom.olympics.drawing.rink import WALL, draw_rink
from wardroom.olympics.drawing.routes import draw_routes
from wardroom.olympics.drawing.snow import draw_snow, draw_webs
from wardroom.olympics.drawing.units import draw_units
from wardroom.olympics.shapes.view import Frame, View

_HEAD, _LINE = 38, 24


def draw(view: View, frames: Sequence[Frame] = ()) -> str:
    """With the frames of a replay, it shows the routes too."""
    width, below = round(WIDTH + 2 * WALL), round(_HEAD + HEIGHT + WALL + 22)
    height = below + _LINE * len(view["seats"])
    rink = draw_rink(view["rink"], draw_snow(view["snow"]), draw_webs(view["webs"]))
    layers = rink, draw_routes(view, frames), draw_units(view)
    return picture(
        f"Winter Olympics: {_status(view)}",
        width,
        height,
        tag("rect", width=width, height=height, rx=14, fill=NAVY),
        at(WALL, _HEAD + WALL, *layers),
        text("Winter Olympics", WALL, 23, 18, "start", fill=PAPER, font_weight="bold"),
        text(_status(view), width - WALL, 23, 14, "end", fill=GOLD),
        at(WALL, below, _scores(view)),
    )


def _status(view: View) -> str:
    if view["over"]:
        won = len(view["seats"]) > 1 and view["winners"]
        return f"Won by {all_of(view['winners'])}" if won else "The game is over"
    if not view["turn"]:
        return "Setting up"
    turn, turns = view["turn"], view["options"]["turns"]
    when = f"Turn {turn} of {turns}" if turn <= turns else f"Tie-break, turn {turn}"
    return f"{when}, impulse {view['impulse']}" if view["impulse"] else f"{when}, energy"


def _scores(view: View) -> str:
    column = max(text_width(seat, 11) for seat in view["seats"]) + 22
    parts = []
    for line, (seat, colour) in enumerate(seat_colours(view["seats"]).items()):
        own, y = [point for point in view["points"] if point["seat"] == seat], line * _LINE
        won = [
            f"{event['name']} {points:g}"
            for event in view["rink"]["events"]
            if (points := sum(point["worth"] for point in own if point["event"] == event["id"]))
        ]
        total = counted(f"{view['scores'][seat]:g}", "point")
        parts += [
            pill(seat, (text_width(seat, 11) + 11) / 2, y, 11, colour),
            text(total, column, y, 13, "start", fill=PAPER, font_weight="bold"),
            text(" · ".join(won), column + 90, y, 12, "start", fill="#a9c6ea"),
        ]
    return "".join(parts)
