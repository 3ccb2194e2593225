"""Version 2's cloaks, weasels, fire control, suicide shuttles, landings and raids, each beside version 1."""

import pytest

from support.skating import GRAB, assert_refused, both_versions, contact, cost, play, refusal

NEAR = "romulan-kr 2620 A, federation 2617 D"
TOGETHER = "romulan-kr 2620 A, federation 2620 A"
PAIR = "federation 2020 A, federation 2017 D"
CLOAKS = ("1.00 Red energy speed 0, cloak", "1.01 Red cloak on")
WEASEL = ("1.00 Red energy speed 0, weasel 1", "1.01 Red launch weasel D 0")
SHOT = "Red fire phaser-1 1 at Blue"


def lock_rolls(run):
    needs = [int(entry["text"].split()[2]) for entry in run.log("cloak-lock")]
    return list(zip(run.when("cloak-lock"), needs, strict=True))


def locks(run, moment=None):
    return run.ship(moment)["systems"]["cloak"]["locks"]


# Fire control


def test_fire_control_goes_off_at_once_and_works_four_impulses_after_it_is_switched_on():
    lines = ("1.02 Red fire-control off", "1.05 Red fire control on")
    assert "fire control is off" in refusal(PAIR, lines[0], f"1.02 {SHOT}")
    assert "warming up" in refusal(PAIR, *lines, f"1.08 {SHOT}")
    run = contact(PAIR, *lines, f"1.09 {SHOT}")
    assert (run.when("fire"), run.own["batteries"]) == (["1.09"], "4")
    assert run.ship("1.06")["systems"]["fire-control"]["text"] == "works in 3 impulses"
    assert "for the whole turn" in refusal(PAIR, lines[0], rules=1)


def test_batteries_pay_for_fire_control_once_in_a_turn():
    lines = ("1.00 Red energy speed 0, fire control off", "1.01 Red fire-control on")
    again = ("1.06 Red fire-control off", "1.07 Red fire-control on")
    assert contact(PAIR, *lines, *again).own["batteries"] == "3"
    assert "from the batteries" in refusal(PAIR, *lines, worn={"Red": {"battery": 0}})


def test_a_damaged_sensor_rolls_when_fire_control_begins_to_work():
    lines = ("1.00 Red energy speed 0, fire control off", "1.01 Red fire-control on", "1.05 roll lock Red 6")
    run = contact(PAIR, *lines, worn={"Red": {"sensor": 3}})
    assert (run.when("lock-on"), run.ship()["lock_on"]) == (["1.05"], False)


def test_fire_control_goes_on_warming_up_in_the_next_turn():
    lines = ("1.20 Red fire-control off", "1.31 Red fire-control on")
    assert "warming up" in refusal(PAIR, *lines, f"2.02 {SHOT}")
    assert contact(PAIR, *lines, f"2.03 {SHOT}").when("fire") == ["2.03"]


def test_switching_off_loses_guided_seekers_and_keeps_beams():
    lines = ("1.01 Red tractor puck", "1.01 Red launch drone at Blue", "1.02 Red fire-control off", "1.03")
    run = contact("klingon 2220 A, orion 2205 D", *lines, puck="2219")
    assert (run.when("seeker-gone"), run.puck()["held_by"]) == (["1.03"], "Red")


def test_a_lone_ship_switches_on_to_grab_the_puck():
    lines = ("1.00 Red energy speed 0, fire control off", "1.01 Red fire-control on")
    assert play(*lines, "1.05 Red tractor puck", puck="2629").puck()["held_by"] == "Red"
    assert_refused(lines[0], GRAB, rule="tractors", saying="no lock-on", puck="2629")


@pytest.mark.parametrize(("rules", "first_shot"), [(1, 4), (2, 8)])
def test_a_ship_that_abandons_its_weasel_on_4_fires_on_8(rules, first_shot):
    lines = (*WEASEL, "1.04 Red abandon weasel")
    assert "cannot fire" in refusal(PAIR, *lines[: rules + 1], f"1.{first_shot - 1} {SHOT}", rules=rules)
    assert contact(PAIR, *lines, f"1.{first_shot} {SHOT}", rules=rules).log("fire")


def test_a_weasel_keeps_fire_control_off_into_the_next_turn():
    lines = (*WEASEL, "2.00 Red energy speed 0")
    assert "hiding behind a weasel" in refusal(PAIR, *lines, "2.01 Red fire-control on")
    run = contact(PAIR, *lines, "2.01 Red abandon weasel", "2.05")
    assert [run.ship(moment)["lock_on"] for moment in ("2.04", "2.05")] == [False, True]


@pytest.mark.parametrize(
    ("energy", "dodge", "worn"),
    [("", ["1.32 Red fire-control off"], {}), (", fire control off", [], {"Red": {"battery": 0}})],
    ids=["switched off again", "could not pay"],
)
def test_a_new_turn_does_not_shorten_the_wait_after_a_weasel(energy, dodge, worn):
    lines = (WEASEL[0] + energy, WEASEL[1], "1.32 Red abandon weasel", *dodge, "2.00 Red energy speed 0")
    assert "warming up" in refusal(PAIR, *lines, f"2.03 {SHOT}", worn=worn)
    assert contact(PAIR, *lines, f"2.04 {SHOT}", worn=worn).when("fire") == ["2.04"]


# Cloaks

WEAVES = ("1.00 Red energy speed 16, speed 15 from 8, speed 16 from 17, speed 15 from 25, cloak", CLOAKS[1])


@pytest.mark.parametrize(("rules", "moments"), [(1, ["1.06"]), (2, ["1.06", "1.08", "1.25"])])
def test_a_ship_with_lock_on_rolls_whenever_its_number_falls(rules, moments):
    dice = [f"{moment} roll lock Blue 1" for moment in moments]
    run = contact("orion 2530 A, kzinti 0115 C", *WEAVES, *dice, "1.26", rules=rules)
    assert (run.when("cloak-lock"), locks(run)) == (moments, ["Blue"])


def test_a_ship_with_lock_on_does_not_roll_for_a_new_turn():
    run = contact(TOGETHER, *CLOAKS, "1.06 roll lock Blue 1", "2.05")
    assert (lock_rolls(run), locks(run)) == ([("1.06", 1)], ["Blue"])


def test_a_ship_without_lock_on_rolls_whenever_its_number_rises_and_at_each_turns_start():
    lines = ("1.00 Red energy speed 9, cloak, double left", CLOAKS[1], "1.06 roll lock Blue 6")
    faster = ("2.00 Red energy speed 19, cloak, double left", "2.00 roll lock Blue 6")
    ships = "orion 2630 A, federation 2612 D"
    rolls = lock_rolls(contact(ships, *lines, *faster, "2.09 roll lock Blue 6", "2.10"))
    assert rolls == [("1.06", 1), ("2.00", 1), ("2.09", 2)]
    assert lock_rolls(contact(ships, *lines, *faster, "2.10", rules=1)) == rolls[:2]


@pytest.mark.parametrize(("rules", "moments"), [(1, ["1.06", "1.10"]), (2, ["1.06"])])
def test_when_footprints_end_a_ship_that_had_lock_on_before_does_not_roll(rules, moments):
    lines = ("1.00 Red energy speed 4, cloak", CLOAKS[1], "1.06 roll lock Blue 1", "1.11")
    run = contact("romulan-kr 2601 A, federation 2604 A", *lines, rules=rules)
    assert (run.when("footprints"), run.when("cloak-lock")) == (["1.08"], moments)


def test_when_footprints_end_a_ship_that_gained_lock_on_by_them_rolls():
    lines = ("1.00 Red energy speed 4, cloak", CLOAKS[1], "1.06 roll lock Blue 6", "1.11")
    assert lock_rolls(contact("romulan-kr 2601 A, federation 2604 A", *lines)) == [("1.06", 2), ("1.10", 2)]


@pytest.mark.parametrize(("rules", "damage"), [(1, 4), (2, 8)])
def test_a_cloak_adds_no_range_for_the_ship_that_holds_it(rules, damage):
    """A 1 on the phaser-1's table at ranges 6 and 1."""
    shot = ("1.10 Blue fire phaser-1 1 at Red", "1.10 roll fire Blue 1", "1.10 roll cloak Red 1")
    run = contact(
        "romulan-kr 2620 A, federation 2619 D", *CLOAKS, "1.02 Blue tractor Red", *shot, rules=rules
    )
    assert run.facts("fire", "amount") == [(damage,)]


@pytest.mark.parametrize(
    ("impulse", "die", "share"), [(1, 6, "all"), (3, 4, "all"), (3, 5, "half"), (4, 6, "a quarter")]
)
def test_the_cloaks_die_counts_for_less_during_a_fade(impulse, die, share):
    shot = (f"1.{impulse} Blue fire phaser-1 1 at Red", f"1.{impulse} roll fire Blue 1")
    (entry,) = contact(NEAR, *CLOAKS, *shot, f"1.{impulse} roll cloak Red {die}").log("blur")
    assert f"lets {share} of a hit" in entry["text"]


def test_an_unpaid_cloak_goes_off_on_impulse_1_and_the_ship_fires_on_6():
    lines = (*CLOAKS, "2.00 Red energy speed 0")
    assert "cloaked or fading" in refusal(NEAR, *lines, f"2.05 {SHOT}")
    run = contact(NEAR, *lines, f"2.06 {SHOT}")
    assert (run.when("cloak-off"), run.when("fire")) == (["2.01"], ["2.06"])


# Maneuvers show


@pytest.mark.parametrize(("rules", "lost"), [(1, []), (2, ["1.03"])])
def test_a_het_gives_away_the_ship_behind_a_weasel(rules, lost):
    lines = (f"{WEASEL[0]}, het 1", WEASEL[1], "1.03 Red het D", "1.03 roll breakdown Red 1", "1.05")
    assert contact(PAIR, *lines, rules=rules, ice="off").when("seeker-gone") == lost


FIVE_TACS = [f"1.{impulse} Red tac left" for impulse in (2, 8, 16, 24, 26)]


@pytest.mark.parametrize(("rules", "lost"), [(1, []), (2, ["1.26"])])
def test_the_fifth_tac_of_a_turn_gives_it_away_too(rules, lost):
    lines = (f"{WEASEL[0]}, tac 4, tac impulse", WEASEL[1], *FIVE_TACS, "1.28")
    assert contact(PAIR, *lines, rules=rules, ice="off").when("seeker-gone") == lost


def test_after_five_tacs_a_weasel_waits_for_the_next_turn():
    lines = (f"{WEASEL[0]}, tac 4, tac impulse", *FIVE_TACS)
    assert "counts as 1 of speed" in refusal(PAIR, *lines, "1.27 Red launch weasel", ice="off")
    assert contact(PAIR, *lines, "2.01 Red launch weasel", ice="off").when("launch") == ["2.01"]


@pytest.mark.parametrize(("rules", "needs"), [(1, 1), (2, 3)])
def test_a_tac_raises_the_cloaks_speed_factor(rules, needs):
    run = contact(TOGETHER, f"{CLOAKS[0]}, tac 1", CLOAKS[1], FIVE_TACS[0], "1.06", rules=rules, ice="off")
    assert lock_rolls(run) == [("1.06", needs)]


# Suicide shuttles

CARRIER = "federation 2020 A, federation 2005 D"


def warheads(run):
    return [seeker["warhead"] for seeker in run.own["seekers"].values()]


def test_each_suicide_part_arms_its_own_shuttle():
    lines = ("1.00 Red energy speed 0, suicide 3, suicide 1", "1.01 Red launch suicide at Blue")
    run = contact(CARRIER, *lines, "1.03 Red launch suicide at Blue")
    assert warheads(run) == [18, 6]
    assert warheads(contact(CARRIER, lines[0].replace(", suicide 1", " 1"), lines[1])) == [18]
    assert "suicide 3 1" in run.game.record()
    assert "one suicide shuttle at a time" in refusal(CARRIER, lines[0], rules=1)


def test_only_two_special_shuttles_are_ready_on_turn_1():
    energy = "1.00 Red energy speed 0, suicide 3 3 2, weasel 1"
    assert contact(CARRIER, energy).own["systems"]["shuttles"]["text"] == (
        "1 weasel charging, a suicide shuttle of 18, a suicide shuttle of 18 and a suicide shuttle arming, turn 1 of 3"
    )
    settings = {"ship": "federation 2630 A", "craft-points": "half"}
    assert cost(energy, **settings) - cost("1.00 Red energy speed 0", **settings) == 1 + 1 + 2 + 1


def test_the_parts_go_to_the_oldest_shuttle_first():
    turns = [f"{turn}.00 Red energy speed 0, suicide 1, suicide 2" for turn in (2, 3, 4)]
    launches = [f"4.0{impulse} Red launch suicide at Blue" for impulse in (1, 3)]
    assert warheads(contact(CARRIER, "1.00 Red energy speed 0, suicide 3", *turns, *launches)) == [18, 12]


def test_there_must_be_a_shuttle_for_each():
    assert "4 numbers at most" in refusal(CARRIER, "1.00 Red energy speed 0" + ", suicide 1" * 5)
    assert "4 shuttles aboard" in refusal(CARRIER, "1.00 Red energy speed 0, suicide 1 1 1 1, weasel 1")


# Landing

PARKED = "1.01 Red launch shuttle A 0"


def test_a_craft_flies_for_eight_impulses_before_it_lands():
    assert "fly for 8 impulses" in refusal(CARRIER, PARKED, "1.08 Red.s1 land")
    assert contact(CARRIER, PARKED, "1.09 Red.s1 land").log("land")
    assert contact(CARRIER, PARKED, "1.02 Red.s1 land", rules=1).log("land")


def test_on_its_ships_beam_it_need_not_wait():
    assert contact(CARRIER, PARKED, "1.02 Red tractor Red.s1", "1.03 Red.s1 land").log("land")


def test_the_ship_must_be_no_faster_than_the_crafts_present_speed():
    lines = ("1.00 Red energy speed 1", PARKED, "1.09 Red.s1 land")
    assert "its own present speed" in refusal(CARRIER, *lines)
    assert contact(CARRIER, *lines, rules=1).log("land")
    assert contact(CARRIER, lines[0], "1.01 Red launch shuttle A 1", lines[2]).log("land")


def test_landings_share_the_bays_rate_with_launches():
    assert "one launch or landing" in refusal(CARRIER, PARKED, "1.09 Red launch shuttle", "1.10 Red.s1 land")
    lines = (PARKED, "1.09 Red.s1 land", "1.10 Red launch shuttle")
    assert "a landing counts as a launch" in refusal(CARRIER, *lines)
    assert contact(CARRIER, *lines, rules=1).when("craft-launch") == ["1.01", "1.10"]


# Raids

OPEN = ("1.01 Red drop shield 1", "1.01 Blue drop shield 1")


def raid(moment, box, die=6, ship="Red"):
    return f"{moment} roll raid {ship} {die}", f"{moment} {ship} raid {box} on Blue"


def test_raids_on_one_box_are_four_impulses_apart():
    lines = (*OPEN, *raid("1.02", "bridge"))
    assert "4 impulses apart" in refusal(PAIR, *lines, "1.05 Red raid bridge on Blue")
    assert len(contact(PAIR, *lines, *raid("1.02", "lab"), *raid("1.06", "bridge")).log("raid")) == 3
    assert len(contact(PAIR, *lines, *raid("1.03", "bridge"), rules=1).log("raid")) == 2


def test_the_wait_binds_all_ships_of_a_seat_and_no_others():
    lines = (*OPEN, "1.01 Green drop shield 1", *raid("1.02", "bridge"), "1.03 Green raid bridge on Blue")
    assert len(contact(f"{PAIR}, federation 2019 A", *lines).log("raid")) == 2
    assert "4 impulses apart" in refusal(f"{PAIR}, federation 2019 A seat Red", *lines)


@both_versions
def test_the_next_box_of_a_system_may_be_raided_at_once(rules):
    run = contact(PAIR, *OPEN, *raid("1.02", "lab", die=1), *raid("1.03", "lab", die=1), rules=rules)
    assert run.when("raid") == ["1.02", "1.03"]


def test_a_transporter_rests_for_eight_impulses_across_the_turn():
    lines, worn = (*OPEN, *raid("1.30", "bridge")), {"Red": {"transporter": 1}}
    assert "rests for 8 impulses" in refusal(PAIR, *lines, "2.05 Red raid lab on Blue", worn=worn)
    assert len(contact(PAIR, *lines, *raid("2.06", "lab"), worn=worn).log("raid")) == 2
    assert len(contact(PAIR, *lines, *raid("2.01", "lab"), worn=worn, rules=1).log("raid")) == 2
