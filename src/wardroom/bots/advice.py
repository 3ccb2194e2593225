"""What a bot says when it is asked for a hint."""

from collections.abc import Callable
from typing import NamedTuple

Stop = Callable[[], bool]
"""Whether the thinking should stop."""


class Cancelled(Exception):
    """The thinking was told to stop."""


class Advice(NamedTuple):
    order: str
    expected: float
    """In the Olympics, the seat's score at the end of the game."""
    reason: str
    """A sentence or a few."""
    path: tuple[str, ...] = ()
    """The hexes that the ship would pass in the rest of this turn, from its own."""
    positions: int = 0
    """How many were looked at."""
