import json
from hashlib import sha256

import pytest

from support.sitting import CALM, ENERGY, STORMY, coast_to_the_end, everything, give, take_back
from wardroom.tables.model import seeds
from wardroom.tables.model.game_view import record_for, shown_to
from wardroom.tables.store import Store


def digest(text):
    return sha256(text.encode()).hexdigest()


def test_seeds_are_long_and_differ(engine):
    first, second = (Store(engine).create("olympics", STORMY)[0].terms.seed for _ in range(2))
    assert first != second
    assert 200 < first.bit_length() <= 256


def test_the_seed_is_promised_at_the_start_kept_secret_and_shown_at_the_end(store):
    start, _ = store.create("olympics", STORMY)
    table = give(store, start, ENERGY, contribution="noise")
    told = json.dumps([shown_to(table, "Red"), shown_to(table, None), record_for(table, "Red")])
    end = coast_to_the_end(store, table)
    shown = shown_to(end, None)
    dice_seed = int(digest(f"{shown['seed']} noise"), 16)
    assert digest(shown["seed"]) == shown_to(start, None)["seed_hash"]
    assert shown["contributions"] == ["noise"]
    assert f"seed: {dice_seed}\n" in record_for(end, None)
    assert shown["seed"] not in told
    assert str(dice_seed) not in told


def test_a_contribution_changes_the_first_roll(engine, store, monkeypatch):
    monkeypatch.setattr(seeds, "draw", lambda: 7)
    tables = [give(store, store.create("olympics", STORMY)[0], ENERGY, contribution=each) for each in "aab"]
    same, again, other = (table.game.view(None)["snow"] for table in tables)
    assert same == again != other
    assert everything(Store(engine).get(tables[0].terms.id)) == everything(tables[0])


def test_a_contribution_after_a_roll_is_ignored_even_if_the_roll_was_rewound(store):
    first = give(store, store.create("olympics", STORMY, practice=True)[0], ENERGY)
    second = give(store, take_back(store, first), ENERGY, contribution="better luck")
    assert second.game.record() == first.game.record()


def test_a_contribution_outlives_the_undo_of_its_order_and_is_the_only_one(engine, store):
    table = take_back(store, give(store, store.create("olympics", CALM)[0], ENERGY, contribution="noise"))
    table = give(store, table, ENERGY, contribution="more")
    assert Store(engine).get(table.terms.id).history.contributions == ("noise",)


def test_a_chosen_seed_is_used_as_it_is(store):
    table = give(store, store.create("olympics", STORMY, seed=0)[0], ENERGY, contribution="noise")
    assert "seed: 0\n" in table.game.record()


@pytest.mark.parametrize(
    ("options", "terms", "ranked"),
    [
        ({}, {}, True),
        ({}, {"seed": 0}, False),
        ({}, {"practice": True}, False),
        ({"ice": False}, {}, False),
        ({"storm_seed": 3}, {}, False),
    ],
)
def test_only_standard_games_with_unknown_dice_are_ranked(store, options, terms, ranked):
    table, _ = store.create("olympics", {**STORMY, **options}, **terms)
    assert shown_to(table, None)["ranked"] is ranked
