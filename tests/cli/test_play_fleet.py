"""`wardroom play olympics` with plasma, fighters, web, melting and the biathlon."""

from pathlib import Path

import pytest

import wardroom
from cli.test_drawing import cell
from cli.test_play import _own_folder, play, prose, saved  # noqa: F401
from support.sitting import ScriptedBot
from support.skating import record
from wardroom import bots
from wardroom.cli.terminal.screens.olympics import OlympicScreen

RIVAL = "\nship: Blue federation 2608 D"


@pytest.fixture
def sit(monkeypatch):
    def run(ships, *lines, energy="speed 16", **settings):
        Path("run.game").write_text(record(f"1.00 Red energy {energy}", ship=f"Red {ships}", **settings))
        return play(lines, "--load", "run.game", "--save", "run.game")

    monkeypatch.setattr(bots, "make", ScriptedBot(lambda view, _: view["question"]["default"]))
    return run


@pytest.mark.parametrize(
    ("ship", "order"),
    [
        ("gorn", "launch plasma-s at Blue pseudo"),
        ("hydran", "launch fighter B 8"),
        ("lyran", "esg 2"),
        ("romulan-kr", "cloak on"),
        ("klingon", "drop shield 4"),
        ("neo-tholian", "fire web-caster 1 at 2612 c=3"),
        ("andromedan", "fire displacement 1 at 2015"),
    ],
)
@pytest.mark.parametrize("passes", range(3))
def test_a_systems_order_is_taken_at_the_activity_fire_and_move_questions(sit, ship, order, passes):
    energy = "speed 16" + {"romulan-kr": ", cloak, hold 0", "neo-tholian": ", arm web-caster 1"}.get(ship, "")
    result = sit(f"{ship} 2620 A{RIVAL}", *["pass"] * passes, order, energy=energy)
    assert f" Red {order}\n" in saved()
    assert "Your orders stopped" not in result.output


def test_help_lists_this_ships_orders_only(sit):
    text = prose(sit(f"romulan-kr 2620 A{RIVAL}", "help")).partition("Red's own orders")[2]
    assert all(
        each in text
        for each in ("launch plasma-s at UNIT [pseudo]", "[enveloping|shotgun|delay|plasma-g|", "cloak on")
    )
    assert not any(each in text for each in ("launch fighter", "esg", "launch drone"))


def test_a_lone_seltorian_has_the_contact_help_and_melts_snow(sit):
    lines = "help", "fire web-breaker 2 at 2618"
    text = prose(sit("seltorian 2620 A", *lines, snow="2617"))
    assert all(
        each in text for each in ("wake always", "melts snow or web", "The snowball around 2617 melts")
    )


def test_a_fighter_is_flown_by_its_own_route(sit):
    result = sit(f"hydran 2620 A{RIVAL}", "launch fighter B", "coast", "Red.s1 ahead 2, right, coast")
    assert " Red.s1 right\n" in saved()
    assert "stinger-2, hull 10." in prose(result)


def lines_of(game, seat):
    return OlympicScreen().draw(game.view(seat), True).plain.split("\n")


def test_craft_plasma_web_and_the_target_are_drawn_and_secrets_are_told_to_their_owner_only():
    ships = "Red gorn 2620 A\nship: Blue hydran 2601 D\nship: Green neo-tholian 1010 C"
    orders = [
        "Red launch plasma-s at Blue pseudo",
        "Blue launch fighter",
        "Green fire web-caster 1 at 1412 d=2",
    ]
    game = wardroom.load(
        record(
            "1.00 Green energy arm web-caster 1",
            *(f"1.01 {each}" for each in orders),
            "1.08 waiting activity Red Blue Green",
            ship=ships,
            biathlon="on",
        )
    )
    units, drawing = game.view()["units"], lines_of(game, "Red")
    marks = [cell(drawing, units[name]["hex"])[0] for name in ("Red.s1", "Blue.s1", "target")]
    assert (marks, cell(drawing, "1412"), cell(drawing, "1413")) == (["&", "f", "$"], "##", "##")
    assert "Red's pseudo plasma-S (`Red.s1`, warhead 30)" in "".join(drawing)
    as_blue_sees_it = "".join(lines_of(game, "Blue"))
    assert "Red's plasma-S, warhead 30" in as_blue_sees_it
    assert "pseudo" not in as_blue_sees_it
    assert "Blue's fighter 1 (stinger-2, `Blue.s1`) in " in "".join(drawing)
    assert "3 shuttles and 1 fighter aboard" in "".join(drawing)


def test_halves_and_a_game_without_events_print_well():
    game = wardroom.load(record("1.00 Red energy speed 0", ship=f"Red hydran 2620 A{RIVAL}", events="none"))
    view = game.view("Red") | {"scores": {"Red": 1.5, "Blue": 1.0}}
    text = OlympicScreen().draw(view, True).plain
    assert ("1.5 points." in text, "(federation, 1 point)" in text, "This turn" in text) == (
        True,
        True,
        False,
    )


def test_a_loaded_tube_that_must_wait_is_still_listed(sit):
    result = sit(
        f"romulan-king-eagle 2620 A{RIVAL}", "launch plasma-r at Blue pseudo", energy="arm plasma-r 1"
    )
    assert "Not ready: 1 plasma-r (used)." in prose(result)


def test_weapons_go_by_their_names_in_sentences(sit):
    result = sit(f"andromedan 2612 A{RIVAL}", "fire tr-light 1 at Blue", "log")
    assert "Red fires 1 light TR beam at Blue" in prose(result)
    result = sit(f"gorn 2620 A{RIVAL}", "log", energy="speed 0, arm plasma-s 2 enveloping")
    assert "arming 2 plasma-S tubes" in prose(result)
