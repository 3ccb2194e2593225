"""The bots in Pursuit: the admiral's model agrees with the engine, and it moves, holds and explains for a reason."""

import random
import subprocess
import sys
from pathlib import Path

import pytest

import wardroom
from support.coach_jobs import finish
from wardroom import bots
from wardroom.bots.batch import play
from wardroom.bots.estimates import share_of_win
from wardroom.bots.squadrons.advising import advise, chances
from wardroom.bots.squadrons.habits import preferences
from wardroom.bots.squadrons.pursuit import judge, network
from wardroom.bots.squadrons.pursuit.duel import ENDED, OVER, duel_of
from wardroom.bots.squadrons.review import review
from wardroom.core.orders import PASS
from wardroom.core.search import Lookahead


def new(seed=0, **options):
    return wardroom.new("squadrons", seed=seed, edition="pursuit", **options)


def hint(game):
    seat = game.waiting[0]
    return advise(game.view(seat), game.legal(seat), effort=600)


def decisions(seeds, **options):
    """The game before each order of the admiral's, who gives a random one now and then."""
    for seed in seeds:
        game, dice = new(seed, **options), random.Random(seed)
        while not game.over:
            seat = game.waiting[0]
            best = judge.rate_orders(game._state)[0].order
            order = dice.choice(game.legal(seat)) if dice.random() < 0.3 else best
            yield game, seat, order
            game.apply(seat, order)


@pytest.mark.parametrize("options", [{}, {"battle": "river-plate"}, {"tough_ships": True}])
def test_the_admirals_model_of_an_order_agrees_with_the_engine(options):
    verbs = set()
    for game, seat, order in decisions(range(8), **options):
        battle = game._state
        assert {option.order for option in judge.rate_orders(battle)} <= set(game.legal(seat))
        foreseen = judge.after_order(battle, duel_of(battle, seat), order)
        real = Lookahead(game._rules, battle.copy())
        real.answer(seat, order)
        if real.state.attack:
            real.answer(real.decision.units[0], PASS)
        for guess, side in zip(foreseen.sides, duel_of(real.state, seat).sides, strict=True):
            assert (guess.hand, guess.posture) == (side.hand, side.posture)
            assert [ship.hits for ship in guess.ships] == [ship.hits for ship in side.ships]
            for model, ship in zip(guess.ships, side.ships, strict=True):
                assert model.plunging or (model.afloat, model.fires) == (ship.afloat, ship.fires)
        real.run()
        if foreseen.phase == OVER:
            assert real.over
        elif foreseen.phase == ENDED and not real.over:
            player = foreseen.sides[foreseen.player]
            assert len(real.state.hands[battle.player]) == player.hand_size + player.to_draw
            assert list(real.state.long_turns.values()) == [side.long_turns for side in foreseen.sides]
        verbs.add(order.verb)
    assert verbs >= {"salvo", "torpedo", "react", "move", "discard", "pass"}


def test_each_bot_gives_the_same_order_from_its_view_as_from_the_whole_game():
    """So neither reads a secret, and the benchmark may skip the view."""
    for game, seat, _ in decisions(range(3)):
        view, legal = game.view(seat), game.legal(seat)
        best = judge.rate_orders(game._state)[0]
        assert bots.make("squadrons", "admiral").choose(view, legal) == best.order
        assert chances(view, best.order, 2) == [pytest.approx(best.chance, abs=1e-4)]
        assert bots.make("squadrons", "greedy").choose(view, legal) == next(preferences(game._state))


def test_it_closes_with_a_strong_hand_and_says_why():
    advice = hint(new(hands=["Red 16in-4 14in-4 6in-4 smoke dud"]))
    assert advice.order == "move close with smoke"
    assert advice.reason.startswith(
        "At close range your hand can do 24 hits, against 12 here, and Blue holds 6 cards. Holding your course,"
    )


def test_it_opens_the_range_with_a_weak_hand():
    assert hint(new(hands=["Red 6in-2 6in-2 evade evade reinforcement"])).order == "move long with evade"


def test_it_lets_a_rival_close_on_its_own_broadside():
    game = new(hands=["Red evade", "Blue 6in-4 6in-4 16in-4 torpedo-5 torpedo-5 evade"])
    game.apply("Red", "move close with evade")
    assert hint(game).order == "pass"


def test_it_does_not_break_off_on_level_points():
    game = new(hands=["Red evade"])
    for order in ("move long with evade", *["pass"] * 6):
        game.apply(game.waiting[0], order)
    view, legal = game.view("Red"), game.legal("Red")
    assert chances(view, legal[legal.index("break off")], 2) == [0]
    assert hint(game).order != "break off"


def test_a_review_blames_a_break_off_that_throws_the_game_away():
    game = new(hands=["Red evade"])
    for order in ("move long with evade", *["pass"] * 6, "break off"):
        game.apply(game.waiting[0], order)
    report = finish(review(game, "Red"))
    assert (report["result"], report["costly"][0]["played"]) == (0, "Break off")


def test_its_hints_give_each_kind_of_reason_to_move_or_hold():
    reasons = " ".join(hint(game).reason for game, _, _ in decisions(range(6)))
    for words in (
        "Save up",
        "You lead by",
        "of those that hit sink",
        "is not replaced",
        "change of heading instead",
    ):
        assert words in reasons


def test_it_beats_greedy():
    wins = 0
    for seed in range(40):
        game = new(seed)
        own = game.seats[seed % 2]
        play(
            game,
            {seat: bots.make("squadrons", "admiral" if seat == own else "greedy") for seat in game.seats},
        )
        wins += share_of_win(own, game.winners)
    assert wins >= 24


@pytest.mark.parametrize("name", ["greedy", "admiral"])
@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "auto_reinforcements": True},
        {"players": 6},
        {"movement": False},
        {"deck_csv": "card,count\nevade,20\nreinforcement,10\nfire,10"},
        {
            "deck_csv": "card,count\ntorpedo-99,40",
            "ships_csv": "name,navy,calibre,hits,points\nA,X,6,1,0\nB,Y,6,1,0",
        },
    ],
    ids=["three", "six", "plain", "no attacks", "no points"],
)
def test_a_bot_finishes_any_game_without_stalling(name, options):
    game = new(1, **options)
    play(game, {seat: bots.make("squadrons", name) for seat in game.seats})
    assert game.view()["ending"] != "turn limit"


def test_the_script_learns_weights_of_the_shipped_shape(tmp_path):
    script = Path(__file__).parents[2] / "scripts/learn_pursuit.py"
    subprocess.run([sys.executable, script, "--rounds", "2", "--out", tmp_path / "weights.json"], check=True)
    learned, shipped = network.read_layers(tmp_path / "weights.json"), network.read_layers(network.WEIGHTS)
    assert [layer.weights.shape for layer in learned] == [layer.weights.shape for layer in shipped]
    assert all(layer.biases.any() for layer in learned), "biases start at zero"
