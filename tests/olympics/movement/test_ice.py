"""Sections 3 and 4: footing, slides and tumbles."""

import pytest

from support.skating import CRUISE, assert_refused, play, spins, stacked

TUMBLE = (CRUISE, "1.04 Red tumble")
LATE_TUMBLE = ("1.00 Red energy speed 8", "1.24 Red tumble")


@pytest.mark.parametrize("maneuver", ["left", "slip left", "het C"])
def test_3_1_a_straight_move_gives_footing_and_a_maneuver_takes_it(maneuver):
    run = play(f"{CRUISE}, het 1", f"1.04 Red {maneuver}", "1.06")
    assert [run.ship(at)["footing"] for at in ("1.01", "1.02", "1.04", "1.06")] == [False, True, False, True]
    assert run.when("ice") == run.when("slide") == []


def test_3_1_a_stop_takes_footing_away():
    run = play("1.00 Red energy speed 4", "2.00 Red energy speed 0", "2.01")
    assert (run.ship("1.32")["footing"], run.ship()["footing"]) == (True, False)


@pytest.mark.parametrize(
    ("entry", "start", "footing"), [("ahead", "2630", True), ("slip right", "2530", False)]
)
def test_3_1_a_move_lost_to_snow_leaves_footing_as_it_was(entry, start, footing):
    run = play(CRUISE, f"1.02 Red {entry}", "1.06", ship=f"orion {start} A", snow="2628", ice="off")
    assert (run.when("lost-move"), run.ship()["footing"]) == (["1.04", "1.06"], footing)


@pytest.mark.parametrize(
    ("roll", "at", "tumbling"),
    [
        (1, "2730", False),
        (2, "2730", False),
        (3, "2730", False),
        (4, "2629", False),
        (5, "2629", False),
        (6, "2629", True),
    ],
)
def test_3_2_the_ice_roll(roll, at, tumbling):
    ship = play(CRUISE, "1.02 Red right", f"1.02 roll ice Red {roll}").ship()
    assert (ship["hex"], ship["tumbling"]) == (at, tumbling)


@pytest.mark.parametrize(("energy", "maneuver"), [("speed 16, het 1", "het C"), ("tac 1", "tac left")])
def test_3_2_hets_and_tactical_maneuvers_roll_too(energy, maneuver):
    assert play(f"1.00 Red energy {energy}", f"1.02 Red {maneuver}", "1.02 roll ice Red 6").ship()["tumbling"]


def test_3_2_a_slip_after_a_turn_is_legal_and_risky():
    run = play(CRUISE, "1.04 Red right", "1.06 Red slip right", "1.06 roll ice Red 3")
    assert (run.place(), run.when("ice")) == ("2829 B", ["1.06"])


def test_3_2_a_slip_after_a_slip_is_illegal():
    lines = CRUISE, "1.04 Red slip right", "1.06 Red slip left"
    assert_refused(*lines, rule="turning", saying=["cannot slip on 1.06", "ahead", "left", "right"])


def test_3_3_a_slide_gives_footing_and_counts_for_turn_mode():
    run = play(CRUISE, "1.04 Red right", "1.06 Red slip right", "1.06 roll ice Red 4")
    assert (run.place(), run.ship()["footing"], run.ship()["turn_count"]) == ("2828 B", True, 2)


def test_3_3_a_slide_with_no_move_due_does_nothing_but_spend_the_energy():
    run = play("1.00 Red energy tac 1", "1.02 Red tac left", "1.02 roll ice Red 5")
    assert (run.place(), run.ship()["footing"], run.own["tacs"]) == ("2630 A", False, 0)


def test_3_3_the_log_does_not_say_that_a_standing_ship_slid_on():
    run = play("1.00 Red energy tac 1", "1.02 Red tac left", "1.02 roll ice Red 5")
    assert "straight on" not in run.log("slide")[0]["text"]


def test_3_3_a_slide_in_snow_only_loses_the_move():
    run = play(CRUISE, "1.02 Red left", "1.02 roll ice Red 4", snow="2630")
    assert (run.place(), run.ship()["footing"], run.ship()["debt"]) == ("2630 A", False, 1)


def test_3_3_a_failed_het_spends_energy_but_no_bonus_and_starts_no_wait():
    run = play(f"{CRUISE}, het 2", "1.02 Red het B", "1.02 roll ice Red 4", "1.03 Red het B")
    assert (run.place("1.02"), run.ship("1.02")["het_bonuses"]) == ("2629 A", 2)
    assert (run.place(), run.when("strain"), run.own["hets"]) == ("2629 B", ["1.03"], 0)


def test_3_4_a_tumble_by_choice_takes_no_roll():
    run = play(CRUISE, "1.02 Red tumble")
    assert (run.ship()["tumbling"], run.when("ice")) == (True, [])


def test_3_4_a_tumble_by_choice_needs_a_move():
    assert_refused(CRUISE, "1.03 Red tumble", rule="impulses", saying="At speed 16")


def test_4_1_sixteen_impulses_counting_the_first():
    run = play(*TUMBLE, "1.32")
    assert run.when("spin") == [f"1.{impulse:02}" for impulse in range(4, 20)]
    assert (run.ship("1.18")["tumbling"], run.ship("1.19")["tumbling"]) == (True, False)


def test_4_1_a_tumble_crosses_the_turn_break_at_its_old_speed():
    run = play(*LATE_TUMBLE, "2.32")
    assert (run.when("tumble-end"), run.moves(2), run.ship("2.06")["speed"]) == (["2.07"], [4], 8)


def test_4_2_the_old_heading_on_the_usual_impulses_while_a_die_gives_the_facing():
    run = play(*TUMBLE, *spins(4, [1, 2, 3, 4, 5, 6]), "1.32")
    assert [run.ship(f"1.{impulse:02}")["facing"] for impulse in range(4, 10)] == list("ABCDEF")
    assert (run.moves(), run.ship()["hex"]) == (list(range(2, 19, 2)), "2621")


def test_4_2_a_ship_in_reverse_tumbles_backward():
    run = play("1.00 Red energy speed 16 reverse", "1.02 Red tumble", "1.06", ship="orion 2610 A")
    assert run.ship()["hex"] == "2613"


@pytest.mark.parametrize("order", ["left", "het C", "tractor puck", "bump A 4", "decelerate forward"])
def test_4_3_a_tumbling_ship_takes_no_orders(order):
    assert_refused(*TUMBLE, f"1.06 Red {order}", puck="2627", rule="4.3", saying="tumbling on 1.06")


def test_4_3_a_tumble_breaks_the_link_before_the_move():
    run = play(*TUMBLE, "1.01 Red tractor puck", "1.10", puck="2730")
    assert (run.puck()["hex"], run.puck("1.04")["held_by"]) == ("2729", None)


def test_4_3_wall_poles_snow_and_gates_act_as_usual():
    start = "1.00 Red energy speed 31", "1.02 Red tumble", *spins(2, [3])
    assert play(*start, "1.03", ship="orion 2602 A").ship()["shields"][4] == 19
    assert play(*start, "1.03", ship="orion 2021 A").ship()["shields"][4] == 22
    assert play(*start, "1.04", snow="2628").when("lost-move") == ["1.03", "1.04"]
    assert play(*start, ship="orion 0516 B").progress("bobsled")["passed"]["Red"] == [True, False]


def test_4_3_a_breakdown_in_deep_snow_stops_a_tumbler_but_not_its_spinning():
    run = play(*TUMBLE, "1.06 roll breakdown Red 6", "1.32", snow=stacked("2626", 6), worn={"het_bonuses": 0})
    assert (run.ship()["hex"], run.when("lost-move"), run.when("tumble-end")) == ("2627", [], ["1.19"])


def test_4_4_it_stops_and_one_die_gives_crew_and_internals():
    ending = "1.19 roll facing Red 5", "1.19 roll tumble Red 3", "1.19 roll damage Red 7 7 7"
    run = play(*TUMBLE, *ending, "1.32")
    ship = run.ship()
    assert (run.place(), ship["speed"], ship["crew"], ship["internals"]) == ("2621 E", 0, 23, 3)
    assert (run.lost_boxes(), ship["breakdown"], run.when("breakdown")) == ({"cargo": 3}, 6, [])


def test_4_4_the_last_two_crew_survive():
    assert play(*TUMBLE, "1.19 roll tumble Red 6", worn={"crew": 5}).ship()["crew"] == 2


def test_4_4_movement_and_het_energy_are_void():
    lines = f"{CRUISE}, speed 20 from 24, het 1", "1.04 Red tumble"
    assert play(*lines, "1.32").moves()[-1] == 18
    assert_refused(*lines, "1.22 Red het C", rule="hets", saying="no energy")


def test_4_4_it_accelerates_from_speed_0():
    assert play(*TUMBLE, "2.00 Red energy speed 10", "2.01").ship()["speed"] == 10
    assert_refused(*TUMBLE, "2.00 Red energy speed 11", rule="speed", saying="the most is 10")


@pytest.mark.parametrize("plot", ["speed 1", "speed 0, speed 5 from 20"])
def test_4_4_a_ship_still_tumbling_plots_speed_0(plot):
    assert_refused(*LATE_TUMBLE, f"2.00 Red energy {plot}", rule="4.4", saying="must plot speed 0")
