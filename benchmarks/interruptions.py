"""How many orders a seat must give in a turn of a four-ship game, with the default standing orders.

Every order counts: placement, energy, routes, bids, and each time that a woken player goes on.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import mean

import wardroom
from wardroom.bots.olympics.greedy import Greedy
from wardroom.core.orders import Order
from wardroom.core.rules import Json

SHIPS = ("orion", "federation", "klingon", "kzinti")
GAMES = 24
Player = Callable[[Json, Sequence[Order]], str]

fights: Player = Greedy().answer
"""Races as `greedy` does. When woken it fires, launches and grabs, and plots afresh."""


def resumes(view: Json, legal: Sequence[Order]) -> str:
    """Plots the same routes. When woken it takes the default, and what is left of its route goes on."""
    question = view["question"]
    if "route" in view["plans"].get(question["unit"], {}) and "tractor puck" not in legal:
        return str(question["default"])
    return fights(view, legal)


def orders_a_turn(player: Player, seeds: Iterable[int]) -> list[float]:
    """The average of each seat in each game, over the turns for which it allocated energy."""
    averages = []
    for seed in seeds:
        game = wardroom.new("olympics", ships=list(SHIPS), seed=seed)
        orders: Counter[str] = Counter()
        turns: Counter[str] = Counter()
        while not game.over:
            view = game.view(seat := game.waiting[0])
            orders[seat] += 1
            turns[seat] += view["question"]["name"] == "energy"
            game.apply(seat, player(view, game.legal(seat)))
        averages += [orders[seat] / turns[seat] for seat in game.seats]
    return averages


def report() -> Iterator[str]:
    for name, player in (("resumes when woken", resumes), ("fights and plots afresh", fights)):
        averages = orders_a_turn(player, range(GAMES))
        yield (
            f"Orders a turn from a seat that {name}: {mean(averages):.1f} on average, "
            f"{max(averages):.1f} for the busiest seat of {GAMES} games"
        )
