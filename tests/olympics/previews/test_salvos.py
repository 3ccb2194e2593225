"""The main fire button spends what its target needs, and says what that is."""

import pytest

import wardroom
from support.skating import record
from wardroom.games import definition

OVERLOADS = "speed 0, arm photon 4 overload"


def facing(blue, launch=None, impulse=1, energy=OVERLOADS):
    """Red, a Federation ship, is asked to fire."""
    lines = [
        f"1.00 Red energy {energy}",
        "1.00 Blue energy speed 0",
        *([f"1.01 Blue {launch}"] if launch else []),
    ]
    game = wardroom.load(record(*lines, ship=f"Red federation 2020 A\nship: Blue {blue}", ice="off"))
    while game.view()["impulse"] < impulse or (game.view("Red")["question"] or {}).get("name") != "fire":
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    return game


def shots(game, target):
    return definition("olympics").previews["shots"](game.view("Red"), {})["targets"][target]


def fired(game, order):
    start = len(game.log())
    game.apply("Red", order)
    while not (texts := [entry["text"] for entry in game.log(None, start) if entry["kind"] == "fire"]):
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    return texts


def test_a_ship_gets_everything_and_the_words_name_the_overloads():
    game = facing("kzinti 2016 D")
    at_ship = shots(game, "Blue")
    assert at_ship["enough"] == at_ship["all"]
    assert "4 overloaded photons" in at_ship["enough"]["words"]
    assert any("fires 4 overloaded photons at Blue" in text for text in fired(game, at_ship["all"]["order"]))


def test_a_volley_of_mixed_loads_says_how_many_are_overloaded():
    game = facing("kzinti 2016 D", energy="speed 0, arm photon 1 overload")
    assert "4 photons (1 overloaded)" in shots(game, "Blue")["all"]["words"]
    assert "fires 4 photons (1 overloaded) at Blue" in fired(game, "fire photon 4 at Blue")[0]


def test_the_owners_summary_of_its_energy_says_which_weapons_are_overloaded():
    game = facing("kzinti 2016 D", energy="speed 0, arm photon 1 overload, arm photon 3")
    (summary,) = [entry["text"] for entry in game.log("Red") if "Red pays for" in entry["text"]]
    assert "arming 1 overloaded photon" in summary
    assert "arming 3 photons" in summary
    assert not any("overload" in entry["text"] for entry in game.log("Blue"))


def test_a_close_drone_gets_the_two_lightest_phasers():
    game = facing("kzinti 2016 D", "launch drone at Red", impulse=4)
    at_drone = shots(game, "Blue.s1")
    assert (at_drone["range"], at_drone["all"]["weapons"] > 8) == (2, True)
    assert (at_drone["enough"]["words"], at_drone["enough"]["chance"]) == ("2 phaser-3s", 1)
    fired(game, at_drone["enough"]["order"])
    assert "Blue.s1" not in game.view()["units"]


@pytest.mark.parametrize("impulse", range(2, 14, 2))
def test_at_any_range_a_drone_gets_no_photon_and_no_weapon_to_spare(impulse):
    at_drone = shots(facing("kzinti 2010 D", "launch drone at Red", impulse), "Blue.s1")
    enough = at_drone["enough"]
    assert "photon" not in enough["order"]
    assert enough["chance"] >= 0.95 or enough["weapons"] == sum(
        offer["ready"] for offer in at_drone["weapons"] if "phaser" in offer["weapon"] and not offer["mode"]
    )
