"""Impulse power in a tow (G7.36-B), and links without lock-on (G7.412)."""

import pytest

from support.skating import assert_refused, contact, play


def tow(kinds, speeds, rules):
    ships = f"Red {kinds[0]} 2028 A, Blue {kinds[1]} 2029 A seat Red"
    energy = f"1.00 Red energy speed {speeds[0]}, tractor 1", f"1.00 Blue energy speed {speeds[1]}"
    run = contact(ships, *energy, "1.01 Red tractor Blue", "1.02", rules=rules)
    return run.unit("Red")["speed"], run.unit("Blue")["speed"]


@pytest.mark.parametrize(
    ("kinds", "speeds", "new", "old"),
    [
        (("federation", "orion"), (31, 0), (19, 0), (18, 0)),
        (("federation", "orion"), (10, 31), (6, 13), (6, 12)),
        (("federation", "orion"), (31, 31), (19, 12), (18, 12)),
        (("federation", "federation"), (31, 31), (15, 15), (15, 15)),
    ],
)
def test_one_ship_at_most_adds_its_hex_of_impulse_power(kinds, speeds, new, old):
    assert (tow(kinds, speeds, rules=2), tow(kinds, speeds, rules=1)) == (new, old)


GRAB = "1.00 Red energy speed 0, tractor 1", "1.01 Red tractor puck"
BLIND = {"puck": "2630", "worn": {"sensor": 2}}


@pytest.mark.parametrize(("rules", "holder"), [(1, None), (2, "Red")])
def test_a_link_outlasts_fire_control_and_a_failed_sensor_roll(rules, holder):
    off = play(
        *GRAB, "2.00 Red energy speed 0, tractor 1, fire control off", "2.01", puck="2630", rules=rules
    )
    failed = play(
        GRAB[0], "1.00 roll lock Red 1", GRAB[1], "2.00 roll lock Red 6", "2.01", rules=rules, **BLIND
    )
    assert [(run.ship()["lock_on"], run.puck()["held_by"]) for run in (off, failed)] == [(False, holder)] * 2


def test_linked_ships_have_lock_on_to_each_other_but_not_to_others():
    ships = "federation 2220 A, federation 2217 D, federation 2517 D"
    lines = "1.00 Blue energy speed 0, tractor 3", "1.00 roll lock Red 6", "1.01 Blue tractor Red"

    def damage(target, rules):
        shot = f"1.02 Red fire phaser-1 1 at {target}", "1.02 roll fire Red 3"
        return contact(ships, *lines, *shot, worn={"Red": {"sensor": 2}}, rules=rules).log("fire")[0][
            "amount"
        ]

    assert damage("Blue", rules=2) > damage("Blue", rules=1)
    assert damage("Green", rules=2) == damage("Green", rules=1)


def test_taking_hold_still_needs_lock_on():
    assert_refused(GRAB[0], "1.00 roll lock Red 6", GRAB[1], rule="tractors", saying="no lock-on", **BLIND)
