"""One suite for every game. scripts/soak.py runs the same checks for longer."""

import random

import pytest

from conformance.players import PLAYERS
from conformance.playout import Playout
from conformance.secrecy import twin_of
from support import toy
from wardroom import games
from wardroom.squadrons.narration import _TEMPLATES

GAMES = [name for name in PLAYERS if "-" not in name]


@pytest.fixture(autouse=True)
def _toy():
    with toy.installed():
        yield


def test_every_game_has_a_player():
    assert set(GAMES) == set(games.NAMES)


@pytest.mark.parametrize(
    ("name", "seed"), [(name, seed) for name in GAMES for seed in range(5 if name == "squadrons" else 8)]
)
def test_every_promise_holds_after_every_order(name, seed):
    assert Playout(name, seed, turns=1, weighted=seed > 0).check().game.over


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(10, 26))
def test_whole_games_end_and_load(name, seed):
    playout = Playout(name, seed, turns=5, weighted=seed > 11).check(share=0.03)
    assert playout.game.over
    assert set(playout.game.winners) <= set(playout.game.seats)


@pytest.mark.parametrize("name", PLAYERS)
def test_a_seed_repeats_a_game(name):
    first, again, other = (list(Playout(name, seed, turns=2))[-1].record() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("name", GAMES)
def test_where_there_are_rivals_the_secrecy_test_changes_what_they_know(name):
    rng, changed = random.Random(0), []
    for seed in range(4):
        for game in Playout(name, seed, turns=1):
            if len(game.seats) > 1 and not game.over and not any(changed):
                seat, rival = rng.sample(game.seats, 2)
                changed.append(twin_of(rng, game, seat).view(rival) != game.view(rival))
    assert any(changed) or not changed


def test_the_weighted_player_reaches_every_rule_and_table_size_of_squadrons():
    wanted = {*_TEMPLATES, 2, 3, 4, 5, 6, "last squadron", "deck", "break-off"}
    wanted.remove("resign")  # it is never among the legal orders, and has tests of its own
    for seed in range(100, 400):
        game = list(Playout("squadrons", seed, turns=5))[-1]
        wanted -= {
            len(game.seats),
            game.view()["ending"],
            *(each["kind"] for each in game.log(game.seats[0])),
        }
        if not wanted:
            break
    assert not wanted


def test_the_weighted_player_reaches_the_rare_rules_of_the_olympics():
    wanted = {"grab", "release", "bump", "rotate", "gate", "point", "wall", "pole", "lost-move", "internal"}
    wanted |= {"repair", "accelerate", "decelerate", "quick-reverse", "impact", "breakdown", "destroyed"}
    for seed in range(100, 400):
        game = list(Playout("olympics", seed, turns=10))[-1]
        wanted -= {entry["kind"] for entry in game.log()}
        if not wanted:
            break
    assert not wanted
