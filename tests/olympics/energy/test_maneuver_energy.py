"""The one point of impulse power (C5.12), and a HET that is paid in part (H7.48)."""

import pytest

from support.skating import FEDERATION, assert_refused, cost, play

CRUISER = {"ship": FEDERATION, "ice": "off"}


def test_impulse_power_buys_the_31st_hex_or_a_tac_but_not_both():
    line = "1.00 Red energy speed 31, tac impulse"
    assert_refused(line, rule="speed", saying="`tac impulse` takes")
    assert play(line, "1.01", rules=1).own["tacs"] == 1


@pytest.mark.parametrize(
    ("lean", "greedy"),
    [
        ("speed 5 reverse", "speed 6 reverse"),
        ("speed 4 reverse, tac impulse", "speed 5 reverse, tac impulse"),
    ],
)
def test_braking_takes_impulse_power_only_if_nothing_else_does(lean, greedy):
    """The engines make 12 warp, and braking takes 8."""
    first, worn = "1.00 Red energy speed 8", {"left-warp": 6, "right-warp": 6}
    assert play(first, f"2.00 Red energy {lean}", "2.01", worn=worn, **CRUISER).ship()["reverse"]
    assert_refused(first, f"2.00 Red energy {greedy}", worn=worn, rule="energy", saying="13 warp", **CRUISER)
    assert play(first, f"2.00 Red energy {greedy}", "2.01", worn=worn, rules=1, **CRUISER).ship()["reverse"]


PART = "1.00 Red energy speed 8, het part 3, reserve 3"
HET = "1.04 Red het D", "1.04 roll breakdown Red 1"


def test_reserve_warp_pays_the_rest_of_a_part_paid_het():
    run = play(PART, *HET, **CRUISER)
    assert (run.ship()["facing"], run.own["reserve_warp"]) == ("D", "1")
    assert "het part 3" in run.game.record()
    assert cost("1.00 Red energy speed 8, het part 3") - cost("1.00 Red energy speed 8") == 3


def test_the_part_serves_one_het_after_the_whole_ones():
    assert_refused(PART, *HET, "1.12 Red het A", rule="hets", saying="no energy", **CRUISER)
    assert play(f"{PART}, het 1", *HET, **CRUISER).own["reserve_warp"] == "3"


def test_the_part_alone_makes_no_het_and_is_lost_with_the_turn():
    energy = "1.00 Red energy speed 8, het part 3, reserve 1"
    assert_refused(energy, HET[0], rule="hets", saying="2 reserve warp", **CRUISER)
    later = "2.00 Red energy speed 8, reserve 3", "2.04 Red het D"
    assert_refused(PART, *later, rule="hets", saying="no energy", **CRUISER)


@pytest.mark.parametrize(
    ("parts", "settings", "saying"),
    [
        ("het part 5", {"ship": FEDERATION}, "4 at most"),
        ("het part 4", {}, "3 1/3 warp"),
        ("het 4, het part 1", {}, "room for 4"),
        ("het part 1", {"rules": 1}, "cannot be paid for in part"),
    ],
)
def test_a_part_is_less_than_a_whole_het(parts, settings, saying):
    assert_refused(f"1.00 Red energy speed 0, {parts}", rule="hets", saying=saying, **settings)
