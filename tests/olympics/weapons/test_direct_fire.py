"""Fusion beams, hellbores, the PPD, particle cannon, the UIM, and the order in which their damage lands."""

import pytest

from support.skating import contact, refusal
from wardroom.olympics.weapons.hellbore import SYSTEM as HELLBORE

HYDRAN = "hydran 2220 A, federation 2218 D"
ISC = "isc 2220 A, federation 2215 D"
SELTORIAN = "seltorian 2220 A, federation 2218 D"
PULSE = "1.01 Red fire ppd 1 at Blue"


def landed(run):
    return run.facts("damage", "shield", "amount")


def test_a_fusion_beam_cools_for_the_whole_of_the_next_turn():
    shot, armed = "Red fire fusion 4 at Blue", "2.00 Red energy arm fusion 4"
    ships = "hydran 2220 A, federation 2205 D"
    first = "1.00 Red energy arm fusion 4", f"1.01 {shot}"
    assert "resting" in refusal(ships, *first, armed, f"2.32 {shot}")
    assert contact(ships, *first, armed, "2.01").loads("left-fusion") == ["empty"] * 2
    assert contact(ships, *first, armed, f"3.01 {shot}").when("fire") == ["1.01", "3.01"]


@pytest.mark.parametrize(
    ("energy", "mode", "damage", "batteries"),
    [
        ("arm fusion 4", "", 6, "4"),
        ("arm fusion 4", "overload", 9, "2"),
        ("hold 0", "", 6, "2"),
        ("hold 0", "overload", 9, "0"),
    ],
)
def test_batteries_arm_or_overload_a_fusion_beam(energy, mode, damage, batteries):
    lines = f"1.00 Red energy {energy}", f"1.01 Red fire fusion 1 at Blue {mode}", "1.01 roll fire Red 1"
    run = contact(HYDRAN, *lines)
    assert (landed(run), run.own["batteries"]) == ([(1, damage)], batteries)


def test_a_suicide_overload_destroys_its_own_beam_and_does_one_internal():
    lines = (
        "1.00 Red energy arm fusion 1 suicide, arm fusion 3",
        "1.01 Red fire fusion 1 at Blue",
        "1.01 roll fire Red 2",
    )
    run = contact(HYDRAN, *lines, "1.01 roll damage Red 7")
    assert (landed(run), run.lost_boxes()) == ([(1, 10)], {"left-fusion": 1, "centre-hull": 1})
    assert run.loads("left-fusion") == ["armed"]


def test_a_fighter_fires_each_fusion_once_a_turn_for_two_turns_and_is_unhurt_in_version_1():
    ships, shot = "stinger-2 2220 A, stinger-2 2210 D", "Red fire fusion 1 at Blue"
    rolls = [
        f"{when} {line}" for when in ("1.01", "1.02", "2.01", "2.02") for line in (shot, "roll fire Red 6")
    ]
    run = contact(ships, *rolls, rules=1)
    assert (len(run.log("fire")), run.log("craft-hit")) == (4, [])
    assert "out of rounds" in refusal(ships, *rolls, f"3.01 {shot}", rules=1)


@pytest.mark.parametrize(
    ("damage", "strengths", "shares"),
    [
        (20, [30, 30, 24, 10, 24, 30], [2, 2, 2, 10, 2, 2]),
        (17, [30, 29, 24, 10, 25, 28], [1, 1, 2, 9, 2, 2]),
        (20, [30, 30, 24, 24, 24, 30], [2, 2, 5, 5, 5, 1]),
        (10, [30, 30, 24, 24, 24, 30], [1, 0, 3, 3, 3, 0]),
        (13, [30, 30, 20, 24, 20, 30], [1, 1, 4, 2, 4, 1]),
        (20, [30] * 6, [4, 4, 3, 3, 3, 3]),
        (4, [9, 9, 9, 9, 9, 30], [1, 1, 1, 1, 0, 0]),
    ],
)
def test_a_hellbore_seeks_the_weakest_shields(damage, strengths, shares):
    assert HELLBORE.spread(damage, strengths) == shares


def test_a_hellbore_meets_general_reinforcement_first_and_counts_specific():
    lines = (
        "1.00 Blue energy reinforce general=6, reinforce 3=1, reinforce 5=1",
        "1.01 Red fire hellbore 1 at Blue",
    )
    run = contact(HYDRAN, *lines, "1.01 roll fire Red 10")
    assert landed(run) == [(1, 1), (2, 1), (3, 2), (4, 7), (5, 2), (6, 1)]


@pytest.mark.parametrize(("mode", "front"), [("", 12), ("first", 19)])
def test_a_hellbore_lands_after_other_fire_unless_it_goes_first(mode, front):
    order = f"1.01 Red fire hellbore 1 at Blue {mode}, phaser-1 1 at Blue"
    run = contact(
        HYDRAN, order, "1.01 roll fire Red 2 1", worn={"Blue": {"shields": (28, 30, 24, 24, 24, 30)}}
    )
    assert run.unit("Blue")["shields"][0] == front


def test_a_direct_hellbore_does_half_to_the_facing_shield():
    assert landed(contact(HYDRAN, "1.01 Red fire hellbore 1 at Blue direct", "1.01 roll fire Red 2")) == [
        (1, 8)
    ]


def test_combat_example_12_a_ppd_at_range_19():
    lines = "1.00 Blue energy reinforce 1=1", PULSE, "1.01 roll fire Red 4"
    run = contact("isc 2615 C, federation 3530 B", *lines)
    assert "range 19" in run.log("pulse")[0]["text"]
    assert run.unit("Blue")["shields"] == [30, 30, 24, 24, 23, 28]


def test_a_ppd_rolls_until_it_locks_and_pulses_on_four_impulses():
    run = contact(ISC, PULSE, "1.01 roll fire Red 10", "1.02 roll fire Red 9", "1.06")
    assert run.facts("pulse", "impulse", "amount") == [(1, 0), (2, 6), (3, 6), (4, 6)]
    assert ["rolls" in each["text"] for each in run.log("pulse")] == [True, True, False, False]
    assert run.unit("Blue")["shields"] == [18, 27, 24, 24, 24, 27]


def test_an_overloaded_ppd_has_six_pulses_across_a_turn_break():
    run = contact(ISC, "1.30 Red fire ppd 1 at Blue overload", "1.30 roll fire Red 2", "2.05")
    assert run.when("pulse") == ["1.30", "1.31", "1.32", "2.01", "2.02", "2.03"]


@pytest.mark.parametrize(
    ("ships", "mode"),
    [(ISC, ""), ("isc 2220 A, federation 2213 A", "overload"), ("isc 2220 A, federation 2617 D", "")],
)
def test_leaving_the_range_or_the_arc_ends_a_run(ships, mode):
    run = contact(ships, "1.00 Blue energy speed 31", f"{PULSE} {mode}", "1.01 roll fire Red 2", "1.06")
    assert (run.when("pulse"), run.when("pulses-end")) == (["1.01", "1.02"], ["1.03"])


@pytest.mark.parametrize(
    ("ships", "shields"),
    [
        ("isc 2230 A, federation 2204 D", [(6, 1), (1, 1)]),
        ("isc 2220 A, federation 2811 D", [(1, 3), (2, 2)]),
    ],
    ids=["uneven", "boundary"],
)
def test_where_the_odd_point_of_a_pulse_goes(ships, shields):
    assert landed(contact(ships, PULSE, "1.01 roll fire Red 2")) == shields


def test_volleys_land_ppd_first_then_hellbores_crackers_other_fire_and_hellbores():
    ships = "seltorian 2218 A, federation 2215 D, hydran 2219 A, isc 2220 A"
    run = contact(
        ships,
        "1.01 Red fire phaser-1 1 at Blue, web-breaker 1 at Blue",
        "1.01 Green fire hellbore 1 at Blue, hellbore 1 at Blue first",
        "1.01 Gold fire ppd 1 at Blue",
        "1.01 roll fire Red 1 1",
        "1.01 roll fire Green 2 2",
        "1.01 roll fire Gold 2",
    )
    log = [each for each in run.game.log("Red") if each["kind"] in ("damage", "enveloped")]
    amounts = [each["amount"] for each in log]
    assert [n for n, each in enumerate(log) if each["kind"] == "enveloped"] == [3, 12]
    assert (amounts[:3], amounts[10:12]) == ([1, 4, 1], [4, 6])


def test_a_particle_cannon_fires_twice_a_turn_twelve_impulses_apart():
    ships, shot = "seltorian 2230 A, federation 2201 D", "Red fire particle-cannon 4 at Blue"
    assert "cannot fire" in refusal(ships, f"1.01 {shot}", f"1.12 {shot}")
    assert "cannot fire" in refusal(ships, f"1.01 {shot}", f"1.13 {shot}", f"1.25 {shot}")
    run = contact(ships, f"1.01 {shot}", f"1.13 {shot}")
    assert run.loads("particle-cannon") == ["2 of 5 stored"] * 4


def test_only_a_particle_cannons_first_shot_is_overloaded_for_three():
    shot = "Red fire particle-cannon 4 at Blue overload"
    first = f"1.01 {shot}", "1.01 roll fire Red 1 6 6 6"
    run = contact(SELTORIAN, *first)
    assert (landed(run), run.loads("particle-cannon")) == ([(1, 8)], ["2 of 5 stored"] * 4)
    assert "cannot be overloaded" in refusal(SELTORIAN, *first, f"1.13 {shot}")


def test_a_shield_cracker_does_nothing_inside():
    lines = "1.01 Red fire web-breaker 2 at Blue", "1.01 roll fire Red 5 5"
    blue = contact(SELTORIAN, *lines, worn={"Blue": {"shields": (3,) * 6}}).unit("Blue")
    assert (blue["shields"][0], blue["internals"]) == (0, 0)


def test_a_uim_that_burns_out_silences_its_disruptors_for_32_impulses():
    ships = "klingon 2230 A, orion 2210 D"
    lines = (
        "1.00 Red energy arm disruptor 4",
        "1.10 Red fire disruptor 3 at Blue uim",
        "1.10 roll fire Red 4 4 5",
    )
    burnt = *lines, "1.10 roll uim Red 2"
    assert landed(contact(ships, *burnt)) == [(1, 4)]
    assert "Only 1 such" in refusal(ships, *burnt, "2.09 Red fire disruptor 4 at Blue")
    assert contact(ships, *burnt, "2.10 Red fire disruptor 4 at Blue").when("fire") == ["1.10", "2.10"]
    assert "modes are" in refusal(ships, *burnt, "2.10 Red fire disruptor 1 at Blue uim")
    run = contact(ships, *lines, "1.10 roll uim Red 3", "2.01 Red fire disruptor 4 at Blue uim")
    assert run.when("uim") == ["1.10", "2.01"]


def test_a_ship_with_no_uim_has_no_such_mode():
    assert "modes are" in refusal("kzinti 2230 A, orion 2210 D", "1.01 Red fire disruptor 1 at Blue uim")


def test_the_third_torpedo_hit_of_a_game_takes_the_best_type():
    ships = "orion 2220 A with photon fusion fusion fusion fusion, kzinti 2225 A"
    lines = [
        f"1.0{impulse} {line}"
        for impulse in (1, 2, 3)
        for line in ("Blue fire phaser-3 1 at Red", "roll fire Blue 1", "roll damage Red 11")
    ]
    lost = contact(ships, *lines, worn={"Red": {"shields": (0,) * 6}}).log("internal")
    assert ["photon" in each["text"].lower() for each in lost] == [False, False, True]
