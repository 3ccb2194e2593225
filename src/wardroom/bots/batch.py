"""Many games between bots, on one core or several."""

import signal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from multiprocessing import get_context
from typing import TypeVar

from wardroom import bots
from wardroom.bots.bot import Bot
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.rules import Json
from wardroom.core.words import counted
from wardroom.games import new

T = TypeVar("T")
_WINDOW = 2000
"""Games handed to the workers at a time, so that a long batch is never all in memory."""


def play(game: Game, players: Mapping[str, Bot]) -> None:
    """Play the game to its end. Each seat's bot gets that seat's view and legal orders, and no more."""
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, players[seat].choose(game.view(seat), game.legal(seat)))


@dataclass(frozen=True)
class Result:
    row: Json
    """The game as `--json` prints it."""
    seats: tuple[str, ...]
    """The seat that each of the batch's bots took."""
    record: str | None


@dataclass(frozen=True)
class Batch:
    game: str
    options: Json
    bots: tuple[str, ...]
    """One for each seat."""
    seats: tuple[str, ...]
    swap: bool
    keep_records: bool

    @classmethod
    def checked(
        cls, game: str, options: Json, names: Sequence[str], *, swap: bool, keep_records: bool
    ) -> "Batch":
        """Refuses bad options and names before any game is played. One name alone plays every seat."""
        seats = new(game, seed=0, **options).seats
        for name in names:
            bots.make(game, name)
        if len(names) not in (1, len(seats)):
            raise WardroomError(
                f"There are {len(names)} bots for {counted(len(seats), 'seat')}. Name one for each, or one for all."
            )
        lineup = tuple(name.lower() for name in names) * (len(seats) // len(names))
        return cls(game, options, lineup, seats, swap, keep_records)

    def __call__(self, number: int, seed: int) -> Result:
        """With `swap`, the bots move one seat round from each game to the next."""
        shift = number % len(self.seats) * self.swap
        seats = self.seats[shift:] + self.seats[:shift]
        names = dict(zip(seats, self.bots, strict=True))
        game = new(self.game, seed=seed, **self.options)
        # A bot's dice follow from its view, so it needs nothing of the game's secret seed.
        play(game, {seat: bots.make(self.game, names[seat], each) for each, seat in enumerate(self.seats)})
        end = game.view()
        row = {
            "seed": seed,
            "scores": game.scores,
            "winners": game.winners,
            "points": end.get("points", []),
            "bots": {seat: names[seat] for seat in self.seats},
            "turns": end["turn"],
        }
        return Result(row, seats, game.record() if self.keep_records else None)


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
