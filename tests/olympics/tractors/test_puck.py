"""Section 8, and tractor beams on the puck."""

import pytest

from support.skating import CRUISE, FEDERATION, GRAB, assert_refused, play


def test_8_1_the_player_places_the_puck_anywhere():
    assert (
        play("0.00 Red place 0113 B puck 2222", "1.01", ship="orion", puck=None, setup=None).puck()["hex"]
        == "2222"
    )


def test_8_1_a_puck_left_unplaced_falls_like_a_snowball():
    assert play("0.00 roll place puck 3 5", "1.01", puck=None).puck()["hex"] == "1820"


def test_8_1_and_8_3_towing_is_free_and_keeps_the_offset_through_a_turn():
    run = play(CRUISE, GRAB, "1.04 Red right", "1.32", ship="orion 1030 A", puck="1029")
    assert (len(run.moves()), run.ship()["hex"], run.puck()["hex"]) == (16, "2522", "2521")


@pytest.mark.parametrize(("way", "end"), [("F", "1821"), ("A", "2617"), ("B", "3421")])
def test_8_2_a_bumped_puck_glides_for_the_next_16_impulses(way, end):
    run = play(CRUISE, f"1.02 Red bump {way} 16", "1.32", ship="orion 2626 A", puck="2625")
    assert (run.puck("1.02")["hex"], run.puck("1.18")["hex"], run.puck()["hex"]) == ("2625", end, end)
    assert run.when("puck-still") == ["1.18"]


def test_8_2_a_bump_is_optional():
    assert play(CRUISE, "1.08", puck="2629").puck()["hex"] == "2629"


@pytest.mark.parametrize(("shot", "saying"), [("C 4", "F, A or B"), ("A 17", "speed 16")])
def test_8_2_a_bump_is_limited_in_direction_and_speed(shot, saying):
    assert_refused(CRUISE, f"1.02 Red bump {shot}", puck="2629", rule="8.2", saying=saying)


def test_8_2_the_direction_is_that_of_the_real_step():
    slip = CRUISE, "1.04 Red slip right"
    assert play(*slip, "1.04 Red bump C 4", puck="2729").puck()["glide"]["direction"] == "C"
    rebound = {"ship": "orion 4210 B", "puck": "4209"}
    assert_refused(CRUISE, "1.02 Red bump C 4", rule="8.2", saying="F, A or B", **rebound)


def test_8_2_the_puck_rebounds_and_loses_moves_in_snow():
    assert (
        play(CRUISE, "1.02 Red bump B 16", "1.08", ship="orion 4110 B", puck="4209").puck()["hex"] == "4206"
    )
    # Of 8 moves: one in, then 2 lost and 1 made twice over, and the last lost.
    assert play(CRUISE, "1.02 Red bump B 16", "1.20", puck="2629", snow="2828").puck()["hex"] == "2928"


def test_8_2_a_tractor_ends_the_glide():
    puck = play(CRUISE, "1.02 Red bump A 8", "1.03 Red tractor puck", puck="2629").puck()
    assert (puck["held_by"], puck["glide"]) == ("Red", None)


def test_8_2_a_new_bump_replaces_the_glide():
    # The puck moves on 1.05, and the ship follows it into 2628 on 1.06.
    run = play("1.00 Red energy speed 11", "1.03 Red bump A 7", "1.06 Red bump B 4", puck="2629")
    assert run.puck()["glide"] == {"direction": "B", "speed": 4, "impulses_left": 16}


def test_8_3_the_carrier_loses_moves_for_the_pucks_debt():
    run = play(CRUISE, GRAB, "1.08", puck="2730", snow="2828")
    assert (run.moves(), run.progress("ski-jumping")["counts"]["Red"]) == ([2, 8], 2)


def test_8_3_a_lost_move_pays_off_one_for_both():
    assert play(CRUISE, GRAB, "1.08", puck="2630", snow="2628").moves() == [2, 8]


def test_8_4_a_release_is_a_bump_about_the_last_step():
    lines = CRUISE, GRAB, "1.04 Red slip right"
    run = play(*lines, "1.04 Red release puck C 16", "1.06", puck="2629")
    assert (run.puck()["hex"], run.puck()["held_by"]) == ("2828", None)
    assert_refused(*lines, "1.04 Red release puck F 16", puck="2629", rule="8.2", saying="A, B or C")


def test_8_4_before_any_move_a_release_goes_by_the_facing():
    lines = CRUISE, GRAB, "1.01 Red release puck A 4"
    assert_refused(*lines, ship="orion 2615 D", puck="2615", rule="8.2", saying="C, D or E")


def test_8_4_only_the_holder_releases():
    assert_refused(CRUISE, "1.03 Red release puck A 4", rule="8.4", saying="does not hold the puck")


@pytest.mark.parametrize(("paid", "holder", "at"), [(2, "Red", "2620"), (1, None, "2624")])
def test_8_4_a_link_must_be_paid_for_again_each_turn(paid, holder, at):
    run = play(
        "1.00 Red energy speed 4", GRAB, f"2.00 Red energy speed 4, tractor {paid}", "2.32", puck="2628"
    )
    assert (run.puck()["held_by"], run.puck()["hex"]) == (holder, at)


@pytest.mark.parametrize(("at", "left"), [("1212", "4"), ("1213", "4"), ("1214", "3"), ("1215", "2")])
def test_tractors_cost_by_range_as_in_movement_example_22_and_combat_example_19(at, left):
    run = play("1.00 Red energy tractor 5", GRAB, ship="orion 1212 A", puck=at)
    assert (run.puck()["held_by"], run.own["tractor_energy"], run.own["batteries"]) == ("Red", left, "4")


def test_tractors_reach_three_hexes():
    assert_refused(GRAB, puck="2626", rule="tractors", saying="reaches 3 hexes")


def test_tractors_draw_on_batteries_after_allocated_energy():
    assert play("1.00 Red energy tractor 1", GRAB, puck="2627").own["batteries"] == "2"
    drained = "1.00 Red energy speed 30, reinforce 1=24"
    assert_refused(drained, GRAB, ship=FEDERATION, puck="2629", rule="tractors", saying="lacks the energy")


def test_tractors_need_fire_control():
    assert_refused("1.00 Red energy fire control off", GRAB, puck="2629", rule="tractors", saying="lock-on")


def test_tractors_need_a_lock_on_as_in_combat_example_9():
    sensor_5 = {"worn": {"sensor": 4}, "puck": "2627"}
    assert play("1.00 roll lock Red 5", GRAB, **sensor_5).puck()["held_by"] == "Red"
    assert_refused("1.00 roll lock Red 6", GRAB, rule="tractors", saying="no lock-on", **sensor_5)


def test_tractors_each_beam_works_once_a_turn():
    used = [f"1.0{n} Red {order}" for n in (1, 2, 3) for order in ("tractor puck", "release puck A 0")]
    lines = *used, "1.30 Red tractor puck"
    assert play(*lines, puck="2629").puck()["held_by"] == "Red"
    assert_refused(*lines, ship=FEDERATION, puck="2629", rule="tractors", saying="once a turn")


def test_tractors_a_beam_rests_8_impulses_across_the_turn_break():
    one_beam, lines = {"worn": {"tractor": 1}, "puck": "2629"}, (GRAB, "1.30 Red release puck A 0")
    assert play(*lines, "2.06 Red tractor puck", **one_beam).puck()["held_by"] == "Red"
    assert_refused(*lines, "2.05 Red tractor puck", rule="tractors", saying="8 impulses", **one_beam)


def test_tractors_a_beam_left_unpaid_has_not_worked_in_the_new_turn():
    assert play(GRAB, "2.08 Red tractor puck", worn={"tractor": 1}, puck="2629").puck()["held_by"] == "Red"


@pytest.mark.parametrize(("way", "at", "cost"), [("D", "2630", 3), ("C", "2730", 3), ("A", "2628", 6)])
def test_tractors_rotation_takes_three_effective_points_at_the_new_range(way, at, cost):
    run = play(GRAB, "2.00 Red energy tractor 9", f"2.00 Red rotate puck {way}", "2.01", puck="2629")
    assert (run.puck()["hex"], run.puck()["held_by"], run.own["tractor_energy"]) == (at, "Red", str(9 - cost))


@pytest.mark.parametrize(
    ("energy", "lines", "saying"),
    [
        (20, ["2.00 Red rotate puck A"], "reach of 3"),
        (3, ["2.00 Red rotate puck D"], "lacks the energy"),
        (20, ["2.00 Red rotate puck D", "2.00 Red rotate puck D"], "once a turn"),
        (20, ["2.05 Red rotate puck D"], "on impulse 00"),
    ],
)
def test_tractors_rotation_has_limits(energy, lines, saying):
    assert_refused(
        GRAB, f"2.00 Red energy tractor {energy}", *lines, puck="2627", rule="tractors", saying=saying
    )
