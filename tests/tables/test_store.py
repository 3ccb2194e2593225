from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from support.sitting import CALM, ENERGY, OTHER_ENERGY, STORMY, coast_to_the_end, everything, give, wander
from wardroom import IllegalOrder, WardroomError, games
from wardroom.core import journal, plans
from wardroom.core.chance import Dice
from wardroom.tables.db import rows, schema
from wardroom.tables.model.errors import NotFound, StaleDecision, StorageError
from wardroom.tables.store import Store


def count(engine, table):
    with engine.connect() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(table))


def sql(engine, statement):
    with engine.begin() as connection:
        connection.exec_driver_sql(statement)


@pytest.mark.sqlite_only
@pytest.mark.parametrize("seed", range(4))
def test_a_rebuilt_table_and_a_following_one_match_the_live_one_after_every_order(engine, store, seed):
    table, _ = store.create("olympics", {"ships": ["Red orion"], "turns": 2}, seed=seed)
    follower = Store(engine)
    for live in wander(store, table, seed, orders=40):
        assert everything(Store(engine).get(table.terms.id)) == everything(live)
        assert everything(follower.get(table.terms.id)) == everything(live)


def test_a_rebuild_depends_on_no_planner_and_no_generator(engine, store, monkeypatch):
    table = coast_to_the_end(store, give(store, store.create("olympics", STORMY)[0], ENERGY))
    monkeypatch.setattr(plans, "consult", lambda *_: pytest.fail("a planner ran"))
    monkeypatch.setattr(Dice, "throw", lambda *_: 1)
    assert everything(Store(engine).get(table.terms.id)) == everything(table)


def test_the_same_request_again_changes_nothing(engine, store):
    start, _ = store.create("olympics", STORMY)
    later = give(store, give(store, start, ENERGY), "route coast")
    assert everything(give(store, start, ENERGY)) == everything(later)
    assert count(engine, schema.entries) == 3


@pytest.mark.parametrize(("decision", "problem"), [(0, "not open"), (1, "already made"), (3, "not open")])
def test_any_other_decision_than_the_next_is_refused(store, decision, problem):
    table = give(store, store.create("olympics", STORMY)[0], ENERGY)
    with pytest.raises(StaleDecision, match=f"{problem}.*next is 2"):
        store.order(table.terms.id, "Red", decision, OTHER_ENERGY)


def test_an_illegal_order_uses_up_nothing(engine, store):
    table, _ = store.create("olympics", STORMY)
    before = everything(table)
    with pytest.raises(IllegalOrder):
        give(store, table, "left", contribution="stir")
    assert everything(store.get(table.terms.id)) == before
    assert count(engine, schema.entries) == 1


def test_bad_options_store_nothing(engine, store):
    with pytest.raises(WardroomError):
        store.create("olympics", {"ships": ["rowing-boat"]})
    assert count(engine, schema.tables) == 0


def test_an_unknown_table(store):
    with pytest.raises(NotFound):
        store.get("0" * 16)


@pytest.mark.sqlite_only
def test_a_failed_commit_leaves_the_game_as_it_was(engine, store):
    table, _ = store.create("olympics", STORMY)
    before = everything(table)
    # The last statement of the transaction fails, after the entry has gone in.
    sql(
        engine, "CREATE TRIGGER broken BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
    )
    with pytest.raises(StorageError, match="nothing was changed: disk is full"):
        give(store, table, ENERGY)
    assert everything(store.get(table.terms.id)) == everything(Store(engine).get(table.terms.id)) == before
    sql(engine, "DROP TRIGGER broken")
    assert give(store, table, OTHER_ENERGY).history.decision("Red") == 2


def test_lines_that_would_not_read_back_are_never_stored(engine, store, monkeypatch):
    table, _ = store.create("olympics", STORMY)
    monkeypatch.setattr(journal, "lines_since", lambda *_: "1.00 Red gibberish\n")
    with pytest.raises(StorageError, match="could not record"):
        give(store, table, ENERGY)
    assert count(engine, schema.entries) == 1


def test_losing_a_race_to_another_process_catches_up(engine, store, monkeypatch):
    table, _ = store.create("olympics", STORMY)
    append = rows.append

    def overtaken(*arguments):
        monkeypatch.setattr(rows, "append", append)
        give(Store(engine), table, OTHER_ENERGY)
        append(*arguments)

    monkeypatch.setattr(rows, "append", overtaken)
    with pytest.raises(StaleDecision):
        give(store, table, ENERGY)
    assert store.get(table.terms.id).game.view("Red")["units"]["Red"]["speed"] == 8


def test_of_many_requests_at_once_one_order_is_stored_and_only_its_repeats_succeed(engine, store):
    table, _ = store.create("olympics", STORMY)

    def attempt(order):
        try:
            give(store, table, order)
        except StaleDecision:
            return None
        return order

    with ThreadPoolExecutor(8) as pool:
        succeeded = [order for order in pool.map(attempt, [ENERGY, OTHER_ENERGY] * 8) if order]
    assert succeeded in ([ENERGY] * 8, [OTHER_ENERGY] * 8)
    assert count(engine, schema.entries) == 2


def test_the_cache_keeps_only_the_tables_used_last(engine, monkeypatch):
    store = Store(engine, cached=2)
    first, second = (store.create("olympics", CALM)[0] for _ in range(2))
    store.get(first.terms.id)
    store.create("olympics", CALM)
    assert store.get(first.terms.id) is first
    rebuilt = store.get(second.terms.id)
    assert rebuilt is not second
    assert everything(rebuilt) == everything(second)
    monkeypatch.setattr(games, "resume", lambda *_: pytest.fail("a cached game was rebuilt"))
    give(store, rebuilt, ENERGY)


def test_a_damaged_game_is_named_without_quoting_it(engine, store):
    table = give(store, store.create("olympics", STORMY)[0], ENERGY)
    sql(engine, "UPDATE entries SET lines = '1.00 Red secret' WHERE sequence = 1")
    with pytest.raises(StorageError, match=f"{table.terms.id} is damaged") as refusal:
        Store(engine).get(table.terms.id)
    assert "secret" not in str(refusal.value)
