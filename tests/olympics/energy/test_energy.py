"""Energy allocation, batteries and the Orion's doubled engines."""

from dataclasses import replace
from fractions import Fraction

import pytest

from support.skating import FEDERATION, assert_refused, cost, play
from wardroom.olympics.board.amounts import read_amount
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.state import Hit


@pytest.mark.parametrize(
    ("parts", "total"),
    [
        ("speed 0", 8),
        ("hold 0", 4),
        ("hold 1, shields minimum", 4),
        ("hold 0, shields off, fire control off", 1),
        ("hold 0, reinforce 1=15 general=10", 9),
    ],
)
def test_energy_upkeep(parts, total):
    assert cost(f"1.00 Red energy {parts}", ship=FEDERATION) == total


@pytest.mark.parametrize(("speed", "movement"), [(10, Fraction(20, 3)), (31, 21)])
def test_energy_movement_example_16_keeps_fractions(speed, movement):
    assert cost(f"1.00 Red energy speed {speed}") == 4 + movement


@pytest.mark.parametrize(("left", "right", "move_cost", "hexes"), [(9, 9, "3/2", 12), (7, 6, "1/2", 26)])
def test_energy_combat_example_7_only_warp_buys_hexes(left, right, move_cost, hexes):
    heavy = replace(sheet("federation"), move_cost=read_amount(move_cost))
    ship = {
        "ship": FEDERATION,
        "worn": {"sheet": heavy, "left-warp": left, "right-warp": right, "impulse": 0},
    }
    assert play(f"1.00 Red energy speed {hexes}, hold 0", "1.01", **ship).ship()["speed"] == hexes
    assert_refused(f"1.00 Red energy speed {hexes + 1}, hold 0", rule="energy", saying="warp", **ship)


def test_energy_impulse_power_buys_one_hex():
    no_warp = {"ship": FEDERATION, "worn": {"left-warp": 0, "right-warp": 0}}
    assert play("1.00 Red energy speed 1", "1.32", **no_warp).moves() == [32]
    assert_refused("1.00 Red energy speed 2", rule="energy", saying="warp", **no_warp)


@pytest.mark.parametrize(
    "worn",
    [
        {"left-warp": 1, "right-warp": 1},
        {"excess": 4},
        {
            "left-warp": 2,
            "right-warp": 2,
            "cargo": 0,
            "centre-hull": 0,
            "shuttle": 0,
            "tractor": 0,
            "battery": 0,
        }
        | {"transporter": 0, "lab": 0},
    ],
)
def test_energy_life_support_is_free_for_a_crippled_ship(worn):
    assert cost("1.00 Red energy speed 0", worn=worn) == 3


def test_energy_batteries_make_up_a_shortage_and_stay_drained():
    run = play("1.00 Red energy speed 31, tractor 5", "2.00 Red energy speed 1", "2.01")
    assert run.own["batteries"] == "1"
    assert_refused("1.00 Red energy speed 31, tractor 7", rule="energy", saying=["needs 32", "27 and 4"])


def test_energy_batteries_keep_fractions_and_recharge_up_to_their_boxes():
    first = "1.00 Red energy speed 10, tractor 19"
    charges = [play(first, f"2.00 Red energy recharge {n}", "2.01").own["batteries"] for n in (0, 1, 4)]
    assert charges == ["1 1/3", "2 1/3", "4"]


def test_energy_reserve_warp_may_replace_a_charge_that_is_spent_at_once():
    own = play("1.00 Red energy tractor 23, reserve 4", "1.01").own
    assert (own["batteries"], own["reserve_warp"]) == ("4", "4")
    assert_refused("1.00 Red energy reserve 5", rule="energy", saying="4 batteries")


def test_energy_reserve_warp_is_plain_charge_in_the_next_turn():
    own = play("1.00 Red energy reserve 4", "2.00 Red energy speed 0", "2.01").own
    assert (own["batteries"], own["reserve_warp"]) == ("4", "0")


def test_energy_a_weapon_that_is_not_held_stays_empty():
    assert cost("1.00 Red energy hold 1", "2.00 Red energy speed 0", ship=FEDERATION) == 5


def test_energy_a_lost_engine_box_supplies_until_the_turn_ends():
    worn = {"hits": (Hit(0, 3, 0),), "shields": (0, 30, 24, 24, 24, 30)}
    lines = "1.00 Red energy speed 30", "1.01 roll damage Red 5 9 6"
    assert len(play(*lines, "1.32", ship=FEDERATION, worn=worn).moves()) == 30
    assert_refused(
        *lines, "2.00 Red energy speed 30", ship=FEDERATION, worn=worn, rule="energy", saying="make 28"
    )


def test_energy_a_turn_with_no_line_repeats_the_last():
    run = play("1.00 Red energy speed 4, het 1, reinforce 2=7", "2.01")
    assert (run.ship()["speed"], run.own["hets"], run.own["reinforcement"][1]) == (4, 1, 7)


def test_energy_a_repeat_gives_up_extras_before_speed():
    # The order takes 31 a turn and the engines make 27: the batteries pay once.
    run = play("1.00 Red energy speed 31, tractor 6", "2.01")
    assert (run.ship()["speed"], run.own["tractor_energy"]) == (31, "2")


def test_energy_a_repeat_goes_as_fast_as_is_legal():
    run = play("1.00 Red energy speed 16", "1.02 Red decelerate", "3.01")
    assert (run.ship("2.01")["speed"], run.ship()["speed"]) == (10, 16)


@pytest.mark.parametrize(("turn", "warp"), [(1, 48), (2, 44), (3, 40), (4, 36), (5, 32)])
def test_doubling_every_turn_gives_four_less_each_time(turn, warp):
    lines = [f"{each}.00 Red energy double" for each in range(1, turn)]
    assert_refused(
        *lines, f"{turn}.00 Red energy double, tractor 99", rule="energy", saying=f"has {warp + 3} and"
    )


@pytest.mark.parametrize(
    ("engines", "power", "lost"),
    [
        ("left", 39, ["left-warp"]),
        ("impulse", 30, ["impulse"]),
        ("left right impulse", 54, ["left-warp", "right-warp", "impulse"]),
    ],
)
def test_doubling_is_by_engine_and_burns_a_box_at_the_end_of_the_turn(engines, power, lost):
    line = f"1.00 Red energy double {engines}"
    assert_refused(f"{line}, tractor 99", rule="energy", saying=f"has {power} and")
    assert (play(line, "1.31").lost_boxes(), play(line, "1.32").lost_boxes()) == ({}, dict.fromkeys(lost, 1))


def test_doubling_is_public():
    assert play("1.00 Red energy double", "1.01").game.view(None)["units"]["Red"]["doubled"] == [
        "left",
        "right",
    ]


def test_doubling_pays_for_hets_at_top_speed():
    assert_refused("1.00 Red energy speed 31, het 2", rule="energy", saying="add `double`")
    assert play("1.00 Red energy speed 31, het 4, double", "1.03 Red het B").ship()["facing"] == "B"


def test_doubling_is_for_the_orion_alone():
    assert_refused("1.00 Red energy double", ship=FEDERATION, rule="doubling", saying="Leave out `double`")


def test_a_bare_speed_is_pointed_to_the_energy_order():
    assert_refused("1.00 Red speed 20", rule="speed", saying="`energy speed 20")
