"""The coach's positions a second against the engine's moves, and the wait for a first hint. By the wall clock."""

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

import wardroom
from wardroom.bots.olympics.coach.advising import advise, warm_up
from wardroom.bots.olympics.kit import HINT_EFFORTS

ROUNDS, EFFORT = 7, 6_000_000
CORES = os.cpu_count() or 1


def circle() -> int:
    """The moves of ships that skate in circles at speed 31. Played so, the engine makes most of them a second."""
    moves = 0
    for seed in range(20):
        game = wardroom.new(
            "olympics", ships=["orion 1618 A"], setup="free", storms=False, ice=False, seed=seed
        )
        while not game.over:
            legal = (
                ["energy speed 31, double"] if game.legal("Red")[0].verb == "energy" else game.legal("Red")
            )
            game.apply("Red", "right" if "right" in legal else legal[0])
        moves += sum(entry["kind"] == "move" for entry in game.log())
    return moves


def think(game: wardroom.Game, effort: int, threads: int) -> int:
    return advise(game.view("Red"), game.legal("Red"), effort=effort, threads=threads).positions


def rate(work: Callable[[], int]) -> float:
    started = time.perf_counter()
    return work() / (time.perf_counter() - started)


def first_hints() -> Iterator[float]:
    """At every decision of a game. Each new snowfall costs a new table of needs."""
    game = wardroom.new("olympics", ships=["orion"], seed=2)
    while not game.over:
        started = time.perf_counter()
        advice = advise(game.view("Red"), game.legal("Red"), effort=HINT_EFFORTS[0], threads=CORES)
        yield time.perf_counter() - started
        game.apply("Red", advice.order)


def report() -> Iterator[str]:
    warm_up()
    game = wardroom.new("olympics", ships=["orion 0116 B"], puck="0315", seed=1)
    game.apply("Red", "energy speed 31, double, het 2, tractor 15")
    works = [circle, partial(think, game, EFFORT, 1), partial(think, game, EFFORT, CORES)]
    engine, *coach = map(median, zip(*([rate(work) for work in works] for _ in range(ROUNDS)), strict=True))
    yield f"The engine: {engine:,.0f} moves/s"
    for cores, speed in zip((1, CORES), coach, strict=True):
        yield f"The coach on {cores} of {CORES} cores: {speed:,.0f} positions/s, {speed / engine:.0f} times as many"
    waits = list(first_hints())
    yield f"A first hint: {median(waits):.2f} s in the middle, {max(waits):.2f} s at most"


if __name__ == "__main__":
    print(*report(), sep="\n")
