"""Casting web, what it holds and stops, and breaking web and snow."""

import pytest

from support.skating import contact, refusal, stacked
from wardroom.olympics.movement.snow import lay_snow
from wardroom.olympics.state import Web
from wardroom.olympics.weapons.caster import weaken

THOLIAN = "tholian 2220 A"
CAST = "1.01 Red fire web-caster 1 at 2215"
SELTORIAN = "seltorian 2220 A"
ARMED = "1.00 Red energy arm web-caster 1, arm snare 1"


def webs(run, moment=None):
    return [(each["hexes"], each["strength"], each["hard"]) for each in run.state(moment)["webs"]]


def test_web_hardens_after_4_impulses_and_lasts_16():
    run = contact(f"{THOLIAN}, orion 0505 A", ARMED, f"{CAST} c=3", "1.21")
    line = ["2215", "2316", "2416"]
    assert [webs(run, moment) for moment in ("1.04", "1.05", "1.20", "1.21")] == [
        [(line, 16, False)],
        [(line, 16, True)],
        [(line, 16, True)],
        [],
    ]


def test_movement_example_17_strength_10_takes_ten_moves_and_no_ski_jump():
    lines = "1.00 Blue energy speed 31", f"{CAST} c=5", "1.17"
    run = contact(f"{THOLIAN}, orion 2210 D", ARMED, *lines)
    assert (len(run.log("lost-move")), run.unit("Blue")["hex"], run.log("damage")) == (10, "2216", [])
    assert set(run.progress("ski-jumping")["counts"].values()) == {0}


def test_movement_example_18_strength_20_at_speed_20():
    lines = (
        "1.00 Blue energy speed 20",
        "1.01 Red fire web-caster 1 at 2209 c=2",
        "1.07 roll breakdown Blue 1",
    )
    run = contact(f"{THOLIAN}, orion 2205 D", ARMED, *lines)
    assert (webs(run)[0][1], run.facts("damage", "shield", "amount")) == (20, [(1, 8)])
    assert run.unit("Blue")["het_bonuses"] == 1


def test_movement_example_19_web_holds_a_drone_unharmed_until_it_dissolves():
    run = contact(f"{THOLIAN}, klingon 2210 D", ARMED, "1.01 Blue launch drone at Red", CAST, "1.23")
    drone = [run.unit("Blue.s1", moment) for moment in ("1.08", "1.21", "1.23")]
    assert [(each["hex"], each["hit_points"]) for each in drone] == [("2215", 4), ("2215", 4), ("2216", 4)]


def test_web_that_hardens_on_a_unit_holds_it_at_once():
    run = contact(f"{THOLIAN}, orion 2215 D", ARMED, CAST, "1.21")
    assert [run.unit("Blue", moment)["debt"] for moment in ("1.04", "1.05", "1.21")] == [0, 35, 0]


def test_web_does_nothing_to_its_caster():
    run = contact(
        f"{THOLIAN}, orion 0505 A",
        "1.00 Red energy speed 31, arm web-caster 1, shields minimum",
        CAST,
        "1.08",
    )
    assert (run.place(), run.log("damage")) == ("2213 A", [])


def test_hard_web_stops_others_fire_and_beams():
    ships, cast = f"{THOLIAN}, federation 2217 D", "1.01 Red fire web-caster 1 at 2218"
    assert "web is in the way" in refusal(ships, ARMED, cast, "1.06 Blue fire phaser-1 1 at Red")
    assert "snow or web" in refusal(ships, ARMED, cast, "1.06 Blue tractor Red")
    run = contact(ships, ARMED, cast, "1.05 Blue fire phaser-1 1 at Red", "1.06 Red fire phaser-1 1 at Blue")
    assert run.when("fire") == ["1.05", "1.06"]


def test_web_does_not_take_on_snow():
    ships = f"{THOLIAN}, orion 0505 A"
    assert "does not take on snow" in refusal(ships, ARMED, CAST, snow="2215")
    assert webs(contact(ships, ARMED, f"{CAST} a=3", snow="2212"))[0][0] == ["2215", "2214"]


def test_web_is_paid_first_so_its_end_leaves_the_debt_to_snow():
    run = contact(f"{THOLIAN}, orion 2215 D", ARMED, f"{CAST} c=5", "1.05")
    rink = run.game._state
    lay_snow(rink, [2215])
    rink.ships["Blue"].motion.debt -= 5
    weaken(rink, rink.webs[0], 50)
    assert (rink.webs, rink.ships["Blue"].motion.debt) == ((), 2)


@pytest.mark.parametrize(("mode", "hexes", "strength"), [("", ["2221"], 10), ("d=2", ["2221", "2222"], 5)])
def test_a_snare_lays_web_next_to_the_ship_that_hardens_in_one_impulse(mode, hexes, strength):
    ships = f"{THOLIAN}, orion 0505 A"
    assert webs(contact(ships, ARMED, f"1.01 Red fire snare 1 at 2221 {mode}", "1.02")) == [
        (hexes, strength, True)
    ]
    assert "next hex only" in refusal(ships, ARMED, "1.01 Red fire snare 1 at 2222")


def test_a_web_fist_strikes_the_facing_shield():
    run = contact(
        f"{THOLIAN}, orion 2215 D", ARMED, "1.01 Red fire web-caster 1 at Blue", "1.01 roll fire Red 4"
    )
    assert (run.facts("damage", "shield", "amount"), webs(run)) == ([(1, 10)], [])


def test_combat_example_20_ten_hexes_have_strength_3_with_31_points_and_2_with_23():
    rink = contact(f"{THOLIAN}, orion 0505 A", "1.01").game._state
    rink.webs = (Web("Red", tuple(range(1001, 1011)), 4, 1, 17),)
    assert [weaken(rink, rink.webs[0], points) for points in (9, 8, 3, 1)] == [3, 2, 2, 1]


def test_breakers_take_their_points_off_a_webs_total():
    """Of 50 points, shots of 1 and 3 leave 46."""
    lines = f"{CAST} c=5", "1.02 Blue fire web-breaker 2 at 2215", "1.02 roll fire Blue 6 5"
    run = contact(f"{THOLIAN}, seltorian 2208 D", ARMED, *lines)
    assert webs(run)[0][1] == 9


@pytest.mark.parametrize(("die", "strength"), [(6, 1), (5, 1), (4, 0)])
def test_6_5_seven_points_leave_strength_1_and_more_leave_none(die, strength):
    run = contact(SELTORIAN, "1.01 Red fire web-breaker 1 at 2215", f"1.01 roll fire Red {die}", snow="2214")
    assert list(run.state()["snow"].values()) == [strength] * 7 * strength


def test_6_5_points_add_up_for_good():
    shots = "Red fire web-breaker 1 at 2215", "roll fire Red 6"
    lines = [f"{turn}.01 {line}" for turn in (1, 2) for line in shots]
    armed = "1.00 Red energy arm web-breaker 1"
    run = contact(SELTORIAN, armed, *lines[:2], "2.00 Red energy speed 0", *lines[2:], snow="2214")
    assert [run.state(moment)["snowball_strengths"] for moment in ("1.32", "2.01")] == [[1], []]
    assert run.own["batteries"] == "3"


def test_6_5_each_shot_takes_one_of_a_stack_and_eases_the_debt():
    lines = "1.01 Red fire web-breaker 2 at 2215", "1.01 roll fire Red 6 6"
    run = contact(f"{SELTORIAN}, orion 2214 A", *lines, snow=stacked("2214", 3))
    assert (run.state()["snowball_strengths"], run.unit("Blue")["debt"]) == ([2, 2], 4)


def test_a_breaker_needs_snow_or_web_and_fires_once_a_turn():
    ships, shot = f"{SELTORIAN}, orion 2214 A", "1.01 Red fire web-breaker 2 at 2215"
    assert "no snow or web" in refusal(ships, shot)
    assert "has fired" in refusal(ships, shot, "1.20 Red fire web-breaker 1 at Blue", snow="2214")
