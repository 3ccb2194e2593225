"""The table of needs: the fewest moves from every place on the ice to finish what is left of some events.

It steers the search, and is made afresh for each lie of the snow. A row is a hex, facing, turn count and footing.
A column is a *task* (what is left of one event, or none) together with what is left of two tallies, the *axes*.
It knows no HET, ice roll or shot, and takes the puck to be in the ship's hex.
"""

import numpy as np
from numpy.typing import NDArray

from wardroom.bots.olympics.coach.kernel.compiling import compiled
from wardroom.bots.olympics.coach.kernel.layout import (
    CELLS,
    FACING_CHANGES,
    FAR,
    GRID,
    HEXES_MOVED,
    LANES,
    LEVELS,
    MOST,
    MOVES_LOST,
    ROW,
    SIDESLIPS,
    Record,
)
from wardroom.bots.olympics.coach.kernel.model import gates_entered

GOES_AHEAD, TURNS, SLIPS = range(3)
SWEEPS = 8
Needs = NDArray[np.uint8]


@compiled
def row_of(w: Record, at: int, facing: int, count: int, footing: int) -> int:
    return int(((w.cell[at] * 6 + facing) * (w.cap + 1) + min(count, w.cap)) * 2 + (footing or not w.ice))


@compiled
def _gain(w: Record, event: int, origin: int, target: int, way: int) -> int:
    """What one move adds to a tally, in the tally's units."""
    if event < 0:
        return 0
    if w.measure[event] == FACING_CHANGES:
        return int(way == TURNS and w.judged[origin] >> event & 1)
    if w.measure[event] == SIDESLIPS:
        return int(way == SLIPS and w.judged[origin] >> event & 1)
    if w.measure[event] == HEXES_MOVED:
        return int(target != origin and w.judged[target] >> event & 1)
    if w.measure[event] == MOVES_LOST and target != origin and w.judged[target] >> event & 1:
        return int(min(LEVELS - 1, w.snow[target] // w.unit[event]))
    return 0


@compiled
def _task_after(w: Record, task: int, origin: int, target: int, way: int) -> int:
    event = w.task_event[task]
    if w.kind[event] == MOST:
        return int(w.task_after[task, _gain(w, event, origin, target, way)])
    gates = gates_entered(w, origin, target) >> 8 * event & 255
    for gate in range(8 if gates else 0):
        if gates >> gate & 1:
            task = w.task_after[task, gate]
    return task


@compiled
def _relax(
    w: Record, needs: Needs, best: Needs, origin: int, direction: int, facing: int, count: int, way: int
) -> None:
    """Lower `best` to what it takes by way of one move, which leaves the ship with this facing and turn count."""
    target = w.step[origin, direction]
    snow = w.snow[target] if target != origin else 0
    cost = np.uint8(1 + (min(snow, FAR) if snow <= w.deepest else FAR))
    row = row_of(
        w, target, facing, count + snow if w.lost_moves_count_for_turning else count, way == GOES_AHEAD
    )
    first, second = _gain(w, w.axes[0], origin, target, way), _gain(w, w.axes[1], origin, target, way)
    is_counted = w.judged[target] & w.measuring[HEXES_MOVED] or (
        way == SLIPS and w.judged[origin] & w.measuring[SIDESLIPS]
    )
    if not (first or second or way == TURNS or w.gates[target] or cost > 1 or is_counted):
        for lane in range(len(best)):
            best[lane] = min(best[lane], np.uint8(needs[row, lane] + cost))
        return
    for task in range(w.tasks):
        after = _task_after(w, task, origin, target, way) if task else 0
        if task and not after:
            best[task * LANES] = 1  # it is done before any snow there is paid for
        for one in range(LEVELS):
            there, here = after * LANES + max(0, one - first) * LEVELS, task * LANES + one * LEVELS
            for two in range(LEVELS):
                best[here + two] = min(
                    best[here + two], np.uint8(needs[row, there + max(0, two - second)] + cost)
                )


@compiled
def make_needs(w: Record) -> Needs:
    needs = np.full((CELLS * 6 * (w.cap + 1) * 2, w.tasks * LANES), FAR, dtype=np.uint8)
    needs[:, 0] = 0
    best = np.empty(w.tasks * LANES, dtype=np.uint8)
    for sweep in range(SWEEPS):
        for number in range(GRID):
            column, down = number // ROW, number % ROW
            at = (column if sweep & 1 else GRID // ROW - 1 - column) * ROW + (
                down if sweep & 2 else ROW - 1 - down
            )
            for pose in range(6 * (w.cap + 1) * 2 if w.cell[at] >= 0 else 0):
                facing, count, footing = pose // 2 // (w.cap + 1), pose // 2 % (w.cap + 1), pose % 2
                if not (footing or w.ice):
                    continue
                row = row_of(w, at, facing, count, footing)
                for lane in range(len(best)):
                    best[lane] = needs[row, lane]
                _relax(w, needs, best, at, facing, facing, count + 1, GOES_AHEAD)
                for side in (1, 5):
                    direction = (facing + side) % 6
                    if footing and not (w.snow_bars_slips and w.snow[at]):
                        _relax(w, needs, best, at, direction, facing, count + 1, SLIPS)
                    if footing and count == w.cap:
                        _relax(w, needs, best, at, direction, direction, 1, TURNS)
                for lane in range(len(best)):
                    needs[row, lane] = best[lane]
    return needs


@compiled
def aim_shots(w: Record, event: int) -> None:
    """Fill in the moves that a gliding puck takes to each net of an event, from every hex and in every direction."""
    w.shot_moves[event] = FAR
    for start in range(GRID):
        for direction in range(6 if w.cell[start] >= 0 else 0):
            at, moves, fewest = start, 1, w.shot_moves[event, w.cell[start], direction]
            while moves <= min(w.glide, 32):
                origin, at = at, w.step[at, direction]
                for net in range(w.size[event]):
                    if gates_entered(w, origin, at) >> 8 * event + net & 1:
                        fewest[net] = min(fewest[net], moves)
                moves += 1 + w.snow[at]
