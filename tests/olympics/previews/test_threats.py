"""What a player is told of a seeker that chases them is what the engine then does."""

import random
import re

import pytest

import wardroom
from support.skating import record
from wardroom.games import definition
from wardroom.olympics.board.hexes import SIDES
from wardroom.olympics.state import Link

PLASMA, DRONE = ("gorn", "launch plasma-s at Red"), ("kzinti", "launch drone at Red")


def threats(game):
    return definition("olympics").previews["shots"](game.view("Red"), {})["threats"]


def go_on(game):
    seat = game.waiting[0]
    game.apply(seat, game.view(seat)["question"]["default"])


def launched(
    attack, red="federation 2620 A", speed=0, route="route coast", impulse=1, energy="speed 0", **settings
):
    """Red is asked on every impulse, and shoots at nothing."""
    kind, order = attack
    lines = [f"1.00 Red energy speed {speed}", f"1.00 Gold energy {energy}"]
    ships = f"Red {red}\nship: Gold {kind} 2608 D"
    game = wardroom.load(record(*lines, ship=ships, ice="off", **settings))
    game.apply("Red", "orders wake always, wake launch")
    while game.view()["impulse"] < impulse:
        go_on(game)
    while (game.view("Gold")["question"] or {}).get("name") != "activity":
        go_on(game)
    game.apply("Gold", order)
    while "Red" not in game.waiting or "Gold.s1" not in game.view()["units"]:
        go_on(game)
    if route:
        game.apply("Red", route)
    return game


def now(game):
    return game.view()["turn"] * 32 + game.view()["impulse"]


def play_out(game):
    """Each forecast with its moment, and the hit if one comes. Red keeps to its route."""
    told = []
    while "Gold.s1" in game.view()["units"]:
        if "Red" in game.waiting and game.view()["impulse"]:
            told.append((now(game), threats(game)["Gold.s1"]))
            if steps := game.view("Red")["own"]["Red"].get("route"):
                game.apply("Red", f"route {', '.join(steps['steps'])}")
                continue
        go_on(game)
    return told, next((entry for entry in game.log() if entry["kind"] == "seeker-hit"), None)


@pytest.mark.parametrize("seed", range(12))
def test_each_forecast_of_a_chase_comes_true(seed):
    chance = random.Random(seed)
    red = f"federation {chance.randint(23, 29)}{chance.randint(15, 19)} {chance.choice('ABF')}"
    route = chance.choice(["route coast", "route ahead 3, left, coast", "route ahead 3, slip right, coast"])
    game = launched(chance.choice([PLASMA, DRONE]), red, chance.randint(6, 12), route, chance.choice([1, 5]))
    told, hit = play_out(game)
    assert len(told) > 2
    for moment, sentence in told:
        if not hit or hit["turn"] * 32 + hit["impulse"] > moment + 32:
            assert "will not catch you" in sentence
            continue
        warhead, weakened, side, impulses = re.fullmatch(
            r"Gold's .+, warhead (\d+)(?: \((\d+) by then\))?, hits your (.+) shield "
            r"(?:in (\d+) impulses?|on this impulse) if you carry on\.",
            sentence,
        ).groups()
        assert (int(weakened or warhead), side) == (hit["amount"], SIDES[hit["shield"] - 1])
        assert moment + int(impulses or 0) == hit["turn"] * 32 + hit["impulse"]


def test_a_forecast_runs_on_into_the_next_turn():
    told, hit = play_out(launched(DRONE, impulse=28))
    moment, sentence = told[0]
    assert hit["turn"] == 2
    assert f"front shield in {64 + hit['impulse'] - moment} impulses" in sentence


def test_a_seeker_that_cannot_catch_up_is_said_not_to():
    told, hit = play_out(launched(DRONE, "federation 2618 C", speed=16))
    assert hit is None or hit["turn"] > 1
    assert told[0][1].endswith("hexes away, and will not catch you within a turn if you carry on.")


def test_of_seekers_that_will_not_catch_up_the_heavier_is_told_of_first():
    lines = ["1.00 Red energy speed 16", "1.00 Gold energy speed 0"]
    game = wardroom.load(record(*lines, ship="Red federation 2618 C\nship: Gold kzinti 2608 D", ice="off"))
    game.apply("Gold", "route launch shuttle at Red, launch drone at Red, coast")
    game.apply("Red", "route coast")
    drone, shuttle = game.view("Red")["own"]["Red"]["woken"]
    assert drone.startswith("Gold's drone, warhead 12, is 10 hexes away")
    assert shuttle.startswith("Gold's shuttle is 10 hexes away")


def test_a_pseudo_torpedo_is_told_of_as_the_real_one():
    real, _ = play_out(launched(PLASMA))
    fake, _ = play_out(launched(("gorn", "launch plasma-s at Red pseudo")))
    assert fake == real
    assert "Gold's plasma-S, warhead 30 (22 by then), hits your front shield" in real[0][1]


def test_an_enveloping_torpedo_is_said_to_hit_every_shield():
    told, hit = play_out(launched(PLASMA, energy="arm plasma-s 2 enveloping"))
    assert f"({hit['amount']} by then), hits every shield in" in told[0][1]


def test_a_shuttle_is_said_to_reach_its_target_whatever_it_carries():
    near = {"red": "federation 2610 A", "energy": "suicide 3"}
    told, hit = play_out(launched(("gorn", "launch suicide at Red"), **near))
    moment, sentence = told[0]
    impulses = 32 * hit["turn"] + hit["impulse"] - moment
    assert sentence == f"Gold's shuttle reaches you in {impulses} impulses if you carry on."
    empty, armed = (
        threats(launched(("gorn", f"launch {kind} at Red"), route=None, **near))
        for kind in ("shuttle", "suicide")
    )
    assert empty == armed


@pytest.mark.parametrize("upset", ["Red", "Gold.s1", "link"])
def test_nothing_is_foretold_that_a_tumble_or_a_tow_leaves_open(upset):
    game = launched(DRONE, route=None)
    rink = game._state
    if upset == "link":
        rink.links = (Link("Gold", "Red", grip=1),)
    else:
        rink.ship_or_seeker(upset).motion.tumble_end = rink.now + 3
    assert game.view("Red")["own"]["Red"]["woken"] == ["Gold's drone, warhead 12, is 12 hexes away."]


def test_a_rivals_secret_course_does_not_change_the_forecast():
    games = [launched(DRONE, "federation 3018 A", route=None) for _ in range(2)]
    for game, waypoint in zip(games, [3014, 2616], strict=True):
        game._state.seekers["Gold.s1"].course = (waypoint,)
    assert games[0].view("Red")["own"] == games[1].view("Red")["own"]
    for game in games:
        game.apply("Red", "route coast")
    assert {play_out(game)[1]["shield"] for game in games} == {1, 6}


def test_looking_ahead_changes_nothing():
    game = launched(DRONE, speed=10, route=None)
    before = game.record(), game.view(), game.log()
    assert game.view("Red")["own"]["Red"]["woken"] == [threats(game)["Gold.s1"]]
    assert (game.record(), game.view(), game.log()) == before
