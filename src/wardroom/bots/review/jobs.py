"""What the coach can be asked. Each job works from one seat's view, and can be sent to another process."""

import os
from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from wardroom import bots
from wardroom.bots.advice import Advice
from wardroom.bots.squadrons import advising as admiral
from wardroom.bots.squadrons.explaining import cards_in, in_words
from wardroom.core.orders import Order
from wardroom.core.rules import Json

T = TypeVar("T")
Stop = Callable[[], bool]
Job = Callable[[Stop], T]
"""One of the functions below, with all its arguments but the last."""


class Progress(NamedTuple):
    share: float


Work = Generator[Job[Any] | Progress, Any, T]
"""A long task. It yields jobs and is sent their results, so whoever runs it decides where and when."""


def warm_up(game: str, stop: Stop) -> None:
    if game == "olympics":
        from wardroom.bots.olympics.coach import advising

        advising.warm_up()


def advise(view: Json, legal: Sequence[Order], effort: int, stop: Stop) -> Advice:
    if view["game"] == "squadrons":
        return admiral.advise(view, legal, effort=effort)
    from wardroom.bots.olympics.coach import advising

    return advising.advise(view, legal, effort=effort, threads=_cores(), stop=stop)


def hint(view: Json, legal: Sequence[Order], depth: int, stop: Stop) -> Json:
    """The advice at one of the game's rising efforts, as the page shows it."""
    efforts = _hint_efforts(view["game"])
    advice = advise(view, legal, efforts[depth], stop)
    return {**shown(view, legal, advice), "final": depth == len(efforts) - 1}


def choose(view: Json, legal: Sequence[Order], bot: str, seed: int, stop: Stop) -> str:
    return str(bots.make(view["game"], bot, seed).choose(view, legal))


def chances(view: Json, orders: Sequence[Order], guesses: int, stop: Stop) -> list[list[float]]:
    """Squadrons: each order's chances of winning, against the same guesses at the hidden cards."""
    return [admiral.chances(view, order, guesses) for order in orders]


def shown(view: Json, legal: Sequence[Order], advice: Advice) -> Json:
    plain = {**advice._asdict(), "order": str(advice.order), "path": list(advice.path)}
    if view["game"] != "squadrons":
        return plain
    order = legal[legal.index(advice.order)]
    return {**plain, "words": in_words(view, order), "cards": cards_in(view, order)}


def _hint_efforts(game: str) -> Sequence[int]:
    if game == "squadrons":
        return admiral.HINT_EFFORTS
    from wardroom.bots.olympics.coach import advising

    return advising.HINT_EFFORTS


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
