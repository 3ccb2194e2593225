"""Firing arcs, as spans of degrees clockwise from the bow. Both edges belong to the arc."""

from functools import cache, lru_cache

ARCS = {
    "RF": (0, 60),
    "R": (60, 120),
    "RR": (120, 180),
    "LR": (180, 240),
    "L": (240, 300),
    "LF": (300, 360),
    "FA": (300, 60),
    "RA": (120, 240),
    "FX": (240, 120),
    "RX": (60, 300),
    "RS": (0, 180),
    "LS": (180, 360),
    "FH": (270, 90),
    "RH": (90, 270),
    "FP": (270, 90),
    "AP": (90, 270),
    "LP": (210, 30),
    "RP": (330, 150),
    "ALL": (0, 360),
}


@cache
def spans(arc: str) -> tuple[tuple[int, int], ...]:
    """The parts of an arc such as `LF+L+180`, where a number is the one row of hexes on that bearing."""
    return tuple((int(part), int(part)) if part.isdigit() else ARCS[part] for part in arc.split("+"))


def _degrees(first: int, last: int) -> int:
    return last - first + 360 if last < first else last - first


def sector(bearing: float) -> float:
    """One of 24 bearings that lies in just the same arcs, since every arc's edges are multiples of 30 degrees."""
    past_edge = bearing % 30
    return bearing // 30 * 30 + 15 if past_edge else bearing


def bears(arc: str, bearing: float) -> bool:
    return _holds(arc, sector(bearing))


@lru_cache(maxsize=4096)
def _holds(arc: str, bearing: float) -> bool:
    return any((bearing - first) % 360 <= _degrees(first, last) for first, last in spans(arc))


@cache
def width(arc: str) -> int:
    return sum(_degrees(first, last) for first, last in spans(arc))
