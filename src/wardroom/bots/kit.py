"""What the computer can do in one game. A game's kit is `KIT` in `wardroom/bots/GAME/kit.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from wardroom.bots.advice import Advice, Stop
from wardroom.bots.bot import Bot
from wardroom.bots.review.shapes import Recheck, Review
from wardroom.bots.work import Work
from wardroom.core import lookup
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.rules import Json, Rules
from wardroom.core.shapes import AnyView
from wardroom.core.state import Given
from wardroom.games import definition


@dataclass(frozen=True, kw_only=True)
class Adviser:
    """The source of a game's hints. On a server, `advise`, `explain` and `warm_up` run in the coach's process."""

    advise: Callable[[AnyView, Sequence[Order], int, Stop], Advice]
    """Given a view, the legal orders, an effort in positions, and a way to ask whether to stop."""
    hint_efforts: Sequence[int]
    """A hint is worked out at each of these in turn."""
    own_game_effort: Callable[[Game], int]
    """For each decision, when it plays a finished game again in a player's seat."""
    explain: Callable[[AnyView, Sequence[Order], str], Json] = lambda view, legal, order: {}
    """More fields for the page about an advised order."""
    warm_up: Callable[[], None] = lambda: None


@dataclass(frozen=True, kw_only=True)
class Kit:
    bots: Mapping[str, Callable[[int], Bot]] = field(default_factory=dict)
    """By name, weakest first. Each is made from a seed. Every game also has `random`."""
    coaches: Mapping[str, Callable[[int, str | None, int | None], Bot]] = field(default_factory=dict)
    """Stronger bots, each made from a seed, a goal and an effort. A server runs them in the coach's process."""
    stand_in: str = "random"
    """The bot that plays on for someone who leaves, and the usual rival in a terminal."""
    adviser: Adviser | None = None
    review: Callable[[Game, str], Work[Review]] | None = None
    """Judges a seat's play in a finished game."""
    recheck: Callable[[Game, str, int], Work[Recheck]] | None = None
    """Judges a second try at one moment of a review, in a game that may go on."""
    routes: Callable[[AnyView], Sequence[Mapping[str, Any]]] | None = None
    """What `wardroom.bots.routes` gives."""
    reopen: Callable[[Rules[Any]], tuple[Rules[Any], Sequence[Given]]] = lambda rules: (rules, ())
    """For reviews, turns any settings that were really a player's first choices back into orders."""


def kit_of(game: str) -> Kit:
    definition(game)  # refuses an unknown name
    return _found(game.lower())


@cache
def _found(game: str) -> Kit:
    return lookup.optional(f"wardroom.bots.{game}.kit", "KIT") or Kit()


def adviser_of(game: str) -> Adviser:
    if (adviser := kit_of(game).adviser) is None:
        raise WardroomError(f"There is no coach for {definition(game).title}, so there is no advice to give.")
    return adviser


def review_of(game: Game, seat: str) -> Work[Review]:
    if (review := kit_of(game.name).review) is None:
        raise WardroomError(f"There are no reviews for {definition(game.name).title}.")
    return review(game, seat)


def recheck_of(game: Game, seat: str, moment: int) -> Work[Recheck]:
    if (recheck := kit_of(game.name).recheck) is None:
        raise WardroomError(f"There are no reviews for {definition(game.name).title}.")
    return recheck(game, seat, moment)
