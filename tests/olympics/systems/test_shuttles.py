"""Shuttles that fly by themselves: bluffs, suicide shuttles, scatter-packs and wild weasels."""

import pytest

from support.skating import contact, cost, refusal, struck
from wardroom.olympics.systems.unmanned import collateral

NEAR = "klingon 2620 A, klingon 2618 D"
FAR = "klingon 2620 A, klingon 2610 D"
STILL = "Red energy speed 0"
WEASEL = (f"1.00 {STILL}, weasel 1", "1.01 Red launch weasel D")
DRONE = "1.01 Blue launch drone at Red"


def prepared(run):
    return run.own["systems"].get("shuttles", {}).get("text")


def gone(run):
    return [(each["impulse"], each["text"]) for each in run.log("seeker-gone")]


@pytest.mark.parametrize(("warp", "warhead"), [((1, 1, 1), 6), ((3, 1, 2), 12), ((3, 3, 3), 18)])
def test_a_suicide_shuttle_has_twice_its_energy_of_three_turns(warp, warhead):
    lines = [f"{turn}.00 {STILL}, suicide {each}" for turn, each in enumerate(warp, 2)]
    assert "none is armed" in refusal(NEAR, *lines[:2], "3.01 Red launch suicide at Blue")
    run = contact(NEAR, *lines, "4.01 Red launch suicide at Blue", "4.11", worn={})
    assert (run.when("seeker-hit"), run.facts("seeker-hit", "amount")) == (["4.11"], [(warhead,)])


@pytest.mark.parametrize(("parts", "price"), [("suicide 3", 1), ("weasel 2", 2), ("suicide 3, weasel 1", 2)])
def test_1_3_two_are_ready_on_turn_1_for_the_price_of_holding(parts, price):
    plain = cost(f"1.00 {STILL}")
    assert cost(f"1.00 {STILL}, {parts}") - plain == price
    assert cost(f"1.00 {STILL}, {parts}", f"2.00 {STILL}") - plain == price


def test_a_third_is_not_and_there_must_be_shuttles_enough():
    run = contact(NEAR, f"1.00 {STILL}, weasel 2, suicide 3")
    assert prepared(run) == "1 weasel ready, 1 weasel charging, a suicide shuttle of 18 and 1 scatter-pack"
    assert "3 shuttles aboard to prepare" in refusal(NEAR, f"1.00 {STILL}, weasel 3, suicide 3")
    assert "prepared for other uses" in refusal(NEAR, f"1.00 {STILL}, weasel 3", "1.01 Red launch shuttle")


@pytest.mark.parametrize(
    "lines",
    [
        (f"2.00 {STILL}, weasel 1, suicide 3", f"3.00 {STILL}"),
        (f"1.00 {STILL}, weasel 1, suicide 3", f"2.00 {STILL}, weasel 0, suicide 0"),
        (f"1.00 {STILL}, weasel 1, suicide 3", f"2.00 {STILL}, hold 0"),
    ],
)
def test_what_is_not_paid_for_is_lost(lines):
    assert prepared(contact(NEAR, *lines, worn={})) == "1 scatter-pack"


def test_a_held_ship_launches_no_weasel_and_aims_only_at_its_holder():
    ships, held = f"{NEAR}, gorn 0530 A", (f"1.00 {STILL}, weasel 1, suicide 3", "1.01 Blue tractor Red")
    assert "no tractor beam" in refusal(ships, *held, "1.02 Red launch weasel")
    assert "only at its holder" in refusal(ships, *held, "1.02 Red launch suicide at Green")
    assert contact(ships, *held, "1.02 Red launch suicide at Blue").when("launch") == ["1.02"]


def test_a_bluff_does_no_harm_and_a_pilot_can_take_it_over():
    run = contact(NEAR, "1.01 Red launch shuttle at Blue", "1.12 Red pilot Red.s1", "1.16")
    assert [run.unit("Red.s1", each)["kind"] for each in ("1.11", "1.12")] == ["shuttle", "ship"]
    assert (run.log("seeker-hit"), run.unit("Red.s1")["hex"]) == ([], "2617")
    assert "not a plain shuttle" in refusal(
        NEAR, "1.01 Red launch scatter-pack at Blue", "1.02 Red pilot Red.s1"
    )


def test_its_wounds_slow_it_and_stay_with_the_pilot():
    lines = (
        "1.01 Red launch shuttle at Blue",
        "1.02 Blue fire phaser-1 1 at Red.s1",
        "1.02 roll fire Blue 4",
    )
    run = contact(NEAR, *lines, "1.03 Red pilot Red.s1")
    assert (run.unit("Red.s1", "1.02")["speed"], run.unit("Red.s1")["speed"]) == (3, 3)
    assert run.unit("Red.s1")["craft"] == {"top_speed": 3, "crippled": True}


@pytest.mark.parametrize(("speed", "dies"), [(12, False), (13, True)])
def test_death_dragging(speed, dies):
    lines = (f"1.00 Red energy speed {speed}", "1.01 Red launch shuttle at Blue", "1.01 Red tractor Red.s1")
    assert gone(contact(FAR, *lines, "1.04")) == [(3, "Red's shuttle is dragged to pieces.")] * dies


@pytest.mark.parametrize(("ships", "opens"), [("klingon 2620 A, klingon 2615 D", "1.09"), (FAR, "1.11")])
def test_a_scatter_pack_opens_after_8_impulses_within_8_hexes(ships, opens):
    run = contact(ships, "1.01 Red launch scatter-pack at Blue", opens)
    assert run.when("launch") == ["1.01", *[opens] * 6]
    assert [each["warhead"] for each in run.own["seekers"].values()] == [12] * 6


def test_drones_beyond_the_ships_guidance_are_lost():
    run = contact(FAR, "1.01 Red launch scatter-pack at Blue", "1.10 Red launch drone at Blue", "1.12")
    assert gone(run)[1:] == [(12, "Red's drone has lost its guidance.")]
    assert run.log("seeker-gone")[1]["unit"] == "Red.s8"


def test_only_a_ship_that_carries_one_has_one_and_only_once():
    launch = "Red launch scatter-pack at Blue"
    assert "none loaded" in refusal(NEAR, f"1.01 {launch}", f"1.03 {launch}")
    assert "none loaded" in refusal("federation 2620 A, klingon 2618 D", f"1.01 {launch}")


@pytest.mark.parametrize(
    ("hits", "left"),
    [(1, "1 weasel ready, a suicide shuttle of 18 and 1 scatter-pack"), (3, "1 scatter-pack")],
)
def test_a_hit_on_the_bay_takes_the_plain_shuttle_first(hits, left):
    worn = struck(1, 30 + hits, **{"aft-hull": 0, "reactor": 0})
    lines = (f"1.00 {STILL}, weasel 1, suicide 3", "1.00 roll damage Red" + " 8" * hits, "1.01")
    assert prepared(contact(NEAR, *lines, worn={"Red": worn})) == left


def test_a_weasel_takes_two_turns_and_a_slow_ship():
    charging = f"2.00 {STILL}, weasel 1"
    assert "none is charged" in refusal(FAR, charging, "2.01 Red launch weasel", worn={})
    assert contact(FAR, charging, "3.01 Red launch weasel", worn={}).when("launch") == ["3.01"]
    assert "speed 4 or less" in refusal(FAR, "1.00 Red energy speed 5, weasel 1", WEASEL[1])


def test_it_draws_seekers_and_its_wreck_does_for_4_impulses():
    run = contact(NEAR, *WEASEL, DRONE, "1.10")
    assert (run.facts("seeker-hit", "target"), run.when("weasel-hit")) == ([("Red.s1",)], ["1.04"])
    assert gone(run) == [(9, "Red's wild weasel has burnt out.")]
    assert run.facts("collateral", "unit", "amount") == [("Red", 4)]
    assert sum(run.ship()["shields"]) == sum(run.ship("1.01")["shields"]) - 4


def test_the_table_of_collateral_damage():
    rows = [
        (1, 2),
        (3, 4),
        (5, 6),
        (7, 10),
        (11, 18),
        (19, 28),
        (29, 40),
        (41, 55),
        (56, 75),
        (76, 95),
        (96, 500),
    ]
    assert [(collateral(low), collateral(high)) for low, high in rows] == [(n, n) for n in range(11)]


def test_it_adds_2_to_the_die_and_silences_its_ship():
    run = contact(NEAR, *WEASEL, "1.02 Blue fire phaser-1 1 at Red", "1.02 roll fire Blue 1")
    assert run.facts("fire", "amount") == [(5,)]
    for order in ("fire all at Blue", "launch drone at Blue", "tractor Blue"):
        assert "behind a weasel" in refusal(NEAR, *WEASEL, f"1.03 Red {order}")


@pytest.mark.parametrize(("energy", "lines"), [("", ["1.03 Red abandon weasel"]), (", speed 5 from 4", [])])
def test_once_it_is_lost_the_seekers_turn_back(energy, lines):
    run = contact(FAR, WEASEL[0] + energy, WEASEL[1], DRONE, *lines, "1.20")
    assert (run.facts("seeker-gone", "unit"), run.facts("seeker-hit", "target")) == (
        [("Red.s1",)],
        [("Red",)],
    )


def test_it_is_lost_at_more_than_35_hexes():
    ships, away = "klingon 0101 F, klingon 4230 A", "1.01 Red launch weasel C"
    run = contact(ships, WEASEL[0], away, "6.32", turns=7, events="none", worn={})
    assert (run.when("seeker-gone"), gone(run)) == ([], [])
    run = contact(ships, WEASEL[0], away, "7.01", turns=7, events="none", worn={})
    assert gone(run) == [(1, "Red's wild weasel has lost its ship.")]
