"""The view states what follows from the rules, so that the page need not work it out."""

import pytest

import wardroom
from wardroom import bots


def skating(start, energy="energy speed 20"):
    game = wardroom.new("olympics", 1, ships=[f"Red orion {start}"], storms=False, ice=False)
    game.apply("Red", energy)
    return game


def test_a_ship_can_turn_just_when_its_count_of_hexes_to_go_is_down_to_nothing():
    game = skating("0113 B")
    game.apply("Red", "route ahead, right")
    to_go = []
    while len(to_go) < 5:
        view = game.view("Red")
        if view["question"]["name"] == "move" and "ahead" in game.legal("Red"):
            to_go.append(view["units"]["Red"]["can_turn_in"])
            assert ("left" in game.legal("Red")) == (to_go[-1] == 0)
        game.apply("Red", view["question"]["default"])
    assert to_go == [3, 2, 1, 0, 0]


@pytest.mark.parametrize(("power", "boxes"), [("full", None), ("minimum", [5] * 6), ("off", [0] * 6)])
def test_the_owner_sees_which_shield_boxes_have_power(power, boxes):
    view = skating("0113 B", f"energy speed 20, shields {power}").view("Red")
    assert view["own"]["Red"]["shield_power"] == power
    assert view["own"]["Red"]["shields_up"] == (boxes or view["units"]["Red"]["shields"])


def test_a_ship_is_by_the_wall_until_it_has_left_the_edge():
    game = skating("0113 B")
    assert game.view("Red")["own"]["Red"]["by_wall"]
    game.apply("Red", "route ahead")
    assert not game.view("Red")["own"]["Red"]["by_wall"]


def test_the_log_names_each_gate_passed_and_the_view_says_whose_count_is_enough():
    game = wardroom.new("olympics", 1, ships=["orion"], turns=2)
    bot, gates, verdicts = bots.make("olympics", "greedy", 1), 0, set()
    while not game.over:
        game.apply("Red", bot.choose(game.view("Red"), game.legal("Red")))
        view = game.view("Red")
        events = {event["id"]: event for event in view["rink"]["events"]}
        for name, progress in view["progress"].items():
            if "counts" in progress:
                is_enough = progress["counts"]["Red"] >= events[name]["least"]
                assert progress["enough"] == (["Red"] if is_enough else [])
                verdicts.add(is_enough)
    for entry in game.log("Red"):
        if entry["kind"] == "gate":
            top, foot = events[entry["event"]]["gates"][entry["gate"]]
            assert top <= entry["hex"] <= foot
            gates += 1
    assert gates
    assert verdicts == {True, False}
