"""Lines typed in the page."""

import random

import pytest

import wardroom
from wardroom.typed.replies import DIALECTS, reply_to

GAMES = [
    ("olympics", {"ships": ["orion"]}),
    (
        "olympics",
        {"ships": ["hydran", "tholian", "romulan-kr"], "biathlon": True, "turns": 1, "tiebreak": "die"},
    ),
    ("olympics", {"ships": ["gorn"], "events": [], "own_events": ["box most sideslips 2 within 0505-0909"]}),
    ("squadrons", {}),
    ("squadrons", {"players": 3}),
]


def said(line, game, seat="Red"):
    return "\n".join(reply_to(line, game, seat).lines)


@pytest.fixture
def rink():
    game = wardroom.new("olympics", ships=["orion 0113 B"], puck="0113", storms=False, snow="1808")
    game.apply("Red", "energy speed 20, tractor 1")
    return game


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_every_position_can_be_told_to_everyone_and_an_empty_line_is_always_legal(name, options):
    game, chooser = wardroom.new(name, 4, **options), random.Random(4)
    words = ["now", "legal", *DIALECTS[name].accounts]
    assert "`where`" in said("help", game, None)
    while True:
        if game.over or chooser.random() < 0.15:
            for seat in (*game.seats, None):
                assert all(said(word, game, seat) for word in words)
        if game.over:
            break
        seat = game.waiting[0]
        default = reply_to("", game, seat).order
        game.apply(seat, default if chooser.random() < 0.5 else chooser.choice(game.legal(seat)))
    assert said("", game) == "The game is over."


def test_the_position_names_the_ship_the_gates_and_the_snow(rink):
    assert "Red in 0113 facing B: speed 20, 20 moves left" in said("now", rink)
    assert "Gate 1 at 0615, 5 hexes away, with poles at 0614 and 0616." in said("Events", rink)
    assert said("snow", rink).startswith("7 hexes of snow around 1808, 17 hexes away.")
    rink.apply("Red", reply_to("tractor puck", rink, "Red").order)
    rink.apply("Red", reply_to(" Ahead 11 ", rink, "Red").order)
    assert "Hockey won." in said("events", rink)
    assert "Later net at 1206" in said("events", rink)
    assert "Red holds the puck" in said("where", rink)


def test_help_keeps_each_order_with_its_own_meaning(rink):
    lines = reply_to("?", rink, "Red").lines
    assert "tractor puck: take hold of the puck" in lines
    assert "release puck B 10: shoot it" in lines


def test_numbers_go_down_the_menus_to_a_legal_order():
    game = wardroom.new("squadrons", 1)
    seat = game.waiting[0]
    menu = reply_to("1", game, seat)
    assert menu.is_menu
    assert menu.lines[1].startswith("1: Attack")
    assert reply_to("1 1 1", game, seat).order in game.legal(seat)
    with pytest.raises(wardroom.WardroomError, match="Your choice"):
        reply_to("1 99", game, seat)


def test_a_spectator_hears_no_hand_and_gives_no_order():
    game = wardroom.new("squadrons", 1)
    assert said("hand", game, None) == "You hold no cards."
    with pytest.raises(wardroom.WardroomError, match="only watching"):
        reply_to("pass", game, None)


def test_a_comment_is_not_an_empty_line(rink):
    assert reply_to("# thinking", rink, "Red").order is None
