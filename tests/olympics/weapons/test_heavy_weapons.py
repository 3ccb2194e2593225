"""Photons and disruptors: arming, holding, overloads and feedback."""

import pytest

from support.skating import contact, energy_in, refusal

PHOTONS, DISRUPTORS = "federation 2220 A, orion 2217 D", "klingon 2220 A, orion 2217 D"
ALL_MISS = "1.01 Red fire photon 4 at Blue", "1.01 roll fire Red 6 6 6 6"
TWO_MISS = "1.01 Red fire photon 2 at Blue", "1.01 roll fire Red 6 6"


def weapon_bill(ships, *lines):
    """What the last line costs beyond the 4 of upkeep."""
    return energy_in(refusal(ships, *lines[:-1], f"{lines[-1]}, tractor 100")) - 104


def damage(ships, *lines):
    return contact(ships, *lines).log("fire")[-1]["amount"]


@pytest.mark.parametrize(
    ("blue", "energy", "rolls", "done"),
    [("2227", "", "4 5", 8), ("2205", "", "1 2", 8), ("2205", ", arm photon 2 proximity", "3 4", 4)],
)
def test_combat_example_10_photons_at_ranges_3_and_25(blue, energy, rolls, done):
    lines = f"1.00 Red energy hold {0 if energy else 2}{energy}", "1.01 Red fire photon 2 at Blue"
    assert damage(f"federation 2230 A, orion {blue} D", *lines, f"1.01 roll fire Red {rolls}") == done


def test_a_photon_takes_two_warp_on_each_of_two_turns_and_then_one_to_hold():
    arming = (*ALL_MISS, "2.00 Red energy arm photon 4")
    armed = (*arming, "3.00 Red energy arm photon 4")
    held = (*armed, "4.00 Red energy speed 0")
    assert [weapon_bill(PHOTONS, *lines) for lines in (arming, armed, held)] == [8, 8, 4]
    assert "not armed" in refusal(PHOTONS, *arming, "2.10 Red fire photon 1 at Blue")
    assert damage(PHOTONS, *armed, "3.01 Red fire photon 1 at Blue", "3.01 roll fire Red 1") == 8


def test_arming_a_photon_takes_warp():
    assert "warp energy" in refusal(PHOTONS, *ALL_MISS, "2.00 Red energy speed 10, arm photon 4 overload")


def test_a_photon_is_lost_if_its_arming_is_broken_off_or_it_is_not_held():
    broken_off = contact(PHOTONS, *ALL_MISS, "2.00 Red energy arm photon 4", "3.00 Red energy arm photon 1")
    assert broken_off.loads("photon") == ["armed", "empty", "empty", "empty"]
    assert contact(PHOTONS, "1.00 Red energy hold 3").loads("photon") == ["armed", "armed", "armed", "empty"]


def test_arming_some_photons_reloads_the_empty_tubes_and_holds_the_others():
    lines = (*TWO_MISS, "2.00 Red energy arm photon 2")
    assert contact(PHOTONS, *lines).loads("photon") == ["armed", "armed", "arming", "arming"]
    assert (weapon_bill(PHOTONS, *lines), contact(PHOTONS, *lines, "3.00").loads("photon")) == (
        6,
        ["armed"] * 4,
    )


def test_a_photon_overload_cannot_be_undone_or_fused_and_reaches_eight_hexes():
    lines = "1.00 Red energy arm photon 4 overload", "2.00 Red energy arm photon 4 proximity"
    assert contact(PHOTONS, *lines).loads("photon") == ["overloaded to 16"] * 4
    assert "0 to 8" in refusal("federation 2220 A, orion 2211 D", *lines, "2.01 Red fire photon 1 at Blue")


def test_a_photon_is_overloaded_at_the_last_moment_only_by_reserve_warp():
    shot = "1.01 Red fire photon 1 at Blue overload"
    run = contact(PHOTONS, "1.00 Red energy reserve 4", shot, "1.01 roll fire Red 4")
    assert (run.log("fire")[0]["amount"], run.own["batteries"]) == (16, "0")
    assert "lacks the energy" in refusal(PHOTONS, shot)


@pytest.mark.parametrize(
    ("ship", "weapon", "blue", "die", "shields"),
    [
        ("federation", "photon", "2320", 6, [30, 26]),
        ("federation", "photon", "2218", 1, [30, 30]),
        ("klingon", "disruptor", "2219", 1, [30, 30]),
    ],
)
def test_feedback_is_on_the_firers_facing_shield_and_only_close_up(ship, weapon, blue, die, shields):
    lines = f"1.00 Red energy arm {weapon} 4 overload", f"1.01 Red fire {weapon} 1 at Blue"
    assert (
        contact(f"{ship} 2220 A, orion {blue} D", *lines, f"1.01 roll fire Red {die}").ship()["shields"][:2]
        == shields
    )


def test_a_disruptor_fires_at_range_0_only_overloaded_and_feeds_back_two():
    ships, start = "klingon 2220 A, orion 2219 D", "1.00 Blue energy speed 8"
    armed = "1.00 Red energy arm disruptor 4"
    run = contact(ships, armed, start, "1.04 Red fire disruptor 1 at Blue overload", "1.04 roll fire Red 6")
    assert (run.ship()["shields"][0], run.unit("Blue")["shields"][0], run.own["batteries"]) == (28, 20, "1")
    assert "ranges 1 to 30" in refusal(ships, start, "1.04 Red fire disruptor 1 at Blue")


def test_disruptors_start_armed_in_version_1_and_are_never_held():
    assert contact(DISRUPTORS, "1.01", rules=1).loads("disruptor") == ["armed"] * 4
    assert contact(DISRUPTORS, "2.01", rules=1).loads("disruptor") == ["empty"] * 4
    assert (
        contact(DISRUPTORS, "1.00 Red energy arm disruptor 4", "2.00 Red energy speed 0", "2.01").loads(
            "disruptor"
        )
        == ["empty"] * 4
    )
    assert weapon_bill(DISRUPTORS, "2.00 Red energy arm disruptor 3, arm disruptor 1 overload") == 10


def test_batteries_arm_a_disruptor_as_it_fires():
    assert contact(DISRUPTORS, "2.01 Red fire disruptor 1 at Blue").own["batteries"] == "1"
    assert "lacks the energy" in refusal(DISRUPTORS, "2.01 Red fire disruptor 2 at Blue")


@pytest.mark.parametrize(
    ("order", "saying"),
    [
        ("1.00 Red energy arm disruptor 5", "4 disruptors"),
        ("1.00 Red energy arm disruptor 1 proximity", "It takes `overload`"),
        ("1.01 Red fire disruptor 1 at Blue low", "its modes are `overload`"),
        ("1.01 Red fire anti-drone 1 at Blue", "cannot fire at a ship"),
        ("1.01 Red fire rack-b 1 at Blue", "launch drone"),
        ("1.01 Red fire disruptor 1 at Red", "not another unit"),
    ],
)
def test_refusals_name_the_cause(order, saying):
    assert saying in refusal(DISRUPTORS, order)


def test_the_emptiest_tube_is_lost_first_and_a_repaired_one_comes_back_empty():
    hit = "1.02 Blue fire phaser-g 1 at Red", "1.02 roll fire Blue 3", "1.02 roll damage Red 11"
    settings = {"worn": {"Red": {"shields": (0,) * 6}}}
    lines = "1.00 Red energy hold 3", *hit
    assert contact(PHOTONS, *lines, **settings).loads("photon") == ["armed"] * 3
    run = contact(PHOTONS, *lines, "2.00 Red energy repair photon", "3.32", **settings)
    assert run.loads("photon") == ["armed", "armed", "armed", "empty"]
