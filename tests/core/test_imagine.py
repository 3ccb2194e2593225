"""`wardroom.imagine`: a game to look ahead in, made from a view alone."""

import json
import random
import runpy
from pathlib import Path

import pytest

import wardroom
from wardroom import bots
from wardroom.bots.batch import play

EXAMPLE = Path(__file__).parents[2] / "examples" / "lookahead_bot.py"
SET_UPS = [
    ("squadrons", {"players": 3}),
    ("olympics", {"ships": ["orion"], "turns": 1}),
    ("olympics", {"ships": ["kzinti 2620 A", "hydran 2614 D"], "setup": "free", "turns": 1}),
]


def at_random(game, orders, seed=0):
    chooser = random.Random(seed)
    for _ in range(orders):
        if not game.over:
            game.apply(game.waiting[0], chooser.choice(game.legal(game.waiting[0])))
    return game


@pytest.mark.parametrize(("name", "options"), SET_UPS)
@pytest.mark.parametrize("orders", [0, 1, 2, 7, 30, 61])
def test_any_seats_view_or_a_spectators_gives_a_game_that_agrees_and_plays_on(name, options, orders):
    game = at_random(wardroom.new(name, 5, **options), orders)
    for seat in (None, *game.seats):
        sent = json.dumps(game.view(seat))
        view = json.loads(sent)
        imagined = wardroom.imagine(view, 1)
        assert imagined.view(seat) == view
        assert seat is None or imagined.legal(seat) == game.legal(seat)
        at_random(imagined, 60)
        assert imagined.over or imagined.log()
        assert json.dumps(view) == json.dumps(game.view(seat)) == sent


def test_a_finished_game_is_imagined_as_finished():
    game = at_random(wardroom.new("squadrons", 1), 10_000)
    imagined = wardroom.imagine(game.view("Red"))
    assert (imagined.over, imagined.winners, imagined.scores) == (True, game.winners, game.scores)


def test_the_seed_fixes_the_guesses_and_the_real_secrets_do_not():
    def guess(blues_card, seed):
        game = wardroom.new(
            "squadrons", 1, hands=["Red smoke 14in-1 14in-2 evade fire", f"Blue {blues_card}"]
        )
        view = game.view()
        return [card["card"] for card in wardroom.imagine(view, seed).view("Blue")["hand"]]

    assert guess("evade", 1) == guess("smoke", 1) != guess("evade", 2)
    assert len({tuple(guess("evade", None)) for _ in range(3)}) > 1


def test_an_imagined_game_and_its_copies_have_no_record():
    imagined = wardroom.imagine(wardroom.new("squadrons", 1).view("Red"))
    for game in (imagined, imagined.copy()):
        with pytest.raises(wardroom.WardroomError, match="has no record"):
            game.record()


@pytest.mark.parametrize(("name", "options"), SET_UPS[:2])
def test_what_is_not_a_view_is_refused_with_the_cause(name, options):
    game = wardroom.new(name, 1, **options)
    view = game.view("Red")
    for given, cause in [
        (game, "A view is a dict, .* not Game"),
        (json.dumps(view), "not str"),
        (None, "not NoneType"),
        ({"detail": "There is no such table."}, "no field `game`"),
        ({**view, "game": "chess"}, "no game called"),
        ({field: view[field] for field in view.keys() - {"books"}}, "lacks 'books'"),
        ({**view, "books": 3}, "has been changed"),
        ({**view, "seat": "Nobody"}, "has been changed"),
    ]:
        with pytest.raises(wardroom.WardroomError, match=cause):
            wardroom.imagine(given)
    with pytest.raises(wardroom.WardroomError, match="seed"):
        wardroom.imagine(view, -1)


def test_the_example_that_looks_ahead_beats_random():
    looker, wins = runpy.run_path(str(EXAMPLE))["Lookahead"](), 0
    for seed, (own, other) in enumerate([("Red", "Blue"), ("Blue", "Red")] * 3):
        game = wardroom.new("squadrons", seed)
        play(game, {own: looker, other: bots.make("squadrons", "random", seed)})
        wins += game.winners == [own]
    assert wins >= 5
