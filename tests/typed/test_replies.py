"""Lines typed in the page."""

import random

import pytest

import wardroom
from wardroom.typed.dialect import dialect_of
from wardroom.typed.replies import reply_to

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
    words = ["now", "legal", "score", *dialect_of(name).accounts]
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
    assert "Gate 1 at 0615, 5 hexes away toward C, with poles at 0614 and 0616." in said("Events", rink)
    assert said("snow", rink).startswith("7 hexes of snow around 1808, 17 hexes away toward B.")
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


@pytest.mark.parametrize("line", ["Red,", "Red,left", "Red,ahead 5", "Red Red", "Red " * 1500])
def test_a_stray_name_is_refused_like_any_bad_order(rink, line):
    with pytest.raises(wardroom.WardroomError):
        rink.apply("Red", reply_to(line, rink, "Red").order)


def test_an_order_may_begin_with_the_ships_name(rink):
    assert reply_to("red ahead 5", rink, "Red").order == "route ahead 5"


@pytest.mark.parametrize("rivals", [[], ["gorn 4213 F"]])
def test_the_shot_that_is_suggested_is_legal(rivals):
    game = wardroom.new("olympics", ships=["orion 0113 D", *rivals], puck="0113", setup="free", storms=False)
    for seat in game.seats:
        game.apply(seat, "energy speed 8, tractor 1")
    game.apply("Red", "tractor puck")
    while "release puck D 8" not in game.legal("Red"):
        game.apply(game.waiting[0], "pass")
    assert "`release puck D 8`" in said("now", game)


def test_without_ice_nothing_is_said_of_footing(rink):
    bare = wardroom.new("olympics", ships=["orion 0113 B"], ice=False)
    for game, icy in ((rink, True), (bare, False)):
        assert ("ice roll" in said("help", game), "footing" in said("where", game)) == (icy, icy)


def play_until(game, done):
    while not done():
        game.apply(seat := game.waiting[0], game.view(seat)["question"]["default"])


def test_the_account_follows_a_contest_to_its_end():
    ships = ["orion 0101 D", "gorn 2001 A", "klingon 4213 D"]
    options = {"storms": False, "turns": 1, "own_events": ["dash most hexes-moved 30"]}
    assert said("where", wardroom.new("olympics", ships=["orion"])).startswith("Before turn 1.")
    game = wardroom.new("olympics", ships=ships, **options)
    for seat, order in zip(game.seats, ("energy speed 0", "energy speed -8", "resign"), strict=True):
        game.apply(seat, order)
    play_until(game, lambda: game.view()["impulse"] == 9)
    assert "Red in 0101 facing D: speed 0, 0 moves left, no footing.\n" in said("where", game)
    assert "speed 8 in reverse" in said("where", game)
    assert "Green is out." in said("where", game, "Green")
    assert "Dash 0 of 30. Blue leads with 2." in said("events", game)
    assert "leads" not in said("events", game, "Blue")
    assert "a count to the highest" in said("help", game)
    play_until(game, lambda: game.view()["gloves"])
    assert said("events", game).startswith("A tie-break has no events")
    assert "open" not in said("events", game)
    game.apply("Blue", "resign")
    assert said("where", game).startswith("The game is over.")


def test_the_account_of_a_battle_has_the_attack_and_the_end():
    scene = "game: squadrons\nsquadron: Red Iowa\nsquadron: Blue Yamato\nhand: Red torpedo-2 14in-3 fire\n"
    game = wardroom.load(f"{scene}1 waiting turn Red")
    assert reply_to("discard Torpedo 2", game, "Red").order.lower() == "discard torpedo-2"
    game.apply("Red", "salvo 14in-3 from Iowa at Yamato with fire")
    assert "Iowa is attacking Yamato, for 3 hits and a fire critical." in said("where", game, "Blue")
    game.apply("Blue", "resign")
    assert said("where", game).startswith("The game is over.\nRed")
    assert "resigned" in said("where", game)


def test_a_comment_is_not_an_empty_line(rink):
    assert reply_to("# thinking", rink, "Red").order is None


@pytest.mark.parametrize(
    ("line", "advice"),
    [("banana", '"banana" means nothing now. Type `tractor puck`'), ("left left", "Put commas between")],
)
def test_a_mistake_is_answered_with_what_to_type(rink, line, advice):
    with pytest.raises(wardroom.WardroomError, match=advice):
        reply_to(line, rink, "Red")


def test_a_route_before_the_speed_asks_for_the_speed():
    game = wardroom.new("olympics", ships=["orion 0113 B"], puck="0113")
    with pytest.raises(wardroom.WardroomError, match="Type a speed"):
        reply_to("coast", game, "Red")


def test_a_defender_hears_whether_the_ship_would_sink():
    game, heard = wardroom.new("squadrons", 1), set()
    while not game.over:
        seat = game.waiting[0]
        shots = [order for order in game.legal(seat) if order.startswith("salvo")]
        attack = game.view(seat)["attack"]
        warned = attack and "would sink" in said("now", game, seat)
        game.apply(seat, shots[0] if shots else "pass" if attack else game.legal(seat)[-1])
        if attack and not attack["critical"]:
            assert game.view()["ships"][attack["target"]]["sunk"] == warned
            heard.add(warned)
    assert heard == {True, False}
