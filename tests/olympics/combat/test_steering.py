"""The limits of a seeker's guidance, and its owner's hand. A drone moves on impulses 2, 4, 5, 7, 8, 10, 12 and 13."""

import json
import random

import pytest

import wardroom
from support.skating import contact, refusal
from wardroom.core.replay import follow
from wardroom.olympics.board.hexes import ON_MAP, distance
from wardroom.olympics.combat.homing import FA, Pose, allowed_moves, angle_off
from wardroom.olympics.text.orders import read_order

FAR = "klingon 2220 A, orion 2212 D"
ASKEW = "klingon 2220 A, orion 2612 D"
LAUNCH = "1.01 Red launch drone at Blue"
PASSING = "klingon 2610 A, orion 2509 D"
PASSES = ("1.00 Blue energy speed 31", "1.02 Red launch drone at Blue")


def track(run, name="Red.s1"):
    return [entry["hex"] for entry in run.log("move") if entry["unit"] == name]


def allowed(at, facing, target, **modes):
    pose = Pose(at, facing, can_turn=True, can_slip=True, can_het=True, on_thin_ice=False)._replace(**modes)
    return [str(move.order) for move in allowed_moves(pose, target)]


def test_a_move_gets_nearer_if_one_can():
    assert allowed(2220, 0, 2212) == ["ahead"]
    assert allowed(2220, 0, 2612) == ["ahead", "right", "slip right"]


def test_of_the_moves_that_get_nearer_it_keeps_the_target_ahead():
    assert allowed(2220, 0, 2620, can_het=False) == ["right"]


def test_a_het_is_open_only_when_no_plain_move_gets_nearer_and_is_never_forced():
    assert allowed(2220, 0, 2622) == ["right", "het B", "het C", "het D"]
    assert allowed(2220, 0, 2622, can_het=False) == ["right"]
    assert allowed(2201, 0, 2210, can_turn=False, can_slip=False)[-1] == "ahead"


def test_every_het_leaves_the_target_ahead_and_every_move_ends_equally_near():
    rng, hexes = random.Random(0), sorted(ON_MAP)
    for _ in range(500):
        at, target = rng.sample(hexes, 2)
        moves = allowed_moves(Pose(at, rng.randrange(6), True, rng.random() < 0.5, True, False), target)
        hets = [move for move in moves if move.order.verb == "het"]
        (hexes_left,) = {distance(move.hex, target) for move in moves if move not in hets}
        assert all(move.hex == at and angle_off(at, move.facing, target) <= FA for move in hets)
        assert not hets or hexes_left >= distance(at, target)


def test_the_first_move_is_straight_and_a_het_uses_up_a_move():
    run = contact(PASSING, PASSES[0], f"{PASSES[1]} facing A", "1.08", ice="off")
    drone = [run.unit("Red.s1", moment) for moment in ("1.04", "1.05", "1.07")]
    assert [(seen["hex"], seen["facing"]) for seen in drone] == [("2609", "A"), ("2609", "D"), ("2610", "D")]
    assert run.when("seeker-het") == ["1.05"]


@pytest.mark.parametrize(("rules", "facing"), [(1, "D"), (2, "F")])
def test_only_version_1_lets_it_turn_about_on_its_first_move(rules, facing):
    run = contact(PASSING, *PASSES, "1.04", ice="off", rules=rules)
    assert (run.unit("Red.s1")["facing"], run.unit("Red.s1")["hex"] != "2610") == (facing, True)


@pytest.mark.parametrize(("since", "hets"), [(31, []), (32, ["1.05"])])
def test_it_has_one_het_in_any_32_impulses(since, hets):
    run = contact(PASSING, PASSES[0], f"{PASSES[1]} facing A", "1.04", ice="off")
    run.game._state.seekers["Red.s1"].last_het = 5 - since
    follow(run.game, "1.06")
    assert run.when("seeker-het") == hets


def test_a_steered_turn_rolls_on_the_ice_and_after_a_tumble_it_takes_up_the_chase():
    lines = ("1.01 Red steer Red.s1 ahead right left", "1.05 roll ice Red.s1 6")
    run = contact("klingon 0528 A, orion 2005 D", f"{LAUNCH} facing A", *lines, "1.21")
    assert [run.unit("Red.s1", moment)["tumbling"] for moment in ("1.19", "1.20")] == [True, False]


def test_the_owner_chooses_a_launch_facing_with_the_target_ahead():
    assert contact(FAR, f"{LAUNCH} facing B").unit("Red.s1")["facing"] == "B"
    assert "can face only A or B or F" in refusal(FAR, f"{LAUNCH} facing C")
    assert "version 1" in refusal(FAR, f"{LAUNCH} facing B", rules=1)
    assert contact(FAR, "1.01 Red launch shuttle at Blue facing F").unit("Red.s1")["facing"] == "F"


def test_plasma_keeps_to_its_tubes_rows():
    ships, launch = "gorn 2220 A, orion 2212 D", "1.01 Red launch plasma-s at Blue from right-plasma facing"
    assert contact(ships, f"{launch} B").unit("Red.s1")["facing"] == "B"
    assert "keeps to its tube's rows" in refusal(ships, f"{launch} F")


def test_it_is_not_launched_into_the_wall():
    assert contact("klingon 0230 A, orion 0630 D", LAUNCH).unit("Red.s1")["facing"] == "B"


def test_it_flies_the_course_that_its_owner_sets():
    run = contact(ASKEW, LAUNCH, "1.01 Red steer Red.s1 ahead 2 slip right ahead", "1.07")
    assert track(run) == ["2219", "2218", "2318", "2317"]
    assert track(contact(ASKEW, LAUNCH, "1.07")) != track(run)
    assert "steers itself" in refusal(ASKEW, LAUNCH, "1.01 Red steer Red.s1 ahead", rules=1)


@pytest.mark.parametrize(("via", "shield"), [("2214", 2), ("2618", 1)])
def test_a_hex_to_pass_through_picks_the_shield(via, shield):
    run = contact(
        ASKEW, f"{LAUNCH} facing {'A' if shield == 2 else 'B'}", f"1.01 Red steer Red.s1 via {via}", "1.17"
    )
    assert (via in track(run), run.facts("damage", "shield"), run.log("ice")) == (True, [(shield,)], [])


def test_a_step_that_guidance_forbids_ends_the_course():
    run = contact(FAR, LAUNCH, "1.01 Red steer Red.s1 ahead left left", "1.13")
    assert (run.when("off-course"), run.when("seeker-hit")) == (["1.04"], ["1.13"])


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("Red steer Red.s1 left", "first move is straight"),
        ("Red steer Red.s1 via 2225", "must keep closing on Blue"),
        ("Blue steer Red.s1 ahead", "not a seeker of its own"),
        ("Red steer Red.s1 sideways", "as a course"),
        ("Red steer Red.s1 ahead 90 left", "90 steps at most"),
    ],
)
def test_a_course_is_refused_in_plain_words(order, words):
    assert words in refusal(FAR, LAUNCH, f"1.01 {order}")


@pytest.mark.parametrize("text", ["steer Red.s1 ahead 2 left slip right het C via 0915", "steer Red.s1 auto"])
def test_a_course_reads_back(text):
    assert read_order(text.upper(), ("Red",)) == text


def test_a_course_is_its_owners_secret_and_survives_a_view():
    game = contact(ASKEW, LAUNCH, "1.01 Red steer Red.s1 via 2214", "1.02").game
    assert "2214" not in json.dumps([game.view("Blue"), game.log("Blue"), game.record("Blue")])
    assert game.view("Red")["own"]["Red"]["systems"]["guidance"]["text"] == "Red.s1 via 2214"
    assert wardroom.imagine(game.view("Red"))._state.seekers["Red.s1"].course == (2214,)


def test_a_rivals_record_does_not_tell_that_a_course_was_set():
    steered = contact(ASKEW, LAUNCH, "1.01 Red steer Red.s1 via 2214", "1.02").game
    assert steered.record("Blue") == contact(ASKEW, LAUNCH, "1.02").game.record("Blue")
    assert "steer Red.s1 via 2214" in steered.record("Red")


@pytest.mark.parametrize(("rules", "is_lost"), [(1, False), (2, True)])
def test_guidance_needs_the_target_within_35_hexes_of_the_ship(rules, is_lost):
    run = contact("klingon 0115 A, orion 3615 B", "1.00 Blue energy speed 16", LAUNCH, "1.04", rules=rules)
    assert bool(run.log("seeker-gone")) == is_lost
