"""The displacement device."""

import pytest

from support.skating import contact, refusal

SHIPS = "andromedan 2220 A, federation 2215 D"
THROW, JUMP = "1.01 Red fire displacement 1 at Blue", "1.01 Red fire displacement 1 at 3020"


@pytest.mark.parametrize(("dice", "at"), [("1 6", "2209"), ("3 2", "2416")])
def test_a_rival_goes_one_die_of_hexes_in_the_direction_of_another(dice, at):
    lines = "1.00 Blue energy speed 8", THROW, "1.01 roll fire Red 4", f"1.01 roll displace Blue {dice}"
    blue = contact(SHIPS, *lines).unit("Blue")
    assert (blue["hex"], blue["facing"], blue["speed"]) == (at, "D", 8)


def test_a_miss_moves_nobody_and_uses_the_load():
    run = contact(SHIPS, THROW, "1.01 roll fire Red 5")
    assert (run.hexes(), run.loads("displacement")) == ("2220 2215", ["empty"])


def test_it_stops_at_the_wall_unharmed():
    lines = THROW, "1.01 roll fire Red 1", "1.01 roll displace Blue 1 6"
    run = contact("andromedan 2206 A, federation 2203 D", *lines)
    assert (run.hexes(), run.log("damage")) == ("2206 2201", [])


def test_a_ship_jumps_up_to_twelve_hexes_and_a_six_goes_astray():
    assert contact(SHIPS, JUMP, "1.01 roll fire Red 5").place() == "3020 A"
    assert contact(SHIPS, JUMP, "1.01 roll fire Red 6", "1.01 roll displace Red 4 2").place() == "2222 A"
    assert "1 to 12" in refusal(SHIPS, "1.01 Red fire displacement 1 at 3520")


def test_a_jump_comes_after_the_impulses_damage():
    lines = "1.01 Red fire tr-heavy 1 at Blue, displacement 1 at Blue", "1.01 roll fire Red 6 1"
    kinds = [each["kind"] for each in contact(SHIPS, *lines).game.log("Red")]
    assert kinds.index("damage") < kinds.index("displaced")


def test_a_jump_meets_no_gate_or_pole_but_drops_the_puck_and_snow_holds_it():
    lines = "1.01 Red tractor puck", "1.01 Red fire displacement 1 at 1621", "1.01 roll fire Red 1"
    run = contact(SHIPS, *lines, puck="2219", snow="1621")
    assert (run.place(), run.ship()["debt"], run.log("pole")) == ("1621 A", 2, [])
    assert (run.puck()["held_by"], any(run.progress("slalom")["passed"]["Red"])) == (None, False)
