"""A ship that ends a turn with no control box (G2.20)."""

import pytest

from support.skating import assert_refused, contact, play, refusal

HEADLESS = dict.fromkeys(("bridge", "flag-bridge", "emergency-bridge", "auxiliary-control"), 0)
SETTINGS = {"ship": "federation 2630 A", "worn": HEADLESS, "ice": "off", "puck": "2622"}
FIRST_TURN = "1.00 Red energy speed 8"
PAIR = "federation 2620 A, orion 2621 A"


@pytest.mark.parametrize(
    ("energy", "order", "rule"),
    [
        ("speed 8, het 1", "het D", "hets"),
        ("speed 8, reserve 4", "accelerate 9", "speed"),
        ("speed 8", "decelerate", "uncontrolled"),
        ("speed 8, tractor 1", "tractor puck", "tractors"),
        ("speed 8, speed 10 from 9", None, "uncontrolled"),
        ("speed 4 reverse, brake 7", None, "uncontrolled"),
    ],
)
def test_what_it_cannot_do(energy, order, rule):
    lines = FIRST_TURN, f"2.00 Red energy {energy}", *([f"2.04 Red {order}"] if order else [])
    assert_refused(*lines, rule=rule, saying="uncontrolled", **SETTINGS)
    assert lines[-1] in play(*lines, rules=1, **SETTINGS).game.record().replace(" forward", "")


def test_it_keeps_control_until_the_turn_ends():
    run = play(FIRST_TURN, "1.04 Red decelerate", "2.01", **SETTINGS)
    assert (run.when("emergency-stop"), run.when("uncontrolled")) == (["1.06"], ["1.32"])


def test_it_still_turns_brakes_in_full_and_makes_tacs():
    lines = (
        "2.00 Red energy speed 4 reverse",
        "2.16 Red left",
        "3.00 Red energy speed 0, tac 1",
        "3.02 Red tac left",
    )
    assert play(FIRST_TURN, *lines, **SETTINGS).ship()["facing"] == "E"


def test_a_repair_brings_control_back():
    lines = "2.00 Red energy speed 8, repair bridge", "4.00 Red energy speed 8", "4.04 Red decelerate"
    run = play(FIRST_TURN, *lines, **SETTINGS)
    assert (run.when("controlled"), run.when("decelerate")) == (["3.32"], ["4.04"])


def test_its_links_break():
    lines = "1.00 Red energy speed 0, tractor 1", "1.01 Red tractor Blue", "2.01"
    run = contact(PAIR, *lines, worn={"Red": HEADLESS})
    assert (run.links(), run.when("unlink")) == ([], ["1.32"])


def test_it_can_be_held_and_can_resist():
    lines = "1.00 Blue energy speed 0, tractor 1", "1.01 Blue tractor Red", "2.02 Red resist"
    run = contact(PAIR, *lines, worn={"Red": HEADLESS})
    assert (run.when("unlink"), run.ship()["negative_tractor"]) == (["2.02"], 1)


def test_it_launches_no_weasel():
    lines = "1.00 Red energy speed 0, weasel 1", "2.04 Red launch weasel"
    assert "uncontrolled" in refusal(PAIR, *lines, worn={"Red": HEADLESS})
