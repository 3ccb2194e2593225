"""Rule 1.1: the hex grid. A hex is the integer CCRR, and a direction is 0 (A, up) to 5 (F), clockwise."""

from functools import lru_cache

from wardroom.core.errors import MalformedOrder
from wardroom.core.words import quoted

COLUMNS, ROWS = 42, 30
LETTERS = "ABCDEF"
SIDES = ("front", "front right", "rear right", "rear", "rear left", "front left")
"""Shields 1 to 6."""
NOWHERE = 0

HEXES = tuple(100 * column + row for column in range(1, COLUMNS + 1) for row in range(1, ROWS + 1))
ON_MAP = frozenset(HEXES)
EDGE = tuple(at for at in HEXES if at // 100 in (1, COLUMNS) or at % 100 in (1, ROWS))
SNOW_GRID = frozenset(600 * across + 4 * down for across in range(1, 7) for down in range(1, 7))
"""Rule 6.1: where a snowball's centre can fall."""

_OFFSETS = ((-1, 100, 101, 1, -99, -100), (-1, 99, 100, 1, -100, -101))  # from even columns, from odd ones


def neighbour(at: int, direction: int) -> int:
    """The next hex that way, which may be off the map."""
    return at + _OFFSETS[at // 100 % 2][direction]


def run_from(at: int, direction: int) -> list[int]:
    """The row of hexes from this one to the edge of the map."""
    hexes = []
    while at in ON_MAP:
        hexes.append(at)
        at = neighbour(at, direction)
    return hexes


def direction_to(at: int, next_hex: int) -> int:
    return _OFFSETS[at // 100 % 2].index(next_hex - at)


def axial(at: int) -> tuple[int, int]:
    column, row = divmod(at, 100)
    return column, row - (column + 1) // 2


def _tabulate() -> tuple[dict[int, int], dict[int, int]]:
    """Tables for `distance`: a number for each hex, and the distance for each difference of two such numbers."""
    stride = 4 * (COLUMNS + ROWS)
    numbers = {at: stride * q + s for at in HEXES for q, s in [axial(at)]}
    longest_s = ROWS + COLUMNS // 2
    lengths = {
        stride * q + s: (abs(q) + abs(s) + abs(q + s)) // 2
        for q in range(-COLUMNS, COLUMNS)
        for s in range(-longest_s, longest_s)
    }
    return numbers, lengths


_NUMBER, _LENGTH = _tabulate()


def distance(one: int, other: int) -> int:
    return _LENGTH[_NUMBER[one] - _NUMBER[other]]


@lru_cache(maxsize=1024)
def around(centre: int, reach: int) -> frozenset[int]:
    """The hexes of the map that lie within `reach` of the centre."""
    steps = range(-reach, reach + 1)
    square = [centre + 100 * across + down for across in steps for down in steps]
    return frozenset([at for at in square if at in ON_MAP and distance(centre, at) <= reach])


@lru_cache(maxsize=8192)
def between(one: int, other: int) -> tuple[tuple[int, int], ...]:
    """The hexes that a line crosses between two ends, in pairs that differ where it runs along a hexside."""
    (q1, s1), (q2, s2) = axial(one), axial(other)
    length = distance(one, other)
    points = [(q1 + (q2 - q1) * n / length, s1 + (s2 - s1) * n / length) for n in range(1, length)]
    return tuple((_nearest(q + 1e-6, s + 2e-6), _nearest(q - 1e-6, s - 2e-6)) for q, s in points)


def _nearest(q: float, s: float) -> int:
    cube = (q, s, -q - s)
    rounded = [round(axis) for axis in cube]
    worst = max(range(3), key=lambda axis: abs(rounded[axis] - cube[axis]))
    rounded[worst] -= sum(rounded)
    return 100 * rounded[0] + rounded[1] + (rounded[0] + 1) // 2


def hexsides(facing: int, other: int) -> int:
    """The shorter way round from one facing to another."""
    return (0, 1, 2, 3, 2, 1)[(facing - other) % 6]


def label(at: int) -> str:
    return f"{at:04}"


def read_hex(word: str) -> int:
    if word.isascii() and word.isdigit() and len(word) in (3, 4) and int(word) in ON_MAP:
        return int(word)
    raise MalformedOrder(
        f"{quoted(word)} is not a hex. A hex is a column and a row, from 0101 to {COLUMNS}{ROWS}.", "1.1"
    )


def read_direction(word: str) -> int:
    if len(word) == 1 and word in LETTERS + LETTERS.lower():
        return LETTERS.index(word.upper())
    raise MalformedOrder(f"{quoted(word)} is not a direction. They run clockwise from A (up) to F.", "1.1")
