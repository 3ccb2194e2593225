"""`wardroom play olympics` with several ships. Red skates up column 26 toward Blue, a bot that never acts."""

from pathlib import Path

import pytest

import wardroom
from cli.test_drawing import cell
from cli.test_play import _own_folder, play, prose, saved  # noqa: F401
from conformance.playout import Playout
from support.sitting import ScriptedBot
from wardroom import bots, games
from wardroom.cli.terminal.screens.olympics import OlympicScreen

START = """game: olympics
ship: Red kzinti 2620 A
ship: Blue federation 2608 D
setup: free
storms: off
puck: 0101
1.00 Red energy speed 16, tractor 6
"""
ROUTE = "ahead 11, left, coast"
ROUTE_KEPT = "1.24 Red left\n"


@pytest.fixture
def duel(monkeypatch):
    def run(*lines, flags=(), blue=""):
        Path("run.game").write_text(START + blue)
        return play(lines, "--load", "run.game", "--save", "run.game", *flags)

    monkeypatch.setattr(bots, "make", ScriptedBot(lambda view, _: view["question"]["default"]))
    return run


def test_waking_says_why_and_enter_goes_on(duel):
    result = duel(ROUTE, "")
    assert "Your route is paused. Blue has come within 4 hexes." in result.output
    assert "1.16 Red [route ahead 3, left, coast]>" in result.output
    assert "`fire all at Blue` (about" in prose(result)
    assert "\n! " not in result.output
    assert ROUTE_KEPT in saved()


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (
            ["fire disruptor 1 at blue, ph1 1 at Blue"],
            "1.16 Red fire disruptor 1 at Blue, phaser-1 1 at Blue\n",
        ),
        (["launch drone at Blue", ""], "1.16 Red launch drone at Blue\n"),
        (
            ["orders wake always, bump", "pass", "launch at Blue", "orders none"],
            "1.17 Red launch drone at Blue\n",
        ),
        (
            ["orders wake always", "", "", "", "launch at Blue", "orders none"],
            "1.18 Red launch drone at Blue\n",
        ),
        (["fire photon 1 at Blue", ""], ROUTE_KEPT),
    ],
)
def test_an_action_goes_to_its_own_step_and_the_route_is_kept(duel, typed, written):
    result = duel(ROUTE, *typed)
    assert written in saved()
    assert ROUTE_KEPT in saved()
    assert "Your orders stopped" not in result.output


def test_fire_typed_when_a_move_is_due_follows_a_move_ahead(duel):
    duel("pass", "pass", "fire all at Blue")
    assert "1.02 Red planned route ahead, fire all at Blue\n" in saved()
    assert "1.02 Red fire all at Blue\n" in saved()


def test_a_route_that_fails_after_bots_have_played_says_why(duel):
    assert "! Your orders stopped before `right`. Red cannot turn" in prose(duel("ahead 2, right, right"))


def test_help_covers_the_new_orders(duel):
    assert all(words in duel("help").output for words in ("launch drone at", "wake always", "wake rival 4"))


def test_a_curtain_hides_one_persons_route_from_the_next(duel):
    result = duel(
        "", "orders bid 7", ROUTE, "", "quit", flags=("--bots", "none"), blue="1.00 Blue energy speed 20"
    )
    reds, blues = result.output.split("Pass the screen to Blue.")
    assert "Standing orders bid 7" in reds
    assert "1.01 Blue [" in blues
    assert ("bid 7" in blues, "ahead 11" in blues) == (False, False)


@pytest.mark.parametrize(
    ("flags", "ships", "noted"),
    [
        (["--ship", "orion,Ann kzinti"], ["Red orion", "Ann kzinti"], "Ann=greedy"),
        (
            ["--bots", "random,greedy"],
            ["Red orion", "Blue klingon", "Green federation"],
            "Blue=random,Green=greedy",
        ),
        (["--ship", "orion", "--ship", "orion seat Red"], ["Red orion", "Blue orion seat Red"], None),
    ],
)
def test_flags_seat_ships_and_bots_and_a_game_ends(flags, ships, noted):
    result = play(
        ["", "", "", "", "coast"] * 60, *flags, "--turns=1", "--tiebreak=die", "--seed=1", "--save=run.game"
    )
    assert [line[6:] for line in saved().splitlines() if line.startswith("ship: ")] == ships
    assert saved().startswith(f"# bots: {noted}\n" if noted else "game:")
    assert "The game is over" in result.output


def test_rivals_seekers_and_beams_are_drawn():
    lines = "ship: Green orion 2617 B\n1.00 Red energy speed 0, tractor 6\n1.01 Red tractor Green\n"
    lines += "1.01 Red launch drone at Blue\n1.08 waiting activity Red Blue Green"
    game = wardroom.load(START.rpartition("1.00")[0] + lines)
    view = game.view("Red")
    drawing = OlympicScreen().draw(view, True).plain.split("\n")
    expected = {"2620": "@A", "2619": "%", "2618": "%", "2617": "3B", "2608": "2D"}
    expected[view["units"]["Red.s1"]["hex"]] = "!A"
    assert {at: cell(drawing, at) for at in expected} == expected
    assert "Red holds Green in a beam." in drawing
    assert any(
        line.startswith("2 Blue (federation, 0 points) in 2608 facing D, range 12") for line in drawing
    )


@pytest.mark.parametrize("seed", range(3))
def test_any_position_can_be_drawn_and_has_a_hint_and_a_default_that_is_taken(seed):
    screen = OlympicScreen()
    for number, game in enumerate(Playout("olympics-contact", seed, turns=2)):
        if number % 9 == 0 or game.over:
            view = game.view(seat := (game.waiting or game.seats)[0])
            assert "\n30|" in screen.draw(view, False).plain
            if not game.over:
                assert screen.hint(view, game.legal(seat))
                if not view["plans"]:
                    game.copy().apply(seat, screen.default(view))


@pytest.mark.parametrize("is_asked", [True, False])
def test_an_auction_is_put_to_a_player_only_if_they_can_bid(is_asked):
    game = wardroom.load(
        "game: olympics\nship: Red kzinti 2620 A\nship: Blue federation 2619 D\nsetup: free\nstorms: off\n"
        "1.00 Red energy speed 0, tractor 6\n1.00 Blue energy speed 0, tractor 6\n"
    )
    if not is_asked:
        game._state.ships["Red"].battery = game._state.ships["Red"].power.tractor = 0
    while "tractor Red" not in game.legal("Blue"):
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    game.apply("Blue", "tractor Red")
    while (game.view("Red")["question"] or {}).get("name") != "auction":
        assert games.only_answer(game, game.legal("Red")) is None
        game.apply(game.waiting[0], game.view(game.waiting[0])["question"]["default"])
    answer = games.only_answer(game, game.legal("Red"))
    assert answer == (None if is_asked else "bid allocated")
