"""Many games between trusted bots, for benchmarks and tests. `simulation` plays those that may fail."""

import signal
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count, islice
from multiprocessing import get_context
from typing import TypeVar

from wardroom.bots.bot import Bot
from wardroom.core.game import Game

T = TypeVar("T")
_WINDOW = 2000
"""Games handed to the workers at a time, so that a long batch is never all in memory."""


def play(game: Game, players: Mapping[str, Bot]) -> None:
    """Play the game to its end. Each seat's bot gets that seat's view and legal orders, and no more."""
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, players[seat].choose(game.view(seat), game.legal(seat)))


def run(play_one: Callable[[int, int], T], seeds: Iterable[int], jobs: int) -> Iterator[T]:
    """The result of each game in order, given its number in the batch and its seed. `jobs` changes none."""
    tasks = zip(count(), seeds)
    if jobs == 1:
        yield from (play_one(*task) for task in tasks)
        return
    with get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        while window := [(play_one, *task) for task in islice(tasks, _WINDOW)]:
            yield from pool.imap(_call, window, chunksize=max(1, min(4, len(window) // jobs // 4)))


def _call(task: tuple[Callable[[int, int], T], int, int]) -> T:
    play_one, number, seed = task
    return play_one(number, seed)
