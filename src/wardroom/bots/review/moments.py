"""Going back through a finished game, one of a seat's answers at a time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from wardroom.core import referee
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import RESIGN
from wardroom.core.state import Drawn, Given
from wardroom.olympics.board.hexes import NOWHERE
from wardroom.olympics.rules import Olympics
from wardroom.olympics.text.orders import placement


class Moment(NamedTuple):
    given: Given
    chancy: bool
    """Whether dice, cards or a rival had a say before the seat's next answer."""


def opening(game: Game) -> Game:
    """The same game at its first decision, with the same dice to come."""
    return _begin(game)[0]


def moments(game: Game, seat: str) -> list[Moment]:
    """The seat's answers, in person or by plan. A moment's number is its place in this list."""
    found: list[Moment] = []
    for entry in _begin(game)[1]:
        if isinstance(entry, Given) and entry.question and referee.rules_of(game).seats[entry.unit] == seat:
            found.append(Moment(entry, False))
        elif found:
            found[-1] = Moment(found[-1].given, True)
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
    for each, found in enumerate(positions(game, seat)):
        if each == number:
            return found
    raise WardroomError(f"{seat} has no moment {number} in this game.")


def _begin(game: Game) -> tuple[Game, list[Given | Drawn]]:
    """The opening, and what followed. A lone ship's start is its player's choice, even if a setting holds it."""
    rules = referee.rules_of(game)
    entries = [
        each
        for each in referee.journal_of(game)
        if isinstance(each, Drawn) or each.question or each.order == RESIGN
    ]
    if isinstance(rules, Olympics) and len(rules.setup.entrants) == 1:
        setup, (ship,) = rules.setup, rules.setup.entrants
        if ship.hex and setup.puck:
            rules = Olympics(replace(setup, entrants=(ship._replace(hex=NOWHERE, facing=0),), puck=NOWHERE))
            start = placement(ship.hex, ship.facing, setup.puck)
            entries.insert(0, Given(0, 0, ship.name, start, "place", False))
    return referee.start(rules, referee.seed_of(game)), entries
