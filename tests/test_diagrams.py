"""The rulebook's diagrams show what the engine does."""

import json
from pathlib import Path

import pytest

from support.skating import play
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.arcs import ARCS
from wardroom.olympics.board.hexes import label, neighbour, read_direction, read_hex
from wardroom.olympics.combat.bearings import compass, shields_toward
from wardroom.olympics.tractors.beams import beam_cost
from wardroom.squadrons.ranges import range_of

DIAGRAMS = json.loads((Path(__file__).parents[1] / "docs" / "rules/diagrams.json").read_text("utf-8"))
SCENES = [each["rink"] for each in DIAGRAMS if "rink" in each]
MOMENTS = ["1.06", "1.11", "1.16", "1.22", "1.27", "1.32"]  # of the moves at speed 6


def showing(part):
    scenes = [scene for scene in SCENES if part in scene]
    assert scenes
    return scenes


@pytest.mark.parametrize(
    "drawn", [run for scene in showing("runs") for run in scene["runs"]], ids=lambda run: run["from"]
)
def test_a_ship_moves_as_drawn(drawn):
    moves = dict(zip(MOMENTS, drawn["moves"], strict=False))
    last = list(moves)[-1]
    lines = ["1.00 Red energy speed 6"]
    for moment, (order, _, *marks) in moves.items():
        lines += [f"{moment} Red {order}", *[f"{moment} roll ice Red 1"] * ("roll" in marks)]
    run = play(*lines, last, ship=f"orion {drawn['from']}", puck="4230")
    marks = {"roll": run.when("ice"), "damage": run.when("wall") + run.when("pole")}
    for moment, (_, *shown) in moves.items():
        assert shown == [run.ship(moment)["hex"], *(mark for mark in marks if moment in marks[mark])]
    assert run.ship(last)["facing"] == drawn["facing"]
    assert any(run.progress("slalom", last)["passed"]["Red"]) == drawn.get("passes", False)


def test_the_gate_is_one_of_the_slaloms():
    gates = next(each["gates"] for each in play().state()["rink"]["events"] if each["id"] == "slalom")
    assert [scene["gate"] for scene in showing("gate") if scene["gate"] not in gates] == []


def test_the_puck_can_be_shot_as_drawn():
    (drawn,) = [run for scene in showing("runs") for run in scene["runs"] if "shots" in run]
    game = play(ship=f"orion {drawn['from']}", puck=drawn["moves"][-1][1]).game
    game.apply("Red", "energy speed 6")
    while game.view("Red")["question"]["name"] != "bump":
        game.apply("Red", game.view("Red")["question"]["default"])
    aims = {order.split()[1] for order in game.legal("Red") if order != "pass"}
    assert aims == set(drawn["shots"])


def test_snow_lies_as_drawn():
    for scene in showing("snow"):
        assert play(snow=" ".join(scene["snowballs"])).state()["snow"] == scene["snow"]


def test_directions_lead_where_they_are_written():
    for scene in showing("directions"):
        start = read_hex(scene["ship"][:4])
        for letter, shown in scene["directions"].items():
            direction = read_direction(letter)
            assert label(neighbour(neighbour(start, direction), direction)) == shown


def test_a_shot_hits_the_shield_that_is_drawn():
    for scene in showing("fire"):
        ship = play(ship=f"federation {scene['ship']}").game._state.ships["Red"]
        toward = compass(ship.hex, read_hex(scene["fire"]["from"][:4]))
        assert shields_toward(ship, toward) == [scene["fire"]["shield"] - 1]


def test_beams_arcs_and_ranges_have_the_engines_figures():
    for scene in showing("reach"):
        assert scene["reach"] == [beam_cost(hexes) / POINT for hexes in range(4)]
    for scene in showing("arcs"):
        assert scene["arcs"] == {name: list(ARCS[name]) for name in scene["arcs"]}
    meetings = [meeting for each in DIAGRAMS for meeting in each.get("sea", [])]
    assert [range_of(each["postures"]) for each in meetings] == [each["range"] for each in meetings] != []
