import pytest

from support.sitting import CALM, ENERGY, OTHER_ENERGY, STORMY, coast_to_the_end, everything, give, take_back
from wardroom.tables.model.errors import CannotUndo, StaleDecision
from wardroom.tables.model.game_view import shown_to
from wardroom.tables.model.undo import can_undo
from wardroom.tables.store import Store


def test_undo_goes_back_order_by_order_and_never_reuses_a_decision(engine, store):
    start, _ = store.create("olympics", CALM)
    moving = give(store, start, ENERGY)
    table = take_back(store, give(store, moving, "route ahead, ahead"))
    assert shown_to(table, "Red") == {**shown_to(moving, "Red"), "decision": 4, "epoch": 1}
    table = take_back(store, table)
    assert shown_to(table, "Red") == {**shown_to(start, "Red"), "decision": 5, "epoch": 2}
    with pytest.raises(CannotUndo, match="no order"):
        take_back(store, table)
    table = give(store, table, OTHER_ENERGY)
    assert everything(Store(engine).get(table.terms.id)) == everything(table)


def test_undo_stops_at_a_roll(store):
    table = give(store, store.create("olympics", STORMY)[0], ENERGY)
    assert not can_undo(table, "Red")
    table = give(store, table, table.game.view("Red")["question"]["default"])
    assert can_undo(table, "Red")
    with pytest.raises(CannotUndo, match="roll"):
        take_back(store, take_back(store, table))


def test_the_end_cannot_be_undone_since_it_shows_the_seed(store):
    table = coast_to_the_end(store, store.create("olympics", {**CALM, "turns": 1})[0])
    with pytest.raises(CannotUndo, match="over"):
        take_back(store, table)


def test_a_practice_game_rewinds_past_rolls_and_the_end(store):
    start, _ = store.create("olympics", {**STORMY, "turns": 1}, practice=True)
    table = coast_to_the_end(store, start)
    while can_undo(table, "Red"):
        table = take_back(store, table)
    assert table.game.record() == start.game.record()


def test_a_repeated_undo_takes_back_one_order_and_a_late_repeat_of_that_order_does_not_restore_it(store):
    moving = give(store, store.create("olympics", CALM)[0], ENERGY)
    moved = give(store, moving, "route ahead")
    undone = take_back(store, moved)
    assert everything(take_back(store, moved)) == everything(undone)
    assert everything(give(store, moving, "route ahead")) == everything(undone)
    with pytest.raises(StaleDecision):
        give(store, moved, "route ahead")
    with pytest.raises(StaleDecision):
        take_back(store, moving)


def test_another_process_follows_an_undo(engine, store):
    table = give(store, store.create("olympics", CALM)[0], ENERGY)
    other = Store(engine)
    other.get(table.terms.id)
    table = give(store, take_back(store, table), OTHER_ENERGY)
    assert everything(other.get(table.terms.id)) == everything(table)
