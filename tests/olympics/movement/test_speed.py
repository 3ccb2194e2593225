"""Acceleration, changes of speed, reverse, emergency deceleration, and routes."""

import pytest

import wardroom
from support.skating import FEDERATION, Run, assert_refused, both_versions, cost, play, record

CRUISER_UPKEEP = 8


@pytest.mark.parametrize(("old", "most"), [(0, 10), (3, 13), (13, 26)])
def test_speed_movement_example_8_add_ten_or_double(old, most):
    first = f"1.00 Red energy speed {old}"
    assert play(first, f"2.00 Red energy speed {most}", "2.01").ship()["speed"] == most
    assert_refused(first, f"2.00 Red energy speed {most + 1}", rule="speed", saying=f"the most is {most}")


def test_speed_31_is_the_top_and_needs_impulse_power():
    with pytest.raises(wardroom.RecordError, match="0 to 31"):
        play("1.00 Red energy speed 32, double")
    assert_refused("1.00 Red energy speed 31, double", worn={"impulse": 0}, rule="speed", saying="30 hexes")


@pytest.mark.parametrize(
    ("plot", "hexes"),
    [("speed 8, speed 18 from 10", 15), ("speed 20, speed 15 from 5, speed 20 from 15", 19)],
)
def test_speed_movement_examples_9_and_10_pay_for_the_hexes_scheduled(plot, hexes):
    line = f"1.00 Red energy {plot}"
    assert (len(play(line, "1.32").moves()), cost(line, ship=FEDERATION)) == (hexes, CRUISER_UPKEEP + hexes)


def test_speed_movement_example_11_the_hardest_slowing():
    run = play(
        "1.00 Red energy speed 31, speed 15 from 4, speed 7 from 12, speed 3 from 20, speed 0 from 28", "1.32"
    )
    assert [run.ship(at)["speed"] for at in ("1.03", "1.04", "1.12", "1.20", "1.28")] == [31, 15, 7, 3, 0]


@pytest.mark.parametrize(("old", "least"), [(31, 15), (15, 7), (8, 4), (7, 3)])
def test_speed_one_slowdown_takes_half_or_four(old, least):
    plot = f"1.00 Red energy speed {old}, speed {least - 1} from 10"
    assert_refused(plot, rule="speed", saying=f"slow to {least}")


def test_speed_movement_example_12_the_lowest_of_the_last_32_impulses():
    first = "1.00 Red energy speed 4, speed 14 from 17"
    assert play(first, "2.00 Red energy speed 14, speed 28 from 17", "2.17").ship()["speed"] == 28
    for plot, most in [("15", 14), ("14, speed 15 from 16", 14), ("14, speed 29 from 17", 28)]:
        assert_refused(first, f"2.00 Red energy speed {plot}", rule="speed", saying=f"the most is {most}")


@pytest.mark.parametrize(("rules", "warp"), [(1, "37 warp"), (2, "38 warp")])
def test_speed_movement_example_13_a_dead_stop_between_turns(rules, warp):
    first, ship = "1.00 Red energy speed 31", {"ship": FEDERATION, "rules": rules}
    assert play(first, "2.00 Red energy speed 0, speed 10 from 4", "2.04", **ship).ship()["speed"] == 10
    backward = "2.00 Red energy speed 0, speed 10 reverse from 9"
    assert play(first, backward, "2.09", **ship).ship()["reverse"]
    assert cost(first, backward, **ship) == CRUISER_UPKEEP + 8
    # An impulse sooner it owes 31 of braking and 8 hexes. Impulse power pays for one, or in version 1 one of each.
    assert_refused(
        first, "2.00 Red energy speed 0, speed 10 reverse from 8", rule="energy", saying=warp, **ship
    )


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ("speed 9 from 3", "4 to 28"),
        ("speed 9 from 29", "4 to 28"),
        ("speed 9 from 4, speed 10 from 11", "8 impulses"),
    ],
)
def test_speed_when_it_may_change(changes, saying):
    assert_refused(f"1.00 Red energy speed 8, {changes}", rule="speed", saying=saying)


@pytest.mark.parametrize(
    ("old", "impulse", "new", "price"), [(10, 3, 11, 1), (10, 3, 12, 2), (10, 3, 13, 4), (0, 27, 10, 2)]
)
def test_speed_unplotted_costs_double_with_a_floor_and_a_cap_in_version_1(old, impulse, new, price):
    lines = f"1.00 Red energy speed {old}, reserve 4", f"1.{impulse} Red accelerate {new}", f"1.{impulse + 1}"
    run = play(*lines, ship=FEDERATION, rules=1)
    assert (run.ship(f"1.{impulse:02}")["speed"], run.ship()["speed"]) == (old, new)
    assert run.own["reserve_warp"] == str(4 - price)


@pytest.mark.parametrize(
    ("energy", "order", "saying"),
    [
        ("speed 10", "1.03 Red accelerate 11", "`reserve 4`"),
        ("speed 10, reserve 2", "1.03 Red accelerate 14", "and there is 2"),
        ("speed 10, reserve 4", "1.03 Red accelerate 9", "only go faster"),
        ("speed 10, reserve 4", "1.02 Red accelerate 11", "3 to 27"),
        ("speed 10, reserve 4", "1.28 Red accelerate 11", "3 to 27"),
        ("speed 10, speed 12 from 12, reserve 4", "1.04 Red accelerate 11", "8 impulses apart"),
        ("speed 0, reserve 4", "1.27 Red accelerate 11", "the most is 10"),
    ],
)
@both_versions
def test_speed_unplotted_has_limits(energy, order, saying, rules):
    assert_refused(
        f"1.00 Red energy {energy}", order, ship=FEDERATION, rules=rules, rule="speed", saying=saying
    )


@pytest.mark.parametrize(("rules", "saying"), [(1, "takes 6"), (2, "takes 3")])
def test_speed_unplotted_is_refused_with_its_price(rules, saying):
    lines = "1.00 Red energy speed 10, reserve 2", "1.03 Red accelerate 14"
    assert_refused(*lines, ship=FEDERATION, rules=rules, rule="speed", saying=saying)


def test_reverse_movement_example_14_braking_and_then_ten_at_most():
    first, back = "1.00 Red energy speed 4", "2.00 Red energy speed 10 reverse"
    assert cost(first, back, ship=FEDERATION) == CRUISER_UPKEEP + 4 + 10
    assert play(first, back, "2.32", ship="federation 2615 A").place() == "2621 A"
    assert_refused(first, "2.00 Red energy speed 11 reverse", rule="speed", saying="the most is 10")


def test_reverse_braking_is_for_the_top_speed_of_the_last_8_impulses():
    back = "2.00 Red energy speed 1 reverse"
    costs = [cost(f"1.00 Red energy speed 12, speed 6 from {n}", back, ship=FEDERATION) for n in (25, 26)]
    assert costs == [CRUISER_UPKEEP + 1 + 6, CRUISER_UPKEEP + 1 + 12]


def test_reverse_one_point_of_braking_may_be_impulse_power_beside_a_hex_in_version_1():
    # Of 32 hexes' worth, warp pays 30 and impulse one of movement and one of braking.
    back = "2.00 Red energy speed 10 reverse"
    assert play("1.00 Red energy speed 22", back, "2.01", ship=FEDERATION, rules=1).ship()["reverse"]
    assert_refused(
        "1.00 Red energy speed 23", back, ship=FEDERATION, rules=1, rule="energy", saying="31 warp"
    )


def test_reverse_zeroes_the_turn_count():
    lines = "1.00 Red energy speed 4", "2.00 Red energy speed 8 reverse", "2.04 Red left"
    assert_refused(*lines, rule="turning", saying="has gone 0")


def test_reverse_on_turn_1_is_free_and_a_slip_goes_to_the_ships_own_side():
    assert cost("1.00 Red energy speed 20 reverse", ship=FEDERATION) == CRUISER_UPKEEP + 20
    assert (
        play("1.00 Red energy speed 16 reverse", "1.04 Red slip left", ship="orion 2610 A").place()
        == "2512 A"
    )


@pytest.mark.parametrize(("roll", "speed"), [(3, 0), (4, 5)])
def test_reverse_quickly_breaks_down_on_a_roll_within_the_shortfall(roll, speed):
    lines = (
        "1.00 Red energy speed 8",
        "2.00 Red energy speed 5 reverse, brake 5",
        f"2.00 roll breakdown Red {roll}",
    )
    ship = play(*lines, "2.01", ship=FEDERATION).ship()
    assert (ship["speed"], ship["het_bonuses"]) == (speed, 1)


def test_reverse_quickly_keeps_8_impulses_from_a_het():
    first, quick = "1.00 Red energy speed 4, het 1", "2.00 Red energy speed 4 reverse, brake 3, het 1"
    assert_refused(first, "1.26 Red het B", quick, ship=FEDERATION, rule="reverse", saying="8 impulses")
    safely = first, quick, "2.00 roll breakdown Red 6"
    assert_refused(*safely, "2.08 Red het B", ship=FEDERATION, rule="hets", saying="quick reverse")


def test_deceleration_stops_the_ship_after_two_more_impulses():
    run = play("1.00 Red energy speed 31", "1.04 Red decelerate", "1.32")
    assert (run.moves(), run.ship("1.05")["speed"], run.ship("1.06")["speed"]) == ([2, 3, 4, 5, 6], 31, 0)


@pytest.mark.parametrize(("side", "bow"), [("forward", 16), ("aft", 10)])
def test_deceleration_turns_half_of_the_unspent_movement_into_reinforcement(side, bow):
    # 13 moves are left, so 6 points. The ship starts again and hits the wall 4 times.
    lines = "1.00 Red energy speed 16, reserve 4", f"1.04 Red decelerate {side}", "1.22 Red accelerate 10"
    assert play(*lines, "1.32", ship="federation 2604 A").ship()["shields"][0] == bow


def test_deceleration_holds_the_ship_for_16_impulses_across_the_turn_break():
    lines = "1.00 Red energy speed 16", "1.24 Red decelerate"
    assert_refused(*lines, "2.00 Red energy speed 0, speed 5 from 10", rule="speed", saying="through 2.10")
    assert_refused(*lines, "2.00 Red energy speed 0, speed 11 from 11", rule="speed", saying="the most is 10")
    assert play(*lines, "2.00 Red energy speed 0, speed 10 from 11", "2.11").ship()["speed"] == 10


def test_deceleration_needs_a_moving_ship():
    assert_refused("1.04 Red decelerate", rule="deceleration", saying="stopped")


def test_routes_give_one_order_for_each_move_and_then_ask():
    run = Run(wardroom.load(record("1.00 Red energy speed 8")))
    run.game.apply("Red", "route ahead 2, right, ahead")
    assert (run.place(), run.state()["impulse"], run.state()["plans"]) == ("2827 B", 16, {})


def test_routes_end_when_a_roll_spoils_them():
    run = play("1.00 Red energy speed 8", "1.01 Red route right, ahead, left", "1.04 roll ice Red 4", "1.12")
    assert run.place() == "2627 A"


def test_routes_end_with_the_turn():
    game = wardroom.load(record("1.00 Red energy speed 8"))
    game.apply("Red", "route ahead 20")
    view = game.view("Red")
    assert (view["turn"], view["question"]["name"], view["plans"]) == (2, "energy", {})


def test_routes_must_begin_with_a_move_that_is_due():
    game = wardroom.load(record("1.00 Red energy speed 8", "1.03"))
    with pytest.raises(wardroom.IllegalOrder, match="must begin with one") as caught:
        game.apply("Red", "route tractor puck")
    assert caught.value.rule == "routes"
