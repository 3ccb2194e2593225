"""docs/records.md is true: its examples play, and it leaves out no word of the format."""

import re
from pathlib import Path

import pytest

import wardroom
from wardroom.games import watch
from wardroom.olympics import notation, orders, sequence, setup
from wardroom.olympics.energy import allocation

MANUAL = (Path(__file__).parents[2] / "docs" / "records.md").read_text("utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_the_first_example_ends_as_it_says():
    game, frames = watch(examples("game")[0])
    ship, [point] = frames[-1]["units"]["Red"], frames[-1]["points"]
    assert f"first net on 1.{point['impulse']}," in MANUAL
    assert f"ends in {ship['hex']} facing {ship['facing']} with {game.scores['Red']} point." in MANUAL


def test_the_route_is_saved_as_shown():
    assert wardroom.load(examples("game")[1]).record().partition("\n\n")[2] == examples("text")[0]


def test_the_dice_example_runs():
    [code] = examples("python")
    exec(code, {})


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("`{}: ", setup._READERS),
        ("`{}", [*orders._USAGE.keys() - {"route"}]),
        ("| `{}", allocation._PARTS),
        ("| `{}` |", notation.ROLLS),
        ("| `{}` |", [question.name for question in sequence.QUESTIONS]),
    ],
    ids=["settings", "orders", "energy", "rolls", "steps"],
)
def test_nothing_is_left_out(form, words):
    assert [word for word in words if form.format(word) not in MANUAL] == []


def test_the_limit_on_routes_is_the_programs():
    assert f"| a route | {orders.MAX_ROUTE_ITEMS} steps |" in MANUAL
