"""Firing arcs, as spans of degrees clockwise from the bow. Both edges belong to the arc."""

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
    "ASTERN": (180, 180),
    "ALL": (0, 359),
}


def bears(arc: str, bearing: int) -> bool:
    """Whether an arc such as `LF+L` covers a bearing."""
    spans = (ARCS[part] for part in arc.split("+"))
    return any((bearing - first) % 360 <= (last - first) % 360 for first, last in spans)
