"""The price of an unplotted acceleration, and when one is allowed (C12.24)."""

import pytest

from support.skating import FEDERATION, assert_refused, both_versions, play


def reserve_left(*lines, **settings):
    return play(*lines, ship=FEDERATION, **settings).own["reserve_warp"]


def test_the_price_is_capped_at_what_the_new_speed_adds_to_the_plot():
    lines = "1.00 Red energy speed 10, reserve 4", "1.16 Red accelerate 20"
    assert play(*lines).own["reserve_warp"] == "2/3"  # five hexes at two thirds
    assert_refused(*lines, rules=1, rule="speed", saying="6 2/3 reserve warp")


@pytest.mark.parametrize(
    ("plot", "order", "left"),
    [
        ("speed 8, speed 6 from 17", "1.08 Red accelerate 12", "0"),  # 1 gained, and so 2 at most
        ("speed 8, speed 16 from 17", "1.08 Red accelerate 12", "1"),  # it adds nothing, but gains a hex
        ("speed 8", "1.16 Red accelerate 9", "1"),
    ],
)
def test_it_costs_from_one_to_two_for_each_hex_gained(plot, order, left):
    assert reserve_left(f"1.00 Red energy {plot}, reserve 2", order) == left


def test_a_ship_may_take_up_its_next_plotted_speed_early():
    lines = "1.00 Red energy speed 8, speed 16 from 17, reserve 4", "1.12 Red accelerate 16"
    run = play(*lines, "1.32", ship=FEDERATION)
    assert [run.ship(moment)["speed"] for moment in ("1.12", "1.13", "1.17")] == [8, 16, 16]
    assert (run.when("speed"), reserve_left(*lines)) == (["1.00", "1.13"], "3")
    assert_refused(*lines, rules=1, rule="speed", saying="8 impulses apart")


def test_close_to_a_plotted_change_only_its_speed_is_on_offer():
    plot = "1.00 Red energy speed 8, speed 16 from 17, reserve 4"
    legal = play(plot, "1.12 waiting activity Red").game.legal("Red")
    assert [order for order in legal if order.verb == "accelerate"] == ["accelerate 16"]
    assert_refused(plot, "1.12 Red accelerate 15", rule="speed", saying="next plotted speed")
    assert_refused(plot, "1.16 Red accelerate 16", rule="speed", saying="8 impulses apart")


@both_versions
def test_an_early_rise_is_still_8_impulses_after_the_last_change(rules):
    plot = "1.00 Red energy speed 8, speed 10 from 9, speed 16 from 17, reserve 4"
    assert_refused(plot, "1.14 Red accelerate 16", rules=rules, rule="speed", saying="8 impulses apart")


def test_a_ship_may_accelerate_while_its_emergency_stop_is_pending():
    lines = "1.00 Red energy speed 8, reserve 4", "1.24 Red decelerate", "1.24 Red accelerate 16"
    run = play(*lines, "1.32")
    assert (run.moves()[-2:], run.ship("1.25")["speed"], run.ship("1.26")["speed"]) == ([24, 26], 16, 0)
    assert_refused(*lines, rules=1, rule="speed", saying="sudden stop")
