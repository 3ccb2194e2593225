"""Squadrons before it is set up: what the list of games knows of it."""

from collections.abc import Sequence
from functools import lru_cache

from wardroom.core.errors import WardroomError
from wardroom.core.rules import Definition, Json
from wardroom.core.settings import Setting
from wardroom.core.words import MAX_NAME_CHARS
from wardroom.squadrons.cards import read_deck, standard_deck
from wardroom.squadrons.fleet import read_fleet, standard_fleet
from wardroom.squadrons.imagine import imagine
from wardroom.squadrons.muster import SEAT_NAMES, standard_squadrons
from wardroom.squadrons.rules import Squadrons
from wardroom.squadrons.setup import default_options, read_setup
from wardroom.squadrons.tabular import MAX_FILE_CHARS, built_in
from wardroom.squadrons.views import describe_card


@lru_cache(maxsize=64)
def _rules_for(settings: tuple[Setting, ...]) -> Squadrons:
    return Squadrons(read_setup(settings))


def _set_up(settings: Sequence[Setting], _version: int) -> Squadrons:
    """Its rules have only one version."""
    return _rules_for(tuple(settings))


def _catalog(files: Json) -> Json:
    """With a player's own files, it checks them and describes those."""
    ships_csv, deck_csv = files.get("ships_csv"), files.get("deck_csv")
    if not isinstance(ships_csv, str | None) or not isinstance(deck_csv, str | None):
        raise WardroomError("A ships file and a deck file are given as their text.")
    ships = standard_fleet() if ships_csv is None else read_fleet(ships_csv)
    deck = standard_deck() if deck_csv is None else read_deck(deck_csv)
    return {
        "squadrons": [
            {
                "name": name,
                "navy": line[0].navy,
                "era": line[0].era,
                "line": [ship._asdict() for ship in line],
                "reserve": [
                    s._asdict()
                    for s in ships
                    if (s.navy, s.era, s.role) == (line[0].navy, line[0].era, "reserve")
                ],
                "points": sum(ship.points for ship in line),
            }
            for name, line in standard_squadrons(ships).items()
        ],
        "cards": [describe_card(card, movement=True) for card in deck],
        "seats": list(SEAT_NAMES),
        "options": {
            "movement": default_options(movement=True)._asdict(),
            "plain": default_options(movement=False)._asdict(),
        },
        "files": {"ships_csv": built_in("ships.csv"), "deck_csv": built_in("deck.csv")},
        "limits": {"name": MAX_NAME_CHARS, "file": MAX_FILE_CHARS},
    }


DEFINITION = Definition(
    set_up=_set_up,
    repeated={"squadrons": "squadron", "hands": "hand"},
    catalog=_catalog,
    imagine=imagine,
    previews={},
)
