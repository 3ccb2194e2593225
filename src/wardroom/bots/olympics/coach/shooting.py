"""The chance of downing the target, for each impulse that is left of this turn, each hex and each facing."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wardroom.bots.olympics.biathlon import FARTHEST_SHOT, Sights
from wardroom.bots.olympics.coach.kernel.layout import CELLS, GRID, SURE, Record, place_of
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.board.hexes import HEXES, distance
from wardroom.olympics.events.event import Event
from wardroom.olympics.setup.placement import CENTRE
from wardroom.olympics.state import Rink, Ship

_COOLED = 9
"""By this impulse, a gun that fired late in the last turn can fire again."""
_HASTE, _AMONG_RIVALS = 0.002, 0.01
"""What a chance loses for each impulse of waiting: a miss leaves time for more, and a rival may shoot first."""
_PLACES = np.array([place_of(at) for at in HEXES])
_FACINGS = np.arange(6)


def set_sights(w: Record, rink: Rink, ship: Ship, events: Sequence[Event]) -> None:
    """A route can fire only just after a move, so other impulses have no chance, unless it is the present one."""
    w["shooting"] = -1
    number = next((number for number, event in enumerate(events) if event.kind == "targets"), None)
    if number is None or not (sights := Sights.of(rink, ship)):
        return
    w["shooting"] = number
    early = late = _all_round(sights)
    if rink.impulse < _COOLED and rink.turn > 1:
        later = rink.copy()
        later.impulse, later.now = _COOLED, rink.now + _COOLED - rink.impulse
        late = _all_round(Sights(later, ship))
    offsets = np.array([place_of(at) - place_of(CENTRE) for at in _around_centre()])
    loss = _AMONG_RIVALS if rink.setup.contested else _HASTE
    for impulse, there in sights.path.items():
        if max(1, rink.impulse) <= impulse <= IMPULSES and _is_due(w, impulse):
            cells = w["cell"][np.clip(place_of(there) + offsets, 0, GRID - 1)]
            chances = (early if impulse < _COOLED else late) * SURE * (1 - loss * (impulse - rink.impulse))
            w["chance"][impulse][cells[cells >= 0]] = chances[cells >= 0]
    if rink.pending[-1].question in ("activity", "fire"):
        w["chance"][rink.impulse][w["cell"][place_of(ship.hex)]][ship.facing] = sights.now * SURE
    _look_ahead(w, rink.impulse)


def _is_due(w: Record, impulse: int) -> bool:
    return bool(MOVES_ON[w["speed"][0][impulse]][impulse])


@cache
def _around_centre() -> list[int]:
    return [at for at in HEXES if 0 < distance(at, CENTRE) <= FARTHEST_SHOT]


def _all_round(sights: Sights) -> NDArray[np.float64]:
    """By the ship's hex and facing, with the target in the middle of the rink."""
    return np.array(
        [[sights.chance_from(at, facing, CENTRE) for facing in range(6)] for at in _around_centre()]
    )


def _look_ahead(w: Record, now: int) -> None:
    """Backward from the end of the turn, over the moves that take no ice roll and enter no snow."""
    cap = int(w["cap"])
    steps = w["cell"][w["step"][_PLACES]].astype(np.intp)
    ways = {side: (_FACINGS + side) % 6 for side in (0, 1, 5)}
    onward = {side: (steps[:, way] * 6 + _FACINGS).ravel() for side, way in ways.items()}
    turned = [(steps[:, ways[side]] * 6 + ways[side]).ravel() for side in (1, 5)]
    counted = np.minimum(np.arange(cap + 1) + 1, cap)
    is_clear = (w["snow"][_PLACES] == 0).repeat(6)
    footed = unfooted = np.zeros((cap + 1, CELLS * 6), dtype=np.uint8)
    for impulse in range(IMPULSES, max(0, now - 1), -1):
        w["hope"][impulse][..., : cap + 1] = footed.T.reshape(CELLS, 6, cap + 1)
        if _is_due(w, impulse):
            chance = w["chance"][impulse].ravel()
            footed, unfooted = (np.maximum(chances * is_clear, chance) for chances in (footed, unfooted))
            after_a_slip, after_a_turn = unfooted[counted], unfooted[1]
            ahead = footed[counted].take(onward[0], axis=1)
            footed = np.maximum.reduce([ahead, *(after_a_slip.take(onward[side], axis=1) for side in (1, 5))])
            footed[cap] = np.maximum.reduce([footed[cap], *(after_a_turn[way] for way in turned)])
            unfooted = ahead if w["ice"] else footed
    if not now:
        w["hope"][0][..., : cap + 1] = footed.T.reshape(CELLS, 6, cap + 1)
