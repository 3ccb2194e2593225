"""Computer players. Each game's own are listed in its kit."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

from wardroom.bots.bot import Bot
from wardroom.bots.chance import RandomBot
from wardroom.bots.dummy import Dummy
from wardroom.bots.kit import kit_of
from wardroom.core.errors import WardroomError
from wardroom.core.words import one_of, quoted
from wardroom.games import definition, imagine

__all__ = ["Bot", "make", "names", "routes"]

MAX_EFFORT = 200_000_000


def names(game: str) -> tuple[str, ...]:
    """The built-in bots that can play this game, weakest first."""
    kit = kit_of(game)
    return "random", *kit.bots, *kit.coaches


def make(game: str, name: str, seed: int = 0, *, goal: str | None = None, effort: int | None = None) -> Bot:
    """A built-in bot. It has no memory: the same seed, view and legal orders give the same order.

    The coach aims at the event `goal` alone, and looks at about `effort` positions for a decision.
    """
    seed = _plain(seed)
    effort = _plain(effort)
    if effort is not None and not (type(effort) is int and 1 <= effort <= MAX_EFFORT):
        raise WardroomError(f"The effort is a number of positions from 1 to {MAX_EFFORT:,}, not {effort!r}.")
    kit = kit_of(game)
    wanted = name.lower() if isinstance(name, str) else None
    if wanted in kit.coaches:
        return kit.coaches[wanted](seed, goal, effort)
    if wanted in kit.bots:
        return kit.bots[wanted](seed)
    if wanted == "random":
        return RandomBot(seed)
    if wanted == "dummy":  # for lessons, and not listed since it is no rival to offer anyone
        return Dummy(seed)
    raise WardroomError(f"There is no bot called {quoted(name)} for {game}. Choose {one_of(names(game))}.")


def routes(view: Mapping[str, Any]) -> list[dict[str, Any]]:
    """In the Olympics, a route to each hex that the ship can reach in this turn with no roll that could fail.

    Each has its `order`, and the `hex`, `facing`, `impulse`, `points` and `damage` with which it ends.
    """
    game = imagine(view, seed=0).name  # refuses what is not a whole view
    if (find := kit_of(game).routes) is None:
        raise WardroomError(f"There are no routes in {definition(game).title}.")
    return [dict(route) for route in find(view)]


def _plain(number: Any) -> Any:
    """NumPy's integers as Python's."""
    return int(number) if isinstance(number, Integral) and not isinstance(number, bool) else number
