"""Where the versions of the rules differ over snow: slips, turn mode, lapsing and rotation."""

from itertools import pairwise

import pytest

import wardroom
from support.skating import CRUISE, FLAT_OUT, assert_refused, contact, play, stacked
from wardroom.olympics.board.hexes import neighbour, read_direction, read_hex
from wardroom.olympics.state import Web

SLIP_OUT = FLAT_OUT, "1.05 Red slip left"  # from 2629, once two moves are lost there


def test_6_3_no_slip_leaves_snow_even_once_the_ship_is_free():
    assert_refused(*SLIP_OUT, snow="2628", ice="off", rule="6.3", saying=["only straight ahead or by a turn"])
    assert play(*SLIP_OUT, snow="2628", ice="off", rules=1).place() == "2529 A"


def test_6_3_a_ship_may_slip_into_snow_and_on_the_move_after_it_leaves():
    run = play(
        FLAT_OUT, "1.02 Red slip right", "1.06 Red slip left", snow="2829", ship="orion 2629 A", ice="off"
    )
    assert (run.ship("1.02")["debt"], run.ship("1.05")["debt"]) == (2, 0)
    assert run.when("maneuver") == ["1.02", "1.06"]


@pytest.mark.parametrize(("owner", "may_slip"), [("Red", True), ("Blue", False)])
def test_6_3_web_bars_a_slip_to_all_but_its_caster(owner, may_slip):
    game = contact("orion 2630 A, tholian 1010 A", FLAT_OUT, "1.02 waiting move Red").game
    game._state.webs = (Web(owner, (2630,), strength=2, hardens=0, ends=99, hard=True),)
    assert ("slip left" in game.legal("Red")) == may_slip


def test_6_3_each_lost_move_counts_toward_turn_mode():
    run = play(CRUISE, "1.04 Red right", "1.10 Red left", snow="2828", ice="off")
    assert [run.ship(moment)["turn_count"] for moment in ("1.04", "1.06", "1.08")] == [1, 2, 3]
    assert run.ship()["facing"] == "A"


def test_6_3_a_pivot_sets_the_count_to_1_and_lost_moves_never_restore_footing():
    run = play(CRUISE, "1.04 Red left", "1.08", snow=stacked("2628", 2))
    counts = [(run.ship(moment)["turn_count"], run.ship(moment)["footing"]) for moment in ("1.04", "1.08")]
    assert counts == [(1, False), (3, False)]


@pytest.mark.parametrize(("speed", "gets_out"), [(3, False), (4, True)])
def test_6_2_only_a_ship_as_fast_as_the_snow_is_deep_gets_out(speed, gets_out):
    run = play(f"1.00 Red energy speed {speed}", "5.32", snow=stacked("2628", 2))
    assert (run.ship()["hex"] != "2629") == gets_out
    assert (run.ship("2.01")["snowbound"] is None) == gets_out
    assert run.game.over


def test_6_2_a_ship_that_is_too_slow_is_told_why_and_a_faster_turn_frees_it():
    slow = "1.00 Red energy speed 3"
    why = "At speed 3 it cannot get out: it must lose 4 moves within 32 impulses, which takes speed 4."
    view = play(slow, "2.11 waiting move Red", snow=stacked("2628", 2)).state()
    assert view["units"]["Red"]["snowbound"] == why
    assert why in view["question"]["prompt"]
    assert play(slow, "3.00 Red energy speed 8", "3.12", snow=stacked("2628", 2)).ship()["hex"] == "2628"


def test_6_2_a_lapsed_move_is_owed_again():
    run = play("1.00 Red energy speed 2", "2.00 Red energy speed 0", "2.32", snow="2628")
    assert [run.ship(moment)["debt"] for moment in ("1.32", "2.31", "2.32")] == [1, 1, 2]


def test_6_2_moves_that_free_nothing_still_count_for_ski_jumping():
    run = play("1.00 Red energy speed 7", "2.32", snow=stacked("2628", 4))
    assert (run.ship()["hex"], run.points) == ("2629", [("1.32", "ski-jumping"), ("2.32", "ski-jumping")])


@pytest.mark.parametrize(("rules", "owed"), [(1, 2), (2, 4)])
def test_6_2_a_free_ship_stays_free_until_fresh_snow_tests_it_at_the_new_strength(rules, owed):
    lines = "1.00 Red energy speed 3", "1.00 snow none", "2.00 Red energy speed 0", "2.00 snow none"
    run = play(*lines, "3.00 snow 2628", "3.01", storms="on", snow="2628", rules=rules)
    assert (run.ship("2.32")["debt"], run.ship()["debt"]) == (0, owed)


def test_8_3_a_puck_in_snow_that_is_too_deep_holds_its_carrier():
    run = play(
        "1.00 Red energy speed 3, tractor 1", "1.01 Red tractor puck", "4.32", puck="2629", snow="2628 2628"
    )
    assert run.ship()["hex"] == "2630"
    assert "the puck must lose 4 moves" in run.ship()["snowbound"]


def test_nothing_is_rotated_out_of_snow_even_once_it_is_free():
    lines = "1.00 Red energy speed 2, tractor 3", "1.01 Red tractor puck", "2.00 Red rotate puck D"
    scene = {"puck": "2629", "snow": "2628"}
    assert play(*lines, rules=1, **scene).puck()["hex"] == "2630"
    with pytest.raises(wardroom.RecordError, match="the puck lies in snow"):
        play(*lines, **scene)


def test_the_puck_may_be_rotated_into_snow():
    lines = "1.00 Red energy tractor 3", "1.01 Red tractor puck", "2.00 Red rotate puck A"
    puck = play(*lines, puck="2630", snow="2628").puck()
    assert (puck["hex"], puck["debt"]) == ("2629", 2)


@pytest.mark.parametrize(("rules", "slips"), [(1, True), (2, False)])
def test_6_3_no_seeker_slips_out_of_snow(rules, slips):
    lines = "1.01 Red launch drone at Blue", "1.30"
    run = contact("kzinti 2628 A, orion 3010 A", *lines, snow="2626 2623 2620 2823 2820", rules=rules)
    path = [frame["units"]["Red.s1"] for frame in run.frames.values() if "Red.s1" in frame["units"]]
    slipped_from = {
        before["hex"]
        for before, after in pairwise(path)
        if before["hex"] not in (after["hex"], None)
        and read_hex(after["hex"]) != neighbour(read_hex(before["hex"]), read_direction(after["facing"]))
    }
    assert bool(slipped_from & run.state()["snow"].keys()) == slips
