"""The figures of the movement rule: postures, range, and what range does to hits."""

from collections.abc import Iterable

POSTURES = {"close": -1, "medium": 0, "long": 1}
HEADINGS = {"close": "Turn toward the enemy", "medium": "Turn broadside", "long": "Turn away"}
PLUNGE_SINKS = 61
TURNS_TO_BREAK_OFF = 3


def range_of(postures: Iterable[str]) -> str:
    """Rule 1.2: add the postures. Below zero is close, zero is medium, above zero is long."""
    total = sum(POSTURES[posture] for posture in postures)
    return "close" if total < 0 else "long" if total > 0 else "medium"


def at_range(hits: int, distance: str) -> int:
    """Rule 1.5: doubled at close range; halved at long, rounded down but never below 1."""
    if distance == "close":
        return 2 * hits
    return max(1, hits // 2) if distance == "long" else hits
