"""The engine's figures that are compiled in. They all pass through here, so that a change of one recompiles."""

from wardroom.olympics.board.chart import IMPULSES, LONGEST_TURN_MODE, MOVES_ON
from wardroom.olympics.board.hexes import COLUMNS, HEXES
from wardroom.olympics.board.wall import POLE_DAMAGE, WALL_DAMAGE
from wardroom.olympics.movement.maneuvers import HET_GAP
from wardroom.olympics.movement.snow import IMPACT_STRENGTH
from wardroom.olympics.state import BEAM_REST
from wardroom.olympics.tractors.links import REACH
from wardroom.olympics.tractors.rotation import ROTATION_STRENGTH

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
