import random

import pytest

import wardroom
from wardroom.olympics import rules


def story(seed):
    game = wardroom.new("olympics", ships=[("orion", "federation")[seed % 2]], seed=seed, turns=8)
    pick = random.Random(seed)
    while not game.over:
        game.apply("Red", pick.choice(game.legal("Red")))
    return game.record(), game.log("Red"), game.view("Red")


@pytest.mark.parametrize("first", range(0, 150, 50))
def test_skipping_idle_impulses_changes_no_game(first, monkeypatch):
    seeds = range(first, first + 50)
    skipping = list(map(story, seeds))
    monkeypatch.setattr(rules, "is_idle", lambda _: False)
    assert list(map(story, seeds)) == skipping
