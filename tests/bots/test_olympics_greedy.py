"""The Olympics' greedy, and how often a player who plots as it does is asked."""

import json
import random
import runpy
from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

import wardroom
from conformance.secrecy import twin_of
from support.skating import record
from wardroom import bots
from wardroom.bots.batch import play

FLEET = ["orion", "federation", "klingon", "kzinti"]
GREEDY = bots.make("olympics", "greedy")


def order_of(game, seat, bot=GREEDY):
    return bot.choose(json.loads(json.dumps(game.view(seat))), game.legal(seat))


def kinds(game, unit=None):
    return Counter(entry["kind"] for entry in game.log() if unit in (None, entry.get("unit")))


def against_a_statue(red, blue, *lines, **settings):
    """Blue gives the default to everything after these lines."""
    game = wardroom.load(record(*lines, ship=f"Red {red}\nship: Blue {blue}", seed=1, turns=1, **settings))
    while not game.over:
        seat = game.waiting[0]
        game.apply(seat, order_of(game, seat) if seat == "Red" else game.view(seat)["question"]["default"])
    return game


@pytest.mark.parametrize(("seed", "ship"), list(enumerate(FLEET)))
def test_it_scores_in_solitaire_and_keeps_off_the_wall(seed, ship):
    game = wardroom.new("olympics", ships=[ship], seed=seed)
    play(game, {"Red": GREEDY})
    assert game.scores["Red"] >= 5
    assert "hockey" in {point["event"] for point in game.view()["points"]}
    assert kinds(game)["wall"] == 0


def against_random(seed, rules):
    game = wardroom.new("olympics", ships=[FLEET[seed], FLEET[seed - 1]], turns=3, seed=seed, rules=rules)
    play(game, {"Red": GREEDY, "Blue": bots.make("olympics", "random")})
    return game.scores["Red"], game.scores["Blue"]


@pytest.mark.parametrize("seed", range(4))
def test_it_beats_random(seed):
    own, randoms = against_random(seed, rules=1)
    assert own > randoms


def test_under_version_2_it_never_trails_random_and_scores_twice_as_much():
    """A ship that tumbles all game can win figure skating in each of three turns, and so draw level."""
    scores = [against_random(seed, rules=2) for seed in range(4)]
    assert all(own >= randoms for own, randoms in scores)
    assert sum(own for own, _ in scores) >= 2 * sum(randoms for _, randoms in scores)


def test_it_fetches_the_puck_and_carries_it_through_a_net():
    game = against_a_statue("orion 2010 B", "orion 0130 A", puck="2408")
    assert ("Red", "hockey") in {(point["seat"], point["event"]) for point in game.view()["points"]}


def test_it_outbids_a_carrier_for_the_puck():
    lines = [
        "1.00 Red energy speed 0, tractor 9",
        "1.00 Blue energy speed 0, tractor 3",
        "1.01 Blue tractor puck",
    ]
    game = against_a_statue("orion 2222 D", "orion 2218 D", *lines, puck="2221", tiebreak="shared")
    assert (kinds(game)["auction"], game.view()["units"]["puck"]["held_by"]) == (1, "Red")


@pytest.mark.parametrize(("blue", "fires"), [("orion 2217 A", True), ("orion 2205 A", False)])
def test_it_fires_only_when_a_check_is_likely(blue, fires):
    game = against_a_statue("federation 2220 A", blue, "1.00 Red energy speed 0", tiebreak="shared")
    assert bool(kinds(game, "Red")["fire"]) == bool(kinds(game, "Blue")["check"]) == fires


def test_it_launches_drones_and_shoots_them_down():
    attack = against_a_statue("kzinti 2220 A", "orion 2213 D", "1.00 Red energy speed 0", tiebreak="shared")
    assert kinds(attack)["launch"] >= 4
    lines = ["1.00 Red energy speed 0", "1.01 Blue launch drone at Red"]
    defence = against_a_statue("orion 2220 A", "kzinti 2210 D", *lines, tiebreak="shared")
    assert (kinds(defence)["seeker-gone"], kinds(defence)["seeker-hit"]) == (1, 0)


@pytest.mark.parametrize("ship", FLEET)
def test_it_hunts_its_rival_down_in_a_tie_break(ship):
    game = against_a_statue(f"{ship} 1010 A", "orion 2420 A", "1.00 Red energy speed 0", "1.32")
    assert kinds(game)["gloves"]
    assert game.winners == ["Red"]


@pytest.mark.parametrize("seed", range(6))
def test_it_takes_over_any_position_with_legal_orders_that_owe_nothing_to_secrets(seed):
    pick = random.Random(seed)
    spots = pick.sample(["2015", "2115", "2017", "2316", "1814"], 2 + seed % 3)
    ships = [f"{pick.choice(FLEET)} {at} {pick.choice('ABCDEF')}" for at in spots]
    if seed % 3 == 1:
        ships[-1] = f"Mate {ships[-1]} seat Red"
    game = wardroom.new("olympics", ships=ships, puck="2116", setup="free", turns=2, periods=2, seed=seed)
    compared = 0
    while not game.over:
        seat = pick.choice(game.waiting)
        if pick.random() < 0.4:
            game.apply(seat, pick.choice(game.legal(seat)))
            continue
        order = order_of(game, seat)
        if pick.random() < 0.25:
            assert order_of(twin_of(pick, game, seat), seat, bots.make("olympics", "greedy", 99)) == order
            compared += 1
        game.apply(seat, order)
    assert compared


def test_with_default_standing_orders_a_seat_of_four_gives_at_most_8_orders_a_turn():
    measure = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "interruptions.py"))
    for seed, player in enumerate(("resumes", "fights")):
        seats = measure["orders_a_turn"](measure[player], [seed])
        assert 2 < mean(seat.among_people for seat in seats) <= 8
        assert max(seat.against_bots for seat in seats) <= 8
