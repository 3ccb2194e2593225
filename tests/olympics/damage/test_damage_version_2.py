"""Crippling, crew, armor and the order of volleys, where version 2 of the rules differs from version 1."""

import pytest

from support.skating import FEDERATION, both_versions, contact, cost, play, struck
from wardroom.olympics.damage.internals import lose_box
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.state import Hit

DOWN = (0,) * 6
CONTROL = ("bridge", "flag-bridge", "emergency-bridge", "auxiliary-control")


def ship_of(rules, ship=FEDERATION):
    rink = play(ship=ship, rules=rules).game._state
    return rink, rink.ships["Red"]


@both_versions
def test_a_ship_with_no_control_box_is_crippled_and_pays_no_life_support(rules):
    worn = dict.fromkeys(CONTROL, 0)
    line, game = "1.00 Red energy speed 0, hold 0", {"ship": FEDERATION, "rules": rules}
    assert cost(line, worn=worn, **game) == {1: 4, 2: 3}[rules]
    assert cost(line, worn=worn | {"flag-bridge": 1}, **game) == 4


@both_versions
def test_a_ship_is_crippled_by_the_loss_of_its_last_weapon(rules):
    rink, ship = ship_of(rules)
    while ship.guns:
        assert not ship.crippled
        lose_box(rink, ship, ship.sheet.systems[ship.guns[0].system])
    assert ship.crippled == (rules == 2)


@both_versions
def test_the_half_that_cripples_leaves_out_excess_damage_and_the_tracks(rules):
    """The cruiser has 99 boxes that count, and 24 that do not."""
    _, ship = ship_of(rules)
    assert sum(ship.boxes.values()) == 99 + 24
    ship.boxes |= {"left-warp": 0, "right-warp": 5, "forward-hull": 0, "aft-hull": 0, "lab": 0}
    assert not ship.crippled
    ship.boxes["probe"] = 0
    assert ship.crippled == (rules == 2)


@both_versions
def test_internals_spare_the_last_two_crew(rules):
    run = play("1.01 roll damage Red 7", worn=struck(1, 1, shields=DOWN, internals=9, crew=2), rules=rules)
    assert run.ship()["crew"] == {1: 1, 2: 2}[rules]


@both_versions
def test_armor_counts_toward_neither_a_check_nor_a_tie_break(rules):
    worn = struck(1, 12, shields=DOWN)
    run = play("1.01 roll damage Red" + " 7" * 7, ship="romulan-king-eagle 2620 A", worn=worn, rules=rules)
    bruises = run.game._state.ships["Red"].damage.bruises
    assert (len(run.log("check")), bruises) == {1: (1, 12), 2: (0, 7)}[rules]


@both_versions
def test_the_largest_volley_lands_first_and_meets_the_general_reinforcement(rules):
    worn = {"hits": (Hit(2, 4, 120), Hit(0, 3, 0), Hit(0, 2, 0))}
    run = play("1.00 Red energy reinforce general=4", "1.01", worn=worn, rules=rules)
    assert run.ship()["shields"] == {1: [25, 30, 22, 24, 24, 30], 2: [27, 30, 20, 24, 24, 30]}[rules]


@pytest.mark.parametrize(("roll", "shields"), [(1, [3, 1]), (2, [1, 3])])
def test_a_die_orders_equal_volleys(roll, shields):
    run = play(f"1.01 roll volley Red {roll}", worn={"hits": (Hit(2, 4, 120), Hit(0, 4, 0))})
    assert [entry["shield"] for entry in run.log("damage")] == shields
    assert f"the one on shield {shields[0]} lands first" in run.log("volley")[0]["text"]


def test_a_volley_through_several_shields_is_sized_as_a_whole_and_not_interrupted():
    large = Hit(5, 1, 0, "large"), Hit(0, 4, 0, "large"), Hit(1, 1, 0, "large")
    run = play("1.01", worn={"hits": (Hit(3, 5, 180, "small"), *large)})
    assert [entry["shield"] for entry in run.log("damage")] == [6, 1, 2, 4]


def phasers_lost(run, name="Red"):
    boxes = run.unit(name)["boxes"]
    systems = sheet(run.unit(name)["type"]).systems.values()
    return [row.id for row in systems if row.kind.startswith("phaser") and boxes[row.id] < row.boxes]


@both_versions
def test_in_a_shared_volley_each_source_takes_the_phasers_that_face_it(rules):
    """The shield stops the larger source's 3 points, so the internal is the smaller one's, from the right."""
    worn = {
        "hits": (Hit(0, 2, 340, source="Blue"), Hit(0, 1, 20, source="Green"), Hit(0, 1, 340, source="Blue")),
        "shields": (3,) * 6,
    }
    lines = "1.00 Red energy lose left-phaser right-phaser", "1.01 roll damage Red 4"
    run = play(*lines, ship=FEDERATION, worn=worn, rules=rules)
    assert phasers_lost(run) == {1: ["left-phaser"], 2: ["right-phaser"]}[rules]


@both_versions
def test_an_enveloping_torpedo_takes_only_phasers_that_bear_through_a_pierced_shield(rules):
    lines = (
        "1.00 Red energy arm plasma-s 1 enveloping",
        "1.00 Blue energy lose left-phaser right-phaser",
        "1.01 Red launch plasma-s at Blue",
        "1.06 roll damage Blue 4",
    )
    worn = {"Blue": {"shields": (30, 30, 9, 30, 30, 30)}}
    run = contact("gorn 2220 A, federation 2215 D", *lines, worn=worn, rules=rules)
    assert phasers_lost(run, "Blue") == {1: ["left-phaser"], 2: ["right-phaser"]}[rules]
