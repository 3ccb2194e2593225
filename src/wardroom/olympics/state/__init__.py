"""The pieces on the rink. Times are on the clock: impulses counted from the start of the game."""

from wardroom.olympics.state.parts import (
    ALL_ROUND,
    AT_REST,
    BEAM_REST,
    Blow,
    Hit,
    Motion,
    Plot,
    Power,
    Source,
)
from wardroom.olympics.state.pieces import PUCK, Course, Link, Puck, Pull, Seeker, Web, disguised, in_words
from wardroom.olympics.state.rink import Point, Rink, added
from wardroom.olympics.state.ship import STUN, Ship

__all__ = [
    "ALL_ROUND",
    "AT_REST",
    "BEAM_REST",
    "PUCK",
    "STUN",
    "Blow",
    "Course",
    "Hit",
    "Link",
    "Motion",
    "Plot",
    "Point",
    "Power",
    "Puck",
    "Pull",
    "Rink",
    "Seeker",
    "Ship",
    "Source",
    "Web",
    "added",
    "disguised",
    "in_words",
]
