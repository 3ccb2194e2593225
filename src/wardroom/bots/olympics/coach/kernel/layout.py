"""The records that the compiled search works on: a position, and the world that it lies in.

A hex here is a place on a padded axial grid, so that a step or the puck's offset is one addition.
"""

from typing import Any

import numpy as np

from wardroom.bots.olympics.coach.kernel.figures import COLUMNS, HEXES, LONGEST_TURN_MODE
from wardroom.olympics.board.hexes import axial

Record = Any
"""One element of a structured array. Compiled code reads its fields as attributes."""

ROW = 64
GRID = (COLUMNS + 8) * ROW
CELLS = len(HEXES)
OFFSETS = 6 * ROW + 7
"""Room for every offset within a beam's reach, counted from the farthest one to the upper left."""
NO_PUCK = 0
MOST_EVENTS, MOST_PLOTS, MOST_TALLY, MOST_AHEAD = 8, 40, 63, 8
SLACKS = 128
"""Room for the moves to spare, from -64 up."""
FAR = 90
"""More moves than any turn has."""

GATES, NETS, MOST, TARGETS = 1, 2, 3, 4
FACING_CHANGES, MOVES_LOST, HEXES_MOVED, SIDESLIPS = 1, 2, 3, 4
SURE = 100
"""The chance of a shot that cannot miss."""
LEVELS = 4
LANES = LEVELS * LEVELS

AHEAD, LEFT, RIGHT, SLIP_LEFT, SLIP_RIGHT, TUMBLE, HET = range(7)
"""A HET to facing N is HET + N."""
MANEUVERS = HET + 6
MOST_SPINS = 16
KEEP, GRAB, ROTATE = 0, 1, 2
"""A rotation toward N is ROTATE + N."""
RELEASE, BUMP = 256, 512
"""To these a shot adds 32 times its direction, and its speed."""


def place_of(at: int) -> int:
    q, s = axial(at)
    return (q + 3) * ROW + s + 24


HEX_AT = {place_of(at): at for at in HEXES}

POSITION = np.dtype(
    [
        ("progress", "i8"),  # a byte for each event: gates passed, nets that count, tally or best shot
        ("key", "i8"),  # the same for positions so alike that only the better is kept
        ("value", "f4"),  # what has been earned on the way here, by its weight
        ("odds", "f4"),  # that every roll on the way has held
        ("weight", "f4"),  # what the next point counts for: the odds, and those of failures that are past
        ("slid", "f4"),  # the weight that comes back after the next point, which a slide would cost
        ("later_weight", "f4"),  # what a point in a later turn counts for
        ("merit", "f4"),  # the value, and what is in view
        ("peril", "f4"),  # what the way here has cost in nearness to rivals, seekers and storms
        ("parent", "i4"),
        ("lost", "u4"),  # a bit for each impulse of the last 32 on which it lost a move in this hex
        ("puck_lost", "u4"),
        ("hex", "i2"),
        ("puck", "i2"),
        ("deed", "i2"),  # what it last did with the puck
        ("glide_left", "i2"),
        ("debt", "i2"),
        ("puck_debt", "i2"),
        ("maneuver", "i1"),
        ("facing", "i1"),
        ("aim", "i1"),
        ("has_moved", "i1"),  # until it has, it aims the way that it faces
        ("count", "i1"),
        ("can_slip", "i1"),
        ("footing", "i1"),
        ("plot", "i1"),
        ("hets", "i1"),
        ("bonuses", "i1"),
        ("het_wait", "i1"),
        ("held", "i1"),
        ("ours", "i1"),  # whether a goal would be this ship's
        ("glide", "i1"),
        ("heading", "i1"),
        ("beams", "i1"),  # ready, beside the one in use
        ("resting", "i1"),  # let go too late to be ready when the next turn starts
        ("energy", "i1"),  # for beams, in points
        ("entered", "i1"),  # whether it came into its hex in this impulse, without the puck
        ("taken", "u1"),  # a bit for each event that has no more to give in this turn
        ("damage", "u1"),
        ("tumbling", "i1"),
        ("spins", "i1"),  # that the judges have seen of its tumble
    ],
    align=True,
)

RULINGS = ("snow_bars_slips", "lost_moves_count_for_turning", "lost_moves_lapse", "snow_bars_rotation")
"""Those of the game's rulings that the world has as fields."""

WORLD = np.dtype(
    [
        # The rink
        ("step", "i2", (GRID, 6)),
        ("hits_wall", "u1", (GRID, 6)),
        ("cell", "i2", (GRID,)),  # the hex's number among those of the rink
        ("snow", "i2", (GRID,)),
        ("pole", "u1", (GRID,)),
        ("gates", "i8", (GRID,)),  # laid out like a position's progress
        ("gates_along", "i8", (GRID,)),  # those of them that are also passed from within their column
        ("judged", "u1", (GRID,)),  # a bit for each event
        ("between", "i2", (OFFSETS, 4)),
        ("ice", "i1"),
        ("glide", "i2"),
        *((ruling, "u1") for ruling in RULINGS),
        # The events
        ("events", "i1"),
        ("kind", "i1", (MOST_EVENTS,)),
        ("measure", "i1", (MOST_EVENTS,)),
        ("measuring", "u1", (SIDESLIPS + 1,)),  # for each measure, a bit for each event
        ("ordered", "u1", (MOST_EVENTS,)),
        ("pace", "i1", (MOST_EVENTS,)),  # the moves that a count takes, for a tally that grows steadily
        ("size", "i1", (MOST_EVENTS,)),  # its gates
        # These four are by turn, counted from the present one.
        ("stake", "f4", (MOST_AHEAD, MOST_EVENTS, 33)),  # for finishing a race on each impulse
        ("mark", "i1", (MOST_AHEAD, MOST_EVENTS)),  # the tally to aim for
        ("enough", "i1", (MOST_AHEAD, MOST_EVENTS)),  # the tally past which more is worth nothing
        ("worth", "f4", (MOST_AHEAD, MOST_EVENTS, MOST_TALLY + 1)),  # of each tally
        ("spinning", "i1"),  # the event that counts a tumble's spins, or -1
        (
            "spun",
            "f4",
            (MOST_TALLY + 1, MOST_SPINS + 1),
        ),  # its mean worth in the last turn, by tally and spins
        ("tumbles_from", "i1"),  # the first impulse of the last turn on which a tumble is tried
        ("shooting", "i1"),  # the event whose target is on the rink, or -1
        ("chance", "u1", (33, CELLS, 6)),  # of downing it, by impulse of the present turn, hex and facing
        (
            "hope",
            "u1",
            (33, CELLS, 6, LONGEST_TURN_MODE + 1),
        ),  # the best chance still to come, by turn count too
        # The ship
        ("turn_mode", "i1", (33,)),
        ("beams", "i1"),
        ("het_odds", "f4", (2,)),  # with no bonus, and with one
        ("plots", "i1"),
        ("speed", "i1", (MOST_PLOTS, 33)),
        ("moves_left", "i1", (MOST_PLOTS, 33)),  # after each impulse
        ("plot_turn", "i1", (MOST_PLOTS,)),
        ("plot_hets", "i1", (MOST_PLOTS,)),
        ("plot_energy", "i1", (MOST_PLOTS,)),
        ("plot_battery", "i1", (MOST_PLOTS,)),
        ("follows", "u1", (MOST_PLOTS, MOST_PLOTS)),
        (
            "plot_like",
            "i1",
            (MOST_PLOTS, 33),
        ),  # the first of its turn with the same speeds after each impulse
        # Judgement. Turns are counted from the present one.
        ("turns_left", "i2"),
        ("pay", "f4", (MOST_AHEAD, SLACKS)),  # for a point that is earned with so many moves to spare
        ("rate", "f4"),  # points in a usual turn
        ("damage_cost", "f4"),
        ("prospect", "f4", (MOST_AHEAD, GRID, 6)),  # of a storm still to come, for a turn that starts there
        ("hope_of_snow", "f4", (MOST_AHEAD,)),  # the most that a storm adds to that
        ("exposure", "f4", (MOST_AHEAD, GRID)),  # the cost of a move there, where snow may fall before then
        ("puck_worth", "f4"),  # the share of the puck's worth for later turns that rivals leave
        ("danger", "f4", (33, GRID)),  # by impulse of the present turn
        # The layout of the table of needs; see moves_to_goal.py
        ("cap", "i1"),
        ("deepest", "i2"),  # the most snow that the ship can get out of
        ("axes", "i1", (2,)),
        ("unit", "i1", (MOST_EVENTS,)),
        ("tasks", "i2"),
        ("task_of", "i2", (MOST_EVENTS, 256)),
        ("task_event", "i1", (128,)),
        ("task_after", "i2", (128, 8)),
        ("shot_moves", "u1", (MOST_EVENTS, CELLS, 6, 8)),
    ],
    align=True,
)
