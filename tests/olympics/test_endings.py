"""Rules 1.5 and 9.4: who wins, and every way to break a tie."""

from pathlib import Path

import pytest

import wardroom
from support.skating import contact, doomed, refusal

THREE = "federation 2220 A, federation 2215 D, federation 2715 D"
STORED = {
    "points": (["Blue"], 1, 32),
    "gloves-damage": (["Red"], 2, 8),
    "gloves-destroyed": (["Blue"], 2, 2),
    "gloves-quiet": (["Red", "Blue"], 3, 32),
    "all-destroyed": (["Red", "Blue"], 1, 32),
    "shared": (["Red", "Blue"], 1, 32),
    "events": (["Blue"], 2, 32),
    "die": (["Blue"], 1, 32),
}


def hit(moment, name, target):
    """Five points, at range 5."""
    return f"{moment} {name} fire turret-phaser 1 at {target}\n{moment} roll fire {name} 1"


def kill(moment, name, target):
    return f"{hit(moment, name, target)}\n{moment} roll damage {target} 7"


def result(run):
    return run.game.over, run.game.winners


@pytest.mark.parametrize("name", STORED)
def test_a_stored_record_ends_as_it_did_and_is_saved_as_it_was(name):
    text = (Path(__file__).with_name("endings") / f"{name}.game").read_text("utf-8")
    game = wardroom.load(text)
    view = game.view()
    assert (game.over, game.winners, view["turn"], view["impulse"]) == (True, *STORED[name])
    assert game.record() == text


def test_1_5_a_destroyed_ship_keeps_its_points_and_the_kill_earns_none():
    lines = "1.00 Blue energy speed 1", "1.32 Blue bump B 1", "2.00 Blue energy speed 0"
    ships, wreck = "federation 1112 A, orion 1007 B", doomed() | {"impulse": 3, "left-warp": 1}
    end = kill("3.01", "Red", "Blue"), "3.32"
    run = contact(ships, *lines, *end, puck="1107", turns=3, glide=32, worn={"Blue": wreck})
    assert (run.unit("Blue")["destroyed"], run.game.scores, result(run)) == (
        True,
        {"Red": 0, "Blue": 1},
        (True, ["Blue"]),
    )


def test_9_4_only_the_tied_leaders_play_on_and_there_are_no_events():
    ships = "orion 0228 A, orion 0428 A, orion 0628 A"
    lines = [
        f"{turn}.00 {name} energy het 1\n{turn}.02 {name} het D" for turn, name in ((1, "Red"), (2, "Blue"))
    ]
    run = contact(ships, *lines, "3.02 Red het A", "3.32", turns=2, ice="off")
    assert (run.state()["gloves"], run.unit("Green")["in_play"]) == (["Red", "Blue"], False)
    assert run.game.scores == {"Red": 1, "Blue": 1, "Green": 0}
    assert "out of the tie-break" in refusal(ships, *lines, "3.00 Green energy speed 1", turns=2, ice="off")


def test_9_4_after_each_period_whoever_took_most_is_out():
    run = contact(THREE, hit("2.08", "Red", "Blue"), hit("2.09", "Green", "Red"), "2.16", turns=1)
    assert [run.state(moment)["gloves"] for moment in ("2.07", "2.08")] == [
        ["Red", "Blue", "Green"],
        ["Red", "Green"],
    ]
    assert result(run) == (True, ["Green"])


def test_9_4_several_that_tie_for_most_are_all_out():
    run = contact(THREE, hit("2.01", "Red", "Blue"), hit("2.02", "Blue", "Red"), "2.08", turns=1)
    assert result(run) == (True, ["Green"])


def test_9_4_earlier_damage_and_what_reinforcement_stops_do_not_count():
    lines = (
        hit("1.32", "Red", "Blue"),
        "2.00 Red energy reinforce general=10",
        hit("2.01", "Blue", "Red"),
        "2.08",
    )
    assert contact(THREE, *lines, turns=1).state()["gloves"] == ["Red", "Blue", "Green"]


def test_9_4_the_wall_counts():
    run = contact("orion 2201 A, orion 2220 A", "2.00 Red energy speed 4", "2.08", turns=1)
    assert result(run) == (True, ["Blue"])


@pytest.mark.parametrize("moment", ["2.07", "2.08"])
def test_9_4_a_destroyed_ship_is_out_at_once_and_the_period_is_still_judged(moment):
    ships = "federation 2220 A, orion 2215 D, federation 2720 D"
    lines = hit("2.01", "Green", "Red"), kill(moment, "Red", "Blue"), "2.08"
    assert result(contact(ships, *lines, turns=1, worn={"Blue": doomed()})) == (True, ["Green"])


def test_9_4_only_periods_with_nobody_out_run_down_the_limit():
    ships, settings = "federation 2220 A, orion 2215 D, federation 2720 D", {"turns": 1, "periods": 1}
    runs = [
        contact(ships, kill("2.03", "Red", "Blue"), end, worn={"Blue": doomed()}, **settings)
        for end in ("2.15", "2.16")
    ]
    assert [result(run) for run in runs] == [(False, []), (True, ["Red", "Green"])]
