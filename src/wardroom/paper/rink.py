"""The rink on paper: white ice, every hex numbered, and the places where snow can fall."""

from collections import Counter
from itertools import product
from math import ceil

from wardroom.core.svg import INK, at, path, tag, text
from wardroom.olympics.board.hexes import HEXES, LETTERS, SNOW_GRID, label, neighbour
from wardroom.olympics.drawing import layout
from wardroom.olympics.drawing.layout import HALF, centre, corners, outline
from wardroom.olympics.drawing.rink import ETCH, draw_areas, draw_gates, draw_nets, draw_poles
from wardroom.olympics.drawing.snow import draw_snow
from wardroom.olympics.movement.snow import STRENGTH, covered_by
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.view.descriptions import describe_course
from wardroom.paper.page import GREY, HEIGHT, OLYMPICS, WIDTH, page

HEX_SIZE = 16
"""Millimetres across the flats, as on the usual map."""
_EDGE, _FOOT = 4, 7
_KEY = ("A to F are the six directions.", "Black dots are poles.", "The heavy line is the wall.")
_FALLS = (
    "Blue figures mark where a",
    "snowball or the puck falls",
    "on those two dice: across,",
    "then down.",
)


def _on_grid(setup: Setup) -> bool:
    return setup.options.snowballs == "grid"


def _ice(setup: Setup) -> str:
    course = describe_course(setup.course)
    lying = Counter(label(spot) for ball in setup.snow for spot in covered_by(ball))
    grid = [spot for spot in sorted(SNOW_GRID) if _on_grid(setup) and label(spot) not in lying]
    sides = "".join(path([corners(spot)[5], *corners(spot)[:3]]) for spot in HEXES)
    numbers = (text(label(spot), centre(spot)[0], centre(spot)[1] - HALF + 3.6, 4.4) for spot in HEXES)
    falls = (text(f"{spot // 600}·{spot % 100 // 4}", *centre(spot), 7.5) for spot in grid)
    return "".join(
        [
            draw_areas(course),
            draw_snow({spot: STRENGTH * balls for spot, balls in lying.items()}),
            tag("path", d=sides, fill="none", stroke=GREY, stroke_width=0.35),
            tag("path", d=outline(HEXES), fill="none", stroke=INK, stroke_width=2, stroke_linecap="round"),
            tag("g", *numbers, fill=GREY),
            tag("g", *falls, fill=ETCH, font_weight="bold"),
            draw_gates(course),
            draw_nets(course),
            draw_poles(course),
        ]
    )


def _compass() -> str:
    middle = HEXES[len(HEXES) // 2 + 15]
    x, y = centre(middle)
    ways = [centre(neighbour(middle, direction)) for direction in range(6)]
    spokes = "".join(path([(0, 0), ((across - x) / 3, (down - y) / 3)]) for across, down in ways)
    letters = (
        text(letter, (a - x) / 2, (b - y) / 2, 4.5) for letter, (a, b) in zip(LETTERS, ways, strict=True)
    )
    return tag("path", d=spokes, stroke=INK, stroke_width=0.4) + tag(
        "g", *letters, font_weight="bold", fill=INK
    )


def _window(ice: str, left: float, top: float, scale: float, width: float) -> str:
    """The part of the ice that fits on a page, from this corner."""
    height = HEIGHT - _FOOT
    box = f"{left:.2f} {top:.2f} {width / scale:.2f} {height / scale:.2f}"
    return tag("svg", ice, viewBox=box, width=width, height=height)


def on_one_page(setup: Setup) -> list[str]:
    scale = (HEIGHT - _FOOT) / (layout.HEIGHT + 2 * _EDGE)
    width = (layout.WIDTH + 2 * _EDGE) * scale
    lines = _KEY + _FALLS if _on_grid(setup) else _KEY
    key = (text(line, 0, 22 + 4 * number, 2.4, fill=INK) for number, line in enumerate(lines))
    aside = at((width + WIDTH) / 2, 20, _compass(), *key)
    return [page("The rink", OLYMPICS, _window(_ice(setup), -_EDGE, -_EDGE, scale, width), aside)]


def in_pieces(setup: Setup) -> list[str]:
    """They meet edge to edge."""
    scale, ice = HEX_SIZE / (2 * HALF), _ice(setup)
    across, down = WIDTH / scale, (HEIGHT - _FOOT) / scale
    rows, columns = ceil((layout.HEIGHT + 2 * _EDGE) / down), ceil((layout.WIDTH + 2 * _EDGE) / across)
    cut = tag("rect", width=WIDTH, height=HEIGHT - _FOOT, fill="none", stroke=GREY, stroke_width=0.2)
    return [
        page(
            f"The rink, row {row + 1} of {rows}, piece {column + 1} of {columns}",
            OLYMPICS,
            _window(ice, column * across - _EDGE, row * down - _EDGE, scale, WIDTH),
            cut,
            at(WIDTH - 30, 30, _compass()) if column == columns - 1 and row == 0 else "",
        )
        for row, column in product(range(rows), range(columns))
    ]
