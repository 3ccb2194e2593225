"""What lies on the ice and slows a ship."""

from collections.abc import Mapping, Sequence

from wardroom.core.svg import GOLD, PAPER, tag, text
from wardroom.olympics.drawing.layout import RADIUS, centre, outline, patch
from wardroom.olympics.drawing.rink import ETCH
from wardroom.olympics.shapes.view import WebView


def draw_snow(snow: Mapping[str, int]) -> str:
    """A drift in each hex, with its depth."""
    points = [centre(spot) for spot in snow]
    shadows = (tag("circle", cx=x + 1, cy=y + 2, r=RADIUS + 0.5) for x, y in points)
    drifts = (tag("circle", cx=x, cy=y, r=RADIUS + 0.5) for x, y in points)
    depths = (text(depth, x, y, 8) for (x, y), depth in zip(points, snow.values(), strict=True))
    return tag("g", *shadows, fill="#9dc0db") + tag("g", *drifts, fill=PAPER) + tag("g", *depths, fill=ETCH)


def draw_webs(webs: Sequence[WebView]) -> str:
    return "".join(
        tag("path", d=patch(web["hexes"]), fill=GOLD, fill_opacity=0.55 if web["hard"] else 0.25)
        + tag("path", d=outline(web["hexes"]), fill="none", stroke="#96690a", stroke_dasharray="2 2")
        for web in webs
    )
