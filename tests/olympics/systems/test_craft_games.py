"""Rules 7.8 and 9.4 with small craft, their orders in a record, and odd ships of a player's own."""

import random
import re

import pytest

import wardroom
from support.skating import Run, contact, play, record, stacked
from wardroom.core import journal
from wardroom.core.replay import follow
from wardroom.olympics.fleet.ship_files.designs import starting_point
from wardroom.olympics.state import Hit

CARRIER = "hydran 2625 A, federation 0530 A"
TWIRL = ("1.01 Red launch fighter", "1.02 Red.s1 het D")
GOAL = ("1.01 Red launch fighter C", "1.03 Red.s1 bump C 15", "1.12")


@pytest.mark.parametrize(("setting", "score"), [("none", 0), ("half", 0.5)])
def test_7_8_a_launched_craft_scores_nothing_or_a_half(setting, score):
    run = contact(CARRIER, *TWIRL, "1.32", ice="off", **{"craft-points": setting})
    assert run.game.scores == {"Red": score, "Blue": 0}


@pytest.mark.parametrize(("setting", "scores"), [("none", [0, 1]), ("half", [0.5, 0])])
def test_7_8_a_half_uses_up_the_event_and_an_ignored_craft_does_not(setting, scores):
    rival = ("1.00 Blue energy speed 0, het 1", "1.09 Blue het D", "1.09 roll breakdown Blue 1", "1.32")
    run = contact(CARRIER, *TWIRL, *rival, ice="off", **{"craft-points": setting})
    assert list(run.game.scores.values()) == scores


@pytest.mark.parametrize(("setting", "score", "nets"), [("none", 0, [0, 1]), ("half", 0.5, [1])])
def test_7_8_a_crafts_goal(setting, score, nets):
    run = contact("hydran 0905 A, federation 0530 A", *GOAL, puck="1005", **{"craft-points": setting})
    assert (run.game.scores["Red"], run.progress("hockey")["next"]) == (score, nets)


@pytest.mark.parametrize(("setting", "assist"), [("none", None), ("half", "Red.s1")])
def test_7_8_an_ignored_craft_has_no_assist(setting, assist):
    lines = ("1.00 Red energy speed 8", GOAL[0], "1.03 Red.s1 bump C 0", "1.03 Red tractor puck", "1.12")
    run = contact("hydran 0905 C, federation 0530 A", *lines, puck="1005", **{"craft-points": setting})
    assert [(each["unit"], each["assist"]) for each in run.state()["points"]] == [("Red", assist)]


def test_7_8_half_points_let_a_lone_ship_launch():
    run = play(*TWIRL, "1.32", ship="hydran 2625 A", ice="off", **{"craft-points": "half"})
    assert run.state()["summary"]["tallies"]["all-around"] == 0.5


def test_7_8_with_fighters_only_they_score_in_full():
    run = contact("stinger-2 2625 A, shuttle 0530 A", "1.02 Red het D", "1.32", ice="off", turns=1)
    assert (run.game.scores, run.game.winners) == ({"Red": 1, "Blue": 0}, ["Red"])


def test_9_4_damage_to_a_launched_craft_does_not_count():
    run = contact("hydran 2601 A, federation 0530 A", "2.01 Red launch shuttle", "2.08", turns=1)
    assert (run.unit("Red.s1")["internals"], run.state()["gloves"]) == (5, ["Red", "Blue"])


def test_9_4_with_fighters_only_it_does():
    run = contact("stinger-2 2601 A, stinger-2 0530 A", "2.00 Red energy speed 4", "2.08", turns=1)
    assert run.game.winners == ["Blue"]


def test_9_4_a_craft_flies_on_without_its_ship_but_cannot_keep_the_seat_in():
    game = wardroom.load(
        record(
            "ship: hydran 2625 A", "ship: gorn 0530 A", "1.01 Red launch fighter", "1.12", ship=None, turns=1
        )
    )
    game._state.ships["Red"].damage.hits = (Hit(0, 400, 0),)
    follow(game, "1.31")
    assert (Run(game).ship()["destroyed"], Run(game).unit("Red.s1")["in_play"]) == (True, True)
    follow(game, "1.32")
    assert game.winners == ["Blue"]


def test_9_4_the_craft_of_a_seat_that_is_out_leave_with_it():
    lines = ("1.31 Red launch shuttle D 0", "2.00 Red energy speed 4", "2.09")
    run = contact("hydran 2601 A, gorn 0530 A, gorn 4030 A", *lines, turns=1)
    assert ("Red.s1" in run.state("2.07")["units"], "Red.s1" in run.state()["units"]) == (True, False)


def test_a_crafts_orders_and_plans_survive_a_record_and_stored_lines():
    game = wardroom.load(record("ship: hydran 2625 A", "ship: gorn 2605 D", ship=None, ice="off"))
    stored = game.copy()
    orders = [
        ("Red", "energy speed 0"),
        ("Blue", "energy speed 0"),
        ("Blue", "route coast"),
        ("Red", "launch fighter"),
        ("Red", "Red route coast"),
        ("Red", "Red.s1 orders fire all within 2"),
        ("Red", "Red.s1 pass"),
        ("Red", "Red.s1 route ahead 2, left, coast"),
        ("Red", "Red.s1 energy speed 9"),
    ]
    for seat, order in orders:
        if order == "Red.s1 pass" and "Red.s1" not in game._state.pending[-1].unanswered:
            continue
        mark = journal.mark(game)
        game.apply(seat, order)
        follow(stored, journal.lines_since(game, mark))
        for again in stored, wardroom.load(game.record()):
            assert (again.view("Red"), again.record()) == (game.view("Red"), game.record())
    assert (game.view("Red")["plans"], Run(game).unit("Red.s1")["facing"]) == (
        {"Red.s1": {"orders": "orders fire all within 2"}},
        "F",
    )
    assert "Red.s1 planned" not in game.record("Blue")


def edited(ship, *changes):
    text = starting_point(ship)
    for pattern, new in changes:
        text, count = re.subn(pattern, new, text, flags=re.MULTILINE)
        assert count
    return text


ROCKET = edited("stinger-2", ("top_speed = 15", "top_speed = 31"))
ODD = {
    "unarmed": edited("federation", (r"^\S+ = \{ kind.*", "")),
    "no battery or tractor": edited("federation", (r"^(battery|tractor) = .*", "")),
    "no shields": edited("federation", (r"^shields = .*", "shields = [0, 0, 0, 0, 0, 0]")),
    "no transporter or bay": edited("federation", (r"^(transporter|shuttle) = .*", "")),
    "rocket": ROCKET,
}


@pytest.mark.parametrize("rivals", [0, 1])
@pytest.mark.parametrize("name", ODD)
def test_an_odd_ship_of_ones_own_plays(name, rivals):
    own = "my-stinger-2" if name == "rocket" else "my-federation"
    ships = [f"{own} 2620 A", f"{own} 2617 D"][: 1 + rivals]
    options = {"setup": "free", "turns": 2 - rivals, "tiebreak": "shared", "puck": "2619", "seed": 3}
    game, chooser = wardroom.new("olympics", ships=ships, ship_files=[ODD[name]], **options), random.Random(1)
    while not game.over:
        game.apply(game.waiting[0], chooser.choice(game.legal(game.waiting[0])))
    assert wardroom.load(game.record()).view("Red") == game.view("Red")


def test_a_ship_with_no_transporter_can_post_guards():
    game = wardroom.new("olympics", ships=["my-federation 0113 B"], ship_files=[ODD["no transporter or bay"]])
    game.apply("Red", "energy speed 0, guard photon")
    assert "guard photon" in game.record()


@pytest.mark.parametrize(("snowballs", "damage"), [(10, 0), (12, 4)])
def test_6_2_a_craft_takes_what_an_impact_has_over_20_and_cannot_break_down(snowballs, damage):
    options = {"setup": "free", "storms": False, "snow": stacked("2628", snowballs)}
    game = wardroom.new("olympics", ships=["my-stinger-2 2630 A"], ship_files=[ROCKET], **options)
    follow(game, "1.00 Red energy speed 31\n1.02")
    ship = Run(game).ship()
    assert (ship["internals"], ship["turn_mode"], Run(game).log("strain")) == (damage, 3, [])
