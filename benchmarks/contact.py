"""Games of several ships: random play, the cost of an impulse as ships are added, and the wait for `greedy`."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import comb
from statistics import mean

import wardroom
from benchmarks.interruptions import SHIPS
from benchmarks.random_play import Tally, play_out
from benchmarks.timing import take_turns
from wardroom.bots.batch import play
from wardroom.bots.olympics.greedy import Greedy
from wardroom.core.orders import Order
from wardroom.core.rules import Json

FLEETS = (2, 4, 8)
TURNS = 5
IMPULSES = 32 * TURNS
LAP = "route " + "ahead 5, right, " * 2 + "coast"
CLOSE_TOGETHER = ("2015", "2214", "2416", "2613", "2011", "2218", "2412", "2617")


def fleet(size: int) -> list[str]:
    """The same mix at every size, with drones in it."""
    return ["federation", "kzinti"] * (size // 2)


def at_random(ships: Sequence[str], seed: int) -> int:
    """With no tie-break, so that every game has the same number of impulses."""
    return play_out(wardroom.new("olympics", ships=list(ships), seed=seed, tiebreak="shared"), seed)


def circle(size: int) -> None:
    """Every ship follows a route within weapons' reach of all the others, and none is lost."""
    ships = [f"{ship} {at} A" for ship, at in zip(fleet(size), CLOSE_TOGETHER, strict=False)]
    game = wardroom.new(
        "olympics", ships=ships, puck="0101", setup="free", storms=False, tiebreak="shared", seed=0
    )
    for seat in game.seats:
        game.apply(seat, "orders defend")
    for _ in range(TURNS):
        for seat in game.seats:
            game.apply(seat, "energy speed 12")
        for seat in game.seats:
            game.apply(seat, LAP)
    assert game.over


class TimedBot:
    def __init__(self) -> None:
        self.seconds: list[float] = []

    def choose(self, view: Json, legal: Sequence[Order]) -> str:
        started = time.process_time()
        order = Greedy().choose(view, legal)
        self.seconds.append(time.process_time() - started)
        return order


def _growth(how: str, seconds: dict[int, float]) -> str:
    costs = ", ".join(f"{seconds[size] / IMPULSES * 1e6:,.0f} us with {size}" for size in FLEETS)
    steps = " and ".join(f"{seconds[more] / seconds[fewer]:.1f}" for fewer, more in pairwise(FLEETS))
    pairs = " and ".join(f"{comb(more, 2) / comb(fewer, 2):.1f}" for fewer, more in pairwise(FLEETS))
    return f"An impulse {how}: {costs} ships; {steps} times as much, for {pairs} times the pairs of ships"


def report() -> Iterator[str]:
    four, tallies = Tally(), {size: Tally() for size in FLEETS}
    for _ in range(5):
        for size, tally in tallies.items():
            tally.add(partial(at_random, fleet(size)), 16 // size)
        four.add(partial(at_random, SHIPS), 4)
    yield f"Four ships at random: {four.rate:,.0f} decisions/s, {four.seconds / four.games:.2f} s a game"
    yield _growth("of random play", {size: each.seconds / each.games for size, each in tallies.items()})
    took = take_turns({str(size): partial(circle, size) for size in FLEETS}, 7)
    yield _growth("along routes", {size: took[str(size)] for size in FLEETS})

    bot = TimedBot()
    for seed in range(8):
        game = wardroom.new("olympics", ships=list(SHIPS), seed=seed)
        play(game, dict.fromkeys(game.seats, bot))
    yield (
        f"A decision by the Olympics' greedy: {mean(bot.seconds) * 1000:.0f} ms on average, "
        f"{max(bot.seconds) * 1000:.0f} ms at most"
    )
