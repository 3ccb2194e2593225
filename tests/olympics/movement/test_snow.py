"""Section 6, and the checks of section 9 that deep snow can cause."""

import pytest

from support.skating import CRUISE, FEDERATION, FLAT_OUT, assert_refused, play, stacked


def slam(*lines, snowballs=12, energy=FLAT_OUT, **settings):
    """On 1.03 Red, in 2629 with footing, enters a drift at 2628: 12 snowballs do 12 damage."""
    return play(energy, "1.03 roll breakdown Red 1", *lines, snow=stacked("2627", snowballs), **settings)


def test_6_1_a_storm_brings_up_to_four_snowballs_on_the_grid():
    storms = [play("1.01", storms="on", seed=seed).state()["snowballs"] for seed in range(300)]
    counts = [len(storm) for storm in storms]
    assert set(counts) == {0, 1, 2, 3, 4}
    assert 70 < counts.count(0) < 130
    grid = {f"{6 * across:02}{4 * down:02}" for across in range(1, 7) for down in range(1, 7)}
    assert {centre for storm in storms for centre in storm} == grid


def test_6_1_seven_hexes_at_strength_two_that_stay_and_add():
    run = play("1.00 snow 1208", "2.00 snow none", "3.00 snow 1208", "3.01", storms="on")
    covered = ["1208", "1207", "1308", "1309", "1209", "1109", "1108"]
    assert run.state("2.32")["snow"] == dict.fromkeys(covered, 2)
    assert run.state()["snow"] == dict.fromkeys(covered, 4)


def test_6_1_a_storm_that_no_dice_could_bring_is_refused():
    standard = {"storms": "on", "setup": None}
    assert_refused("1.00 snow 1308", rule="6.1", saying="06, 12", **standard)
    assert_refused(f"1.00 snow {stacked('1208', 5)}", rule="6.1", saying="4 snowballs at most", **standard)


def test_6_2_each_snow_hex_takes_its_strength_in_moves():
    assert play(FLAT_OUT, "1.12", snow="2628").moves() == [2, 5, 8, 11, 12]


def test_6_2_in_version_1_the_debt_carries_across_turns_however_slowly_it_is_paid():
    run = play("1.00 Red energy speed 1", "4.32", snow="2628", rules=1)
    assert (run.when("lost-move"), run.ship()["hex"]) == (["2.32", "3.32"], "2628")


def test_6_2_new_snow_adds_only_its_own_strength_to_the_debt():
    run = play(
        "1.00 Red energy speed 2", "1.00 snow none", "2.00 snow 2628", "2.01", storms="on", snow="2628"
    )
    assert (run.ship("1.32")["debt"], run.ship()["debt"]) == (1, 3)


def test_6_2_a_ship_that_starts_in_snow_owes_its_strength():
    assert play("1.01", snow="2630").ship()["debt"] == 2


def test_6_2_movement_example_17_strength_10_has_no_impact():
    run = play("1.00 Red energy speed 20", "1.20", snow=stacked("2628", 5))
    assert (len(run.log("lost-move")), run.log("strain"), run.log("damage")) == (10, [], [])


def test_6_2_movement_example_18_strength_20_at_speed_20():
    run = play("1.00 Red energy speed 20", "1.02", snow=stacked("2628", 10))
    assert (run.when("strain"), run.ship()["shields"][0]) == (["1.02"], 22)


@pytest.mark.parametrize(("speed", "rolls"), [(11, 0), (12, 1)])
def test_6_2_the_impact_is_the_lesser_of_speed_and_strength(speed, rolls):
    run = play(f"1.00 Red energy speed {speed}", "1.03", snow=stacked("2628", 10))
    assert (run.ship()["hex"], len(run.log("strain")), run.log("damage")) == ("2629", rolls, [])


def test_6_2_the_impact_uses_a_bonus_and_starts_no_wait_for_a_het():
    run = slam("1.04 Red het B", snowballs=6, energy=f"{FLAT_OUT}, het 1")
    assert (run.when("strain"), run.ship()["het_bonuses"]) == (["1.03", "1.04"], 0)


def test_6_2_there_is_no_impact_from_snow_to_snow():
    run = slam("1.20", snowballs=6)
    assert (run.ship()["hex"], run.when("strain"), run.ship()["het_bonuses"]) == ("2627", ["1.03"], 1)


def test_6_2_snow_does_not_lower_the_speed_to_accelerate_from():
    assert (
        play("1.00 Red energy speed 8", "2.00 Red energy speed 18", "2.01", snow="2628").ship()["speed"] == 18
    )


def test_6_3_in_version_1_a_lost_move_adds_nothing_to_turn_mode():
    lines = CRUISE, "1.04 Red right", "1.08 Red left"
    assert_refused(*lines, snow="2828", rules=1, rule="turning", saying=["needs 3 hexes", "has gone 1"])


@pytest.mark.parametrize(("rules", "count"), [(1, 0), (2, 1)])
def test_6_3_a_lost_move_may_turn_the_ship_in_place(rules, count):
    run = play(CRUISE, "1.04 Red left", snow="2628", rules=rules)
    ship = run.ship()
    assert (run.place(), ship["debt"]) == ("2629 F", 1)
    assert (ship["turn_count"], ship["can_slip"], ship["footing"]) == (count, False, False)


def test_6_3_a_lost_move_may_be_a_het_but_not_a_slip():
    assert play(f"{CRUISE}, het 1", "1.04 Red het D", snow="2628").place() == "2629 D"
    assert_refused(CRUISE, "1.04 Red slip left", snow="2628", rule="6.3", saying=["lost to snow", "ahead"])


def test_6_4_no_beam_works_through_snow():
    assert_refused("1.01 Red tractor puck", puck="2628", snow="2628", rule="tractors", saying="through snow")


@pytest.mark.parametrize("snow", ["2615 2611", "2615", "2611"])
def test_6_4_the_end_hexes_do_not_block(snow):
    run = play("1.01 Red tractor puck", ship="orion 2614 A", puck="2612", snow=snow)
    assert run.puck()["held_by"] == "Red"


def test_6_4_a_hexside_blocks_only_with_snow_on_both_sides():
    # From 2615 to 2815 the line runs between 2715 and 2716.
    line = {"ship": "orion 2615 A", "puck": "2815"}
    for snow in ("2714", "2717"):
        assert play("1.01 Red tractor puck", snow=snow, **line).puck()["held_by"] == "Red"
    assert_refused("1.01 Red tractor puck", snow="2714 2717", rule="tractors", saying="through snow", **line)


def test_6_4_a_link_breaks_when_snow_falls_between():
    lines = "1.00 Red energy tractor 2", "1.00 snow none", "1.01 Red tractor puck", "2.00 snow 2628", "2.01"
    assert play(*lines, puck="2628", storms="on").when("link-broken") == ["2.00"]


def test_6_4_a_link_breaks_when_a_move_puts_snow_between():
    # From 2617 to 2817 the line runs between 2717 and 2718, which are both snow.
    run = play(CRUISE, "1.01 Red tractor puck", "1.08", ship="orion 2620 A", puck="2820", snow="2717")
    assert (run.when("link-broken"), run.puck()["hex"]) == (["1.06"], "2817")


def test_9_1_twelve_lost_boxes_are_a_check_and_eleven_are_not():
    assert slam("1.03 roll check Red 1").when("check") == ["1.03"]
    assert slam(energy=f"{FLAT_OUT}, reinforce 1=1").when("check") == []


def test_9_1_internals_count_with_shield_boxes():
    run = slam("1.03 roll check Red 1", worn={"shields": (8, 30, 24, 24, 24, 30)})
    assert (run.ship()["internals"], run.when("check")) == (4, ["1.03"])


def test_9_1_losses_of_different_impulses_do_not_add():
    run = play(FLAT_OUT, "1.05", ship="orion 2601 A")
    assert (run.ship()["shields"][0], run.when("check")) == (10, [])


@pytest.mark.parametrize(("roll", "at"), [(1, "2628"), (3, "2628"), (4, "2629"), (5, "2629")])
def test_9_2_a_push_goes_away_from_the_blow_despite_the_debt(roll, at):
    run = slam(f"1.03 roll check Red {roll}")
    ship = run.ship()
    assert (run.place(), ship["footing"], ship["tumbling"]) == (f"{at} A", True, False)
    assert ship["turn_count"] >= ship["turn_mode"]


def test_9_2_and_4_1_a_six_tumbles_it_away_from_the_next_impulse():
    run = slam("1.03 roll check Red 6", "1.20")
    assert (run.when("spin")[0], run.when("tumble-end")) == ("1.04", ["1.19"])
    assert "toward D" in run.log("tumble")[0]["text"]


def test_9_2_a_die_settles_a_tie_between_directions():
    # The wall's 5 travel toward E and the snow's 5 toward D. A breakdown's 2 internals make up the 12.
    def pushed_to(roll):
        lines = "1.00 Red energy speed 17", "1.02 roll breakdown Red 6", "1.02 roll check Red 4"
        run = play(
            *lines,
            f"1.02 roll away Red {roll}",
            ship="orion 4220 B",
            snow=stacked("4218", 9),
            worn={"het_bonuses": 0},
        )
        return run.ship()["hex"]

    assert {pushed_to(1), pushed_to(6)} == {"4220", "4120"}


def test_9_3_after_a_check_by_terrain_the_puck_lies_still():
    run = slam("1.01 Red tractor puck", "1.03 roll check Red 1", "1.10", puck="2630")
    assert (run.puck("1.02")["held_by"], run.puck("1.03")["held_by"]) == ("Red", None)
    assert (run.puck()["hex"], run.puck()["glide"]) == ("2628", None)


def test_6_2_a_failed_impact_roll_is_a_breakdown():
    lines = "1.00 Red energy speed 16", "1.02 roll breakdown Red 5"
    run = play(*lines, ship=FEDERATION, snow=stacked("2628", 6), worn={"het_bonuses": 0})
    assert (run.when("breakdown"), run.ship()["speed"]) == (["1.02"], 0)


def test_the_log_explains_a_lost_move_only_when_the_debt_is_the_pucks():
    own = play("1.00 Red energy speed 16", "1.06", snow="2628")
    towing = play("1.00 Red energy speed 16", "1.01 Red tractor puck", "1.04", snow="2627", puck="2629")
    assert own.facts("lost-move", "text") == [("",), ("",)]
    assert "what it is linked to is stuck in snow" in towing.log("lost-move")[0]["text"]
