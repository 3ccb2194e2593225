"""Rules 3.1 to 3.4 and 3.6: an edition is a deck, a few figures for dealing and drawing, and refitted ships."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from wardroom.core.words import choice
from wardroom.squadrons import cards, fleet
from wardroom.squadrons.cards import Card
from wardroom.squadrons.fleet import Warship
from wardroom.squadrons.tabular import built_in

CLASSIC, PURSUIT = "classic", "pursuit"
NAMES = (PURSUIT, CLASSIC)
"""In the order in which a player is offered them."""


class Edition(NamedTuple):
    name: str
    title: str
    about: str
    first_hand: int
    """The cards dealt to the player who starts."""
    other_hands: int
    hand_limit: int
    draw: int
    """The cards drawn after a turn, as far as the limit allows."""
    draw_for_move: int
    """How many more are drawn after a turn spent on a move."""
    automatic_reinforcements: int
    """The reinforcement cards that this option adds to the edition's deck."""
    break_off_loses_ties: bool

    @property
    def saves_cards(self) -> bool:
        """Whether a card that is kept adds to the next hand, as against taking the place of a new one."""
        return self.draw < self.hand_limit

    def opening_hand(self, place: int) -> int:
        """For the seat at this place in the order of play, from 0."""
        return self.first_hand if place == 0 else self.other_hands


@cache
def _entries() -> Mapping[str, Any]:
    return tomllib.loads(built_in("editions.toml"))


def drawing_rule(edition: Edition, *, movement: bool) -> str:
    """How cards come, in a player's words."""
    if not edition.saves_cards:
        return f"After your turn you draw back up to {edition.hand_limit} cards."
    after_move = f", or {edition.draw + edition.draw_for_move} after a move" if movement else ""
    return f"After your turn you draw {edition.draw} cards{after_move}, but never to more than {edition.hand_limit}."


def read_edition(text: str) -> Edition:
    name = choice(text, "The edition", NAMES)
    figures = {key: value for key, value in _entries()[name].items() if key in Edition._fields}
    return Edition(name=name, **figures)


def deck_file(edition: Edition) -> str:
    return built_in(_entries()[edition.name]["deck"])


@cache
def deck_of(edition: Edition) -> tuple[Card, ...]:
    return cards.read_deck(deck_file(edition))


@cache
def ships_of(edition: Edition) -> tuple[Warship, ...]:
    refits = _entries()[edition.name].get("refits", {})
    return tuple(ship._replace(**refits.get(ship.name, {})) for ship in fleet.standard_fleet())


def ships_file(edition: Edition) -> str:
    """The edition's ships, as a file that a player can change and load."""
    if "refits" not in _entries()[edition.name]:
        return built_in("ships.csv")
    rows = [",".join(map(str, ship)) for ship in ships_of(edition)]
    return "\n".join([",".join(Warship._fields), *rows, ""])


def characters_of(edition: Edition) -> Mapping[str, str]:
    """A line on how each standard squadron fights, by its name, such as `UK WWII`."""
    return dict(_entries()[edition.name].get("characters", {}))
