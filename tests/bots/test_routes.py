"""`wardroom.bots.routes` is held to a walk of the engine that knows nothing of the search."""

import json
import random
import runpy
from pathlib import Path

import pytest

import wardroom
from support.skating import both_versions
from wardroom import bots
from wardroom.core.chance import Dice
from wardroom.core.search import Lookahead
from wardroom.olympics.board.chart import MOVES_ON
from wardroom.olympics.board.hexes import around, label
from wardroom.olympics.movement.maneuvers import maneuvers
from wardroom.olympics.movement.step import attempt
from wardroom.olympics.view.imagine import imagine

EXAMPLE = Path(__file__).parents[2] / "examples" / "skating_bot.py"
PLOTS = [
    "speed 8",
    "speed 6, het 1",
    "speed 5, het 2",
    "speed 10, speed 5 from 17",
    "speed 6 reverse",
    "speed 4, speed 0 from 9, speed 8 from 17",
    "speed 4, speed 8 reverse from 12",
    "speed 24, speed 12 from 27, het 1",
    "speed 31",
]
MOST_MOVES = 7
"""A walk of the whole game grows too fast for more, so a faster ship is looked at late in its turn."""
STEERING = ("ahead", "left", "right", "slip", "het")


@pytest.fixture
def dice_that_hold(monkeypatch):
    """The log still tells of each roll, and of the least that would have failed."""
    fair = Dice.throw

    def throw(dice, turn, impulse, kind, unit, sides):
        return 1 if kind in ("ice", "breakdown") else fair(dice, turn, impulse, kind, unit, sides)

    monkeypatch.setattr(Dice, "throw", throw)


def position(seed, rules):
    pick = random.Random(seed)
    at = pick.choice([1007, 1422, 516, 3205, 303, 4028, 2015])
    ships = [f"Red {pick.choice(['orion', 'federation'])} {label(at)} {pick.choice('ABCDEF')}"]
    game = wardroom.new(
        "olympics",
        ships=ships + (["Blue gorn 2230 A"] if seed % 4 == 3 else []),
        puck=label(pick.choice(sorted(around(at, 2)))),
        snow=[label(pick.choice(sorted(around(at, 5) - around(at, 2)))) for _ in range(2)],
        setup="free",
        storms=False,
        ice=seed % 5 > 0,
        rules=rules,
    )
    game.apply("Red", f"energy {PLOTS[seed % len(PLOTS)]}, tractor 2")
    if "Blue" in game.seats:
        game.apply("Red", "orders none")
        game.apply("Blue", "energy speed 0")
    while to_red(game).view("Red")["own"]["Red"]["moves_left"] > MOST_MOVES or game.view()["impulse"] < 2:
        legal = game.legal("Red")
        turns = "right" in legal and game.view()["units"]["Red"]["footing"]
        game.apply("Red", "tractor puck" if "tractor puck" in legal else "right" if turns else legal[0])
    return game


def to_red(game):
    while "Red" not in game.waiting:
        game.apply("Blue", "pass")
    return game


def could_have_failed(game):
    log = game.state.log
    return any(
        entry.kind == "ice" or (entry.kind == "strain" and entry.facts["fails_on"] <= 6) for entry in log
    )


def imagined(game):
    return Lookahead(*imagine(game.view("Red"), 0))


def walk(game):
    """Every hex in which a safe move can end, by trying each legal one in every position."""
    frontier, reached = [imagined(game)], set()
    while frontier:
        grown = {}
        for before in frontier:
            while before.state.turn == 1 and before.decision.default != "ahead":
                before.apply(before.waiting[0], "pass")
            for order in before.legal("Red") if before.state.turn == 1 else ():
                if order.verb not in STEERING:
                    continue
                after = before.copy()
                after.state.log.clear()
                after.apply("Red", order)
                if not could_have_failed(after):
                    ship, puck = after.state.ships["Red"], after.state.puck
                    reached.add(label(ship.hex))
                    modes = ship.motion.turn_count, ship.motion.can_slip, ship.motion.footing
                    held = puck.held_by and puck.motion.debt + 1
                    het = ship.power.hets, ship.helm.het_bonuses, ship.power.hets and ship.helm.last_het
                    grown[ship.hex, ship.facing, modes, ship.motion.debt, held, het] = after
        frontier = list(grown.values())
    return reached


def check(game, route):
    """Play the route in the real game, and give the events that it has then won."""
    game, start = Lookahead(game._rules, game._state.copy()), len(game.log("Red"))
    game.apply("Red", route["order"])
    while game.view("Red")["plans"].get("Red", {}).get("route"):
        game.apply("Blue", "pass")
    ship = game.view("Red")["units"]["Red"]
    assert (ship["hex"], ship["facing"]) == (route["hex"], route["facing"])
    log = game.log("Red", start)
    assert not could_have_failed(game)
    moves = [entry for entry in log if entry["kind"] in ("move", "lost-move") and entry["unit"] == "Red"]
    assert moves[-1]["impulse"] == route["impulse"]
    assert (
        sum(entry["amount"] for entry in log if entry["kind"] in ("wall", "pole", "impact"))
        == route["damage"]
    )
    won = {entry["event"] for entry in log if entry["kind"] == "point"}
    return won | secured(game.view("Red"))


def secured(view):
    least = {"figure-skating": 3, "ski-jumping": 6}
    return {event for event in least if view["progress"][event]["counts"].get("Red", 0) >= least[event]}


@both_versions
@pytest.mark.parametrize("seed", range(18))
def test_no_hex_of_safe_play_is_missed_and_each_route_does_what_it_says(seed, rules, dice_that_hold):
    game = position(seed, rules)
    view = json.loads(json.dumps(game.view("Red")))
    routes = bots.routes(view)
    steered = {route["hex"] for route in routes if "release" not in route["order"]}
    assert steered == walk(game) != set()
    eventful = [route for route in routes if route["points"] or route["damage"] or "het" in route["order"]]
    pick = random.Random(seed)
    for route in pick.sample(routes, min(6, len(routes))) + pick.sample(eventful, min(6, len(eventful))):
        assert check(game, route) - secured(view) == set(route["points"])


def lone_ship(ship, energy, **options):
    game = wardroom.new(
        "olympics", ships=[ship], **{"puck": "4230", "setup": "free", "storms": False} | options
    )
    game.apply("Red", f"energy {energy}")
    return game


def walk_at_a_steady_speed(game):
    """As `walk`, for a whole fast turn. It moves the ship alone, and goes on from a position only once.

    That misses nothing while the speed stays the same and there is no HET to wait for.
    """
    rink = imagined(game).state
    fresh = rink.ships["Red"]
    frontier, seen = [fresh], set()
    for rink.impulse in (impulse for impulse in range(2, 33) if MOVES_ON[fresh.speed][impulse]):
        grown = []
        for before in frontier:
            for order in maneuvers(rink, before):
                if order == "ahead" or (order != "tumble" and before.motion.footing):
                    ship = before.copy()
                    attempt(rink, ship, order)
                    motion = ship.motion
                    modes = min(motion.turn_count, ship.turn_mode), motion.can_slip, motion.footing
                    if (position := (ship.hex, ship.facing, modes, motion.debt)) not in seen:
                        seen.add(position)
                        grown.append(ship)
            rink.log.clear()
            rink.pending.clear()
        frontier = grown
    return {label(at) for at, *_ in seen}


@pytest.mark.parametrize(
    ("ship", "speed", "rules"),
    [("orion 4216 E", 31, 2), ("federation 0505 C", 27, 2), ("gorn 2028 F", 24, 1)],
)
def test_no_hex_of_a_whole_fast_turn_is_missed(ship, speed, rules, dice_that_hold):
    game = lone_ship(
        ship, f"speed {speed}, tractor 1", puck=ship.split()[1], snow=["1208", "3020"], rules=rules
    )
    routes = bots.routes(game.view("Red"))
    assert {route["hex"] for route in routes} == walk_at_a_steady_speed(game)
    assert len(routes) > 500
    for route in random.Random(speed).sample(routes, 12):
        assert check(game, route) == set(route["points"])


@pytest.mark.parametrize(
    ("energy", "farthest_back"),
    [
        ("speed 0, speed 8 from 17, het 1", "2019"),
        ("speed 0, speed 8 from 17, tac 3", "2019"),
        ("speed 4, speed 0 from 9, speed 8 from 17, het 1", "2020"),
    ],
)
def test_a_ship_that_halts_may_turn_round_and_its_routes_do_what_they_say(energy, farthest_back):
    game = lone_ship("orion 2015 A", energy, ice=False)
    routes = bots.routes(game.view("Red"))
    assert farthest_back in {route["hex"] for route in routes}
    for route in routes:
        check(game, route)


def test_long_routes_with_two_hets_do_what_they_say(dice_that_hold):
    game = lone_ship(
        "orion 0113 B", "speed 26, speed 31 from 11, double, het 2, tractor 1", puck="0113", snow=["1208"]
    )
    game.apply("Red", "tractor puck")
    routes = bots.routes(game.view("Red"))
    for points in {tuple(route["points"]) for route in routes}:
        route = next(route for route in routes if tuple(route["points"]) == points)
        assert check(game, route) == set(points)
    assert any("hockey" in route["points"] for route in routes)


def test_a_het_that_could_fail_is_left_out():
    game = lone_ship("federation 2028 A", "speed 12, het 2")
    assert max(route["order"].count("het") for route in bots.routes(game.view("Red"))) == 1


def test_it_puts_down_a_puck_that_would_stick_in_snow(dice_that_hold):
    game = lone_ship("orion 2020 A", "speed 8, tractor 3", puck="2320", snow=["2317", "2317"])
    game.apply("Red", "tractor puck")
    (far,) = (route for route in bots.routes(game.view("Red")) if route["hex"] == "2012")
    assert far["order"] == "route release puck A 0, ahead 8"
    check(game, far)


def test_a_shuttle_gets_no_route_on_which_the_wall_destroys_it():
    game = wardroom.new(
        "olympics", ships=["Red federation 0127 E", "Blue gorn 4202 A"], setup="free", storms=False
    )
    for seat in game.seats:
        game.apply(seat, "energy speed 0")
    while (question := to_red(game).view("Red")["question"])["unit"] == "Red":
        launches = [order for order in game.legal("Red") if order.startswith("launch shuttle")]
        game.apply(
            "Red", "launch shuttle E 6" if launches and "Red.s1" not in game.view()["units"] else "pass"
        )
    assert question["unit"] == "Red.s1"
    assert {route["damage"] for route in bots.routes(game.view("Red"))} == {5}


def test_a_view_with_no_routes_is_refused():
    skating = wardroom.new("olympics", ships=["orion 0113 B"])
    for view, complaint in [
        (skating.view("Red"), "after energy"),
        (lone_ship("orion 0113 B", "speed 9").view(), "while the seat is asked"),
        (wardroom.new("squadrons").view("Red"), "no routes in Squadrons"),
        ({"game": "olympics"}, "not a whole view"),
    ]:
        with pytest.raises(wardroom.WardroomError, match=complaint):
            bots.routes(view)


def test_the_example_bot_is_short_and_scores():
    assert len(EXAMPLE.read_text("utf-8").splitlines()) <= 30
    bot, scores = runpy.run_path(str(EXAMPLE))["Skater"](), []
    for seed in (1, 2, 3):
        game = wardroom.new("olympics", ships=["orion"], seed=seed)
        while not game.over:
            game.apply("Red", bot.choose(game.view("Red"), game.legal("Red")))
        scores.append(game.scores["Red"])
    assert sum(scores) / len(scores) >= 7
