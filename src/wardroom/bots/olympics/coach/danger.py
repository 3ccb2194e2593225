"""What it costs to be near a rival or a seeker, for each impulse that is left of this turn and each hex."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wardroom.bots.olympics import fighting
from wardroom.bots.olympics.coach.kernel.layout import GRID, ROW, place_of
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.catalog import flight

WATCH = 10
"""The coach looks up when a rival comes this near."""
_RIVAL = 0.03
"""In points, for an impulse under a ship's guns."""
_GUN_RANGE, _PLASMA_RANGE = 4, 7
_BLUR = 0.2
"""The hexes by which a rival may stray from its likely line, for each of its moves."""
_WARHEAD = 0.003
"""For each point of warhead, and each impulse by which it could have arrived."""
_ACROSS, _DOWN = np.divmod(np.arange(GRID), ROW)
_RANGES = np.arange(2 * ROW)

Path = Mapping[int, int]
"""A ship's hex on each impulse that is left of the turn."""
Costs = NDArray[np.float32]


@lru_cache(maxsize=128)
def _distances(at: int) -> NDArray[np.int64]:
    across, down = _ACROSS - place_of(at) // ROW, _DOWN - place_of(at) % ROW
    return np.asarray((abs(across) + abs(down) + abs(across + down)) // 2)


def near_rivals(rink: Rink, ship: Ship, paths: Mapping[str, Path]) -> Costs:
    """A rival with no path is taken to go straight on."""
    costs = np.zeros((IMPULSES + 1, GRID), dtype=np.float32)
    for rival in fighting.rivals(rink, ship):
        if rival.hex and not rival.sheet.craft and not rival.motion.tumble_end:
            reach = _PLASMA_RANGE if fighting.has_torpedoes(rival) else _GUN_RANGE
            for impulse, at in (paths.get(rival.name) or straight_on(rink, rival)).items():
                if impulse > rink.impulse:
                    blur = 1 + _BLUR * max(0, rival.speed) * (impulse - rink.impulse) / IMPULSES
                    by_range = _RIVAL / blur**0.5 / (1 + np.exp((_RANGES - reach) / blur))
                    costs[impulse] += by_range[_distances(at)]
    return costs


def straight_on(rink: Rink, ship: Ship) -> Path:
    at, path = ship.hex, {}
    for impulse in range(rink.impulse + 1, IMPULSES + 1):
        if MOVES_ON[max(0, ship.speed)][impulse]:
            at, _ = wall.step(at, ship.motion.heading if ship.motion.tumble_end else ship.facing)
        path[impulse] = at
    return path


def near_seekers(rink: Rink, ship: Ship) -> Costs:
    costs = np.zeros((IMPULSES + 1, GRID), dtype=np.float32)
    for seeker in threats_to(rink, ship):
        hexes = _distances(seeker.hex)
        for impulse in range(rink.impulse + 1, IMPULSES + 1):
            moves = seeker.speed * (impulse - rink.impulse) // IMPULSES
            warhead = flight(seeker.kind).warhead(replace(seeker, flown=seeker.flown + moves))
            costs[impulse][hexes <= moves] += _WARHEAD * warhead
    return costs
