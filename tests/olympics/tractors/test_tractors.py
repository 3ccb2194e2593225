"""Beams on ships: auctions, negative tractor, linked movement, rotation and broken links."""

import pytest

from support.skating import contact, refusal

PAIR = "federation 2220 A, federation 2219 A"
HOLD = "1.01 Red tractor Blue"
LINKED = [("Red", "Blue")]


def energy(red, blue="speed 0"):
    return f"1.00 Red energy {red}", f"1.00 Blue energy {blue}"


def tractor_energy(run):
    return [run.secrets(name)["tractor_energy"] for name in ("Red", "Blue")]


@pytest.mark.parametrize(("resistance", "left"), [(0, "7"), (1, "4")])
def test_combat_example_19_three_energy_at_range_three_and_six_against_a_point(resistance, left):
    run = contact("federation 1212 A, orion 1215 A", *energy("tractor 10", f"tractor {resistance}"), HOLD)
    assert (run.links(), run.own["tractor_energy"], run.unit("Blue")["negative_tractor"]) == (
        LINKED,
        left,
        resistance,
    )


def test_movement_example_22_one_negative_point_breaks_three_energy_at_range_three():
    lines = (*energy("tractor 3"), HOLD, "1.02 Blue resist")
    run = contact("federation 1212 A, orion 1215 A", *lines)
    assert (run.links("1.01"), run.links("1.02"), run.secrets("Blue")["batteries"]) == (LINKED, [], "3")


@pytest.mark.parametrize(
    ("red", "blue", "links", "left"),
    [(5, 2, LINKED, ["2", "0"]), (3, 3, [], ["0", "0"]), (2, 5, [], ["0", "3"])],
)
def test_a_beam_must_exceed_negative_tractor_and_both_sides_pay(red, blue, links, left):
    run = contact(PAIR, *energy(f"tractor {red}", f"tractor {blue}"), HOLD)
    assert (run.links(), tractor_energy(run)) == (links, left)


def test_batteries_join_an_auction_only_by_a_numbered_bid():
    lines = (*energy("tractor 1", "tractor 2"), HOLD)
    assert contact(PAIR, *lines).own["batteries"] == "4"
    run = contact(PAIR, *lines, "1.01 Red bid 5")
    assert (run.links(), run.own["batteries"]) == (LINKED, "2")
    assert "5 effective points at most" in refusal(PAIR, *lines, "1.01 Red bid 6")


def test_negative_tractor_lasts_the_turn_and_a_hopeless_bid_is_not_paid():
    lines = (*energy("tractor 7", "tractor 4"), HOLD, "1.01 Red bid 4", "1.02 Red tractor Blue")
    run = contact(PAIR, *lines)
    assert (run.links(), run.unit("Blue")["negative_tractor"], tractor_energy(run)) == ([], 4, ["2", "0"])
    assert contact(PAIR, *lines, "2.01").unit("Blue")["negative_tractor"] == 0


def test_a_link_is_paid_for_and_contested_again_each_turn():
    start = (*energy("tractor 1"), HOLD)
    assert contact(PAIR, *start, "2.01").links() == LINKED
    assert contact(PAIR, *start, "2.00 Red energy speed 0").links() == []
    assert contact(PAIR, *start, "2.00 Blue energy tractor 1").links() == []


def test_a_beam_works_once_a_turn_and_rests_eight_impulses():
    lines, worn = (*energy("tractor 2"), HOLD, "1.30 Red release Blue"), {"Red": {"tractor": 1}}
    assert "no beam ready" in refusal(PAIR, *lines, "2.05 Red tractor Blue", worn=worn)
    assert contact(PAIR, *lines, "2.06 Red tractor Blue", worn=worn).links() == LINKED
    assert "no beam ready" in refusal(PAIR, HOLD, "1.02 Red release Blue", "1.32 Red tractor Blue", worn=worn)


@pytest.mark.parametrize(
    ("ships", "lines", "settings", "saying"),
    [
        ("federation 2220 A, orion 2216 A", (), {}, "out of reach"),
        (PAIR, ("1.00 Red energy fire control off",), {}, "no lock-on"),
        ("federation 2220 A, orion 2217 A", (), {"snow": "2319"}, "through snow"),
        (PAIR, ("1.00 Blue energy speed 16", "1.02 Blue tumble"), {}, "tumbling unit"),
        (f"{PAIR}, orion 2218 A", ("1.01 Blue tractor Green",), {}, "chain"),
        (f"{PAIR}, orion 2218 A", ("1.01 Green tractor Red",), {}, "chain"),
    ],
)
def test_what_a_beam_cannot_hold(ships, lines, settings, saying):
    assert saying in refusal(ships, *lines, "1.02 Red tractor Blue", **settings)


@pytest.mark.parametrize(("red", "blue", "holder"), [(2, 2, None), (3, 2, "Red"), (2, 3, "Blue")])
def test_8_5_equal_bids_for_the_puck_cancel_both_beams(red, blue, holder):
    start = energy(f"tractor {red}", f"tractor {blue}")
    for later in ("1.01", "1.02"):
        run = contact(PAIR, *start, "1.01 Red tractor puck", f"{later} Blue tractor puck", puck="2320")
        assert (run.puck()["held_by"], tractor_energy(run)) == (holder, ["0", "0"])


def test_8_5_bids_are_in_effective_points():
    lines = (*energy("tractor 5", "tractor 3"), "1.01 Red tractor puck", "1.01 Blue tractor puck")
    assert contact(PAIR, *lines, puck="2218").puck()["held_by"] == "Blue"


def test_movement_example_21_towing_a_still_ship_halves_the_speed():
    run = contact(PAIR, *energy("speed 16, tractor 1"), HOLD, "1.32")
    assert (run.ship()["speed"], run.ship()["turn_mode"], run.hexes()) == (8, 2, "2212 2211")


def test_pseudo_speed_is_warp_energy_over_both_move_costs_with_no_impulse_hex_in_version_1():
    """20 warp and 10 warp, over 2/3 + 1."""
    run = contact("orion 2220 A, federation 2219 A", *energy("speed 31", "speed 10"), HOLD, "1.02", rules=1)
    assert (run.ship()["speed"], run.unit("Blue")["speed"]) == (12, 6)


def test_a_released_ship_has_its_own_speed_again():
    run = contact(PAIR, *energy("speed 16, tractor 1"), HOLD, "1.04 Red release Blue", "1.08")
    assert (run.ship()["speed"], run.hexes()) == (16, "2217 2218")


@pytest.mark.parametrize(
    ("facing", "fourth", "fifth"),
    [
        ("D", "2220 2219", "2220 2219"),
        ("C", "2320 2319", "2320 2319"),
        ("E", "2120 2119", "2120 2119"),
        ("B", "2219 2218", "2319 2318"),
        ("A", "2219 2218", "2218 2217"),
    ],
)
def test_two_pulls_on_one_impulse_cancel_merge_or_follow_each_other(facing, fourth, fifth):
    lots = "1.00 roll order Red 1", "1.00 roll order Blue 2"
    run = contact(
        f"federation 2220 A, federation 2219 {facing}", *energy("speed 16", "speed 16"), *lots, HOLD, "1.05"
    )
    assert (run.hexes("1.04"), run.hexes("1.05")) == (fourth, fifth)


def test_of_three_linked_ships_only_two_supply_movement():
    lines = (
        *energy("speed 30", "speed 24"),
        "1.00 Green energy speed 12",
        HOLD,
        "1.01 Red tractor Green",
        "1.02",
    )
    run = contact(f"{PAIR}, federation 2221 A", *lines)
    assert [run.unit(name)["speed"] for name in ("Red", "Blue", "Green")] == [10, 8, 0]


def test_a_towed_ship_meets_poles_and_gates():
    run = contact("federation 0415 B, federation 0514 A", *energy("speed 16"), HOLD, "1.04")
    assert (run.hexes(), run.facts("gate", "unit")) == ("0515 0613", [])
    run = contact("federation 0415 B, federation 0515 A", *energy("speed 16"), HOLD, "1.04")
    assert (run.unit("Blue")["shields"][1], run.facts("gate", "unit")) == (28, [("Blue",)])


def test_5_3_a_held_ship_that_hits_the_wall_is_freed():
    run = contact("federation 2202 A, federation 2201 A", *energy("speed 16"), HOLD, "1.04")
    assert (run.hexes(), run.links(), run.unit("Blue")["shields"][0]) == ("2201 2201", [], 25)


def test_5_3_a_holder_that_hits_the_wall_keeps_its_link_and_tows_by_its_real_step():
    run = contact("federation 2101 B, federation 2102 A", *energy("speed 16"), HOLD, "1.04")
    assert (run.hexes(), run.links(), run.ship()["shields"][0]) == ("2201 2202", LINKED, 25)


def test_5_3_a_held_ship_pushed_into_the_wall_is_freed():
    lines = HOLD, "1.02 Red fire photon 2 at Blue", "1.02 roll fire Red 1 1", "1.02 roll check Blue 4"
    run = contact("federation 2203 A, federation 2201 D", *lines)
    assert (run.hexes(), run.links("1.01"), run.links()) == ("2203 2201", LINKED, [])


@pytest.mark.parametrize("name", ["Red", "Blue"])
def test_4_3_a_tumble_at_either_end_breaks_the_link(name):
    run = contact(PAIR, *energy("speed 16", "speed 16"), HOLD, f"1.04 {name} tumble")
    assert (run.links("1.03"), run.links("1.04")) == (LINKED, [])


def test_6_4_snow_that_falls_between_breaks_the_link():
    lines = (*energy("tractor 3"), "1.00 snow none", HOLD, "2.00 snow 2319", "2.01")
    run = contact("federation 2220 A, federation 2217 A", *lines, storms="on")
    assert (run.links("1.32"), run.links()) == (LINKED, [])


def test_a_linked_group_loses_its_moves_while_one_of_it_is_in_snow():
    run = contact(PAIR, *energy("speed 16"), HOLD, "1.16", snow="2217")
    assert (run.when("lost-move"), run.hexes("1.12"), run.hexes()) == (
        ["1.08", "1.12"],
        "2219 2218",
        "2218 2217",
    )


def test_a_het_while_linked_adds_one_to_the_breakdown_die():
    lines = (*energy("het 1"), "1.02 Red het B", "1.02 roll breakdown Red 6")
    assert not contact(PAIR, *lines, ice="off").log("breakdown")
    assert contact(PAIR, *lines, HOLD, ice="off").log("breakdown")


@pytest.mark.parametrize(("direction", "at", "left"), [("C", "2320", "6"), ("A", "2218", "3")])
def test_rotation_takes_three_effective_points_at_the_new_range(direction, at, left):
    run = contact(PAIR, *energy("tractor 9"), HOLD, f"2.00 Red rotate Blue {direction}")
    assert (run.unit("Blue")["hex"], run.unit("Blue")["facing"], run.own["tractor_energy"]) == (at, "A", left)


def test_no_rotation_when_linked_to_two_ships():
    lines = (*energy("tractor 9"), HOLD, "1.01 Red tractor Green", "2.00 Red rotate Blue C")
    assert "two or more ships" in refusal(f"{PAIR}, orion 2221 A", *lines)


def test_ships_of_one_seat_link_with_no_auction():
    run = contact(
        "federation 2220 A, federation 2219 A seat Red", *energy("tractor 1", "tractor 5"), HOLD, "2.01"
    )
    assert (run.links(), run.log("auction")) == (LINKED, [])
