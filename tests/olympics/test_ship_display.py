"""What a view and its log tell the ship display and the rink of weapons, harm and courses."""

import pytest

from support.skating import contact
from wardroom.core.replay import follow

CLOSE = "federation 2220 A, klingon 2218 D"
LAUNCH = "1.01 Red launch drone at Blue facing A"


def test_everyone_sees_when_a_weapon_that_has_fired_may_fire_again():
    early = contact(CLOSE, "1.02 Red fire photon 2 at Blue", "1.03")
    assert early.game.view("Blue")["units"]["Red"]["next_shots"] == {"photon": ["2.01", "2.01"]}
    late = contact(CLOSE, "1.30 Red fire photon 1 at Blue", "1.31")
    assert late.game.view()["units"]["Red"]["next_shots"] == {"photon": ["2.06"]}
    assert late.game.view()["units"]["Blue"]["next_shots"] == {}


def test_only_a_weapon_with_what_a_shot_takes_is_loaded():
    game = contact(CLOSE, "1.02 Red fire photon 1 at Blue", "1.03").game
    guns = game.view("Red")["own"]["Red"]["guns"]
    assert sorted(gun["loaded"] for gun in guns if gun["system"] == "photon") == [False, True, True, True]
    assert all(gun["loaded"] for gun in guns if "phaser" in gun["system"])
    red = game._state.ships["Red"]
    red.capacitor_room += red.capacitor
    assert not any(
        gun["loaded"] for gun in game.view("Red")["own"]["Red"]["guns"] if "phaser" in gun["system"]
    )
    racks = [gun for gun in game.view("Blue")["own"]["Blue"]["guns"] if gun["rounds"]]
    assert {gun["loaded"] for gun in racks} == {True}


@pytest.mark.parametrize(
    ("then", "heavy", "light"), [(["1.03"], 2, 2), (["2.00 Red energy speed 0", "2.01"], 3, 0)]
)
def test_phasers_share_the_three_points_that_the_capacitor_has_left(then, heavy, light):
    run = contact(CLOSE, "1.02 Red fire phaser-1 6 at Blue", *then)
    counted = [gun["system"] for gun in run.own["guns"] if gun["in_volley"] and "phaser" in gun["system"]]
    assert (len(counted), sum(system.startswith("defence") for system in counted)) == (heavy + light, light)


def test_a_launch_says_what_the_seeker_seems_to_be():
    run = contact("kzinti 2220 A, klingon 2210 D", LAUNCH, "1.02")
    assert [(entry["seeker"], entry["what"]) for entry in run.log("launch")] == [("Red.s1", "drone")]


def test_the_log_gives_every_box_that_a_volley_takes():
    run = contact(CLOSE, "1.02 Red fire all at Blue", "1.04", seed=1)
    view = run.game.view()
    blue = view["units"]["Blue"]
    sheet = view["sheets"][blue["sheet"]]
    (hit,) = [entry for entry in run.log("damage") if entry["unit"] == "Blue"]
    assert (hit["shield"], hit["boxes"], hit["left"]) == (1, sheet["shields"][0], 0)
    assert hit["inside"] == blue["internals"] > 0
    lost = {
        row["name"]: left for row in sheet["systems"] if (left := blue["boxes"][row["id"]]) < row["boxes"]
    }
    assert {entry["system"]: entry["left"] for entry in run.log("internal")} == lost


def test_the_log_says_how_much_hull_a_craft_has_left():
    run = contact(
        "stinger-2 2220 A, stinger-1 2219 D", "1.02 Red fire all at Blue", "1.04", **{"fighters-only": "on"}
    )
    assert run.log("craft-hit")[-1]["left"] == 0


def test_a_seeker_flies_the_course_that_its_owner_is_shown():
    for course in ("via 2415", "ahead right left", "via 2218 ahead via 2414"):
        run = contact("klingon 2220 A, orion 2610 D", LAUNCH, f"1.01 Red steer Red.s1 {course}", ice="off")
        shown = run.game.view("Red")["own"]["Red"]["systems"]["guidance"]["courses"]["Red.s1"]
        assert "guidance" not in run.game.view("Blue")["units"]["Red"]["systems"]
        follow(run.game, "1.20")
        flown = [entry["hex"] for entry in run.log("move") if entry["unit"] == "Red.s1"]
        assert len(shown) >= 3
        assert flown[: len(shown)] == shown
