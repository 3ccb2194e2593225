"""The built-in ships, their option mounts, and what a set-up page is told of them."""

import json
import pickle
from collections import Counter

import pytest

import wardroom
from wardroom.core.settings import Setting
from wardroom.games import definition
from wardroom.olympics.fleet.sheets import WARP_ENGINES, built_in, fleet, sheet, small_craft
from wardroom.olympics.setup.settings import read_setup, write_setup
from wardroom.olympics.weapons.catalog import kinds

TOURNAMENT_POWER = {
    "orion": 27,
    "federation": 38,
    "klingon": 39,
    "kzinti": 38,
    "gorn": 38,
    "romulan-firehawk": 38,
    "romulan-kr": 39,
    "romulan-king-eagle": 36,
    "tholian": 34,
    "neo-tholian": 38,
    "hydran": 38,
    "lyran": 40,
    "ldr": 34,
    "wyn-aux": 36,
    "wyn-shark": 38,
    "isc": 40,
    "andromedan": 28,
    "seltorian": 40,
}
FIT = "hellbore fusion fusion phaser-g rack-b"


def set_up(*ships):
    return read_setup([Setting("ship", each) for each in ships])


def weapons(ship):
    return {each.id: (each.kind, each.boxes, each.arc) for each in ship.systems.values() if each.kind}


def test_the_tournament_ships_have_their_total_power():
    power = {
        each: sum(sheet(each).boxes[kind] for kind in (*WARP_ENGINES, "impulse", "reactor"))
        for each in fleet()
    }
    assert power == TOURNAMENT_POWER


def test_every_kind_of_weapon_can_be_flown():
    ships = list(map(sheet, built_in()))
    fixed = {each.kind for ship in ships for each in ship.systems.values() if each.kind}
    fittings = [fitting for ship in ships for mount in ship.mounts for fitting in mount.choices.values()]
    assert fixed | {fitting.kind for fitting in fittings} == set(kinds())


@pytest.mark.parametrize("ship", [*map(sheet, built_in())], ids=built_in())
def test_a_ship_says_what_is_sourced_and_has_a_silhouette(ship):
    assert all((ship.blurb, ship.sourced))
    assert "points are ours" in ship.reconstructed
    assert ship.hull in (*fleet(), *small_craft())
    assert sheet(ship.hull).empire == ship.empire


def test_a_fit_replaces_the_weapons_of_the_mounts_alone():
    setup = set_up(f"Red orion 0113 B with {FIT} seat Ann")
    ship = setup.sheet_of(setup.entrants[0])
    assert weapons(ship) == {
        "forward-phaser": ("phaser-1", 4, "FA"),
        "rear-phaser": ("phaser-3", 4, "RA"),
        "nose-hellbore": ("hellbore", 1, "FA"),
        "nose-fusion": ("fusion", 2, "FA"),
        "left-wing-phaser-g": ("phaser-g", 1, "LS"),
        "right-wing-rack-b": ("rack-b", 1, "ALL"),
    }
    assert Counter(gun.system for gun in ship.guns)["left-wing-phaser-g"] == 4
    assert [each.id for each in ship.struck_by["TORP"]] == ["nose-fusion"]
    assert (ship.id, setup.entrants[0].seat, setup.standard) == ("orion", "Ann", True)


def test_plasma_in_the_nose_has_the_plasma_arc():
    setup = set_up("wyn-shark with plasma-f photon")
    assert weapons(setup.sheet_of(setup.entrants[0]))["nose-plasma-f"] == ("plasma-f", 1, "FP")


def test_the_default_fit_spelt_out_is_the_plain_ship():
    setup = set_up("orion WITH Phaser-1, phaser-1,phaser-g, phaser-1 phaser-1")
    assert setup.sheet_of(setup.entrants[0]) is sheet("orion")
    assert write_setup(setup, secrets=False) == [("ship", "Red orion")]


def test_each_design_has_its_own_key_and_survives_a_record_and_a_pickle():
    setup = set_up("orion", f"orion with {FIT}", "With wyn-aux with esg esg fusion fusion seat with")
    keys = [setup.sheet_of(each).key for each in setup.entrants]
    assert (keys[0], len(set(keys))) == ("orion", 3)
    for again in (
        read_setup([Setting(*each) for each in write_setup(setup, secrets=False)]),
        pickle.loads(pickle.dumps(setup)),
    ):
        assert again == setup
        assert all(again.sheet_of(each) is setup.sheet_of(each) for each in setup.entrants)


def test_a_chosen_weapon_is_fired():
    game = wardroom.load(
        "game: olympics\nsetup: free\nstorms: off\nship: wyn-shark 2220 A with photon phaser-3\nship: gorn 2218 D\n"
        "1.00 Blue energy speed 0, shields minimum\n1.01 Red fire nose-photon 1 at Blue\n1.01 roll fire Red 1\n"
    )
    assert game.view()["units"]["Blue"]["internals"] == 8 - 5


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("gorn with photon", "gorn has no option mounts"),
        ("orion with", "name a weapon for each"),
        ("orion with photon", "5 option mounts, not 1"),
        ("orion with photon photon photon photon fusion", 'mount left wing must be .*, not "photon"'),
        ("orion seat Ann with photon", "NAME TYPE HEX FACING"),
    ],
)
def test_a_wrong_fit_is_refused_on_its_line(line, words):
    with pytest.raises(wardroom.RecordError, match=f"^line 2: .*{words}"):
        wardroom.load(f"game: olympics\nship: {line}")


def test_the_catalog_lists_every_ship_and_its_mounts():
    catalog = definition("olympics").catalog({})
    assert json.loads(json.dumps(catalog)) == catalog
    assert [len(catalog[each]) for each in ("ships", "extra_ships", "craft", "own_ships", "events")] == [
        18,
        10,
        3,
        0,
        5,
    ]
    assert {ship["empire"] for ship in catalog["ships"] + catalog["extra_ships"]} == set(catalog["empires"])
    assert {ship["id"]: len(ship["mounts"]) for ship in catalog["ships"] if ship["mounts"]} == {
        "orion": 5,
        "wyn-aux": 4,
        "wyn-shark": 2,
    }
    wing = catalog["ships"][0]["mounts"][3]
    assert (wing["name"], wing["arc"], wing["default"]) == ("Left wing", "LS", "phaser-1")
    assert ("fusion", "Fusion beam") in [(choice["kind"], choice["name"]) for choice in wing["choices"]]
    assert catalog["craft"][2]["craft"] == {"top_speed": 15, "crippled_at": 7, "hets": 1}
