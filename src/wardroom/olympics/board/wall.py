"""Rules 5.1 and 5.2: where a step ends, given the wall."""

from functools import cache

from wardroom.olympics.board.hexes import COLUMNS, ON_MAP, neighbour

WALL_DAMAGE = 5
POLE_DAMAGE = 2


def step(at: int, direction: int) -> tuple[int, bool]:
    """The hex in which a step ends, and whether it hit the wall on the way."""
    target = neighbour(at, direction)
    if target in ON_MAP:
        return target, False
    if direction in (0, 3):
        return at, True
    if 1 <= target // 100 <= COLUMNS:
        return at + (100 if direction < 3 else -100), True
    along = at + (-1 if direction in (1, 5) else 1)
    return along if along in ON_MAP else at, True


@cache
def is_within_a_step(at: int) -> bool:
    """Whether a step from this hex hits the wall in some direction."""
    return any(neighbour(at, direction) not in ON_MAP for direction in range(6))
