import random

import pytest

import wardroom
from wardroom import IllegalOrder, RecordError, games
from wardroom.bots.review.moments import moments, positions
from wardroom.core import journal

SHIPS = ["orion", "hydran", "kzinti", "gorn"]


def start(name, seats, seed):
    options = (
        {"players": seats} if name == "squadrons" else {"ships": SHIPS[:seats], "turns": 1, "periods": 1}
    )
    return wardroom.new(name, seed, **options)


def play_with_resignations(game, chooser, chance):
    """Yields the lines of each order. Anyone may resign at any point, waited for or not."""
    yield journal.lines_since(game, 0)
    while not game.over:
        mark, seat = journal.mark(game), chooser.choice(game.waiting)
        assert not set(game.waiting) & set(game.resigned)
        if chooser.random() < chance:
            game.apply(chooser.choice([each for each in game.seats if each not in game.resigned]), "Resign")
        else:
            game.apply(seat, chooser.choice(game.legal(seat)))
        yield journal.lines_since(game, mark)


def told(game):
    return [(game.view(seat), game.log(seat)) for seat in (None, *game.seats)], game.record()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "seats"), [("squadrons", 2), ("squadrons", 5), ("olympics", 1), ("olympics", 2), ("olympics", 4)]
)
def test_a_game_with_resignations_reads_back_whole_and_in_pieces(name, seats, seed):
    game = start(name, seats, seed)
    chunks = list(play_with_resignations(game, random.Random(seed), 0.3 if seats == 1 else 0.1))
    assert game.resigned
    assert not set(game.winners) & set(game.resigned)
    assert game.winners or seats == 1
    assert told(wardroom.load(game.record())) == told(game)
    assert told(games.resume(journal.heading(game), seed, chunks)) == told(game)
    assert len(list(positions(game, "Red"))) == len(moments(game, "Red"))


@pytest.mark.parametrize("name", games.NAMES)
@pytest.mark.parametrize(("quitter", "winner"), [("Red", "Blue"), ("Blue", "Red")])
def test_of_two_the_other_wins_at_once(name, quitter, winner):
    game = start(name, 2, 1)
    game.apply(quitter, "resign")
    assert (game.over, game.winners, game.view()["resigned"]) == (True, [winner], [quitter])
    assert f"{quitter} resigns." in [each["text"] for each in game.log()]
    assert f" {quitter} resign\n" in game.record()


@pytest.mark.parametrize("name", games.NAMES)
def test_of_three_the_others_play_on_without_its_ships(name):
    game = start(name, 3, 1)
    game.apply("Blue", "resign")
    assert " Blue resign\n" in game.record("Red")
    with pytest.raises(IllegalOrder, match="Blue has resigned"):
        game.apply("Blue", "resign")
    while not game.over:
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    view = game.view()
    if name == "squadrons":
        assert {ship["seat"] for ship in view["ships"].values() if ship["sunk"]} == {"Blue"}
    else:
        assert [each for each in game.seats if not view["units"][each]["in_play"]] == ["Blue"]
    assert game.winners == [each for each in game.seats if each != "Blue"]


def test_a_leader_who_resigns_keeps_its_points_and_does_not_win():
    game = wardroom.new("squadrons", 2, players=3)
    while not any(game.scores.values()):
        legal = game.legal(game.waiting[0])
        game.apply(game.waiting[0], next((each for each in legal if each.verb == "salvo"), legal[-1]))
    leader, *others = sorted(game.seats, key=game.scores.get, reverse=True)
    game.apply(leader, "resign")
    game.apply(others[1], "resign")
    assert game.scores[leader] > 0
    assert game.winners == others[:1]


def test_a_typed_resignation_needs_no_question_in_its_moment_and_ends_the_seats_orders():
    heading = "game: olympics\nship: Red orion 0113 B\npuck: 0113\nstorms: off\n"
    assert wardroom.load(f"{heading}1.07 red RESIGN").view()["impulse"] == 7
    with pytest.raises(RecordError, match="line 4: Red has resigned"):
        wardroom.load("game: squadrons\nplayers: 3\n1 Red resign\n1 Red discard smoke")
