"""Where hexes lie in a drawing. The ice runs from (0, 0) to (WIDTH, HEIGHT)."""

from collections.abc import Iterable
from math import sqrt

from wardroom.core.svg import Point, path
from wardroom.olympics.board.hexes import COLUMNS, ROWS, neighbour

RADIUS = 12.0
"""From a hex's centre to a corner."""
HALF = RADIUS * sqrt(3) / 2
"""From its centre to a side."""
WIDTH, HEIGHT = RADIUS * (1.5 * COLUMNS + 0.5), HALF * (2 * ROWS + 1)
_CORNERS = ((-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1), (-1, 0))
"""The side that faces direction N runs from corner N to the next."""


def centre(at: int | str) -> Point:
    """Even columns lie half a hex lower."""
    column, row = divmod(int(at), 100)
    return RADIUS * (1.5 * column - 0.5), HALF * (2 * row - column % 2)


def corners(at: int | str) -> list[Point]:
    x, y = centre(at)
    return [(x + across * RADIUS, y + down * HALF) for across, down in _CORNERS]


def patch(hexes: Iterable[int | str]) -> str:
    """The `d` of a path that fills these hexes."""
    return "".join(path(corners(at), closed=True) for at in hexes)


def outline(hexes: Iterable[int | str]) -> str:
    """The `d` of a path along the sides that these hexes do not share."""
    inside = set(map(int, hexes))
    return "".join(
        path([corners(at)[side], corners(at)[(side + 1) % 6]])
        for at in sorted(inside)
        for side in range(6)
        if neighbour(at, side) not in inside
    )
