"""The admiral's review of a battle: each order against its own, on the same guesses at the hidden cards."""

from functools import partial
from operator import sub
from statistics import fmean

from wardroom.bots.review import jobs
from wardroom.bots.review.moments import moments, positions
from wardroom.bots.review.report import Checkpoint, proven_loss, report
from wardroom.bots.squadrons.explaining import in_words
from wardroom.core.game import Game
from wardroom.core.rules import Json

EFFORT = 1_200
LEAST_LOSS = 0.05
"""Of the chance of winning. The admiral's own estimates are no finer than this."""
_POSITIONS_FOR_A_GUESS = 12


def review(game: Game, seat: str, effort: int | None = None) -> jobs.Work[Json]:
    effort = effort or EFFORT
    played, checkpoints = moments(game, seat), []
    for number, (moment, position) in enumerate(zip(played, positions(game, seat), strict=True)):
        yield jobs.Progress(number / len(played))
        view, legal, order = position.view(seat), position.legal(seat), moment.given.order
        advice = yield partial(jobs.advise, view, legal, effort)
        point = Checkpoint(number, view, legal, moment.chancy, advice, advice.expected, in_words(view, order))
        if advice.order != order:
            rivals = [legal[legal.index(advice.order)], order]
            best, own = yield partial(jobs.chances, view, rivals, max(2, effort // _POSITIONS_FOR_A_GUESS))
            point.expected = max(fmean(best), fmean(own))
            point.loss = proven_loss(list(map(sub, best, own)), LEAST_LOSS)
        checkpoints.append(point)
    result = round((seat in game.winners) / len(game.winners), 2)
    following = [*(each.expected for each in checkpoints[1:]), result]
    for point, after in zip(checkpoints, following, strict=False):
        point.luck = after - (point.expected - point.loss) if point.chancy else 0.0
    return report(checkpoints, result, 2)
