"""The coach plays a finished game again, in one seat. The dice are the same, and as hidden from it as ever."""

from collections.abc import Mapping
from functools import partial

from wardroom.bots.review import jobs
from wardroom.bots.review.moments import opening
from wardroom.core import referee
from wardroom.core.game import Game

EFFORTS = {"olympics": 2_000_000, "squadrons": 1_200}
STAND_IN = "greedy"
"""Plays for any other person."""


def exhibition(
    played: Game, seat: str, bots: Mapping[str, str], effort: int | None = None
) -> jobs.Work[Game]:
    game, orders = opening(played), 0
    # Among rivals it is asked many times as often.
    often = game.name == "olympics" and len(game.seats) > 1
    effort = effort or EFFORTS[game.name] // (8 if often else 1)
    while not game.over:
        yield jobs.Progress(min(1, _elapsed(game) / _elapsed(played)))
        asked, orders = game.waiting[0], orders + 1
        view, legal = game.view(asked), game.legal(asked)
        if asked == seat:
            order = (yield partial(jobs.advise, view, legal, effort)).order
        else:
            order = yield partial(jobs.choose, view, legal, bots.get(asked, STAND_IN), orders)
        game.apply(asked, order)
    return game


def _elapsed(game: Game) -> float:
    turn, impulse = referee.moment_of(game)
    return max(turn - 1 + impulse / 32, 0.01)
