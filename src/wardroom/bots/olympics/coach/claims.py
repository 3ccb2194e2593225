"""The chances that a rival takes each point, from a line of its own or from what rivals usually do."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wardroom.bots.olympics.coach.danger import straight_on
from wardroom.bots.olympics.coach.kernel.layout import MOST_AHEAD, MOST_TALLY
from wardroom.olympics import ending
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import COLUMNS, distance
from wardroom.olympics.events.event import FACING_CHANGES, MOVES_LOST, Event
from wardroom.olympics.events.scoring import worth
from wardroom.olympics.state import Rink, Ship

_USUAL_RACE, _USUAL_FINISH, _USUAL_BLUR = 0.2, 22, 5.0
"""That a rival finishes a given race in a turn; about on which impulse; and give or take how many."""
_USUAL_TALLY, _USUAL_MARGIN = 0.6, 1.3
"""That it tries for a judged event, and the multiple of the least winning tally that it then makes."""
MEAN_SPIN = 1.5
"""The hexsides that one spin of a tumble counts."""
_LEADERS_SHARE = 2
"""How much more a point of the leading rival matters than one of another."""
_IMPULSES, _TALLIES = np.arange(IMPULSES + 1), np.arange(MOST_TALLY + 1)

Chances = NDArray[np.float64]


class Claims(NamedTuple):
    """What one rival is likely to do, by turn from the present one and by event."""

    finished: Chances
    """That it has finished a race by each impulse."""
    reached: Chances
    """That it ends the turn with at least each tally."""
    threat: float
    """What a point of its costs the coach, in points of its own."""


def contenders(rink: Rink, ship: Ship) -> list[Ship]:
    """The rivals that can score, nearest first."""
    others = [
        other for other in rink.lineup if other.seat != ship.seat and other.in_play and worth(rink, other)
    ]
    return sorted(
        others, key=lambda other: distance(ship.hex, other.hex) if ship.hex and other.hex else 2 * COLUMNS
    )


def threats(rink: Rink, seat: str) -> dict[str, float]:
    """For each other seat, what a point of its costs this one. They add up to 1."""
    scores = {other: score for other, score in ending.scores(rink).items() if other != seat}
    shares = {
        other: _LEADERS_SHARE if score == max(scores.values()) else 1 for other, score in scores.items()
    }
    return {other: share / sum(shares.values()) for other, share in shares.items()}


def finishing_on(impulse: float, blur: float) -> Chances:
    return np.asarray(0.5 + 0.5 * np.tanh((_IMPULSES - impulse) / blur / 2))


def ending_with(event: Event, tally: float, so_far: int, impulses_left: int) -> Chances:
    """A tally that is expected is the less sure, the more of the turn is left."""
    blur = (2 if event.measure == MOVES_LOST else 1) * (0.05 + 0.8 * (impulses_left / IMPULSES) ** 0.5)
    chances = 0.5 + 0.5 * np.tanh((tally + 0.4 - _TALLIES) / blur / 2)
    return np.where(so_far >= _TALLIES, 1.0, chances)


def tally_of(rink: Rink, event: Event, ship: Ship) -> int:
    return rink.tallies.get((event.id, ship.name), 0)


def usual_claims(rink: Rink, ship: Ship, events: Sequence[Event]) -> list[Claims]:
    costs = threats(rink, ship.seat)
    return [_usual(rink, rival, events, costs[rival.seat]) for rival in contenders(rink, ship)]


def _usual(rink: Rink, rival: Ship, events: Sequence[Event], threat: float) -> Claims:
    finished = np.zeros((MOST_AHEAD, len(events), IMPULSES + 1))
    reached = np.zeros((MOST_AHEAD, len(events), MOST_TALLY + 1))
    left = IMPULSES - rink.impulse
    for number, event in enumerate(events):
        if not event.measure:
            finished[:, number] = _USUAL_RACE * finishing_on(_USUAL_FINISH, _USUAL_BLUR)
            finished[0, number] = np.maximum(0, finished[0, number] - finished[0, number, rink.impulse])
            continue
        usual, so_far = _USUAL_MARGIN * event.least, tally_of(rink, event, rival)
        reached[1:, number] = _USUAL_TALLY * ending_with(event, usual, 0, IMPULSES)
        adds_nothing = np.where(so_far >= _TALLIES, 1.0, 0.0)
        if not rival.motion.tumble_end:
            tries = ending_with(event, so_far + usual * left / IMPULSES, so_far, left)
            reached[0, number] = _USUAL_TALLY * tries + (1 - _USUAL_TALLY) * adds_nothing
        elif spins := _spins_to_come(rink, rival, event):
            reached[0, number] = ending_with(event, so_far + MEAN_SPIN * spins, so_far, IMPULSES)
        else:
            reached[0, number] = adds_nothing
    if rival.motion.tumble_end:
        finished[:2] = 0
    return Claims(finished, reached, threat)


def _spins_to_come(rink: Rink, rival: Ship, event: Event) -> int:
    if event.measure != FACING_CHANGES or not rink.setup.options.spins:
        return 0
    last = rink.impulse + rival.motion.tumble_end - rink.now
    return sum(event.judges(at) for impulse, at in straight_on(rink, rival).items() if impulse <= last)
