import pytest

from support.online_tables import by_default, do, started
from support.sitting import everything, give
from wardroom.tables.model import takebacks
from wardroom.tables.model.errors import CannotUndo, Conflict
from wardroom.tables.model.undo import can_undo
from wardroom.tables.store import Store

pytestmark = pytest.mark.sqlite_only


def ask(store, table, seat="Red"):
    return do(store, table, takebacks.ask, seat, table.history.decision(seat), [seat])


def answer(store, asked, seat, accept):
    return do(store, asked, takebacks.answer, asked.roster.takeback.number, [seat], accept=accept)


@pytest.fixture
def start(store):
    return started(store, seats=3)


@pytest.fixture
def passed(store, start):
    """Red and Blue have passed with full hands, so nothing has been drawn."""
    return by_default(store, by_default(store, start))


def test_it_takes_every_rivals_consent(engine, store, start, passed):
    assert not can_undo(passed, "Red")
    asked = ask(store, passed)
    assert asked.awaited == ["Blue", "Green"]
    assert answer(store, asked, "Red", True).roster.takeback.waiting == ["Blue", "Green"]
    assert answer(store, asked, "Blue", True).game.record() == passed.game.record()
    back = answer(store, asked, "Green", True)
    assert (back.game.record(), back.roster.takeback, back.history.epoch) == (start.game.record(), None, 1)
    assert everything(answer(store, asked, "Green", True)) == everything(back)
    assert everything(Store(engine).get(back.terms.id)) == everything(back)


def test_a_refusal_stands_until_play_moves_on(store, passed):
    declined = answer(store, ask(store, passed), "Blue", False)
    assert (declined.game.record(), declined.awaited) == (passed.game.record(), ["Green"])
    with pytest.raises(CannotUndo, match="already"):
        ask(store, declined)
    assert declined.roster.refused == ("Red", "Blue")
    moved_on = by_default(store, declined)
    assert (takebacks.can_ask(moved_on, "Red"), moved_on.roster.refused) == (True, None)


def test_a_request_that_is_withdrawn_is_not_told_as_refused(store, passed):
    assert answer(store, ask(store, passed), "Red", False).roster.refused is None


def test_a_request_lapses_when_play_moves_on(store, passed):
    asked = ask(store, passed)
    by_default(store, asked)
    with pytest.raises(Conflict, match="no longer open"):
        answer(store, asked, "Blue", True)


def test_never_past_a_reveal(store, passed):
    discard = next(each for each in passed.game.legal("Green") if each.verb == "discard")
    with pytest.raises(CannotUndo, match="roll or a reveal"):
        ask(store, give(store, passed, discard, "Green"))


def test_a_rivals_secret_plan_neither_ends_a_request_nor_is_lost(store):
    table = started(store, "olympics", options={"ships": ["Red orion 0113 B", "Blue gorn 4218 E"]})
    asked = ask(store, by_default(store, table, "Red"))
    planned = give(store, asked, "orders wake hit", "Blue")
    back = answer(store, planned, "Blue", True)
    assert back.game.waiting == ["Red", "Blue"]
    assert back.game.view("Blue")["plans"] == planned.game.view("Blue")["plans"] != {}
