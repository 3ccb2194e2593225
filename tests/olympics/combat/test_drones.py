"""Drones and anti-drones. At speed 20 a drone moves on impulses 2, 4, 5, 7, 8, 10, 12, 13, 15 and 16."""

import pytest

from support.skating import contact, doomed, refusal, stacked
from wardroom.olympics.board.hexes import distance

FAR = "klingon 2220 A, orion 2215 D"
LAUNCH = "1.01 Red launch drone at Blue"


def launches(moment, count):
    return [f"{moment} Red launch drone at Blue"] * count


def gone(run):
    return [
        (moment, entry["text"])
        for moment, entry in zip(run.when("seeker-gone"), run.log("seeker-gone"), strict=True)
    ]


@pytest.mark.parametrize(("facing", "shield"), [("D", 1), ("A", 4), ("B", 3)])
def test_a_drone_does_twelve_to_the_shield_that_faces_its_last_hex_and_checks(facing, shield):
    run = contact(f"klingon 2220 A, orion 2215 {facing}", LAUNCH, "1.08")
    assert (run.when("seeker-hit"), run.facts("damage", "shield", "amount")) == (["1.08"], [(shield, 12)])
    assert (run.when("check"), "Red.s1" in run.state()["units"]) == (["1.08"], False)


def test_a_ship_that_runs_into_its_drone_is_hit():
    run = contact("klingon 2220 A, orion 2216 D", "1.00 Blue energy speed 31", LAUNCH, "1.04")
    assert (run.when("seeker-hit"), run.facts("damage", "shield")) == (["1.04"], [(1,)])


def test_a_drone_passes_other_ships_by():
    run = contact(f"{FAR}, orion 2218 A", LAUNCH, "1.08")
    assert run.facts("damage", "unit") == [("Blue",)]


@pytest.mark.parametrize("target", ["2615", "1824", "3020", "2228", "1411"])
def test_a_drone_closes_the_range_with_every_move(target):
    run = contact(f"klingon 2220 A, orion {target} D", LAUNCH, "1.32", ice="off")
    ranges = [
        distance(int(at), int(target)) for unit, at in run.facts("move", "unit", "hex") if unit == "Red.s1"
    ]
    assert ranges == list(reversed(range(distance(2220, int(target)))))


def test_3_4_a_drone_rolls_on_the_ice_and_chases_again_after_a_tumble():
    """Blue goes by, and the drone must turn after it with no straight move behind it."""
    lines = "1.00 Blue energy speed 31", "1.02 Red launch drone at Blue", "1.04 roll ice Red.s1 6"
    run = contact("klingon 2610 A, orion 2509 D", *lines, "1.19 roll facing Red.s1 4", "1.20", rules=1)
    drone = [run.unit("Red.s1", moment) for moment in ("1.18", "1.19", "1.20")]
    assert [(each["tumbling"], each["hit_points"]) for each in drone] == [(True, 4), (False, 4), (False, 4)]
    assert [(each["hex"], each["facing"]) for each in drone[1:]] == [("1605", "D"), ("1606", "D")]


def test_a_b_rack_launches_once_a_turn_and_eight_impulses_apart():
    ships = "klingon 2230 A, orion 2201 D"
    assert "no rack" in refusal(ships, *launches("1.01", 2), *launches("1.32", 1))
    assert "no rack" in refusal(ships, *launches("1.29", 2), *launches("2.04", 1))
    assert len(contact(ships, *launches("1.29", 2), *launches("2.05", 2)).log("launch")) == 4


def test_a_c_rack_launches_twice_a_turn_twelve_impulses_apart():
    ships, first = "kzinti 2230 A, orion 2201 D", launches("1.01", 4)
    assert "no rack" in refusal(ships, *first, *launches("1.12", 1))
    assert "no rack" in refusal(ships, *first, *launches("1.13", 2), *launches("1.30", 1))
    rounds = [
        gun["rounds"] for gun in contact(ships, *first, *launches("1.13", 2)).own["guns"] if gun["rounds"]
    ]
    assert rounds == [5, 5, 2, 2]


def test_racks_have_no_reloads():
    lines = [line for turn in range(1, 7) for line in launches(f"{turn}.01", 2)]
    guard = "1.00 Blue energy reinforce 1=24"
    assert "no rack" in refusal(FAR, guard, *lines, *launches("7.01", 1), turns=7)


def test_guidance_needs_lock_on_a_channel_and_35_hexes():
    assert "no lock-on" in refusal(FAR, "1.00 Red energy fire control off", LAUNCH)
    assert "35 hexes" in refusal("klingon 0110 A, orion 3710 A", LAUNCH)
    assert "guiding all" in refusal(FAR, "1.00 roll lock Red 1", LAUNCH, LAUNCH, worn={"Red": {"sensor": 2}})
    run = contact(FAR, "1.32 Red launch drone at Blue", "2.00 Red energy fire control off", "2.01")
    assert gone(run) == [("2.01", "Red's drone has lost its guidance.")]


def test_a_drone_flies_for_96_impulses():
    run = contact(FAR, LAUNCH, "4.02", snow=stacked("2218", 40))
    assert gone(run) == [("4.02", "Red's drone runs out of fuel.")]


def test_a_drone_is_removed_with_its_target():
    shot = "1.01 Red fire disruptor 1 at Blue", "1.01 roll fire Red 1", "1.01 roll damage Blue 7"
    assert gone(contact(FAR, LAUNCH, *shot, "1.02", worn={"Blue": doomed()})) == [
        ("1.02", "Red's drone has lost its target.")
    ]


def test_movement_example_19_deep_snow_holds_a_drone_and_does_it_no_harm():
    run = contact(FAR, LAUNCH, "2.04", snow=stacked("2218", 10))
    assert [run.unit("Red.s1", moment)["hex"] for moment in ("1.02", "2.02", "2.04")] == [
        "2219",
        "2219",
        "2218",
    ]
    assert run.unit("Red.s1")["hit_points"] == 4


def test_5_4_a_pole_takes_two_from_a_drone():
    assert contact("klingon 0618 A, orion 0610 D", LAUNCH, "1.05").unit("Red.s1")["hit_points"] == 2
    assert gone(contact("klingon 0618 A, orion 0610 D", LAUNCH, "1.07")) == [
        ("1.07", "Red's drone is destroyed by a pole.")
    ]


def test_four_damage_in_all_kills_a_drone():
    first = "1.04 Blue fire phaser-g 1 at Red.s1", "1.04 roll fire Blue 1"
    second = "1.05 Blue fire phaser-g 1 at Red.s1", "1.05 roll fire Blue 6"
    run = contact(FAR, LAUNCH, *first, *second)
    assert (run.unit("Red.s1", "1.04")["hit_points"], gone(run)) == (
        1,
        [("1.05", "Red's drone is destroyed by fire.")],
    )


def test_an_anti_drone_fires_a_round_an_impulse_at_ranges_one_to_three():
    ships, shot = "klingon 2220 A, klingon 2215 D", "Blue fire anti-drone 1 at Red.s1"
    assert "ranges 1 to 3" in refusal(ships, LAUNCH, f"1.03 {shot}")
    run = contact(
        ships, LAUNCH, f"1.04 {shot}", "1.04 roll fire Blue 5", f"1.05 {shot}", "1.05 roll fire Blue 3"
    )
    assert (run.when("seeker-gone"), run.secrets("Blue")["guns"][-1]["rounds"]) == (["1.05"], 10)


def test_a_held_drone_keeps_its_offset_and_does_not_slow_its_holder():
    lines = "1.00 Blue energy speed 8", LAUNCH, "1.05 Blue tractor Red.s1", "1.12"
    run = contact("klingon 2220 A, orion 2214 D", *lines)
    assert (run.unit("Blue")["hex"], run.unit("Red.s1")["hex"], run.log("seeker-hit")) == ("2217", "2219", [])


@pytest.mark.parametrize(("energy", "links", "at"), [(1, [], "2218"), (2, [("Red", "Red.s1")], "2219")])
def test_movement_example_20_equal_beams_on_a_drone_both_fail(energy, links, at):
    lines = f"1.00 Red energy tractor {energy}", "1.00 Green energy tractor 1", LAUNCH
    run = contact(
        f"{FAR}, orion 2319 A", *lines, "1.02 Red tractor Red.s1", "1.02 Green tractor Red.s1", "1.04"
    )
    assert (run.links(), run.unit("Red.s1")["hex"]) == (links, at)


HEAVY = "1.01 Red launch drone-iv at Blue"


def rounds(run):
    return [gun["rounds"] for gun in run.own["guns"] if "rack" in gun["system"]]


def test_a_type_iv_does_24_takes_6_to_kill_and_uses_two_spaces():
    run = contact(FAR, HEAVY, "1.08")
    assert (run.facts("damage", "amount"), rounds(run)) == ([(24,)], [4, 6])
    shot = "1.05 Blue fire phaser-g 1 at Red.s1", "1.05 roll fire Blue 1"
    run = contact(FAR, HEAVY, *shot)
    assert (run.own["seekers"]["Red.s1"]["hit_points"], gone(run)) == (2, [])


def test_a_ship_has_one_type_iv_for_each_rack():
    ships = "klingon 2230 A, orion 2201 D"
    assert "with a type IV" in refusal(ships, HEAVY, HEAVY, "2.01 Red launch drone-iv at Blue")
    assert rounds(contact(ships, HEAVY, HEAVY, *launches("2.01", 2))) == [3, 3]


def test_an_a_rack_has_four_spaces_and_launches_once_a_turn():
    ships = "wyn-shark 2230 A with rack-a phaser-1, orion 2201 D"
    assert sorted(rounds(contact(ships, *launches("1.01", 3)))) == [3, 5, 5]
    assert "no rack" in refusal(ships, *launches("1.01", 3), *launches("1.32", 1))


def test_an_anti_drone_kills_a_type_iv_outright():
    shot = "1.04 Blue fire anti-drone 1 at Red.s1", "1.04 roll fire Blue 4"
    assert contact("klingon 2220 A, klingon 2215 D", HEAVY, *shot).when("seeker-gone") == ["1.04"]


def test_an_anti_drone_does_a_die_to_a_shuttle_and_nothing_to_a_ship_or_plasma():
    ships, shot = "klingon 2220 A, gorn 2218 D", "1.01 Red fire anti-drone 1 at Blue"
    run = contact(ships, "1.01 Blue launch shuttle at Red", f"{shot}.s1", "1.01 roll fire Red 3 5")
    assert run.unit("Blue.s1")["hit_points"] == 1
    assert "cannot fire at a ship" in refusal(ships, shot)
    assert "cannot fire at plasma" in refusal(ships, "1.01 Blue launch plasma-s at Red", f"{shot}.s1")
