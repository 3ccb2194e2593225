"""How good a position looks: what it has earned, what it can still earn in this turn, and what it keeps for later."""

from wardroom.bots.olympics.coach.kernel.compiling import compiled
from wardroom.bots.olympics.coach.kernel.figures import IMPULSES, REACH
from wardroom.bots.olympics.coach.kernel.layout import (
    FAR,
    LANES,
    LEVELS,
    MOST,
    MOVES_LOST,
    NETS,
    NO_PUCK,
    ROW,
    SLACKS,
    SURE,
    TARGETS,
    Record,
)
from wardroom.bots.olympics.coach.kernel.model import distance, progress_in
from wardroom.bots.olympics.coach.kernel.moves_to_goal import Needs, row_of

HET_SAVES, SHOT_SAVES = 3, 2
"""The moves that these may save on what the table of needs says."""
LONGEST_DETOUR, LONGEST_CARRY = 16, 50
# The rest are in points.
PUCK_AT_HAND, NEXT_NET_NEAR, SHOT_ON_ITS_WAY, HET_BONUS = 0.3, 0.2, 0.9, 0.25
OTHER_CHANCES = 0.1
"""For each point that is still within reach, beside those of the best plan."""
LONG_TALLY = 0.6
"""For coming all the way toward a tally that is too long for the table of needs."""
SHOT_IN_VIEW = 0.85
"""For a sure shot at the target that the ship could still get to."""


@compiled
def _level(w: Record, p: Record, event: int) -> int:
    """What is left of a tally, in its units, once the present debt to snow is paid. -1 if it has no point to give."""
    if event < 0 or p.taken >> event & 1:
        return -1
    lacks = w.size[event] - progress_in(p, event)
    if lacks <= 0:
        return -1
    if w.measure[event] == MOVES_LOST and w.judged[p.hex] >> event & 1:
        lacks -= max(p.debt, p.puck_debt * p.held)
    return int(min(LEVELS - 1, (max(0, lacks) + w.unit[event] - 1) // w.unit[event]))


@compiled
def shot_moves(w: Record, p: Record, event: int, direction: int) -> int:
    """The moves that the puck would need to reach a net that counts."""
    moves = FAR
    for net in range(w.size[event]):
        if progress_in(p, event) >> net & 1:
            moves = min(moves, w.shot_moves[event, w.cell[p.puck], direction, net])
    return int(moves + p.puck_debt)


@compiled
def _detour(p: Record) -> int:
    """About the moves that it takes to get a beam on a loose puck."""
    hexes = distance(p.hex, p.puck)
    if hexes <= REACH:
        return 0
    across, down = p.puck // ROW - p.hex // ROW, p.puck % ROW - p.hex % ROW
    toward = (-across - 2 * down, across - down, 2 * across + down)[p.facing % 3]
    ahead = toward if p.facing < 3 else -toward  # from 2 x hexes, dead ahead, to -2 x hexes
    return int(hexes - REACH + max(0, 3 * hexes - 2 * ahead) * 2 // hexes)


@compiled
def _promise(
    w: Record, needs: Needs, row: int, task: int, one: int, two: int, turn: int, spare: int, allowance: int
) -> float:
    """The best of finishing this task alone, with either tally, or with both."""
    best, base = 0.0, task * LANES
    for first in range(2 if one >= 0 else 1):
        for second in range(2 if two >= 0 else 1):
            slack = spare - needs[row, base + first * one * LEVELS + second * two]
            slack = min(-1, slack + allowance) if slack < 0 else slack
            best = max(
                best, ((1 if task > 0 else 0) + first + second) * w.pay[turn, max(0, slack + SLACKS // 2)]
            )
    return best


@compiled
def assess(w: Record, needs: Needs, p: Record, impulse: int) -> None:
    turn = w.plot_turn[p.plot]
    later = w.turns_left - turn - 1
    owed = max(p.debt, p.puck_debt * p.held)
    spare = w.moves_left[p.plot, impulse] - owed
    count = p.count + owed if w.lost_moves_count_for_turning else p.count
    row = row_of(w, p.hex, p.facing, count, p.footing)
    one, two = _level(w, p, w.axes[0]), _level(w, p, w.axes[1])
    allowance = HET_SAVES if p.hets and p.bonuses else 0
    tallies = best = _promise(w, needs, row, 0, one, two, turn, spare, allowance)
    others = kept = 0.0
    for event in range(w.events):
        is_open = not p.taken >> event & 1
        if w.kind[event] == TARGETS:
            if w.shooting >= 0 and not turn:
                hope = w.hope[impulse, w.cell[p.hex], p.facing, min(p.count, w.cap)]
                kept += SHOT_IN_VIEW * max(0, hope - progress_in(p, event)) / SURE
            continue
        if w.pace[event]:
            lacks = max(0, w.size[event] - progress_in(p, event))
            task = w.task_of[event, max(0, _level(w, p, event))]
            left = spare - w.pace[event] * max(0, lacks - LEVELS + 1)  # the table knows only the next few
            pay = w.pay[turn, max(0, left - needs[row, task * LANES] + SLACKS // 2)] if lacks else 1.0
            kept += LONG_TALLY * pay * (1 - lacks / w.size[event])
            if task:
                others += pay
                best = max(best, pay, _promise(w, needs, row, task, one, two, turn, left, allowance))
            continue
        if w.kind[event] == MOST and w.size[event] > (LEVELS - 1) * w.unit[event] + 1:
            lacks = w.size[event] - progress_in(p, event)
            if 0 < lacks <= w.moves_left[p.plot, impulse]:
                kept += LONG_TALLY * (1 - lacks / w.size[event])
        if w.kind[event] == NETS and p.puck != NO_PUCK:
            task = w.task_of[event, progress_in(p, event)]
            detour = 0 if p.held else _detour(p) + 1
            carried = row_of(w, p.puck, p.facing, count, p.footing)
            to_net = needs[carried, task * LANES]
            if later:
                kept += PUCK_AT_HAND * min(later, 2) * max(0.0, 1 - detour / LONGEST_DETOUR)
                if not is_open:
                    kept += NEXT_NET_NEAR * max(0.0, 1 - (to_net + detour) / LONGEST_CARRY)
            moves = shot_moves(w, p, event, p.heading) if p.glide and p.ours else FAR
            if moves * IMPULSES <= p.glide * p.glide_left + IMPULSES // 2:
                is_late = impulse + moves * IMPULSES // p.glide > IMPULSES
                kept += SHOT_ON_ITS_WAY * ((later > 0) if is_late else is_open)
                continue
            if not is_open or not (p.held or p.beams or not w.beams):
                continue
            gain = _promise(w, needs, carried, task, one, two, turn, spare - detour, allowance + SHOT_SAVES)
        elif not is_open or event == w.axes[0] or event == w.axes[1] or w.kind[event] == NETS:
            continue
        else:
            task = w.task_of[
                event, max(0, _level(w, p, event)) if w.kind[event] == MOST else progress_in(p, event)
            ]
            gain = _promise(w, needs, row, task, one, two, turn, spare, allowance)
        alone = needs[carried if w.kind[event] == NETS else row, task * LANES]
        others += w.pay[turn, max(0, spare - alone + SLACKS // 2)]
        best = max(best, gain)
    if later:
        kept += HET_BONUS * p.bonuses
    p.merit = p.value - p.peril + p.odds * (best + OTHER_CHANCES * (others + tallies) + kept + w.rate * later)
