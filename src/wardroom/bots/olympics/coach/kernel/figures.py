"""The engine's figures that are compiled in. They all pass through here, so that a change of one recompiles."""

from wardroom.olympics.chart import IMPULSES, LONGEST_TURN_MODE, MOVES_ON
from wardroom.olympics.hexes import COLUMNS, HEXES
from wardroom.olympics.links import REACH
from wardroom.olympics.maneuvers import HET_GAP
from wardroom.olympics.snow import IMPACT_STRENGTH
from wardroom.olympics.state import BEAM_REST
from wardroom.olympics.tractors import ROTATION_STRENGTH
from wardroom.olympics.wall import POLE_DAMAGE, WALL_DAMAGE

__all__ = [
    "BEAM_REST",
    "COLUMNS",
    "HET_GAP",
    "HEXES",
    "IMPACT_STRENGTH",
    "IMPULSES",
    "LONGEST_TURN_MODE",
    "MOVES_ON",
    "POLE_DAMAGE",
    "REACH",
    "ROTATION_STRENGTH",
    "WALL_DAMAGE",
]
