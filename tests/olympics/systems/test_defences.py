"""Armor and absorber panels."""

import pytest

from support.skating import assert_refused, cost, play, struck
from wardroom.core.replay import follow

EAGLE, KRAIT = "romulan-king-eagle 2630 A", "andromedan 2630 A"
STILL = "1.00 Red energy speed 0"


def held(run):
    return run.ship()["systems"]["panels"]["held"]


def krait_hit(side, damage, *rolls, energy=STILL):
    """On 1.01. A `worn` hit would come on 1.00, before any check."""
    run = play(energy, ship=KRAIT, worn={})
    run.game._state.ships["Red"].damage.hits = struck(side, damage)["hits"]
    follow(run.game, "\n".join([*rolls, "1.01"]))
    return run


def charged(forward, rear):
    return {"shown": {"panels": ((forward, rear),)}}


@pytest.mark.parametrize(("damage", "armor", "internals"), [(24, 5, 0), (27, 2, 0), (31, 0, 2)])
def test_armor_comes_after_the_shield_and_before_internals(damage, armor, internals):
    ship = play(STILL, "1.01", ship=EAGLE, worn=struck(4, damage)).ship()
    assert (ship["shields"][3], ship["boxes"]["armor"], ship["internals"]) == (0, armor, internals)


@pytest.mark.parametrize(("damage", "checks"), [(11, []), (12, ["1.01"])])
def test_armor_counts_toward_a_check_in_version_1(damage, checks):
    run = play(STILL, "1.01", ship=EAGLE, worn=struck(1, damage, shields=(8,) * 6), rules=1)
    assert run.when("check") == checks


@pytest.mark.parametrize(("side", "bank"), list(enumerate([0, 0, 1, 1, 1, 0], 1)))
def test_a_bank_covers_three_sides_and_what_it_holds_is_no_check(side, bank):
    run = krait_hit(side, 20)
    assert (held(run)[bank], held(run)[1 - bank], run.ship()["internals"], run.log("check")) == (20, 0, 0, [])


@pytest.mark.parametrize(("part", "boxes"), [("", 6), (", panels", 10), (", shields minimum", 0)])
def test_a_box_holds_6_or_10_and_the_rest_goes_inside(part, boxes):
    run = krait_hit(1, 6 * boxes + 2, "1.01 roll damage Red 7 7", energy=STILL + part)
    assert (held(run), run.ship()["internals"]) == ([6 * boxes, 0], 2)


def test_reinforcing_them_costs_4_and_needs_full_power():
    assert cost(f"{STILL}, panels", ship=KRAIT) - cost(STILL, ship=KRAIT) == 4
    assert_refused(f"{STILL}, panels, shields off", ship=KRAIT, rule="panels", saying="`shields full`")


@pytest.mark.parametrize("points", ["1=5", "general=4"])
def test_1_4_the_free_reinforcement_is_of_no_use(points):
    assert_refused(f"{STILL}, reinforce {points}", ship=KRAIT, rule="shields", saying="reinforcement")


def test_a_battery_holds_5():
    assert play(STILL, ship=KRAIT).own["batteries"] == "25"


def test_each_turn_a_tenth_goes_to_the_batteries_and_each_box_sheds_2():
    run = play(STILL, "1.32", ship=KRAIT, worn=charged(35, 9))
    assert (held(run), run.own["batteries"]) == ([35 - 3 - 12, 0], "8")


@pytest.mark.parametrize(
    ("forward", "rear", "after", "batteries", "internals"),
    [(46, 0, [36, 10], "5", 0), (50, 26, [36, 30], "15", 0), (58, 30, [36, 30], "25", 2)],
)
def test_an_excess_goes_to_the_other_bank_the_batteries_and_inside(
    forward, rear, after, batteries, internals
):
    rolls = ["1.00 roll damage Red 7 7"] * bool(internals)
    run = play(STILL, *rolls, ship=KRAIT, worn=charged(forward, rear))
    assert (held(run), run.own["batteries"], run.ship()["internals"]) == (after, batteries, internals)


def test_a_lost_panel_spills_in_the_same_impulse():
    run = krait_hit(1, 37, "1.01 roll damage Red 3", energy=f"{STILL}, lose forward-panel")
    assert (run.ship()["boxes"]["forward-panel"], held(run)) == (5, [30, 6])
