"""docs/build/records.md is true: its examples play, and it leaves out no word of the format."""

import re
from pathlib import Path

import pytest

import wardroom
from wardroom.games import watch
from wardroom.olympics import sequence
from wardroom.olympics.energy import reading
from wardroom.olympics.setup import settings
from wardroom.olympics.systems.catalog import every_system
from wardroom.olympics.text import notation, orders, standing

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "build/records.md").read_text("utf-8")
OPTIONS = (DOCS / "rules/options.md").read_text("utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def test_the_first_example_ends_as_it_says():
    game, frames = watch(examples("game")[0])
    ship, [point] = frames[-1]["units"]["Red"], frames[-1]["points"]
    assert f"first net on 1.{point['impulse']}," in MANUAL
    assert f"ends in {ship['hex']} facing {ship['facing']} with {game.scores['Red']} point." in MANUAL


def test_the_route_is_saved_as_shown():
    assert wardroom.load(examples("game")[1]).record().partition("\n\n")[2] == examples("text")[0]


def test_standing_orders_are_as_described():
    assert "1.22 Red fire photon all at Blue" in wardroom.load(examples("game")[2]).record()
    assert f"`{standing.standing_order(standing.DEFAULT).removeprefix('orders ')}`" in MANUAL
    assert f"{standing.MOST_FIRE_RULES} `fire` parts; `wake` within {standing.FARTHEST_WATCH} hexes" in MANUAL


def test_the_dice_example_runs():
    [code] = examples("python")
    exec(code, {})


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ("`{}: ", [name for name in settings._READERS if f"| `{name}` |" not in OPTIONS]),
        ("`{}", [*orders.usage().keys() - {"route"}]),
        ("| `{}", reading._parts()),
        ("| `{}` |", [*notation.ROLLS, *(kind for each in every_system() for kind in each.rolls)]),
        ("| `{}` |", [question.name for question in sequence.questions()]),
        ("| `wake {}", ["rival", "seeker", *standing.NEWS]),
        ("| `{}` |", standing._SWITCHES),
    ],
    ids=["settings", "orders", "energy", "rolls", "steps", "waking", "actions"],
)
def test_nothing_is_left_out(form, words):
    assert [word for word in words if form.format(word) not in MANUAL] == []


def test_the_limit_on_routes_is_the_programs():
    assert f"| a route | {orders.MAX_ROUTE_ITEMS} steps |" in MANUAL
