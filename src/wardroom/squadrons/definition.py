"""Squadrons before it is set up: what the list of games knows of it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from wardroom.core.errors import WardroomError
from wardroom.core.rules import Definition, Json
from wardroom.core.settings import Setting
from wardroom.core.words import MAX_NAME_CHARS
from wardroom.squadrons import editions
from wardroom.squadrons.cards import deck_warnings, read_deck
from wardroom.squadrons.choosing import CHOOSING, describe_navies
from wardroom.squadrons.editions import Edition
from wardroom.squadrons.fleet import fleet_warnings, read_fleet
from wardroom.squadrons.imagine import imagine
from wardroom.squadrons.muster import SEAT_NAMES
from wardroom.squadrons.named_battles import NamedBattle, named_battles
from wardroom.squadrons.programme import PROGRAMME
from wardroom.squadrons.rules import Squadrons
from wardroom.squadrons.setup import default_options, read_setup
from wardroom.squadrons.shapes.catalog import (
    BattleListing,
    Catalog,
    EditionListing,
    Files,
)
from wardroom.squadrons.shapes.view import (
    EditionView,
)
from wardroom.squadrons.tabular import MAX_FILE_CHARS
from wardroom.squadrons.unmasking import unmasked
from wardroom.squadrons.views import describe_card, describe_options


@lru_cache(maxsize=64)
def _rules_for(settings: tuple[Setting, ...]) -> Squadrons:
    return Squadrons(read_setup(settings))


def _set_up(settings: Sequence[Setting], _version: int) -> Squadrons:
    """Its rules have only one version."""
    return _rules_for(tuple(settings))


def _catalog(files: Json) -> Catalog:
    """With a player's own files, it checks them and describes those."""
    ships_csv, deck_csv = files.get("ships_csv"), files.get("deck_csv")
    if not isinstance(ships_csv, str | None) or not isinstance(deck_csv, str | None):
        raise WardroomError("A ships file and a deck file are given as their text.")
    classic = editions.read_edition(editions.CLASSIC)
    ships = editions.ships_of(classic) if ships_csv is None else read_fleet(ships_csv)
    deck = editions.deck_of(classic) if deck_csv is None else read_deck(deck_csv)
    return {
        "editions": [_edition(editions.read_edition(name)) for name in editions.NAMES],
        "battles": [_battle(battle) for battle in named_battles().values()],
        "squadrons": describe_navies(ships, {}),
        "cards": [describe_card(card, movement=True) for card in deck],
        "seats": list(SEAT_NAMES),
        "options": {
            "movement": describe_options(default_options(movement=True)),
            "plain": describe_options(default_options(movement=False)),
        },
        "files": _files(classic),
        "warnings": [
            *(fleet_warnings(ships_csv) if ships_csv else ()),
            *(deck_warnings(deck_csv) if deck_csv else ()),
        ],
        "limits": {"name": MAX_NAME_CHARS, "file": MAX_FILE_CHARS},
    }


def _edition(edition: Edition) -> EditionListing:
    return {
        **cast(EditionView, edition._asdict()),
        "drawing_rules": {
            "movement": editions.drawing_rule(edition, movement=True),
            "plain": editions.drawing_rule(edition, movement=False),
        },
        "squadrons": describe_navies(editions.ships_of(edition), editions.characters_of(edition)),
        "files": _files(edition),
    }


def _files(edition: Edition) -> Files:
    return {"ships_csv": editions.ships_file(edition), "deck_csv": editions.deck_file(edition)}


def _battle(battle: NamedBattle) -> BattleListing:
    return {
        "id": battle.id,
        "title": battle.title,
        "year": battle.year,
        "story": battle.story,
        "squadrons": describe_navies(battle.ships, {}),
        "head_starts": dict(battle.head_starts),
    }


DEFINITION = Definition(
    title="Squadrons",
    set_up=_set_up,
    repeated={"squadrons": "squadron", "hands": "hand"},
    catalog=_catalog,
    imagine=imagine,
    previews={},
    programme=PROGRAMME,
    choosing=CHOOSING,
    unmasked=unmasked,
    only_answer=lambda _, legal: legal[0] if len(legal) == 1 else None,
)
