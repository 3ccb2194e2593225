"""The admiral's review of a battle: each order against its own, on the same guesses at the hidden cards."""

from collections.abc import Sequence
from functools import partial
from operator import sub
from statistics import fmean
from typing import cast

from wardroom.bots.advice import Stop
from wardroom.bots.review import jobs
from wardroom.bots.review.moments import moments, positions
from wardroom.bots.review.report import Checkpoint, proven_loss, report
from wardroom.bots.review.shapes import Review
from wardroom.bots.squadrons.advising import chances
from wardroom.bots.squadrons.explaining import in_words
from wardroom.bots.work import Progress, Work
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.squadrons.shapes.view import View

EFFORT = 1_200
LEAST_LOSS = 0.05
"""Of the chance of winning. The admiral's own estimates are no finer than this."""
_POSITIONS_FOR_A_GUESS = 12


def review(game: Game, seat: str, effort: int | None = None) -> Work[Review]:
    effort = effort or EFFORT
    played, checkpoints = moments(game, seat), []
    for number, (moment, position) in enumerate(zip(played, positions(game, seat), strict=True)):
        yield Progress(number / len(played))
        view, legal, order = cast(View, position.view(seat)), position.legal(seat), moment.given.order
        advice = yield partial(jobs.advise, view, legal, effort)
        point = Checkpoint(number, view, legal, moment.chancy, advice, advice.expected, in_words(view, order))
        if advice.order != order:
            rivals = [legal[legal.index(advice.order)], order]
            best, own = yield partial(_chances, view, rivals, max(2, effort // _POSITIONS_FOR_A_GUESS))
            point.expected = max(fmean(best), fmean(own))
            point.loss = proven_loss(list(map(sub, best, own)), LEAST_LOSS)
        checkpoints.append(point)
    result = round((seat in game.winners) / len(game.winners), 2)
    following = [*(point.expected for point in checkpoints[1:]), result]
    for point, after in zip(checkpoints, following, strict=False):
        point.luck = after - (point.expected - point.loss) if point.chancy else 0.0
    return report(checkpoints, result, digits=2)


def _chances(view: View, orders: Sequence[Order], guesses: int, stop: Stop) -> list[list[float]]:
    """Each order's chances of winning, against the same guesses at the hidden cards."""
    return [chances(view, order, guesses) for order in orders]
