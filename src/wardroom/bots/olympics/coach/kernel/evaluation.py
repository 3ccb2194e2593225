"""How good a position looks: what it has earned, what it can still earn in this turn, and what it keeps for later."""

from typing import NamedTuple

import numpy as np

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
from wardroom.bots.olympics.coach.kernel.model import distance, pay_now, progress_in
from wardroom.bots.olympics.coach.kernel.moves_to_goal import Needs, row_of

HET_SAVES, SHOT_SAVES = 4, 6
"""The moves that these may save on what the table of needs says."""
HET_HEXSIDES = 3
NEVER = 10_000
"""More moves than the longest glide has."""
LONGEST_DETOUR, LONGEST_CARRY = 16, 50
# The rest are in points.
PUCK_AT_HAND, NEXT_NET_NEAR, SHOT_ON_ITS_WAY, HET_BONUS = 0.3, 0.2, 0.9, 0.25
BEST_PLAN = 0.88
"""For each point of the best plan, which the table of needs promises and the ship has yet to earn."""
CLOSE_CALL, MOVES_IN_HAND = 0.015, 8
"""The share of such a point that is lost for each move to spare short of so many."""
OTHER_CHANCES = 0.1
"""For each point that is still within reach, beside those of the best plan."""
LONG_TALLY = 0.6
"""For coming all the way toward a tally that is too long for the table of needs."""
SHOT_IN_VIEW = 0.85
"""For a sure shot at the target that the ship could still get to."""


class Tally(NamedTuple):
    """What is left of one of the two tallies that the table of needs has as axes."""

    level: int
    """As `_level` gives it."""
    moves: int
    """About what it takes beyond the part that the table knows."""
    worth: float


@compiled
def _level(w: Record, p: Record, event: int) -> int:
    """What is left of a tally, in its units, once the present debt to snow is paid. -1 if it has no point to give."""
    if event < 0 or p.taken >> event & 1:
        return -1
    lacks = w.mark[w.plot_turn[p.plot], event] - progress_in(p, event)
    if lacks <= 0:
        return -1
    if w.measure[event] == MOVES_LOST and w.judged[p.hex] >> event & 1:
        lacks -= max(p.debt, p.puck_debt * p.held)
    return int(min(LEVELS - 1, (max(0, lacks) + w.unit[event] - 1) // w.unit[event]))


@compiled
def _tally_left(w: Record, p: Record, event: int) -> Tally:
    level = _level(w, p, event)
    if level < 0:
        return Tally(-1, 0, 0.0)
    turn, tally = w.plot_turn[p.plot], progress_in(p, event)
    mark = w.mark[turn, event]
    beyond = mark - tally - (LEVELS - 1) * w.unit[event]
    if w.measure[event] != MOVES_LOST:
        beyond = (beyond - (HET_HEXSIDES if p.hets else 0)) * w.cap
    return Tally(level, max(0, beyond), np.float64(w.worth[turn, event, mark] - w.worth[turn, event, tally]))


@compiled
def shot_moves(w: Record, p: Record, event: int, direction: int) -> int:
    """The moves that the puck would need to reach a net that counts."""
    moves = FAR
    for net in range(w.size[event]):
        if progress_in(p, event) >> net & 1:
            moves = min(moves, w.shot_moves[event, w.cell[p.puck], direction, net])
    return int(moves + p.puck_debt) if moves < FAR else NEVER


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
    w: Record,
    needs: Needs,
    row: int,
    task: int,
    stake: float,
    one: Tally,
    two: Tally,
    turn: int,
    spare: int,
    allowance: int,
) -> float:
    """The best of finishing this task alone, with either tally, or with both."""
    best, base = 0.0, task * LANES
    for first in range(2 if one.level >= 0 else 1):
        for second in range(2 if two.level >= 0 else 1):
            slack = spare - needs[row, base + first * one.level * LEVELS + second * two.level]
            slack -= first * one.moves + second * two.moves
            slack = min(-1, slack + allowance) if slack < 0 else slack
            points = (stake if task > 0 else 0.0) + first * one.worth + second * two.worth
            points *= 1 - CLOSE_CALL * max(0, MOVES_IN_HAND - max(0, slack))
            best = max(best, points * w.pay[turn, max(0, slack + SLACKS // 2)])
    return best


@compiled
def _stake(w: Record, p: Record, event: int, slack: int) -> float:
    """What an event is worth if it is finished with so many moves to spare."""
    turn = w.plot_turn[p.plot]
    if w.kind[event] == MOST:
        return np.float64(
            w.worth[turn, event, w.mark[turn, event]] - w.worth[turn, event, progress_in(p, event)]
        )
    early = max(0, slack) * IMPULSES // max(1, w.moves_left[p.plot, 0])
    return np.float64(w.stake[turn, event, max(0, IMPULSES - early)])


@compiled
def assess(w: Record, needs: Needs, p: Record, impulse: int) -> None:
    turn = w.plot_turn[p.plot]
    later = w.turns_left - turn - 1
    owed = max(p.debt, p.puck_debt * p.held)
    spare = w.moves_left[p.plot, impulse] - owed
    count = p.count + owed if w.lost_moves_count_for_turning else p.count
    row = row_of(w, p.hex, p.facing, count, p.footing)
    one, two = _tally_left(w, p, w.axes[0]), _tally_left(w, p, w.axes[1])
    allowance = HET_SAVES if p.hets and p.bonuses else 0
    tallies = best = _promise(w, needs, row, 0, 0.0, one, two, turn, spare, allowance)
    others = kept = for_later = 0.0
    for event in range(w.events):
        is_open, mark = not p.taken >> event & 1, w.mark[turn, event]
        if w.kind[event] == TARGETS:
            if w.shooting >= 0 and not turn:
                hope = w.hope[impulse, w.cell[p.hex], p.facing, min(p.count, w.cap)]
                kept += SHOT_IN_VIEW * max(0, hope - progress_in(p, event)) / SURE
            continue
        if w.pace[event]:
            lacks = max(0, mark - progress_in(p, event))
            task = w.task_of[event, max(0, _level(w, p, event))]
            left = spare - w.pace[event] * max(0, lacks - LEVELS + 1)  # the table knows only the next few
            pay = w.pay[turn, max(0, left - needs[row, task * LANES] + SLACKS // 2)] if lacks else 1.0
            kept += LONG_TALLY * pay * (1 - lacks / mark)
            if task:
                others += pay
                best = max(best, pay, _promise(w, needs, row, task, 1.0, one, two, turn, left, allowance))
            continue
        if w.kind[event] == MOST and is_open and mark > (LEVELS - 1) * w.unit[event] + 1:
            lacks = mark - progress_in(p, event)
            if 0 < lacks <= w.moves_left[p.plot, impulse] and not w.worth[turn, event, mark - lacks]:
                kept += LONG_TALLY * (1 - lacks / mark) * min(1.0, 4 * max(0, spare) / IMPULSES)
        if w.kind[event] == NETS and p.puck != NO_PUCK:
            task = w.task_of[event, progress_in(p, event)]
            detour = 0 if p.held else _detour(p) + 1
            carried = row_of(w, p.puck, p.facing, count, p.footing)
            to_net = needs[carried, task * LANES]
            if later:
                for_later += PUCK_AT_HAND * min(later, 2) * max(0.0, 1 - detour / LONGEST_DETOUR)
                if not is_open:
                    for_later += NEXT_NET_NEAR * max(0.0, 1 - (to_net + detour) / LONGEST_CARRY)
            moves = shot_moves(w, p, event, p.heading) if p.glide and p.ours else NEVER
            if moves * IMPULSES <= p.glide * p.glide_left + IMPULSES // 2:
                is_late = impulse + moves * IMPULSES // p.glide > IMPULSES
                if is_late and later:
                    for_later += SHOT_ON_ITS_WAY
                elif is_open and not is_late:
                    kept += SHOT_ON_ITS_WAY * w.stake[turn, event, impulse + moves * IMPULSES // p.glide]
                continue
            if not is_open or not (p.held or p.beams or not w.beams):
                continue
            stake = _stake(w, p, event, spare - detour - to_net)
            gain = _promise(
                w, needs, carried, task, stake, one, two, turn, spare - detour, allowance + SHOT_SAVES
            )
        elif not is_open or event == w.axes[0] or event == w.axes[1] or w.kind[event] == NETS:
            continue
        else:
            task = w.task_of[
                event, max(0, _level(w, p, event)) if w.kind[event] == MOST else progress_in(p, event)
            ]
            stake = _stake(w, p, event, spare - needs[row, task * LANES])
            gain = _promise(w, needs, row, task, stake, one, two, turn, spare, allowance)
        alone = needs[carried if w.kind[event] == NETS else row, task * LANES]
        others += stake * w.pay[turn, max(0, spare - alone + SLACKS // 2)]
        best = max(best, gain)
    if p.tumbling and w.spinning >= 0 and w.judged[p.hex] >> w.spinning & 1:
        tally = progress_in(p, w.spinning)
        to_come = w.spun[tally, p.spins + IMPULSES - impulse] - w.spun[tally, p.spins]
        kept += to_come * pay_now(w, p, impulse)
    in_view = BEST_PLAN * best + OTHER_CHANCES * (others + tallies) + kept
    if impulse == IMPULSES:  # the turn is over, so a near miss has no hope left
        in_view = best = 0.0
    for_later = for_later * w.puck_worth + w.rate * later + (HET_BONUS * p.bonuses if later else 0.0)
    p.merit = (
        p.value - p.peril + p.weight * in_view + p.slid * max(0.0, best - 1) + p.later_weight * for_later
    )
