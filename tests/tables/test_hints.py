"""The mark that a hint leaves, and tables that branch from a finished one."""

import pytest

from support.sitting import BATTLE, CALM, ENERGY, STORMY, coast_to_the_end, everything, give, take_back
from wardroom import WardroomError
from wardroom.bots.review.moments import moments
from wardroom.tables.model.errors import StaleDecision
from wardroom.tables.model.game_view import shown_to
from wardroom.tables.model.ranking import is_ranked
from wardroom.tables.queries import bests, lists
from wardroom.tables.store import Store


def test_a_hinted_game_is_marked_for_good_and_sets_no_best(store, engine):
    table, _ = store.create("olympics", STORMY, owner="local")
    elsewhere = Store(engine)
    table = give(store, table, ENERGY)
    assert is_ranked(elsewhere.get(table.terms.id))
    marked = store.mark_hinted(table.terms.id, "Red", 2)
    assert shown_to(marked, "Red") == shown_to(table, "Red") | {"ranked": False, "hinted": ["Red"]}
    assert store.mark_hinted(table.terms.id, "Red", 2).history.length == marked.history.length
    assert everything(elsewhere.get(table.terms.id)) == everything(marked)
    table = coast_to_the_end(store, marked)
    assert everything(Store(engine).get(table.terms.id)) == everything(table)
    [listed] = lists.tables_of(engine, "local")
    assert (listed["over"], listed["ranked"], listed["hinted"]) == (True, False, ["Red"])
    assert bests.bests_of(engine, "local", "olympics") == {}


def test_an_undo_passes_a_hint_and_leaves_its_mark(store, engine):
    first, _ = store.create("olympics", CALM)
    table = take_back(store, store.mark_hinted(give(store, first, ENERGY).terms.id, "Red", 2))
    assert table.game.record() == first.game.record()
    assert shown_to(Store(engine).get(table.terms.id), None)["hinted"] == ["Red"]


def test_only_an_open_decision_gets_a_hint(store):
    table, _ = store.create("squadrons", BATTLE)
    with pytest.raises(StaleDecision):
        store.mark_hinted(table.terms.id, "Red", 2)
    with pytest.raises(WardroomError, match="Blue has nothing to decide"):
        store.mark_hinted(table.terms.id, "Blue", 1)
    assert store.get(table.terms.id).history.hinted == ()


def test_a_branch_from_any_moment_is_stored_whole_and_meets_the_same_dice(store, engine):
    table, _ = store.create("olympics", {**STORMY, "turns": 2})
    table = coast_to_the_end(store, give(store, table, "energy speed 5", contribution="stir"))
    played = [each.given for each in moments(table.game, "Red")]
    assert [each.question for each in played[:2]] == ["place", "energy"]
    for number in (0, 1, 4, len(played) - 1):
        branch, _ = store.branch(table, "Red", number, None)
        assert (is_ranked(branch), branch.terms.practice) == (False, True)
        assert everything(Store(engine).get(branch.terms.id)) == everything(branch)
        game = branch.game.copy()
        for given in played[number:]:
            game.apply("Red", given.order)
        assert game._rules.summary(game._state) == table.game._rules.summary(table.game._state)
    with pytest.raises(WardroomError, match="no moment"):
        store.branch(table, "Red", len(played), None)
