"""A table that does not replay waits for nobody, gives up its record, and goes on if it is mended."""

import pytest
import sqlalchemy as sa

import wardroom
from support.online_tables import Time, by_default, do, started
from support.sitting import give
from wardroom.tables.admin import checkup
from wardroom.tables.db.schema import entries, tables
from wardroom.tables.model import clocks, leaving, rematches
from wardroom.tables.model.errors import Damaged, Forbidden
from wardroom.tables.players import Players
from wardroom.tables.queries import due, lists
from wardroom.tables.store import Store

PLACED = {"ships": ["Red orion 0113 B", "Blue gorn 4218 E"]}
SOLITAIRE = {"ships": ["orion 0113 B"], "puck": "0214"}


def spoil(engine, table):
    """Adds a line that no rule allows to the table's last entry. Gives what takes it out again."""
    last = entries.c.table_id == table.terms.id, entries.c.sequence == table.history.length - 1

    def write(lines):
        with engine.begin() as connection:
            connection.execute(entries.update().where(*last).values(lines=lines))

    with engine.connect() as connection:
        sound = connection.scalar(sa.select(entries.c.lines).where(*last))
    write(f"1.00 Red dance\n{sound}")
    return lambda: write(sound)


def look_through(engine):
    list(checkup.replay_some(engine, Store(engine, cached=0).get))


def test_a_damaged_table_stops_its_clock_and_goes_on_from_there_once_mended(engine, store, monkeypatch):
    time = Time(monkeypatch, engine)
    table = by_default(store, started(store, clock={"seconds": 60, "increment": 0}, listed=True))
    blue = table.roster.owners["Blue"]
    time.serve(20)
    mend = spoil(engine, table)
    assert lists.moves_of(engine, blue) == [table.terms.id]

    look_through(engine)
    (listed,) = lists.tables_of(engine, blue)
    assert (listed["status"], listed["your_move"]) == ("damaged", False)
    assert lists.moves_of(engine, blue) == lists.lobby(engine)["watch"] == time.serve(3600) == []

    mend()
    look_through(engine)
    fresh = Store(engine)
    assert clocks.left(fresh.get(table.terms.id), fresh.uptime.now()) == {"Red": 60, "Blue": 40}
    assert lists.moves_of(engine, blue) == [table.terms.id]
    assert (time.serve(39), time.serve(2)) == ([], [table.terms.id])


@pytest.mark.sqlite_only
def test_no_bot_is_woken_for_a_damaged_table_until_it_is_mended(engine, store, monkeypatch):
    time = Time(monkeypatch, engine)
    table = give(store, store.create("olympics", PLACED, bots={"Blue": "greedy"})[0], "energy speed 9")
    mend = spoil(engine, table)
    with pytest.raises(Damaged):
        Store(engine).get(table.terms.id)
    time.lapse(60)
    assert store.waiting_for_bots() == due.claim_bots(engine, ()) == []
    mend()
    look_through(engine)
    time.lapse(60)
    assert store.waiting_for_bots() == due.claim_bots(engine, ()) == [table.terms.id]


@pytest.mark.sqlite_only
def test_a_lone_player_gets_every_line_but_not_the_seed(engine, store):
    table, tokens = store.create("olympics", SOLITAIRE)
    for order in ("energy speed 9", "route ahead 3", "route left"):
        table = give(store, table, order)
    spoil(engine, table)
    _, record = store.damaged_record(table.terms.id, tokens["Red"], None)
    assert str(table.terms.seed) not in record
    mended = wardroom.load(record.replace("1.00 Red dance\n", ""))
    assert mended.view("Red")["units"] == table.game.view("Red")["units"]
    with pytest.raises(Forbidden, match="secrets"):
        store.damaged_record(table.terms.id, None, None)


@pytest.mark.sqlite_only
def test_a_seat_gets_what_it_knew_and_its_own_later_orders_but_no_rivals_secret(engine, store):
    table, tokens = store.create("olympics", PLACED)
    for seat, order in (("Blue", "energy speed 7, tractor 3"), ("Red", "energy speed 9, tractor 2")):
        table = store.order(table.terms.id, seat, table.history.decision(seat), order)
    spoil(engine, table)
    red, blue = (store.damaged_record(table.terms.id, tokens[seat], None)[1] for seat in ("Red", "Blue"))
    assert ("# energy speed 9, tractor 2" in red, "tractor 3" in red) == (True, False)
    assert ("1.00 Blue energy speed 7, tractor 3" in blue, "tractor 2" in blue) == (True, False)
    assert str(table.terms.seed) not in red + blue
    with pytest.raises(Forbidden, match="not yours"):
        store.damaged_record(table.terms.id, tokens["Red"], "Blue")


@pytest.mark.sqlite_only
def test_a_finished_game_is_given_whole_to_anyone_even_if_its_rules_are_too_new(engine, store):
    table = give(store, give(store, store.create("olympics", SOLITAIRE)[0], "energy speed 9"), "resign")
    with engine.begin() as connection:
        connection.execute(
            tables.update().values(heading=table.terms.heading.replace("rules: 2", "rules: 9"))
        )
    with pytest.raises(Damaged):
        Store(engine).get(table.terms.id)
    stranger = Players(engine, local=False).issue_token("Cy")
    _, record = store.damaged_record(table.terms.id, stranger, None)
    assert wardroom.load(record.replace("rules: 9", "rules: 2")).record() == table.game.record()


@pytest.mark.sqlite_only
def test_a_damaged_rematch_leaves_the_game_before_it_whole_and_can_be_offered_again(engine, store):
    table = store.rematch(do(store, started(store), leaving.leave, "Red"), "Red")
    spoil(engine, store.get(table.roster.rematch))
    fresh = Store(engine)
    assert not rematches.offer_for(table, fresh.get).stands
    assert fresh.rematch(table, "Blue").roster.rematch != table.roster.rematch
