"""Rules 9.1 to 9.3 between ships, and explosions."""

import pytest

from support.skating import contact, doomed, refusal, stacked

FACE_OFF = "federation 2220 A, orion 2218 B"
CARRY = "1.01 Blue tractor puck"


def photons(name, count, target="Blue", moment="1.02"):
    """That many hits of 8."""
    return f"{moment} {name} fire photon {count} at {target}\n{moment} roll fire {name}" + " 1" * count


@pytest.mark.parametrize(("guard", "checked"), [(4, ["1.02"]), (5, [])])
def test_9_1_twelve_boxes_check_and_reinforcement_does_not_count(guard, checked):
    assert (
        contact(FACE_OFF, f"1.00 Blue energy reinforce 3={guard}", photons("Red", 2)).when("check") == checked
    )


def test_9_1_all_sources_in_one_impulse_add_up_and_two_impulses_do_not():
    ships, start = "federation 2203 A, orion 2201 A", "1.00 Blue energy speed 8"
    assert contact(ships, start, photons("Red", 1, moment="1.04")).when("check") == ["1.04"]
    assert not contact(ships, start, photons("Red", 1, moment="1.03"), photons("Red", 1, moment="1.05")).log(
        "check"
    )


@pytest.mark.parametrize(
    ("roll", "at", "tumbling"),
    [(1, "2218", False), (3, "2218", False), (4, "2217", False), (5, "2217", False), (6, "2218", True)],
)
def test_9_2_the_check_roll(roll, at, tumbling):
    blue = contact(FACE_OFF, photons("Red", 2), f"1.02 roll check Blue {roll}").unit("Blue")
    assert (blue["hex"], blue["facing"], blue["tumbling"]) == (at, "B", tumbling)


def test_9_2_a_tumble_goes_away_from_the_attack_for_the_next_sixteen_impulses():
    run = contact(FACE_OFF, "1.00 Blue energy speed 8", photons("Red", 2), "1.02 roll check Blue 6", "1.18")
    assert (run.when("tumble-end"), len(run.log("spin")), run.unit("Blue")["hex"]) == (["1.18"], 16, "2214")


@pytest.mark.parametrize(
    ("red", "green", "die", "way"), [(2, 1, 0, "A"), (1, 2, 0, "B"), (1, 1, 3, "A"), (1, 1, 4, "B")]
)
def test_9_2_away_is_weighted_by_damage_with_a_die_for_a_tie(red, green, die, way):
    lines = photons("Red", red), photons("Green", green), "1.02 roll check Blue 4"
    run = contact(f"{FACE_OFF}, federation 2019 B", *lines, f"1.02 roll away Blue {die}" if die else "")
    assert run.facts("push", "direction") == [(way,)]


def test_9_2_blows_120_degrees_apart_push_between_them():
    lines = photons("Red", 1), photons("Green", 1), "1.02 roll check Blue 4"
    assert contact(f"{FACE_OFF}, federation 2017 C", *lines).facts("push", "direction") == [("B",)]


def test_9_2_a_push_keeps_footing_and_turn_mode_and_enters_its_hex_like_a_move():
    lines = "1.00 Blue energy speed 16", photons("Red", 2), "1.02 roll check Blue 4"
    run = contact("federation 0316 B, orion 0516 A", *lines)
    blue = run.unit("Blue")
    assert (blue["hex"], blue["footing"], blue["turn_count"] >= blue["turn_mode"]) == ("0614", True, True)
    assert (run.facts("gate", "unit"), blue["shields"][1]) == ([("Blue",)], 28)


def test_9_2_a_push_is_not_slowed_by_snow():
    blue = contact(FACE_OFF, photons("Red", 2), "1.02 roll check Blue 4", snow="2219").unit("Blue")
    assert (blue["hex"], blue["debt"]) == ("2217", 0)


def test_9_3_the_ship_that_did_most_damage_bumps_the_puck_from_afar():
    ships = f"{FACE_OFF}, federation 2019 B"
    lines = (
        "1.00 Green energy speed 7",
        CARRY,
        photons("Red", 1),
        photons("Green", 2),
        "1.02 roll check Blue 1",
    )
    run = contact(ships, *lines, "1.02 Green bump C 7", "1.05", puck="2318")
    assert (run.puck("1.02")["held_by"], run.puck()["hex"]) == (None, "2418")
    assert "A, B or C" in refusal(ships, *lines, "1.02 Green bump F 7", puck="2318")
    assert "speed 7" in refusal(ships, *lines, "1.02 Green bump B 8", puck="2318")
    assert "can bump the puck only" in refusal(ships, *lines, "1.02 Red bump A 0", puck="2318")


def test_9_3_a_drone_bumps_by_its_own_step_and_speed():
    lines = CARRY, "1.01 Red launch drone at Blue", "1.04 roll check Blue 1", "1.04 Red bump F 20"
    glide = contact("klingon 2220 D, orion 2218 B", *lines, puck="2318").puck()["glide"]
    assert (glide["direction"], glide["speed"]) == ("F", 20)


def test_9_3_the_bump_comes_before_a_link_broken_by_the_same_damage():
    lines = (
        CARRY,
        photons("Red", 2),
        "1.02 roll damage Blue 10 10",
        "1.02 roll check Blue 1",
        "1.02 Red bump A 0",
    )
    run = contact(FACE_OFF, *lines, puck="2318", worn={"Blue": {"tractor": 1, "shields": (14,) * 6}})
    assert (run.unit("Blue")["boxes"]["tractor"], run.facts("bump", "unit")) == (0, [("Red",)])


def test_9_3_a_checker_that_is_knocked_over_in_the_same_impulse_still_bumps():
    lines = (
        "1.00 roll order Red 1",
        "1.00 roll order Blue 2",
        CARRY,
        photons("Red", 2),
        photons("Blue", 2, "Red"),
    )
    checks = "1.02 roll check Red 6", "1.02 roll check Blue 1", "1.02 Red bump A 0"
    run = contact("federation 2220 A, federation 2218 D", *lines, *checks, puck="2318")
    assert (run.ship()["tumbling"], run.facts("bump", "unit")) == (True, [("Red",)])


def test_9_3_a_puck_lost_at_auction_is_not_knocked_loose_by_a_later_check():
    lines = (
        "1.00 Red energy tractor 1",
        CARRY,
        "1.02 Red tractor puck",
        photons("Red", 2),
        "1.02 roll check Blue 1",
    )
    assert "can bump the puck only" in refusal(FACE_OFF, *lines, "1.02 Red bump A 0", puck="2219")


def explosion(green, *lines, **settings):
    """Blue, an Orion in 2215, blows up with strength 25."""
    kill = "1.02 Red fire phaser-1 1 at Blue", "1.02 roll fire Red 1", "1.02 roll damage Blue 7"
    ships = f"federation 2220 A, orion 2215 D, {green}"
    return contact(ships, *lines, *kill, worn={"Blue": doomed()}, **settings)


@pytest.mark.parametrize(
    ("green", "hits"), [("2216 A", [(1, 25)]), ("2315 A", [(5, 25)]), ("2214 A", [(4, 25)]), ("2217 A", [])]
)
def test_an_explosion_hits_the_facing_shield_in_the_hexes_around_and_checks(green, hits):
    run = explosion(f"federation {green}")
    assert (run.unit("Blue")["destroyed"], run.facts("explosion", "shield", "amount")) == (True, hits)
    assert run.facts("check", "unit") == [("Green",)] * len(hits)


@pytest.mark.parametrize(
    ("snow", "damage"), [("2214", 23), ("2217", 23), ("2215", 21), (stacked("2217", 3), 19)]
)
def test_6_4_snow_in_either_hex_deadens_an_explosion(snow, damage):
    assert explosion("federation 2216 A", snow=snow).facts("explosion", "amount") == [(damage,)]


def test_an_explosion_destroys_seekers_nearby():
    run = explosion("klingon 2216 D", "1.02 Green launch drone at Red")
    assert [each["text"] for each in run.log("seeker-gone")] == [
        "Green's drone is destroyed by the explosion."
    ]


def test_one_explosion_can_set_off_another():
    kill = "1.02 Red fire phaser-1 1 at Blue", "1.02 roll fire Red 1", "1.02 roll damage Blue 7"
    ships, worn = "federation 2217 A, orion 2215 D, orion 2216 A", {"Blue": doomed(), "Green": doomed()}
    run = contact(ships, *kill, "1.02 roll damage Green 7", worn=worn)
    assert (run.facts("destroyed", "unit"), run.ship()["shields"][0]) == ([("Blue",), ("Green",)], 5)


@pytest.mark.parametrize("green", ["federation", "orion"])
def test_an_explosion_is_a_volley_of_its_own_whoever_moves_first(green):
    shot = photons("Red", 1, "Green")
    lots = ("1.00 roll order Blue 1", "1.00 roll order Green 2") if green == "orion" else ()
    run = explosion(f"{green} 2214 A", shot, *lots)
    assert [hit[1:] for hit in run.facts("damage", "unit", "shield", "amount") if hit[0] == "Green"] == [
        (4, 8),
        (4, 25),
    ]
