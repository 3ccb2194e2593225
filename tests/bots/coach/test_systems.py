"""Hard uses each of its ship's systems where that plainly pays."""

import pytest

import wardroom
from bots.test_olympics_fleet import used
from bots.test_olympics_greedy import kinds
from support.skating import record
from wardroom import bots
from wardroom.bots.olympics.coach.advising import ROLLS_OUT_FROM

pytestmark = pytest.mark.usefixtures("compiled")

HARD = bots.make("olympics", "coach", effort=4 * ROLLS_OUT_FROM)
LUGE = {"events": "none", "event": "luge gates 3001-3030"}
FIGHT = {"tiebreak": "gloves", "periods": 4}
STILL = "1.00 Blue energy speed 0"


def face(red, blue, *lines, blue_says=(), **settings):
    """One turn, and any tie-break. Blue gives each of `blue_says` once it is legal, and otherwise goes straight."""
    settings = {"seed": 1, "turns": 1, "tiebreak": "shared"} | settings
    game = wardroom.load(record(*lines, ship=f"Red {red}\nship: Blue {blue}", **settings))
    script, last_turn = list(blue_says), 2 if settings["tiebreak"] == "gloves" else 1
    while not game.over and (view := game.view(seat := game.waiting[0]))["turn"] <= last_turn:
        if seat == "Red":
            game.apply(seat, HARD.choose(view, game.legal(seat)))
        else:
            is_due = script and script[0] in game.legal(seat)
            game.apply(seat, script.pop(0) if is_due else view["question"]["default"])
    return game


@pytest.mark.parametrize(
    ("ship", "arming", "systems"),
    [
        ("tholian", "arm web-caster 1", {"web-caster"}),
        ("andromedan", "arm displacement 1", {"displacement"}),
        ("klingon", "arm disruptor 4", {"uim", "scatter-pack"}),
    ],
)
def test_it_hinders_a_rival_that_is_on_its_way_to_a_point(ship, arming, systems):
    lines = f"1.00 Red energy speed 4, {arming}", "1.00 Blue energy speed 20"
    assert systems <= used(face(f"{ship} 2118 E", "gorn 1024 B", *lines, **LUGE))


def test_it_rams_a_pursuer_with_a_field():
    lines = "1.00 Red energy speed 0, arm esg 2", STILL, "1.32"
    lines += "2.00 Red energy speed 0, arm esg 2", "2.00 Blue energy speed 10"
    game = face("lyran 2620 D", "wyn-aux 2615 D", *lines, tiebreak="gloves", periods=2)
    assert "esg" in used(game)
    assert game.winners == ["Red"]


def test_it_meets_a_pursuer_with_fighters():
    lines = "1.00 Red energy speed 0", STILL, "1.32", "2.00 Red energy speed 0", "2.00 Blue energy speed 8"
    assert "fighter" in used(face("hydran 2620 D", "gorn 2614 D", *lines, tiebreak="gloves", periods=2))


def test_it_draws_off_plasma_with_a_weasel():
    lines = "1.00 Red energy speed 0, weasel 1", STILL, "1.32"
    lines += "2.00 Red energy speed 0, weasel 1", "2.00 Blue energy speed 0"
    says = ["launch plasma-s at Red"] * 2 + ["launch plasma-f at Red"] * 2
    game = face("federation 2622 D", "gorn 2610 D", *lines, blue_says=says, **FIGHT)
    assert kinds(game)["weasel-hit"]
    assert "Red" in game.winners


def test_it_cloaks_before_overloads_come_into_range():
    lines = "1.00 Red energy arm plasma-r 1", STILL, "1.32"
    lines += "2.00 Red energy speed 4, cloak", "2.00 Blue energy speed 10, arm photon 4 overload"
    assert kinds(face("romulan-king-eagle 2620 D", "federation 2610 D", *lines, **FIGHT), "Red")["cloaked"]


def test_it_raids_the_engines_when_both_shields_are_down():
    lines = "1.00 Red energy speed 8", "1.00 Blue energy speed 8", "1.01 Red drop shield 4"
    lines += ("1.01 Blue drop shield 4",)
    game = face("gorn 2618 D", "federation 2615 A", *lines, turns=5)
    assert kinds(game, "Red")["raid"]
    assert "Red raid left-warp on Blue" in game.record()


def test_an_orion_doubles_its_engines():
    game = wardroom.new("olympics", 1, ships=["orion 0113 B", "gorn 4213 F"], puck="2416")
    assert "double" in HARD.choose(game.view("Red"), game.legal("Red"))
