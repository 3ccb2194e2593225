"""The cloak: its price, its fades, lock-on, and what gives it away."""

import pytest

from support.skating import GRAB, assert_refused, contact, cost, refusal
from wardroom.olympics.systems.cloak import lock_needs

NEAR = "romulan-kr 2620 A, federation 2617 D"
FAR = "romulan-kr 2620 A, federation 2608 D"
CLOAKS = ("1.00 Red energy speed 0, cloak", "1.01 Red cloak on")
SHOT = "Blue fire phaser-1 1 at Red"


def cloak(run, moment=None):
    return run.ship(moment)["systems"].get("cloak")


def lock_rolls(run):
    return [(entry["turn"], entry["impulse"], entry["text"].split()[2]) for entry in run.log("cloak-lock")]


@pytest.mark.parametrize(("double", "price"), [("impulse", 15), ("left", 22.5), ("left right", 30)])
def test_each_doubled_warp_engine_adds_half_to_the_price(double, price):
    plain = f"1.00 Red energy speed 0, double {double}"
    assert cost(f"{plain}, cloak") - cost(plain) == price


def test_it_must_be_paid_for_and_batteries_may_pay():
    assert "it takes 20 energy" in refusal(NEAR, "1.01 Red cloak on")
    run = contact(NEAR, "1.01 Red cloak on", worn={"Red": {"battery": 21}})
    assert (cloak(run)["level"], run.own["batteries"]) == (1, "1")


def test_a_ship_with_no_cloak_is_told_so():
    assert "it has no cloak" in refusal(NEAR, "1.01 Blue cloak on")
    assert "nothing for `cloak` to power" in refusal(NEAR, "1.00 Blue energy speed 0, cloak")


def test_a_lone_ship_is_told_why_it_cannot_cloak():
    assert_refused(*CLOAKS, rule="cloak", saying="alone on the rink")


def test_the_fades_step_by_one():
    run = contact(NEAR, *CLOAKS, "1.10 Red cloak off", "1.15")
    assert [cloak(run, f"1.{n:02}")["level"] for n in range(1, 15)] == [1, 2, 3, 4, *[5] * 6, 4, 3, 2, 1]
    assert (run.when("cloaked"), run.when("uncloaked"), cloak(run)) == (["1.06"], ["1.15"], None)


def test_example_15_off_on_10_it_may_fire_on_15():
    lines = (*CLOAKS, "1.10 Red cloak off")
    assert "cloaked or fading" in refusal(NEAR, *lines, "1.14 Red fire phaser-1 1 at Blue")
    assert contact(NEAR, *lines, "1.15 Red fire phaser-1 1 at Blue").when("fire") == ["1.15"]


@pytest.mark.parametrize(("blue", "die", "damage"), [("2620 A", 4, 5), ("2617 D", 2, 4), ("2617 D", 3, 3)])
def test_example_15_five_is_added_after_the_range_is_doubled_for_no_lock_on(blue, die, damage):
    """A 1 on the phaser-1's table at ranges 5, 8 and 11."""
    lines = ("1.00 Red energy speed 1, cloak", CLOAKS[1], f"1.06 roll lock Blue {die}")
    shot = (f"1.06 {SHOT}", "1.06 roll fire Blue 1", "1.06 roll cloak Red 1")
    run = contact(f"romulan-kr 2620 A, federation {blue}", *lines, *shot)
    assert run.facts("fire", "amount") == [(damage,)]


@pytest.mark.parametrize(("die", "damage"), list(enumerate([5, 5, 3, 3, 1, 1], 1)))
def test_each_hit_is_full_halved_or_quartered(die, damage):
    shot = (f"1.06 {SHOT}", "1.06 roll fire Blue 1", f"1.06 roll cloak Red {die}")
    assert contact("romulan-kr 2620 A, federation 2620 A", *CLOAKS, *shot).log("fire")[0]["amount"] == damage


def test_during_a_fade_only_the_range_grows():
    run = contact(NEAR, *CLOAKS, f"1.03 {SHOT}", "1.03 roll fire Blue 1", rules=1)
    assert (run.facts("fire", "amount"), run.log("blur")) == ([(4,)], [])


@pytest.mark.parametrize(("hexes", "speed"), [(32, 16), (22, 15)])
def test_example_14_only_a_1_keeps_lock_on(hexes, speed):
    assert lock_needs(6, hexes, speed, 4) == 1


def test_the_range_and_speed_factors():
    ranges = [-1, *[0] * 4, *[1] * 6, *[2] * 5, *[3] * 5, *[4] * 10, *[5] * 10, 6, 6]
    assert [-lock_needs(0, hexes, 1, 0) for hexes in range(43)] == ranges
    speeds = [-2, *[0] * 4, *[1] * 4, *[2] * 4, 3, 3, 3, 4, 4, 5, 6, 6]
    assert [lock_needs(0, 1, speed, 0) for speed in range(21)] == speeds


@pytest.mark.parametrize(("die", "needs"), [(1, "1"), (2, None)])
def test_each_turn_has_a_new_roll_to_keep_and_a_worse_one_to_regain(die, needs):
    lines = (*CLOAKS, f"1.06 roll lock Blue {die}", "2.00")
    run = contact("romulan-kr 2620 A, federation 2620 A", *lines, rules=1)
    assert lock_rolls(run) == [(1, 6, "1"), *[(2, 0, needs)] * bool(needs)]


def test_a_fast_ship_can_be_found_again():
    lines = ("1.00 Red energy speed 9, cloak", CLOAKS[1], "1.06 roll lock Blue 6")
    faster = "2.00 Red energy speed 19, cloak, double left"
    run = contact("orion 2630 A, federation 2612 D", *lines, faster, "2.00 roll lock Blue 1", "2.01")
    assert (lock_rolls(run), cloak(run, "1.32")["locks"]) == ([(1, 6, "1"), (2, 0, "1")], [])
    assert cloak(run)["locks"] == ["Blue"]


@pytest.mark.parametrize(
    "order", ["launch plasma-s at Blue", "launch shuttle", "tractor Blue", "fire all at Blue"]
)
def test_it_can_do_nothing_while_it_fades(order):
    assert "cloaked or fading" in refusal(NEAR, *CLOAKS, f"1.02 Red {order}")


def test_it_lets_go_of_the_puck():
    run = contact(NEAR, CLOAKS[0], GRAB, "1.02 Red cloak on", puck="2619")
    assert [run.puck(each)["held_by"] for each in ("1.01", "1.02")] == ["Red", None]


@pytest.mark.parametrize("order", ["tractor Red", "launch shuttle at Red"])
def test_no_beam_or_seeker_without_lock_on(order):
    assert "no lock-on to a cloaked ship" in refusal(NEAR, *CLOAKS, f"1.06 Blue {order}")


def test_a_seeker_is_lost_with_the_lock_on():
    run = contact("romulan-kr 2620 A, klingon 2608 D", *CLOAKS, "1.01 Blue launch drone at Red", "1.08")
    assert [(each["impulse"], each["text"]) for each in run.log("seeker-gone")] == [
        (7, "Blue's drone has lost its target.")
    ]


def test_a_beam_keeps_lock_on_with_no_roll():
    run = contact(NEAR, *CLOAKS, "1.02 Blue tractor Red", "1.07")
    assert (cloak(run)["locks"], run.log("cloak-lost"), run.links()) == (["Blue"], [], [("Blue", "Red")])


def test_it_goes_on_once_and_off_once_in_a_turn():
    assert "on once and off once" in refusal(NEAR, *CLOAKS, "1.02 Red cloak off", "1.09 Red cloak on")


def test_an_unpaid_cloak_goes_off():
    run = contact(FAR, *CLOAKS, "2.00 Red energy speed 0", "2.06", rules=1)
    assert (run.when("cloak-off"), run.when("uncloaked")) == (["2.00"], ["2.05"])


def test_6_4_footprints_give_lock_on_until_it_leaves_the_snow():
    lines = ("1.00 Red energy speed 12, cloak", CLOAKS[1], "1.09")
    run = contact("romulan-kr 2620 A, federation 2617 D", *lines, snow="2621")
    assert [cloak(run, each)["exposed"] for each in ("1.06", "1.07", "1.08")] == [True, True, False]
    assert lock_rolls(run) == [(1, 8, "4")]


def test_6_4_a_storm_on_it_gives_it_away_at_once():
    run = contact(FAR, *CLOAKS, "1.00 snow none", "2.00 snow 2620", storms="on")
    assert run.when("footprints") == ["2.00"]


@pytest.mark.parametrize("shot", [[], ["1.09 Blue fire phaser-1 1 at Red"]])
def test_the_wall_gives_it_away_for_that_impulse_and_the_next(shot):
    lines = ("1.00 Red energy speed 4, cloak", CLOAKS[1], *shot, "1.10")
    run = contact("romulan-kr 2601 A, federation 2604 A", *lines)
    assert [cloak(run, f"1.{n:02}")["exposed"] for n in (7, 8, 9, 10)] == [False, True, True, False]


def test_a_seeker_that_hits_next_does_not_end_that_early():
    lines = ("1.00 Red energy speed 4, cloak", CLOAKS[1], "1.06 roll lock Blue 1")
    run = contact(
        "romulan-kr 2601 A, gorn 2604 A", *lines, "1.06 Blue launch plasma-s at Red", "1.09 roll cloak Red 6"
    )
    assert (run.when("seeker-hit"), cloak(run)["exposed"]) == (["1.09"], True)
