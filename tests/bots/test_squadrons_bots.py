"""Squadrons' bots: fair, repeatable, sensible, and able to finish any game."""

import pytest

import wardroom
from wardroom import bots
from wardroom.bots.batch import play
from wardroom.bots.squadrons import admiral
from wardroom.bots.squadrons.habits import preferences

THINKERS = ["greedy", "admiral"]
SHIPS = """name,navy,calibre,hits,points
Anvil,North,16,10,10
Awl,North,6,10,10
Bell,South,16,10,10
Bolt,South,6,3,10
"""
DECK = "card,count\n6in-1,30\n6in-3,10\n16in-4,10\nevade,10\ndud,10\nsmoke,10\nfire,4\n"


def position(red, blue="6in-1 " * 6, orders=(), seed=0):
    hands = [f"Red {red}", f"Blue {blue}"]
    game = wardroom.new("squadrons", seed=seed, ships_csv=SHIPS, deck_csv=DECK, hands=hands)
    for order in orders:
        game.apply(game.waiting[0], order)
    return game


def order_of(name, game, seed=0):
    seat = game.waiting[0]
    return bots.make("squadrons", name, seed).choose(game.view(seat), game.legal(seat))


def played(name, seed, **options):
    game = wardroom.new("squadrons", seed=seed, **options)
    play(game, {seat: bots.make("squadrons", name, seed) for seat in game.seats})
    return game


def test_the_bots_are_listed_weakest_first():
    assert bots.names("squadrons") == ("random", "greedy", "admiral")
    with pytest.raises(
        wardroom.WardroomError, match=r"no bot called .*nelson.* Choose random, greedy or admiral"
    ):
        bots.make("squadrons", "nelson")


@pytest.mark.parametrize("name", bots.names("squadrons"))
@pytest.mark.parametrize("hand", ["6in-1 6in-3 16in-4 fire evade dud", "6in-1 6in-1 smoke smoke dud evade"])
def test_neither_the_seed_nor_the_rivals_hand_changes_an_order(name, hand):
    rivals = ["dud " * 6, "6in-1 " * 6, "smoke smoke evade 16in-4 fire fire"]
    games = [position(hand, rival, seed=seed) for seed, rival in enumerate(rivals)]
    for bot_seed in range(3):
        assert len({order_of(name, game, bot_seed) for game in games}) == 1


@pytest.mark.parametrize("name", bots.names("squadrons"))
def test_a_seed_repeats_a_game(name):
    assert played(name, 5).record() == played(name, 5).record() != played(name, 6).record()


@pytest.mark.parametrize("name", bots.names("squadrons"))
@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "auto_reinforcements": True, "dud_confusion": True},
        {"players": 6, "tough_ships": True},
        {"movement": False, "criticals": False},
        {"deck_csv": "card,count\nevade,20\nreinforcement,10\nfire,10"},
        {
            "deck_csv": "card,count\ntorpedo-99,40",
            "ships_csv": "name,navy,calibre,hits,points\nA,X,6,1,0\nB,Y,6,1,0",
        },
    ],
    ids=["three", "six", "plain", "no attacks", "no points"],
)
def test_a_bot_finishes_any_game(name, options):
    game = played(name, 1, **options)
    assert wardroom.load(game.record()).winners == game.winners != []


@pytest.mark.parametrize("name", THINKERS)
def test_it_sinks_a_ship_with_the_guns_that_suffice(name):
    assert order_of(name, position("6in-3 evade evade dud dud smoke")) == "salvo 6in-3 from Awl at Bolt"


@pytest.mark.parametrize("name", THINKERS)
def test_it_saves_a_ship_from_sinking(name):
    game = position("16in-4", "dud " + "6in-1 " * 5, ["salvo 16in-4 from Anvil at Bolt"])
    assert order_of(name, game) == "react dud"


@pytest.mark.parametrize("name", THINKERS)
def test_it_breaks_off_when_ahead(name):
    sink_bolt = ["salvo 6in-3 from Awl at Bolt", "pass", "pass", "pass"]
    wait = ["move long with evade", "pass", *["pass"] * 5]
    assert order_of(name, position("6in-3 evade", orders=sink_bolt + wait)) == "break off"


@pytest.mark.parametrize("name", THINKERS)
def test_it_stops_a_rival_who_is_ahead_from_breaking_off(name):
    sink_bolt = ["salvo 6in-3 from Awl at Bolt", "pass", "pass", "pass"]
    wait = ["move long with evade", "pass", *["pass"] * 4]
    game = position("6in-3 evade", "evade " + "6in-1 " * 5, sink_bolt + wait)
    assert order_of(name, game) == "move close with evade"


def test_greedy_gives_the_same_orders_from_its_view_as_from_the_whole_game():
    """So its habits read no secret, and the benchmark may skip the view."""
    for seed in range(12):
        game = wardroom.new("squadrons", seed=seed, players=2 + seed // 10)
        while not game.over:
            order = order_of("greedy", game)
            assert order == next(preferences(game._state))
            game.apply(game.waiting[0], order)


@pytest.mark.parametrize("players", [2, 6])
def test_admirals_effort_is_bounded_in_positions(players, monkeypatch):
    seen, play_out = [], admiral.play_out
    monkeypatch.setattr(admiral, "play_out", lambda *given: seen.append(play_out(*given)) or seen[-1])
    game, most = wardroom.new("squadrons", seed=2, players=players), 0
    while not game.over:
        seen.clear()
        game.apply(game.waiting[0], order_of("admiral", game))
        most = max(most, sum(seen))
    assert admiral.Admiral.effort <= most < 10 * admiral.Admiral.effort
