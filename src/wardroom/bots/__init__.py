"""Computer players. A game's own bots are imported when one of them is first made."""

from importlib import import_module

from wardroom.bots.bot import Bot
from wardroom.core.errors import WardroomError
from wardroom.core.words import one_of, quoted
from wardroom.games import definition

__all__ = ["Bot", "make", "names"]

MAX_EFFORT = 200_000_000
_ANY_GAME = {"random": "chance:RandomBot"}
_UNLISTED = {"dummy": "dummy:Dummy"}  # for lessons, and no rival to offer anyone
_BY_GAME = {
    "olympics": {
        "greedy": "olympics.greedy:Greedy",
        "coach-easy": "olympics.coach.bot:EasyCoach",
        "coach-medium": "olympics.coach.bot:MediumCoach",
        "coach": "olympics.coach.bot:Coach",
    },
    "squadrons": {"greedy": "squadrons.greedy:Greedy", "admiral": "squadrons.admiral:Admiral"},
}


def _places(game: str) -> dict[str, str]:
    definition(game)
    return _ANY_GAME | _BY_GAME.get(game.lower(), {})


def names(game: str) -> tuple[str, ...]:
    """The built-in bots that can play this game, weakest first."""
    return tuple(_places(game))


def make(game: str, name: str, seed: int = 0, *, goal: str | None = None, effort: int | None = None) -> Bot:
    """A built-in bot. It has no memory: the same seed, view and legal orders give the same order.

    The coach aims at the event `goal` alone, and looks at about `effort` positions for a decision.
    """
    if effort is not None and not (type(effort) is int and 1 <= effort <= MAX_EFFORT):
        raise WardroomError(f"The effort is a number of positions from 1 to {MAX_EFFORT:,}, not {effort!r}.")
    places = _places(game)
    if not isinstance(name, str) or name.lower() not in places | _UNLISTED:
        raise WardroomError(f"There is no bot called {quoted(name)} for {game}. Choose {one_of(places)}.")
    module, _, kind = (places | _UNLISTED)[name.lower()].partition(":")
    maker = getattr(import_module(f"wardroom.bots.{module}"), kind)
    bot: Bot = maker(seed, goal, effort) if "coach" in module else maker(seed)
    return bot
