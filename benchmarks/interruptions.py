"""How many orders a seat must give in a turn of a four-ship game, with the default standing orders.

Every order counts: placement, energy, routes, bids, and each time that a woken player goes on.
Against bots alone a question with one answer is not put to the player, so that count is given too.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import mean
from typing import NamedTuple

import wardroom
from wardroom import games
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


class OrdersATurn(NamedTuple):
    among_people: float
    against_bots: float


def orders_a_turn(player: Player, seeds: Iterable[int]) -> list[OrdersATurn]:
    """The average of each seat in each game, over the turns for which it allocated energy."""
    averages = []
    for seed in seeds:
        game = wardroom.new("olympics", ships=list(SHIPS), seed=seed)
        orders: Counter[str] = Counter()
        unasked: Counter[str] = Counter()
        turns: Counter[str] = Counter()
        while not game.over:
            view = game.view(seat := game.waiting[0])
            legal = game.legal(seat)
            orders[seat] += 1
            unasked[seat] += games.only_answer(game, legal) is not None
            turns[seat] += view["question"]["name"] == "energy"
            game.apply(seat, player(view, legal))
        averages += [
            OrdersATurn(orders[seat] / turns[seat], (orders[seat] - unasked[seat]) / turns[seat])
            for seat in game.seats
        ]
    return averages


def report() -> Iterator[str]:
    for name, player in (("resumes when woken", resumes), ("fights and plots afresh", fights)):
        seats = orders_a_turn(player, range(GAMES))
        for rivals, averages in (
            ("among people", [seat.among_people for seat in seats]),
            ("against bots", [seat.against_bots for seat in seats]),
        ):
            yield (
                f"Orders a turn from a seat that {name}, {rivals}: {mean(averages):.1f} on average, "
                f"{max(averages):.1f} for the busiest seat of {GAMES} games"
            )
