from concurrent.futures import ThreadPoolExecutor

import pytest

from support.online_tables import Time, by_default, do, started, under_way
from support.sitting import give, take_back
from wardroom.tables.db import uptime
from wardroom.tables.db.rows import BOT_LEASE_SECONDS
from wardroom.tables.model import clocks, leaving, takebacks
from wardroom.tables.model.errors import Conflict, Forbidden
from wardroom.tables.model.game_view import record_for
from wardroom.tables.model.ranking import is_ranked
from wardroom.tables.queries import due
from wardroom.tables.store import Store

one_database = pytest.mark.sqlite_only
LIVE = {"seconds": 60, "increment": 5}
PLACED = {"ships": ["Red orion 0113 B", "Blue gorn 4218 E"]}  # both are asked for their energy at once


@pytest.fixture
def time(monkeypatch, engine):
    return Time(monkeypatch, engine)


def left(engine, table):
    """As a worker that has just started sees it."""
    store = Store(engine)
    return clocks.left(store.get(table.terms.id), store.uptime.now())


def test_a_clock_runs_only_while_its_seat_is_waited_for_and_a_server_is_up(engine, store, time):
    table = started(store, clock=LIVE)
    time.serve(20)
    assert left(engine, table) == {"Red": 40, "Blue": 60}
    by_default(store, table)
    time.serve(10)
    assert left(engine, table) == {"Red": 45, "Blue": 50}
    time.lapse(3600)
    assert due.out_of_time(engine, store.uptime) == []
    time.serve(10)
    assert left(engine, table) == {"Red": 45, "Blue": 40 - uptime.GRACE_SECONDS}


@one_database
def test_seats_that_decide_together_run_together_and_undoing_earns_no_time(engine, store, time):
    table = started(store, "olympics", options=PLACED, clock=LIVE)
    time.serve(10)
    table = by_default(store, table, "Red")
    for _ in range(3):
        table = by_default(store, take_back(store, table), "Red")
    time.serve(10)
    assert left(engine, table) == {"Red": 55, "Blue": 40}


@one_database
def test_a_secret_plan_shows_on_no_clock(store, time):
    table = started(store, "olympics", options=PLACED, clock=LIVE)
    time.serve(10)
    planned = give(store, table, "orders wake hit")
    assert planned.history.length > table.history.length
    assert planned.roster.clocks == table.roster.clocks


@one_database
def test_days_come_afresh_for_each_move(engine, store, time):
    table = started(store, clock={"days": 2})
    for _ in range(3):
        assert time.serve(1.5 * clocks.DAY) == []
        table = by_default(store, table)
    assert time.serve(2 * clocks.DAY) == [table.terms.id]
    assert left(engine, table) == {"Red": 2 * clocks.DAY, "Blue": 0}


def test_of_several_workers_one_ends_a_game_on_time(engine, store, time):
    table = under_way(store, started(store, clock=LIVE))
    assert time.serve(63) == []
    assert time.serve(2) == [table.terms.id]
    with ThreadPoolExecutor(3) as pool:
        list(
            pool.map(
                lambda each: do(each, table, leaving.time_out, each.uptime.now()),
                [Store(engine) for _ in range(3)],
            )
        )
    after = store.get(table.terms.id)
    assert (after.game.winners, after.history.length) == (["Blue"], table.history.length + 1)
    assert "left: Red ran out of time\n" in record_for(after, None)
    assert time.serve(100) == []


@one_database
def test_a_bot_stands_in_but_not_for_the_last_person(store, time):
    table = under_way(store, started(store, clock=LIVE, absent="bot"))
    time.serve(65)
    table = do(store, table, leaving.time_out, store.uptime.now())
    assert (table.waiting_bots, table.people, is_ranked(table)) == (["Red"], ["Blue"], True)
    with pytest.raises(Forbidden, match="taken over"):
        by_default(store, table)
    assert time.serve(1000) == []
    assert do(store, table, leaving.leave, "Blue").game.resigned == ["Blue"]


@one_database
def test_with_no_clock_a_long_silence_can_be_claimed(store, time):
    table = under_way(store, started(store))
    time.serve(clocks.SILENCE_DAYS * clocks.DAY - 2)
    with pytest.raises(Conflict, match="7 days"):
        do(store, table, leaving.claim, "Blue", "Red", store.uptime.now())
    assert time.serve(2) == []
    now = store.uptime.now()
    assert [leaving.claimable(table, seat, now) for seat in table.people] == [[], ["Red"]]
    assert do(store, table, leaving.claim, "Blue", "Red", now).game.winners == ["Blue"]


def test_a_bots_move_passes_to_one_other_worker_once_its_own_stops_renewing(engine, store, time):
    table_id = store.create("squadrons", {"players": 2}, bots={"Red": "greedy"})[0].terms.id
    for _ in range(3):
        time.lapse(BOT_LEASE_SECONDS * 0.6)
        assert due.claim_bots(engine, ()) == due.claim_bots(engine, {table_id}) == []
    time.lapse(BOT_LEASE_SECONDS + 1)
    with ThreadPoolExecutor(3) as pool:
        assert sorted(pool.map(lambda _: due.claim_bots(engine, ()), range(3))) == [[], [], [table_id]]


@one_database
def test_a_take_back_returns_the_increments_and_the_time_that_a_rival_spent(engine, store, time):
    table = started(store, seats=3, clock=LIVE)
    for _ in range(2):
        time.serve(10)
        table = by_default(store, table)
    time.serve(10)
    assert left(engine, table) == {"Red": 55, "Blue": 55, "Green": 50}
    table = do(store, table, takebacks.ask, "Red", table.history.decision("Red"), table.people)
    assert left(engine, table) == {"Red": 50, "Blue": 60, "Green": 60}
    assert left(engine, by_default(store, table)) == {"Red": 55, "Blue": 60, "Green": 60}


@one_database
def test_ordering_and_undoing_takes_nothing_from_a_rivals_clock(engine, store, time):
    table = started(store, clock=LIVE)
    for _ in range(10):
        table = by_default(store, table)
        assert time.serve(20) == []
        table = take_back(store, table)
    assert left(engine, table) == {"Red": 60, "Blue": 60}


@one_database
def test_an_undo_never_spends_the_last_of_a_clock(engine, store, time):
    table = started(store, clock=LIVE)
    time.serve(59)
    table = take_back(store, by_default(store, table))
    assert left(engine, table)["Red"] == 6
    assert left(engine, by_default(store, table))["Red"] == 6
