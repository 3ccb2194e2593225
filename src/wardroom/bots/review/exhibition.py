"""The coach plays a finished game again, in one seat. The dice are the same, and as hidden from it as ever."""

from collections.abc import Mapping
from functools import partial

from wardroom.bots.kit import adviser_of, kit_of
from wardroom.bots.review import jobs
from wardroom.bots.review.moments import opening
from wardroom.bots.work import Progress, Work
from wardroom.core import referee
from wardroom.core.game import Game

_IMPULSES_A_TURN = 32  # where a game has any. It only shapes the progress bar


def exhibition(played: Game, seat: str, bots: Mapping[str, str], effort: int | None = None) -> Work[Game]:
    """`bots` play their seats again, and the weakest of the game's own bots plays for any other person."""
    game, orders = opening(played), 0
    effort = effort or adviser_of(game.name).own_game_effort(game)
    weakest = next(iter(kit_of(game.name).bots), "random")
    while not game.over:
        yield Progress(min(1, _turns_played(game) / _turns_played(played)))
        asked, orders = game.waiting[0], orders + 1
        view, legal = game.view(asked), game.legal(asked)
        if asked == seat:
            order = (yield partial(jobs.advise, view, legal, effort)).order
        else:
            order = yield partial(jobs.choose, view, legal, bots.get(asked, weakest), orders)
        game.apply(asked, order)
    return game


def _turns_played(game: Game) -> float:
    turn, impulse = referee.moment_of(game)
    return max(turn - 1 + impulse / _IMPULSES_A_TURN, 0.01)
