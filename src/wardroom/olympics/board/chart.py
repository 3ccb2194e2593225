"""The impulse chart and the turn mode chart."""

from bisect import bisect_right
from functools import cache

IMPULSES = 32
TOP_SPEED = 31
LONGEST_TURN_MODE = 8

MOVES_ON = tuple(
    tuple(
        impulse > 0 and speed * impulse // 32 > speed * (impulse - 1) // 32 for impulse in range(IMPULSES + 1)
    )
    for speed in range(IMPULSES + 1)
)
"""`MOVES_ON[speed][impulse]`."""

# The lowest speed that needs 1, 2, 3... hexes between turns. At speed 1 a ship needs none.
TURN_CATEGORIES = {
    "shuttle": (1, 12, 24),
    "AA": (2, 9, 17, 25),
    "A": (2, 7, 13, 20, 27),
    "B": (2, 6, 11, 16, 22, 29),
    "C": (2, 5, 10, 15, 21, 28),
    "D": (2, 5, 9, 13, 18, 25),
    "E": (2, 4, 7, 11, 15, 21, 30),
    "F": (2, 4, 6, 10, 14, 18, 24, 30),
}


@cache
def turn_modes(category: str) -> tuple[int, ...]:
    """The hexes needed between turns, by speed."""
    return tuple(bisect_right(TURN_CATEGORIES[category], speed) for speed in range(IMPULSES + 1))


def write_moment(turn: int, impulse: int) -> str:
    return f"{turn}.{impulse:02}"


def write_clock(clock: int) -> str:
    """The moment of an impulse counted from the start of the game."""
    turns, impulse = divmod(clock - 1, IMPULSES)
    return write_moment(turns + 1, impulse + 1)
