"""What points, spare moves, coming storms and damage are worth to the search. Found by trial on seeds from 1,000 up."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from wardroom.bots.olympics.coach.kernel import layout
from wardroom.bots.olympics.coach.kernel.layout import (
    HEX_AT,
    Record,
    place_of,
)
from wardroom.bots.olympics.goals import moves_to
from wardroom.olympics.board.chart import TOP_SPEED
from wardroom.olympics.board.hexes import HEXES, SNOW_GRID, distance
from wardroom.olympics.events.event import MOVES_LOST, Event
from wardroom.olympics.setup.placement import CENTRE
from wardroom.olympics.state import Rink, Ship

_STORM_ODDS = 2 / 3
_DISCOUNT = 0.95
"""For each storm still to come before a point."""
_THREAT, _SAFE_SLACK = 0.25, 5
"""The share of a point that a storm threatens with no move to spare, and the spare moves that cut it by a factor e."""
_NEAR_MISS, _HOPE = 0.6, 2.5
"""The same for a point that the table of needs puts just out of reach: it knows no shortcut, so there is hope."""
_PROSPECT = 0.3
_EXPOSURE = 0.001
"""For a move in a hex where snow can fall, and each storm before then: of two lines, the one that storms spare."""
_TARGET, _TARGET_FADES = 0.75, 0.01
"""A target still to come, for a turn that starts in the middle of the rink, and less for each move from there."""
_RATE = 0.75
"""The points in a turn with one event."""
_SHARE = 0.6
"""What rivals leave of that."""
_UPSET = 0.8
"""For each turn in which rivals may spoil a plan."""


def set_judgement(w: Record, rink: Rink, ship: Ship, events: Sequence[Event], *, storm_known: bool) -> None:
    """A point in a later turn is worth less with few moves to spare, since a storm may come between."""
    options = rink.setup.options
    slacks = np.arange(layout.SLACKS) - layout.SLACKS // 2
    for turn in range(layout.MOST_AHEAD):
        unknown_turns = turn if storm_known else turn + 1
        storms = unknown_turns if options.storms else 0
        threat = _THREAT * min(storms, 2) ** 0.5 + (0.1 if rink.setup.contested else 0.01)
        sure = _DISCOUNT**storms * (1 - threat * np.exp(-np.abs(slacks) / _SAFE_SLACK))
        sure *= _UPSET**turn if rink.setup.contested else 1
        w["pay"][turn] = np.where(
            slacks >= 0, sure, sure[-slacks[0]] * _NEAR_MISS * np.exp(np.minimum(0, slacks) / _HOPE)
        )
        if storms and any(event.measure == MOVES_LOST for event in events):
            w["prospect"][turn] = (
                _PROSPECT * _STORM_ODDS * 0.7 ** len(rink.snowballs) * _snow_in_reach(int(w["cap"]))
            )
            w["hope_of_snow"][turn] = w["prospect"][turn].max()
        if storms:
            w["exposure"][turn] = _EXPOSURE * storms * _where_snow_falls()
        if (turn or not storm_known) and any(event.kind == "targets" for event in events):
            w["prospect"][turn] += _targets_in_reach(int(w["cap"]))
    pace = w["moves_left"][: w["plots"], 0][w["plot_turn"][: w["plots"]] >= 0].mean() / TOP_SPEED
    w["rate"] = _RATE * len(events) ** 0.65 * pace * (_SHARE if rink.setup.contested else 1)
    weakest = min(ship.shields[side] for side in (5, 0, 1))
    w["damage_cost"] = 0.002 if weakest >= 15 or not any(ship.sheet.shields) else 0.03
    if ship.sheet.craft:
        w["damage_cost"] = 0.2


@cache
def _where_snow_falls() -> np.ndarray:
    is_exposed = np.zeros(layout.GRID, dtype=np.float32)
    is_exposed[[place_of(at) for at in HEXES if any(distance(at, centre) <= 1 for centre in SNOW_GRID)]] = 1
    return is_exposed


@cache
def _snow_in_reach(turn_mode: int) -> np.ndarray:
    """For each place and facing, about the share of new snowballs that a turn could reach and plough through."""
    shares = np.zeros((layout.GRID, 6), dtype=np.float32)
    for place, at in HEX_AT.items():
        column, row = divmod(at, 100)
        odd_column, even_row = min(41, column // 2 * 2 + 1), max(1, row // 2 * 2)
        coarse = 100 * odd_column + even_row  # neighbours share one reckoning
        shares[place] = _shares_from(coarse, turn_mode)
    return shares


@cache
def _targets_in_reach(turn_mode: int) -> np.ndarray:
    shares = np.zeros((layout.GRID, 6), dtype=np.float32)
    for place, at in HEX_AT.items():
        shares[place] = [_TARGET - _TARGET_FADES * moves_to(at, way, CENTRE, turn_mode) for way in range(6)]
    return shares


@cache
def _shares_from(at: int, turn_mode: int) -> list[float]:
    moves = [[moves_to(at, facing, centre, turn_mode) for centre in SNOW_GRID] for facing in range(6)]
    return [sum(1 / (1 + math.exp((needed - 22) / 3)) for needed in row) / len(row) for row in moves]
