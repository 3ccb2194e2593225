"""The conformance suite for the whole fleet, on a seeded sample of pairs. `scripts/all_pairs.py` plays them all."""

import random
from collections import Counter

import pytest

from conformance import fleet_player
from conformance.playout import Playout
from conformance.secrecy import secrets_do_not_show, twin_of
from wardroom.olympics.fleet.sheets import fleet
from wardroom.olympics.versions.rulings import NEWEST
from wardroom.olympics.view import views

FLEET = "olympics-fleet"
ORDER = random.Random(0).sample(fleet(), len(fleet()))
PAIRS = list(zip(ORDER[::2], [*ORDER[1::2], ORDER[0]], strict=False))  # an odd ship out meets the first
RARE = {"and", "esg-struck", "web-broken", "burnout", "webbed", "panels-spill", "plasma-D"}
RICHEST = [(0, 4), (7, 0), (5, 16), (8, 5), (1, 13), (3, 4), (6, 1), (4, 8), (0, 0), (2, 1), (6, 12)]
"""Pairs and seeds that use most between them, which saves time."""


def duel(pair, seed, turns):
    options = {"budget": 400, "rules": NEWEST - seed // 2 % NEWEST}
    return Playout(FLEET, f"{pair} {seed}", turns, **fleet_player.scrum(random.Random(seed), pair) | options)


@pytest.mark.parametrize("pair", PAIRS, ids=" and ".join)
def test_every_promise_holds_for_every_ship(pair):
    assert duel(pair, 0, turns=2).check(share=0.06).game.over


@pytest.mark.parametrize("seed", range(4))
def test_every_promise_holds_under_any_options(seed):
    assert Playout(FLEET, seed, turns=2).check(share=0.06).game.over


def test_random_play_uses_every_system():
    """The rarest happenings have rule tests of their own, and the script's longer run reaches most of them."""
    wanted, count = fleet_player.everything_there_is() - RARE, Counter()
    for pair, seed in [*RICHEST, *((pair, seed) for seed in range(20) for pair in range(len(PAIRS)))]:
        *_, game = duel(PAIRS[pair], seed, turns=3)
        count += fleet_player.uses(game)
        if wanted <= count.keys():
            break
    assert sorted(wanted - count.keys()) == []


def roles(game):
    rink = game._state
    return [each.role for each in rink.seekers.values()], [
        each.hidden.get("esg") for each in rink.ships.values()
    ]


def positions_with_other_roles(pair):
    for seed in range(6):
        for game in duel(pair, seed, turns=1):
            is_fresh = any(entry[2] in ("launch", "esg-notice") for entry in game._state.log[-2:])
            if is_fresh and not game.over and roles(twin_of(random.Random(0), game, None)) != roles(game):
                yield game


@pytest.mark.parametrize("pair", [("gorn", "isc"), ("lyran", "ldr"), ("kzinti", "klingon")], ids=" and ".join)
def test_roles_and_radii_do_not_show(pair):
    games = positions_with_other_roles(pair)
    for _ in range(4):
        secrets_do_not_show(next(games))


def test_the_secrecy_test_finds_a_role_that_shows(monkeypatch):
    monkeypatch.setattr(views, "disguised", lambda seeker: seeker)
    with pytest.raises(AssertionError, match="a secret shows"):
        list(map(secrets_do_not_show, positions_with_other_roles(("kzinti", "gorn"))))
