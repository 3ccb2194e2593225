"""Uniformly random play and copying, beside Catanatron's four-player games.

Both sides are timed for whole games, set-up included, and count only decisions with two or more legal
orders. Every round plays new seeds, so that no cache has seen them.
"""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import catanatron

import wardroom
from benchmarks.timing import take_turns

ROUNDS = 10
CATAN_TURN_LIMIT = 1000  # Catanatron's own


@dataclass
class Tally:
    decisions: int = 0
    games: int = 0
    seconds: float = 0

    def add(self, play: Callable[[int], int], games: int) -> None:
        started = time.process_time()
        self.decisions += sum(map(play, range(self.games, self.games + games)))
        self.seconds += time.process_time() - started
        self.games += games

    @property
    def rate(self) -> float:
        return self.decisions / self.seconds


def play_out(game: wardroom.Game, seed: int, until: float = float("inf")) -> int:
    choose, decisions = random.Random(seed).choice, 0
    while not game.over and decisions < until:
        seat = game.waiting[0]
        legal = game.legal(seat)
        decisions += len(legal) > 1
        game.apply(seat, choose(legal))
    return decisions


def new_olympics(seed: int, turns: int = 5) -> wardroom.Game:
    return wardroom.new("olympics", ships=[("orion", "federation")[seed % 2]], seed=seed, turns=turns)


def play_out_catan(game: Any, seed: int, until: float = float("inf")) -> int:
    choose, decisions = random.Random(seed).choice, 0
    while game.winning_color() is None and game.state.num_turns < CATAN_TURN_LIMIT and decisions < until:
        legal = game.state.playable_actions
        decisions += len(legal) > 1
        game.execute(choose(legal))
    return decisions


def new_catan(seed: int) -> Any:
    return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed + 1)


def report() -> Iterator[str]:
    ours, theirs = Tally(), Tally()
    for _ in range(ROUNDS):
        ours.add(lambda seed: play_out(new_olympics(seed), seed), 200)
        theirs.add(lambda seed: play_out_catan(new_catan(seed), seed), 8)
    yield (
        f"Random play: {ours.rate:,.0f} decisions/s against Catanatron's {theirs.rate:,.0f}: "
        f"{ours.rate / theirs.rate:.2f} times its rate; {160 * ours.games / ours.seconds:,.0f} impulses/s"
    )

    game, catan = new_olympics(0), new_catan(0)
    play_out(game, 0, until=ours.decisions / ours.games / 2)
    play_out_catan(catan, 0, until=theirs.decisions / theirs.games / 2)
    took = take_turns(
        {
            "ours": lambda: [game.copy() for _ in range(200)],
            "theirs": lambda: [catan.copy() for _ in range(200)],
        },
        25,
    )
    yield (
        f"copy() in mid-game: {took['ours'] * 5000:.0f} us against Catanatron's {took['theirs'] * 5000:.0f} us: "
        f"{took['ours'] / took['theirs']:.2f} of its time"
    )
