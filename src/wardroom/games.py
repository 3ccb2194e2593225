"""The list of games, and the ways to start one. A game's code is imported when it is first played."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from wardroom.core import referee, replay
from wardroom.core.errors import FileWarning, RecordError, WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.record import check_size, read_record
from wardroom.core.rules import Definition, Json
from wardroom.core.search import Imagined
from wardroom.core.settings import check_rules, check_seed, from_options
from wardroom.core.words import one_of, quoted
from wardroom.decoding import decode

NAMES = ("olympics", "squadrons")


def definition(name: str) -> Definition:
    """The game with this name."""
    if not isinstance(name, str) or name.lower() not in NAMES:
        raise WardroomError(f"There is no game called {quoted(name)}. Choose {one_of(NAMES)}.")
    return _imported(name.lower())


@cache
def _imported(name: str) -> Definition:
    found: Definition = import_module(f"wardroom.{name}.definition").DEFINITION
    return found


def new(game: str, /, seed: int | None = None, *, rules: int | None = None, **options: Any) -> Game:
    """Start a game and play up to its first decision. With no seed, the dice are unpredictable.

    `rules` is the version of the rules, by default the newest.
    """
    found = definition(game)
    chosen = found.set_up(from_options(options, found.repeated), check_rules(rules, found.newest_rules))
    return referee.start(chosen, _seed_or_random(seed))


def load(text: str | bytes) -> Game:
    """Play a record, and return the game at the first decision that it leaves open."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"A record is text or bytes, not {type(text).__name__}.")
    if isinstance(text, bytes):
        check_size(text)
        text, doubts = decode(text)
        for doubt in doubts:
            warnings.warn(doubt, FileWarning, stacklevel=2)
    return replay.play(read_record(text), definition)


def imagine(view: Mapping[str, Any], seed: int | None = None) -> Game:
    """A game that agrees with a view, with guessed secrets and fresh dice. With no seed, both are unpredictable."""
    if not isinstance(view, Mapping):
        raise WardroomError(f"A view is a dict, as `game.view(seat)` gives, not {type(view).__name__}.")
    if "game" not in view:
        raise WardroomError("This dict is not a view: it has no field `game`.")
    return Imagined.from_view(definition(view["game"]), view, _seed_or_random(seed))


def watch(text: str) -> tuple[Game, list[Json]]:
    """Play a record as far as it goes and no further, keeping the state after every impulse."""
    frames: list[Json] = []
    return replay.play(read_record(text), definition, lambda frame, _: frames.append(frame)), frames


def resume(heading: str, seed: int, chunks: Iterable[str]) -> Game:
    """Rebuild a stored game from its heading and the lines that each of its orders added."""
    return replay.resume(heading, seed, chunks, definition)


def _seed_or_random(seed: int | None) -> int:
    return int.from_bytes(os.urandom(32)) if seed is None else check_seed(seed)


def only_answer(game: Game, legal: Sequence[Order]) -> Order | None:
    """The answer to the open question, if a seat with these legal orders has no choice.

    It may be given unasked only against bots. A person would learn from its speed what the seat lacks.
    """
    return definition(game.name).only_answer(referee.open_decision(game).question, legal) if legal else None


def warnings_about(game: Game, options: Mapping[str, Any]) -> list[str]:
    """What the game has left out of the options with which it was made."""
    kind = definition(game.name)
    return kind.warnings(from_options(options, kind.repeated), referee.rules_of(game))
