"""Change only a rival's secrets, and every byte that a seat can get stays the same."""

import json
import random

import pytest

import wardroom
from support.toy import TO_THE_BID, asked, give

PROBES = ("hide 9", "bid 3", "bid 99", "guess 2", "walk", "claim", "Blue pass", "Blue auto 1", "dance")


def bytes_for(game, seat):
    """All that the seat can get, with the refusal of each order that it might try."""
    got = [game.waiting, game.scores, game.winners, repr(game), game.view(), game.log()]
    got += [game.view(seat), game.log(seat), game.log(seat, 1), game.legal(seat), game.record(seat)]
    for probe in PROBES:
        try:
            game.copy().apply(seat, probe)
        except wardroom.WardroomError as refusal:
            got.append([probe, type(refusal).__name__, str(refusal), refusal.rule])
    return json.dumps(got)


@pytest.mark.parametrize("seed", range(8))
def test_hidden_coins_sealed_answers_and_plans_do_not_show(game, seed):
    """In the twin, Blue has other coins, gives some orders through a plan, and tries other sealed answers."""
    rng = random.Random(seed)
    game, twin = wardroom.new("toy", seed=seed, vault=0), wardroom.new("toy", seed=seed, vault=5)
    while not game.over:
        assert bytes_for(game, "Red") == bytes_for(twin, "Red")
        seat = rng.choice(game.waiting)
        name, _ = asked(game, seat)
        order = other = rng.choice(game.legal(seat))
        if seat == "Blue" and len(game.waiting) > 1:
            for answer in twin.legal("Blue"):
                assert bytes_for(give(twin.copy(), f"Blue {answer}"), "Red") == bytes_for(
                    give(game.copy(), f"Blue {order}"), "Red"
                )
        if seat == "Blue" and name == "hide":
            other = rng.choice(twin.legal(seat))
        elif seat == "Blue" and order in ("bid 1", "guess 1", "claim", "walk"):
            other = "auto 1"
        game.apply(seat, order)
        twin.apply(seat, other)
    assert game.scores != twin.scores


def test_a_plan_that_has_not_acted_yet_does_not_show(game):
    give(game, *TO_THE_BID, "Blue bid 1")
    twin = give(game.copy(), "Blue auto 4", "Blue auto 7")
    assert bytes_for(game, "Red") == bytes_for(twin, "Red")
    assert bytes_for(game, "Blue") != bytes_for(twin, "Blue")


def test_the_seed_does_not_show_before_a_roll(game):
    games = [give(wardroom.new("toy", seed=seed), *TO_THE_BID, "Blue bid 1") for seed in (1, 2)]
    assert bytes_for(games[0], "Red") == bytes_for(games[1], "Red")


def test_olympic_seeds_and_energy_do_not_show():
    def skate(energy, **seeds):
        game = wardroom.new("olympics", ships=["orion 0113 B"], puck="0113", storms=False, **seeds)
        game.apply("Red", energy)
        return game

    game = skate("energy speed 31", seed=1, storm_seed=2)
    assert bytes_for(game, "Red") == bytes_for(skate("energy speed 31", seed=3, storm_seed=4), "Red")
    richer = skate("energy speed 31, tractor 1, reinforce 1=9, speed 20 from 17", seed=1, storm_seed=2)
    assert (game.view(), game.log()) == (richer.view(), richer.log())
