"""The impulse chart, turns and slips, high-energy turns, breakdowns and tactical maneuvers."""

import pytest

from support.skating import CRUISE, FEDERATION, assert_refused, cost, play
from wardroom.olympics.board.chart import turn_modes

NO_BONUS = {"het_bonuses": 0}
BREAKDOWN = (f"{CRUISE}, het 2, tac 1", "1.04 Red het C", "1.04 roll breakdown Red 6 2")
LATE_BREAKDOWN = (f"{CRUISE}, het 1", "1.24 Red het C", "1.24 roll breakdown Red 6 2")


@pytest.mark.parametrize(
    ("speed", "impulses"),
    [
        (7, [5, 10, 14, 19, 23, 28, 32]),
        (9, [4, 8, 11, 15, 18, 22, 25, 29, 32]),
        (18, [2, 4, 6, 8, 9, 11, 13, 15, 16, 18, 20, 22, 24, 25, 27, 29, 31, 32]),
        (28, [n for n in range(1, 33) if n not in (1, 9, 17, 25)]),
        (31, list(range(2, 33))),
    ],
)
def test_impulses_movement_examples_3_to_6(speed, impulses):
    assert play(f"1.00 Red energy speed {speed}", "1.32").moves() == impulses


@pytest.mark.parametrize("speed", range(1, 32))
def test_impulses_every_speed_moves_that_often_and_last_on_32(speed):
    moves = play(f"1.00 Red energy speed {speed}", "1.32").moves()
    assert (len(moves), moves[-1], moves[0] == 2) == (speed, 32, speed >= 16)


def test_impulses_a_turn_needs_a_move():
    assert_refused(
        "1.00 Red energy speed 7", "1.09 Red left", rule="impulses", saying="5, 10, 14, 19, 23, 28 and 32"
    )


@pytest.mark.parametrize(
    ("category", "top_speeds"),
    [
        ("AA", [1, 8, 16, 24, 31]),
        ("A", [1, 6, 12, 19, 26, 31]),
        ("B", [1, 5, 10, 15, 21, 28, 31]),
        ("C", [1, 4, 9, 14, 20, 27, 31]),
        ("D", [1, 4, 8, 12, 17, 24, 31]),
        ("E", [1, 3, 6, 10, 14, 20, 29, 31]),
        ("F", [1, 3, 5, 9, 13, 17, 23, 29, 31]),
    ],
)
def test_turning_the_chart(category, top_speeds):
    expected = [sum(speed > top for top in top_speeds) for speed in range(1, 32)]
    assert list(turn_modes(category)[1:32]) == expected


def test_turning_movement_example_7():
    modes = [play(f"1.00 Red energy speed {n}", "1.01", ship=FEDERATION).ship()["turn_mode"] for n in (9, 13)]
    assert [*modes, turn_modes("B")[22]] == [3, 4, 5]


def test_turning_the_hex_entered_counts_as_the_first():
    lines = "1.00 Red energy speed 31", "1.03 Red right"
    assert play(*lines, "1.08 Red left").place() == "3126 A"
    words = ["cannot turn on 1.07", "needs 5 hexes", "has gone 4", "ahead", "slip left", "slip right"]
    assert_refused(*lines, "1.07 Red left", rule="turning", saying=words)


def test_turning_the_count_carries_across_turns_and_meets_the_new_speed():
    lines = CRUISE, "1.30 Red right"
    assert play(*lines, "2.00 Red energy speed 12", "2.03 Red left").ship()["facing"] == "A"
    assert_refused(*lines, "2.00 Red energy speed 13", "2.03 Red left", rule="turning", saying="has gone 2")


def test_turning_a_slip_counts_toward_the_next_turn():
    assert (
        play(CRUISE, "1.04 Red right", "1.06 Red slip left", "1.10 Red left", ice="off").place() == "2826 A"
    )


@pytest.mark.parametrize("order", ["left", "slip left"])
def test_turning_the_first_move_from_a_standstill_is_straight(order):
    assert_refused(
        "2.00 Red energy speed 8",
        f"2.04 Red {order}",
        rule="turning",
        saying="can now order `ahead` or `tumble`",
    )


def test_turning_at_speed_1_needs_no_hexes():
    assert play("2.00 Red energy speed 1", "2.32 Red right", ice="off").place() == "2730 B"


def test_hets_face_any_way_and_still_move_if_due():
    assert play(f"{CRUISE}, het 1", "1.04 Red het D").place() == "2630 D"
    assert play(f"{CRUISE}, het 1", "1.03 Red het D").place() == "2629 D"


def test_hets_zero_the_turn_and_slip_counts():
    moving, standing = (play(f"{CRUISE}, het 1", f"1.0{n} Red het B").ship() for n in (4, 5))
    assert (moving["turn_count"], moving["can_slip"]) == (1, True)
    assert (standing["turn_count"], standing["can_slip"], standing["footing"]) == (0, False, False)


@pytest.mark.parametrize(("ship", "thirds"), [("orion 2630 A", 10), (FEDERATION, 15)])
def test_hets_cost_five_hexes_of_warp(ship, thirds):
    assert (
        3 * (cost("1.00 Red energy het 1", ship=ship) - cost("1.00 Red energy speed 0", ship=ship)) == thirds
    )


def test_hets_may_be_paid_from_reserve_warp_but_not_from_plain_batteries():
    assert play(f"{CRUISE}, reserve 4", "1.04 Red het C").own["batteries"] == "2/3"
    assert_refused(CRUISE, "1.04 Red het C", rule="hets", saying="`het 1`")


def test_hets_not_on_impulse_1_and_8_impulses_apart():
    assert_refused(f"{CRUISE}, het 1", "1.01 Red het C", rule="hets", saying="impulse 2")
    lines = f"{CRUISE}, het 2", "1.30 Red het B"
    assert play(*lines, "2.06 Red het A").ship()["facing"] == "A"
    assert_refused(*lines, "2.05 Red het A", rule="hets", saying="8 impulses")
    assert_refused("1.00 Red energy het 5", rule="hets", saying="4 at most")


def test_hets_movement_example_15_the_cruisers_fastest_is_26():
    assert play("1.00 Red energy speed 26, het 1", "1.04 Red het B", ship=FEDERATION).ship()["facing"] == "B"
    assert_refused("1.00 Red energy speed 27, het 1", ship=FEDERATION, rule="energy", saying="31 warp")


def test_hets_need_warp_to_spare_at_the_speed_of_the_moment():
    plot = "1.00 Red energy speed 27, speed 14 from 9, het 1"
    assert_refused(plot, "1.04 Red het B", ship=FEDERATION, rule="hets", saying="nothing to spare")
    assert play(plot, "1.10 Red het B", ship=FEDERATION).ship()["facing"] == "B"


@pytest.mark.parametrize(
    ("ship", "rolls", "breaks"),
    [
        ("orion", [6, 6, 5], False),
        ("orion", [1, 1, 6], True),
        ("federation", [6, 4], False),
        ("federation", [1, 5], True),
    ],
)
def test_breakdown_a_bonus_takes_two_off_the_first_rolls(ship, rolls, breaks):
    lines = ["1.00 Red energy het 3"]
    for impulse, facing, roll in zip((2, 10, 18), "BCD", rolls, strict=False):
        lines += f"1.{impulse} Red het {facing}", f"1.{impulse} roll breakdown Red {roll}"
    run = play(*lines, ship=f"{ship} 2630 A", ice="off")
    assert run.when("breakdown") == run.when("strain")[-1:] * breaks


def test_breakdown_a_crippled_ship_has_no_bonus():
    assert play(*BREAKDOWN, worn={"excess": 4}).when("breakdown") == ["1.04"]


def test_breakdown_its_effects():
    run = play(*BREAKDOWN, "1.04 roll facing Red 4", "1.04 roll damage Red 7 7", "1.32", worn=NO_BONUS)
    ship = run.ship()
    assert (run.place(), ship["speed"], ship["crew"], ship["breakdown"]) == ("2629 D", 0, 18, 5)
    assert run.lost_boxes() == {"left-warp": 2, "right-warp": 2, "cargo": 2}
    assert (ship["internals"], ship["tumbling"], run.own["hets"], run.own["tacs"]) == (2, False, 0, 0)
    assert run.points == [("1.32", "figure-skating")]


def test_breakdown_no_movement_het_or_tac_for_16_impulses():
    worn = {"worn": NO_BONUS, "ice": "off"}
    assert_refused(
        *LATE_BREAKDOWN, "2.00 Red energy speed 0, speed 5 from 8", rule="speed", saying="2.08", **worn
    )
    assert (
        play(*LATE_BREAKDOWN, "2.00 Red energy speed 0, speed 10 from 9", "2.09", **worn).ship()["speed"]
        == 10
    )
    lines = *LATE_BREAKDOWN, "1.24 roll facing Red 1", "2.00 Red energy het 1, tac 1"
    assert_refused(*lines, "2.08 Red het B", rule="hets", saying="breakdown", **worn)
    assert_refused(*lines, "2.08 Red tac left", rule="tacs", saying="breakdown", **worn)
    assert play(*lines, "2.09 Red tac left", **worn).ship()["facing"] == "F"


def test_breakdown_no_tractors_for_8_impulses():
    lines, near = (*BREAKDOWN, "1.01 Red tractor puck"), {"worn": NO_BONUS, "puck": "2629"}
    assert play(*lines, **near).puck()["held_by"] is None
    assert_refused(*lines, "1.12 Red tractor puck", rule="tractors", saying="breakdown", **near)
    assert play(*lines, "1.13 Red tractor puck", **near).puck()["held_by"] == "Red"


def test_tacs_four_by_warp_and_one_by_impulse():
    orders = [f"1.{impulse} Red tac right" for impulse in (2, 3, 8, 16, 24)]
    assert play("1.00 Red energy tac 4, tac impulse", *orders, ice="off").place() == "2630 F"
    assert_refused("1.00 Red energy tac 5", rule="tacs", saying="4 warp")


def test_tacs_cost_a_hex_of_warp_or_a_point_of_impulse():
    assert cost("1.00 Red energy tac 3, tac impulse") == 4 + 2 + 1


@pytest.mark.parametrize(
    ("lines", "saying"),
    [
        (["1.00 Red energy tac 4", "1.01 Red tac left"], "impulse 2"),
        (["1.00 Red energy tac 4", "1.02 Red tac left", "1.07 Red tac left"], "2, 8, 16 and 24"),
        (["1.00 Red energy tac 4", "1.17 Red tac left", "1.18 Red tac left"], "2, 8, 16 and 24"),
        (["1.00 Red energy tac impulse", "1.02 Red tac left", "1.20 Red tac left"], "no energy"),
        (["1.00 Red energy speed 1, tac 1", "1.05 Red tac left"], "speed 0 only"),
    ],
)
def test_tacs_have_limits(lines, saying):
    assert_refused(*lines, ice="off", rule="tacs", saying=saying)


@pytest.mark.parametrize(("kind", "first"), [("1", 14), ("impulse", 12)])
def test_tacs_wait_after_a_stop_in_mid_turn(kind, first):
    plot = f"1.00 Red energy speed 4, speed 0 from 10, tac {kind}"
    assert play(plot, f"1.{first} Red tac right", ice="off").ship()["facing"] == "B"
    assert_refused(plot, f"1.{first - 1} Red tac right", ice="off", rule="tacs", saying="must wait")
