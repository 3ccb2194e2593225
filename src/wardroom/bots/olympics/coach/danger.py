"""What it costs to be near a rival or a seeker, for each impulse that is left of this turn and each hex."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from wardroom.bots.olympics import fighting
from wardroom.bots.olympics.coach.kernel.layout import GRID, ROW, Record, place_of
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.systems.catalog import flight

WATCH = 10
"""The coach looks up when a rival comes this near."""
_RIVAL = 0.06
"""In points, for an impulse under a ship's guns."""
_GUN_RANGE, _PLASMA_RANGE = 4, 7
_BLUR = 0.2
"""The hexes by which a rival may stray from a straight line, for each of its moves."""
_WARHEAD = 0.003
"""For each point of warhead, and each impulse by which it could have arrived."""
_ACROSS, _DOWN = np.divmod(np.arange(GRID), ROW)


def _distances(at: int) -> NDArray[np.int64]:
    across, down = _ACROSS - place_of(at) // ROW, _DOWN - place_of(at) % ROW
    return np.asarray((abs(across) + abs(down) + abs(across + down)) // 2)


def set_danger(w: Record, rink: Rink, ship: Ship) -> None:
    for rival in fighting.rivals(rink, ship):
        if rival.hex and not rival.sheet.craft and not rival.motion.tumble_end:
            _add_rival(w, rink.impulse, rival)
    for seeker in threats_to(rink, ship):
        _add_seeker(w, rink.impulse, seeker)


def _add_rival(w: Record, now: int, rival: Ship) -> None:
    reach = _PLASMA_RANGE if fighting.has_torpedoes(rival) else _GUN_RANGE
    at, moves = rival.hex, 0
    for impulse in range(now + 1, IMPULSES + 1):
        if moves < max(0, rival.speed) * (impulse - now) // IMPULSES:
            at, moves = wall.step(at, rival.facing)[0], moves + 1
        blur = 1 + _BLUR * moves
        w["danger"][impulse] += _RIVAL / blur**0.5 / (1 + np.exp((_distances(at) - reach) / blur))


def _add_seeker(w: Record, now: int, seeker: Seeker) -> None:
    hexes = _distances(seeker.hex)
    for impulse in range(now + 1, IMPULSES + 1):
        moves = seeker.speed * (impulse - now) // IMPULSES
        warhead = flight(seeker.kind).warhead(replace(seeker, flown=seeker.flown + moves))
        within_reach = hexes <= moves
        w["danger"][impulse][within_reach] += _WARHEAD * warhead
