"""The admiral's review of a battle: each order against its own, on the same guesses at the hidden cards."""

from collections.abc import Sequence
from functools import partial
from operator import sub
from statistics import fmean
from typing import cast

from wardroom.bots.advice import Stop
from wardroom.bots.review import jobs
from wardroom.bots.review.moments import Moment, moments, position, positions
from wardroom.bots.review.report import Checkpoint, costliest, proven_loss, report
from wardroom.bots.review.shapes import Recheck, Review
from wardroom.bots.squadrons import missed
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
    played, checkpoints = moments(game, seat), []
    for number, (moment, then) in enumerate(zip(played, positions(game, seat), strict=True)):
        yield Progress(number / len(played))
        checkpoints.append((yield from _judged(number, moment, then, seat, effort or EFFORT)))
    result = round((seat in game.winners) / len(game.winners), 2)
    following = [*(point.expected for point in checkpoints[1:]), result]
    for point, after in zip(checkpoints, following, strict=False):
        point.luck = after - (point.expected - point.loss) if point.chancy else 0.0
    explained = {
        point.number: missed.explain(point.view, _advised(point), played[point.number].given.order)
        for point in costliest(checkpoints)
    }
    return report(checkpoints, result, explained, digits=2)


def recheck(game: Game, seat: str, number: int, effort: int | None = None) -> Work[Recheck]:
    then = position(game, seat, number)
    point = yield from _judged(number, moments(game, seat)[number], then, seat, effort or EFFORT)
    return {"loss": round(point.loss, 2)}


def _judged(number: int, moment: Moment, then: Game, seat: str, effort: int) -> Work[Checkpoint]:
    view, legal, order = cast(View, then.view(seat)), then.legal(seat), moment.given.order
    advice = yield partial(jobs.advise, view, legal, effort)
    point = Checkpoint(number, view, legal, moment.chancy, advice, advice.expected, in_words(view, order))
    if advice.order != order:
        guesses = max(2, effort // _POSITIONS_FOR_A_GUESS)
        best, own = yield partial(_chances, view, [_advised(point), order], guesses)
        point.expected = max(fmean(best), fmean(own))
        point.loss = proven_loss(list(map(sub, best, own)), LEAST_LOSS)
    return point


def _advised(point: Checkpoint) -> Order:
    return point.legal[point.legal.index(point.advice.order)]


def _chances(view: View, orders: Sequence[Order], guesses: int, stop: Stop) -> list[list[float]]:
    """Each order's chances of winning, against the same guesses at the hidden cards."""
    return [chances(view, order, guesses) for order in orders]
