"""What the computer can do in the Olympics. The coach's search is imported only when it must think."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wardroom.bots.advice import Advice, Stop
from wardroom.bots.kit import Adviser, Kit
from wardroom.bots.olympics.coach.bot import Coach, EasyCoach, MediumCoach
from wardroom.bots.olympics.greedy import Greedy
from wardroom.bots.olympics.review import recheck, review
from wardroom.bots.olympics.safe_routes import safe_routes
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.rules import Rules
from wardroom.core.state import Given
from wardroom.olympics.board.hexes import NOWHERE
from wardroom.olympics.rules import Olympics
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.orders import placement

HINT_EFFORTS = (400_000, 2_000_000, 6_000_000, 20_000_000)
OWN_GAME_EFFORT = 2_000_000
_LESS_AMONG_RIVALS = 8


def _advise(view: View, legal: Sequence[Order], effort: int, stop: Stop) -> Advice:
    from wardroom.bots.olympics.coach import advising

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return advising.advise(view, legal, effort=effort, threads=cores, stop=stop)


def _warm_up() -> None:
    from wardroom.bots.olympics.coach import advising

    advising.warm_up()


def _own_game_effort(game: Game) -> int:
    return OWN_GAME_EFFORT if len(game.seats) == 1 else OWN_GAME_EFFORT // _LESS_AMONG_RIVALS


def _reopen(rules: Rules[Any]) -> tuple[Rules[Any], Sequence[Given]]:
    """A lone ship's start is its player's choice, even if a setting holds it."""
    assert isinstance(rules, Olympics)
    setup, (ship, *rivals) = rules.setup, rules.setup.entrants
    if rivals or not (ship.hex and setup.puck):
        return rules, ()
    unplaced = replace(setup, entrants=(ship._replace(hex=NOWHERE, facing=0),), puck=NOWHERE)
    start = placement(ship.hex, ship.facing, setup.puck)
    return Olympics(unplaced), [Given(0, 0, ship.name, start, question="place", is_default=False)]


KIT = Kit(
    bots={"greedy": Greedy},
    coaches={"coach-easy": EasyCoach, "coach-medium": MediumCoach, "coach": Coach},
    stand_in="greedy",
    adviser=Adviser(
        advise=_advise, hint_efforts=HINT_EFFORTS, own_game_effort=_own_game_effort, warm_up=_warm_up
    ),
    review=review,
    recheck=recheck,
    routes=safe_routes,
    reopen=_reopen,
)
