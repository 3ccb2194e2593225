"""The bots give only legal orders to a ship that is uncontrolled, or that must pay for an emergency stop's wait."""

import pytest

from support.skating import FEDERATION, play
from wardroom import bots

HEADLESS = dict.fromkeys(("bridge", "flag-bridge", "emergency-bridge", "auxiliary-control"), 0)


def finish(name, *lines, worn):
    game = play(*lines, "2.00 waiting energy Red", ship=FEDERATION, puck="2620", turns=2, worn=worn).game
    bot = bots.make("olympics", name, effort=4_000)
    while not game.over:
        game.apply("Red", bot.choose(game.view("Red"), game.legal("Red")))
    return [entry["kind"] for entry in game.log("Red") if entry["turn"] == 2], game.record()


@pytest.mark.parametrize("name", ["greedy", "coach"])
def test_an_uncontrolled_ship_skates_on_and_pays_for_no_het(name):
    happened, record = finish(name, "1.00 Red energy speed 8", worn=HEADLESS)
    assert "move" in happened
    assert " het " not in record


@pytest.mark.parametrize("name", ["greedy", "coach"])
def test_a_ship_pays_for_its_wait_and_starts_again(name):
    happened, _ = finish(name, "1.00 Red energy speed 8", "1.28 Red decelerate", worn={})
    assert {"stop-wait", "move"} <= set(happened)
