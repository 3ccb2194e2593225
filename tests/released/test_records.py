"""Records saved by a release pass through the same states for ever. Add fixtures; never change these."""

import json
from pathlib import Path

import pytest

import wardroom
from released.digests import digests
from wardroom import games

FOLDER = Path(__file__).parents[1] / "fixtures" / "released"
DIGESTS = json.loads((FOLDER / "digests.json").read_text("utf-8"))


def test_every_record_has_its_digests():
    assert sorted(path.stem for path in FOLDER.glob("*.game")) == sorted(DIGESTS)


@pytest.mark.parametrize("name", DIGESTS)
def test_a_record_passes_through_the_same_states_and_is_saved_as_it_was(name):
    text = (FOLDER / f"{name}.game").read_text("utf-8")
    game, states = games.watch(text)
    assert digests(game, states) == DIGESTS[name].split()
    assert game.over == name.endswith("-finished")
    assert wardroom.load(text).record() == text


def test_one_box_of_difference_changes_a_digest():
    game, states = games.watch((FOLDER / "orion-finished.game").read_text("utf-8"))
    states[-1]["units"]["Red"]["shields"][0] += 1
    assert digests(game, states) != DIGESTS["orion-finished"].split()
