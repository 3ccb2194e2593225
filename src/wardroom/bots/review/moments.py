"""Going back through a finished game, one of a seat's answers at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from wardroom.bots.kit import kit_of
from wardroom.core import referee
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import RESIGN
from wardroom.core.state import Drawn, Given


class Moment(NamedTuple):
    given: Given
    chancy: bool
    """Whether dice, cards or a rival had a say before the seat's next answer."""


def opening(game: Game) -> Game:
    """The same game at its first decision, with the same dice to come."""
    rules, _first_choices = kit_of(game.name).reopen(referee.rules_of(game))
    return referee.start(rules, referee.seed_of(game))


def moments(game: Game, seat: str) -> list[Moment]:
    """The seat's answers, in person or by plan. A moment's number is its place in this list."""
    found: list[Moment] = []
    _begun, entries = _begin(game)
    for entry in entries:
        if isinstance(entry, Given) and entry.question and referee.rules_of(game).seats[entry.unit] == seat:
            found.append(Moment(entry, chancy=False))
        elif found:
            found[-1] = found[-1]._replace(chancy=True)
    return found


def positions(game: Game, seat: str) -> Iterator[Game]:
    """The game just before each of the seat's moments. It is one object, which moves on."""
    replayed, entries = _begin(game)
    for entry in entries:
        if isinstance(entry, Given) and entry.order == RESIGN:
            replayed.apply(referee.rules_of(game).seats[entry.unit], RESIGN)
        elif isinstance(entry, Given):
            if referee.rules_of(game).seats[entry.unit] == seat:
                yield replayed
            referee.repeat(replayed, entry)


def position(game: Game, seat: str, number: int) -> Game:
    for place, found in enumerate(positions(game, seat)):
        if place == number:
            return found.copy()
    raise WardroomError(f"{seat} has no moment {number} in this game.")


def turn_from(game: Game, seat: str, number: int) -> tuple[Game, Game]:
    """The game at a moment, and at the seat's first in a later turn. With no such moment, as it stands."""
    start = None
    for place, found in enumerate(positions(game, seat)):
        if place == number:
            start = found.copy()
        elif start and turn_of(found) > turn_of(start):
            return start, found.copy()
    if start is None:
        raise WardroomError(f"{seat} has no moment {number} in this game.")
    return start, found  # which has moved on to the last order


def turn_of(game: Game) -> int:
    """What comes before the first turn, such as placing, belongs to it."""
    turn, _ = referee.moment_of(game)
    return max(1, turn)


def _begin(game: Game) -> tuple[Game, list[Given | Drawn]]:
    """The game at its first decision, and the answers, resignations and chance that followed."""
    rules, first_choices = kit_of(game.name).reopen(referee.rules_of(game))
    followed = [
        entry
        for entry in referee.journal_of(game)
        if isinstance(entry, Drawn) or entry.question or entry.order == RESIGN
    ]
    return referee.restart(game, rules), [*first_choices, *followed]
