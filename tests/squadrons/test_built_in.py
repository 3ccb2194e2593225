"""A record names the built-in ships and deck only by its `rules:` version, so version 1's may never change.

If a test here fails, do not update it: new figures need a new version, with these kept for stored games.
"""

from hashlib import sha256
from pathlib import Path

import wardroom
from wardroom.squadrons import editions
from wardroom.squadrons.cards import standard_deck
from wardroom.squadrons.fleet import standard_fleet
from wardroom.squadrons.named_battles import named_battles
from wardroom.squadrons.tabular import built_in

RECORD = Path(__file__).with_name("built-in-1.game").read_text("utf-8")


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


def test_the_stored_game_ends_as_it_did():
    game = wardroom.load(RECORD)
    view = game.view()
    assert (view["ending"], view["turn"], game.scores) == ("deck", 28, {"Red": 45.5, "Blue": 57})
    assert {name: (ship["hits"], ship["hit_points"]) for name, ship in view["ships"].items()} == {
        "Iowa": (1, 15),
        "South Dakota": (13, 13),
        "Baltimore": (3, 6),
        "Boston": (8, 6),
        "Canberra": (6, 6),
        "Yamato": (17, 19),
        "Nagato": (12, 12),
        "Takao": (9, 5),
        "Atago": (5, 5),
        "Maya": (5, 5),
        "Colorado": (0, 12),
        "Kongo": (0, 10),
        "Chokai": (0, 5),
    }
    assert game.record() == RECORD


def test_its_seed_deals_the_same_cards():
    lines = RECORD.splitlines(keepends=True)
    undealt = "".join(line for line in lines if line.split()[1:2] != ["draw"])
    assert undealt != RECORD
    assert wardroom.load(undealt).record() == RECORD


def test_the_files_and_the_figures_worked_out_from_them_are_version_1s():
    """One game meets only two of the navies."""
    assert digest(built_in("ships.csv")) == "9c53190435fa226f"
    assert digest(built_in("deck.csv")) == "eaca453ae425db28"
    rows = [each.row() for each in (*standard_fleet(), *standard_deck())]
    assert digest("\n".join(rows)) == "3aca0b80bdf4a602"


def test_the_stored_game_of_pursuit_ends_as_it_did_and_its_seed_deals_the_same_cards():
    record = Path(__file__).with_name("pursuit-1.game").read_text("utf-8")
    undealt = "".join(line for line in record.splitlines(keepends=True) if line.split()[1:2] != ["draw"])
    game = wardroom.load(undealt)
    assert (game.view()["ending"], game.view()["turn"], game.scores) == (
        "last squadron",
        14,
        {"Red": 26.5, "Blue": 58},
    )
    assert game.record() == record


def test_pursuits_ships_deck_and_named_battles_are_version_1s():
    pursuit = editions.read_edition("pursuit")
    rows = [piece.row() for piece in (*editions.ships_of(pursuit), *editions.deck_of(pursuit))]
    assert digest("\n".join(rows)) == "037432a43f344336"
    assert {
        name: digest(repr((battle.head_starts, [ship.row() for ship in battle.ships])))
        for name, battle in named_battles().items()
    } == {
        "dogger-bank": "5e6328f2a8e827b4",
        "river-plate": "6a852b57bfa35cfb",
        "denmark-strait": "69727202946b6c84",
        "guadalcanal": "ee6ae0fd3574e9b7",
    }
