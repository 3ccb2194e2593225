"""A breakdown that tumbles (C6.55), and where its warp losses fall (C6.5422)."""

import pytest

from support.skating import FEDERATION, play, stacked

WORN = {"het_bonuses": 0}
HET = "1.00 Red energy speed 16, het 1", "1.10 Red het D"
HARMLESS = "roll damage Red 7 7"


def test_a_second_die_of_1_tumbles_the_ship_on_its_old_course_for_17_impulses():
    rolls = "1.10 roll breakdown Red 6 1", "1.10 roll tumble Red 3", f"1.10 {HARMLESS} 7 7 7"
    run = play(*HET, *rolls, "1.32", ship=FEDERATION, worn=WORN)
    assert run.moves() == list(range(2, 27, 2))
    assert run.when("spin") == [f"1.{impulse}" for impulse in range(10, 27)]
    assert (run.ship()["hex"], run.ship()["speed"], run.ship()["tumbling"]) == ("2617", 0, False)
    assert run.when("internal") == ["1.10"] * 5  # and none when it ends
    stopped = play(
        *HET, "1.10 roll breakdown Red 6 2", f"1.10 {HARMLESS}", "1.32", ship=FEDERATION, worn=WORN
    )
    assert (stopped.ship()["hex"], stopped.ship()["crew"]) == ("2626", run.ship()["crew"] + 3)


def test_the_tumble_and_the_breakdown_are_one_volley():
    rolls = "1.10 roll breakdown Red 6 1", "1.10 roll tumble Red 1", "1.10 roll damage Red 2 7 2"
    assert play(*HET, *rolls, ship=FEDERATION, worn=WORN).lost_boxes()["bridge"] == 1


def test_under_version_1_no_second_die_is_rolled():
    run = play(*HET, "1.10 roll breakdown Red 6", "1.32", ship=FEDERATION, worn=WORN, rules=1)
    assert (run.ship()["hex"], run.log("breakdown-tumble")) == ("2626", [])


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        (
            ("1.00 Red energy speed 4, speed 4 reverse from 8, brake 0", "1.08 roll breakdown Red 1 1"),
            [8, 16, 24],
        ),
        (
            (
                "1.00 Red energy speed 4",
                "2.00 Red energy speed 4 reverse, brake 0",
                "2.00 roll breakdown Red 1 1",
            ),
            [8, 16],
        ),
    ],
)
def test_a_quick_reverse_that_tumbles_goes_on_forward(lines, moves):
    turn = int(lines[-1][0])
    run = play(*lines, f"{turn}.32")
    assert run.moves(turn) == moves
    assert int(run.ship()["hex"]) == 2630 - len(moves) - 4 * (turn - 1)


def test_a_het_made_in_snow_may_tumble():
    lines = "1.00 Red energy speed 16, het 1", "1.06 Red het C", "1.06 roll breakdown Red 6 1"
    run = play(*lines, snow=stacked("2628", 2), worn=WORN, ice="off")
    assert (run.when("lost-move"), run.when("tumble")) == (["1.04", "1.06"], ["1.06"])


def test_a_breakdown_that_snow_causes_never_tumbles():
    run = play("1.00 Red energy speed 16", "1.04 roll breakdown Red 6", snow=stacked("2627", 6), worn=WORN)
    assert (run.when("breakdown"), run.log("breakdown-tumble")) == (["1.04"], [])


@pytest.mark.parametrize(("rules", "left"), [(1, (10, 10)), (2, (12, 8))])
def test_warp_losses_are_shared_evenly_with_the_odd_box_from_the_largest(rules, left):
    rolls = f"1.10 roll breakdown Red 6{' 2' if rules == 2 else ''}", f"1.10 {HARMLESS}"
    worn = WORN | {"left-warp": 15, "right-warp": 10}
    boxes = play(*HET, *rolls, ship=FEDERATION, worn=worn, rules=rules).ship()["boxes"]
    assert (boxes["left-warp"], boxes["right-warp"]) == left
