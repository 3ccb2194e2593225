"""TACs from reserve warp (C5.221), the free turn (C5.13), and their place in the impulse (C1.313)."""

import pytest

import wardroom
from support.skating import FEDERATION, assert_refused, contact, play, refusal

DRY = {"ship": "federation 2620 A", "ice": "off"}


def test_reserve_warp_buys_tacs_on_the_usual_schedule():
    lines = "1.00 Red energy speed 0, reserve 4", "1.02 Red tac left"
    run = play(*lines, "1.08 Red tac left", **DRY)
    assert (run.ship()["facing"], run.own["reserve_warp"]) == ("E", "2")
    assert_refused(*lines, "1.07 Red tac left", rule="tacs", saying="is earned", **DRY)
    assert_refused(*lines, rules=1, rule="tacs", saying="no energy", **DRY)


def test_a_turn_has_four_warp_tacs_in_all():
    four = [f"1.{impulse:02} Red tac left" for impulse in (2, 8, 16, 24)]
    energy = "1.00 Red energy speed 0, tac 2, reserve 4"
    assert play(energy, *four, **DRY).own["reserve_warp"] == "2"
    assert_refused(energy, *four, "1.32 Red tac left", rule="tacs", saying="is earned", **DRY)


def test_what_is_paid_for_goes_before_reserve_warp():
    own = play("1.00 Red energy speed 0, tac impulse, reserve 1", "1.02 Red tac left", **DRY).own
    assert (own["tacs"], own["reserve_warp"]) == (0, "1")


def test_the_first_tac_after_an_emergency_stop_on_21_comes_on_25():
    lines = "1.00 Red energy speed 8, tac 1, reserve 1", "1.19 Red decelerate"
    assert play(*lines, "1.25 Red tac right", **DRY).ship()["facing"] == "B"
    assert_refused(*lines, "1.24 Red tac right", rule="tacs", saying="must wait", **DRY)
    assert_refused(*lines, "1.25 Red tac right", rules=1, rule="tacs", saying="must wait", **DRY)


def test_a_ship_that_lay_still_turns_for_nothing_on_impulse_32():
    lines = "1.00 Red energy speed 0, reserve 1", "1.32 Red tac right"
    run = play(*lines, **DRY)
    assert (run.place("1.32"), run.own["batteries"]) == ("2620 B", "4")
    assert_refused("1.31 Red tac right", rule="tacs", saying="no energy", **DRY)
    assert_refused("1.32 Red tac right", rules=1, rule="tacs", saying="no energy", **DRY)


def test_a_route_can_coast_to_the_free_turn_and_spare_the_reserve():
    game = play("1.00 Red energy speed 0, reserve 1", "1.02 waiting move Red", **DRY).game
    assert game.view("Red")["own"]["Red"]["free_turn"]
    game.apply("Red", "route coast, tac left")
    view = game.view("Red")
    assert (view["turn"], view["units"]["Red"]["facing"], view["own"]["Red"]["batteries"]) == (2, "F", "4")
    assert "1.32 Red tac left" in game.record()


def test_the_free_turn_takes_the_ice_roll():
    run = play("1.32 Red tac right", "1.32 roll ice Red 4")
    assert (run.place(), run.when("slide")) == ("2630 A", ["1.32"])


@pytest.mark.parametrize(
    "lines",
    [
        ["1.00 Red energy speed 0, het 1"],
        ["1.00 Red energy speed 0, het part 1"],
        ["1.00 Red energy speed 4, speed 0 from 4"],
        ["1.00 Red energy speed 0, tac impulse", "1.02 Red tac left"],
        ["1.00 Red energy speed 0, reserve 1", "1.02 Red tac left"],
        ["1.00 Red energy speed 0, reserve 4", "1.07 Red accelerate 4", "1.10 Red decelerate"],
    ],
)
def test_no_free_turn_after_paying_for_movement_or_moving(lines):
    assert_refused(*lines, "1.32 Red tac right", rule="tacs", saying="no energy", **DRY)


def test_no_free_turn_while_recovering_from_a_breakdown():
    assert_refused("1.32 Red tac right", rule="tacs", saying="breakdown", worn={"last_breakdown": 16}, **DRY)


PAIR = "federation 2620 A, orion 2610 D"
STILL_AND_MOVING = "1.00 Red energy speed 0, tac 1", "1.00 Blue energy speed 16"


@pytest.mark.parametrize(("rules", "order"), [(1, ["Red", "Blue"]), (2, ["Blue", "Red"])])
def test_a_tac_is_made_after_the_other_units_move(rules, order):
    run = contact(PAIR, *STILL_AND_MOVING, "1.02 Red tac left", ice="off", rules=rules)
    assert [unit for (unit,) in run.facts("move", "unit")] == order


def test_a_tac_comes_between_a_seekers_move_and_its_strike():
    ships = "federation 2620 A, kzinti 2618 D"
    lines = "1.00 Red energy speed 0, tac 1", "1.01 Blue launch drone at Red"
    [moment] = contact(ships, *lines, "1.08", ice="off").when("seeker-hit")
    run = contact(ships, *lines, f"{moment} Red tac left", ice="off")
    story = [(entry["kind"], entry.get("unit")) for entry in run.game.log("Red")]
    turned = story.index(("maneuver", "Red"))
    assert story[turned - 1] == ("move", "Blue.s1")
    assert run.facts("damage", "shield") == [(2,)]


def test_with_tac_later_the_ship_chooses_when_it_has_seen_the_others_move():
    lines = *STILL_AND_MOVING, "1.02 Red tac later", "1.02 Blue ahead"
    game = contact(PAIR, *lines, "1.02 waiting move Red", ice="off").game
    assert game.view("Red")["units"]["Blue"]["hex"] == "2611"
    assert game.legal("Red") == ["pass", "tac left", "tac right"]
    with pytest.raises(wardroom.IllegalOrder, match="can only"):
        game.apply("Red", "het D")
    game.apply("Red", "tac right")
    assert game.view("Red")["units"]["Red"]["facing"] == "B"
    assert wardroom.load(game.record()).view("Red") == game.view("Red")


def test_a_route_does_not_pass_a_tac_that_was_put_off():
    game = contact(PAIR, *STILL_AND_MOVING, "1.02 waiting move Red", ice="off").game
    game.apply("Red", "route tac later, coast")
    game.apply("Blue", "ahead")
    assert game.legal("Red") == ["pass", "tac left", "tac right"]
    game.apply("Red", "route coast")
    assert game.waiting == ["Blue"]


def test_a_tac_that_is_put_off_and_not_made_costs_nothing():
    run = contact(PAIR, *STILL_AND_MOVING, "1.02 Red tac later", "1.03", ice="off")
    assert (run.ship()["facing"], run.own["tacs"]) == ("A", 1)


def test_there_is_nothing_to_wait_for_alone_or_under_version_1():
    assert "at once" in refusal(PAIR, *STILL_AND_MOVING, "1.02 Red tac later", rules=1)
    assert_refused(STILL_AND_MOVING[0], "1.02 Red tac later", rule="tacs", saying="at once", ship=FEDERATION)
