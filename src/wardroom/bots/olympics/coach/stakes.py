"""What each point is worth to the search: the chance of being first to it, and what it then denies to a rival."""

from collections.abc import Sequence

import numpy as np

from wardroom.bots.olympics.coach.claims import Claims
from wardroom.bots.olympics.coach.kernel.layout import MOST_SPINS, MOST_TALLY, Record
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.events.event import FACING_CHANGES, MOVES_LOST, Event
from wardroom.olympics.state import Rink

SPIN_ODDS = (1 / 6, 2 / 6, 2 / 6, 1 / 6)
"""That one spin of a tumble counts 0, 1, 2 or 3 hexsides."""
_TUMBLE_ALONE = 8
"""The most spins worth trying with no rival's tally to beat."""
_TUMBLING_ON = 0.7
"""The points that it costs to be still tumbling when a tie-break begins, where the tumble's damage would count."""
_AIM, _ENOUGH = 0.6, 0.98
"""The shares of a judged point's whole worth at which a tally is the one to aim for, and needs no more."""
_TALLIES = np.arange(MOST_TALLY + 1)


def set_stakes(w: Record, rink: Rink, events: Sequence[Event], rivals: Sequence[Claims]) -> None:
    w["stake"], w["worth"], w["puck_worth"] = 1, 0, 1
    for number, event in enumerate(events):
        if event.measure:
            _set_tally(w, number, event, rivals)
        elif rivals:
            is_first = np.prod([1 - rival.finished[:, number] for rival in rivals], axis=0)
            denied = [
                rival.threat * (rival.finished[:, number, -1:] - rival.finished[:, number])
                for rival in rivals
            ]
            w["stake"][:, number] = np.minimum(2 * is_first, is_first + np.max(denied, axis=0))
    _set_spins(w, rink, events)
    if rink.setup.options.tiebreak == "gloves" and any(rival.threat for rival in rivals):
        w["spun"][:, 1:MOST_SPINS] -= _TUMBLING_ON  # a tumble that makes all its spins is over in time


def _set_tally(w: Record, number: int, event: Event, rivals: Sequence[Claims]) -> None:
    least = min(event.least, MOST_TALLY)
    worth = np.tile(np.where(least <= _TALLIES, 1.0, 0.0), (len(w["worth"]), 1))
    if rivals:
        worth *= np.prod([1 - rival.reached[:, number] for rival in rivals], axis=0)
        # Only a win that a rival would otherwise have had denies it anything.
        unopposed = np.prod([1 - rival.reached[:, number, least, None] for rival in rivals], axis=0)
        worth += max(rival.threat for rival in rivals) * np.maximum(0, worth - unopposed)
    whole = worth[:, -1:]
    w["worth"][:, number] = worth
    w["mark"][:, number] = np.maximum(least, np.argmax(worth >= _AIM * whole, axis=1))
    w["enough"][:, number] = np.maximum(least, np.argmax(worth >= _ENOUGH * whole, axis=1))
    if event.measure == MOVES_LOST:
        # A line that wins in the snow that lies already has no use for the prospect of more.
        w["worth"][:, number] *= 1 - w["hope_of_snow"][:, None]


def forbid_tumbles(w: Record) -> None:
    w["spinning"], w["tumbles_from"], w["spun"] = -1, IMPULSES + 1, 0


def _set_spins(w: Record, rink: Rink, events: Sequence[Event]) -> None:
    """A tumble in the last impulses of the game costs nothing, and its spins count for the judges."""
    forbid_tumbles(w)
    last_turn = int(w["turns_left"]) - 1
    number = next((number for number, event in enumerate(events) if event.measure == FACING_CHANGES), None)
    if number is None or not rink.setup.options.spins or last_turn >= len(w["worth"]):
        return
    w["spinning"] = number
    w["tumbles_from"] = IMPULSES + 1 - (MOST_SPINS if rink.setup.contested else _TUMBLE_ALONE)
    worth = w["worth"][last_turn][number]
    for spins in range(MOST_SPINS + 1):
        w["spun"][:, spins] = worth
        worth = sum(
            odds * worth[np.minimum(_TALLIES + sides, MOST_TALLY)] for sides, odds in enumerate(SPIN_ODDS)
        )
