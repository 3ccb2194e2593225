"""Shields, reinforcement, the damage allocation chart, destruction and repair."""

import re
from dataclasses import replace

import pytest

from support.skating import FEDERATION, assert_refused, cost, play, stacked, struck
from wardroom.olympics.fleet.sheets import System, sheet
from wardroom.olympics.state import Hit

DOWN = (0,) * 6
OBLITERATED = ("1.00 Red energy reserve 4", "1.01 roll damage Red" + " 2" * 58)


def volley(rolls, *, shield=1, ship=FEDERATION, **worn):
    """These damage rolls, through a shield that is down."""
    worn = struck(shield, len(rolls.split()), shields=DOWN, **worn)
    return play(f"1.01 roll damage Red {rolls}", ship=ship, worn=worn)


@pytest.mark.parametrize(
    ("speed", "order", "drift", "entered", "shield"),
    [
        ("16", "ahead", "0101", "0201", 1),
        ("16", "slip right", "0402", "0302", 2),
        ("16 reverse", "slip left", "0104", "0103", 5),
    ],
)
def test_shields_movement_example_1_and_combat_example_16(speed, order, drift, entered, shield):
    lines = f"1.00 Red energy speed {speed}", f"1.02 Red {order}"
    run = play(*lines, ship="orion 0202 A", snow=stacked(drift, 7), ice="off")
    assert (run.ship()["hex"], run.log("damage")[0]["shield"]) == (entered, shield)


def test_shields_combat_example_2_general_then_specific_then_boxes():
    worn = {"hits": (Hit(2, 2, 120), Hit(0, 15, 0)), "shields": (20, 30, 24, 24, 24, 30)}
    run = play("1.00 Red energy reinforce 1=10 general=6", "1.01", worn=worn, rules=1)
    assert (run.ship()["shields"], run.own["general"], run.own["reinforcement"]) == (
        [16, 30, 24, 24, 24, 30],
        0,
        [0] * 6,
    )


def test_shields_general_reinforcement_rounds_down_and_specific_guards_one_shield():
    run = play("1.00 Red energy speed 16, reinforce 2=10 general=5", "1.02", ship="orion 2601 A")
    assert (run.ship()["shields"][0], run.own["reinforcement"][1]) == (27, 10)


def test_shields_combat_example_3_minimum_power_gives_five_boxes():
    ship = play("1.00 Red energy shields minimum", "1.01", worn=struck(1, 6, shields=(20,) * 6)).ship()
    assert (ship["shields"][0], ship["internals"]) == (15, 1)


def test_shields_at_minimum_give_five_boxes_a_turn_not_a_hit():
    ship = play("1.00 Red energy speed 16, shields minimum", "1.04", ship="orion 2601 A").ship()
    assert (ship["shields"][0], ship["internals"]) == (25, 5)


def test_shields_combat_example_4_batteries_cancel_the_rest():
    # One point of three goes into a tractor beam here, as there are no transporters to spend it on.
    lines = "1.00 Red energy speed 16, reinforce 1=2", "1.01 Red tractor puck", "1.02 Red reinforce 2"
    game = {"puck": "2630", "snow": stacked("2628", 8), "worn": {"battery": 3}}
    run = play(*lines, **game)
    assert (run.ship()["shields"][0], run.own["batteries"]) == (30, "0")
    assert_refused(*lines[:2], "1.02 Red reinforce 3", rule="shields", saying="2 points", **game)


def test_shields_that_are_down_take_general_reinforcement_only():
    assert_refused("1.00 Red energy reinforce 1=2", worn={"shields": DOWN}, rule="shields", saying="is down")
    run = play("1.00 Red energy reinforce general=4", "1.01 Red reinforce 2", worn=struck(1, 5, shields=DOWN))
    assert (run.ship()["internals"], run.own["batteries"]) == (1, "0")


def test_shields_that_are_off_stop_nothing_and_take_no_reinforcement():
    ship = play("1.00 Red energy speed 16, shields off", "1.02", ship="orion 2601 A").ship()
    assert (ship["shields"][0], ship["internals"]) == (30, 5)
    assert_refused("1.00 Red energy shields off, reinforce general=2", rule="shields", saying="minimum power")


def test_internals_combat_example_1_twenty_five_from_ahead():
    cruiser = sheet("federation")
    counts = {"forward-hull": 4, "aft-hull": 7, "battery": 3}
    systems = [
        replace(each, name=each.hit, boxes=counts.get(each.id, each.boxes))
        for each in cruiser.systems.values()
    ]
    systems.append(System(id="rack", name="DRONE", group="weapons", hit="DRONE", boxes=2))
    klingon = replace(
        cruiser,
        systems={each.id: each for each in systems},
        struck_by={each.hit: tuple(other for other in systems if other.hit == each.hit) for each in systems},
        boxes={**cruiser.boxes, **{each.id: each.boxes for each in systems}},
    )
    run = volley(
        "6 7 9 2 7 4 10 7 8 11 7 6 3 8 5 7 8 4 5 10 12 7 9 7 2", sheet=klingon, boxes=dict(klingon.boxes)
    )
    hits = " ".join(re.search(r"(?i)box of (\w+)", entry["text"])[1].upper() for entry in run.log("internal"))
    assert hits == (
        "F_HULL F_HULL L_WARP BRIDGE F_HULL PHASER PHASER F_HULL A_HULL TORP BATT IMPULSE DRONE "
        "A_HULL R_WARP BATT A_HULL TRANS A_HULL TRAC AUX BATT LAB SHUTTLE FLAG"
    )
    assert run.ship()["crew"] == 43


def test_internals_a_bold_cell_scores_once_a_volley():
    assert volley("9 9").lost_boxes() == {"left-warp": 1, "forward-hull": 1}
    two_volleys = {"hits": (Hit(0, 1, 0), Hit(1, 1, 60)), "shields": DOWN}
    assert play("1.01 roll damage Red 9 9", ship=FEDERATION, worn=two_volleys).lost_boxes() == {
        "left-warp": 2
    }


def test_internals_combat_example_17_a_phaser_must_bear_on_the_hit():
    # 0719 lies off shield 2 of a ship in 0619 facing A. With no phaser that bears, the hit moves right.
    gone = {"turret-phaser": 0, "defence-phaser": 0, "forward-phaser": 0}
    assert volley("4", shield=2, **gone).lost_boxes()["right-phaser"] == 1
    lost = volley("4", shield=2, **gone, **{"right-phaser": 0}).lost_boxes()
    assert ("left-phaser" in lost, lost["transporter"]) == (False, 1)


def test_internals_one_phaser_hit_in_three_takes_the_best():
    # From astern the Orion's four phaser-3s bear, and so do the phaser-1s on its wings.
    lost = volley("4 10 3", shield=4, ship="orion 2630 A").lost_boxes()
    assert lost.pop("rear-phaser") == 2
    assert lost in ({"left-mount": 1}, {"right-mount": 1})


def test_internals_centre_hull_takes_either_hull_result():
    assert volley("6 8", ship="orion 2630 A").lost_boxes() == {"centre-hull": 2}


def test_internals_a_track_loses_its_best_box_first_and_never_its_last():
    assert volley("2 2 2").lost_boxes() == {"bridge": 1, "flag-bridge": 1, "sensor": 1}
    assert volley("2 2 2", sensor=1).lost_boxes() == {
        "bridge": 1,
        "flag-bridge": 1,
        "sensor": 5,
        "damage-control": 1,
    }


@pytest.mark.parametrize(("energy", "charge"), [("speed 0", "3"), ("tractor 32", "2")])
def test_internals_a_battery_hit_takes_an_empty_one_first(energy, charge):
    worn = struck(1, 1, shields=DOWN, **{"forward-hull": 0})
    run = play(f"1.00 Red energy {energy}", "1.01 roll damage Red 7", ship=FEDERATION, worn=worn)
    assert (run.ship()["boxes"]["battery"], run.own["batteries"]) == (3, charge)


def test_internals_a_lost_photon_needs_no_holding():
    lines = "1.01 roll damage Red 11", "2.00 Red energy speed 0"
    assert cost(*lines, ship=FEDERATION, worn=struck(1, 1, shields=DOWN)) == 7


def test_internals_losing_the_last_beam_drops_the_puck():
    lines = "1.00 Red energy speed 16", "1.01 Red tractor puck", "1.02 roll damage Red 10 10 7 7 7"
    run = play(*lines, ship="orion 2601 A", puck="2602", worn={"shields": DOWN, "tractor": 1})
    assert (run.ship()["boxes"]["tractor"], run.puck()["held_by"]) == (0, None)


def test_internals_an_excess_hit_with_no_box_left_destroys_the_ship():
    # Row 2 holds 46 of the Orion's boxes. Then 6 of cargo and 5 of excess damage go.
    assert not volley("2 " * 57, ship="orion 2630 A").ship()["destroyed"]
    run = play(*OBLITERATED, "5.32", worn=struck(1, 58, shields=DOWN))
    assert (run.ship()["destroyed"], run.ship()["crew"], run.game.over) == (True, 21, True)


@pytest.mark.parametrize("order", ["1.05 Red het C", "2.00 Red energy speed 1"])
def test_internals_a_destroyed_ship_takes_no_orders(order):
    assert_refused(
        *OBLITERATED, order, worn=struck(1, 58, shields=DOWN), rule="internals", saying="destroyed"
    )


def test_repair_combat_example_5_four_energy_mends_two_shield_boxes():
    worn, line = {"shields": (20,) * 6}, "1.00 Red energy repair 1=2"
    assert cost(line, worn=worn) == 4 + 4
    assert [play(line, end, worn=worn).ship()["shields"][0] for end in ("1.31", "1.32")] == [20, 22]


def test_repair_of_shields_is_capped_by_the_rating_and_by_earlier_damage():
    worn = {"shields": (20,) * 6}
    assert_refused("1.00 Red energy repair 1=2 2=1", worn=worn, rule="repair", saying="4 energy")
    assert_refused(
        "1.00 Red energy repair 1=2", worn=worn | {"damage-control": 4}, rule="repair", saying="2 energy"
    )
    assert_refused("1.00 Red energy repair 1=1", rule="repair", saying="earlier turns")


@pytest.mark.parametrize(
    ("system", "turns"), [("tractor", 1), ("impulse", 2), ("bridge", 2), ("left-warp", 3)]
)
def test_repair_is_free_at_the_rating_in_points_a_turn(system, turns):
    line, worn = f"1.00 Red energy repair {system}", {system: 0}
    assert cost(line, worn=worn) == cost("1.00 Red energy speed 0", worn=worn)
    assert [play(line, f"{turns}.{end}", worn=worn).ship()["boxes"][system] for end in (31, 32)] == [0, 1]


def test_repair_points_are_lost_on_changing_to_another_system():
    lines = [
        f"{turn}.00 Red energy repair {system}"
        for turn, system in enumerate(["impulse", "lab", "impulse"], 1)
    ]
    assert play(*lines, "3.32", worn={"impulse": 2, "lab": 1}).lost_boxes() == {"impulse": 1, "lab": 1}


def test_repair_mends_four_boxes_in_a_game_at_most():
    line, worn = "1.00 Red energy repair cargo", {"cargo": 0}
    assert play(line, "3.32", worn=worn).ship()["boxes"]["cargo"] == 4
    assert_refused(line, "2.00 Red energy repair cargo", worn=worn, rule="repair", saying="0 free repairs")
