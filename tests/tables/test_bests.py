from datetime import UTC, datetime, timedelta

import pytest

from support.sitting import ENERGY, STORMY, coast_to_the_end, give
from wardroom import games
from wardroom.tables.db import schema
from wardroom.tables.players import LOCAL_PLAYER
from wardroom.tables.queries import bests, lists


def test_the_list_is_current_newest_first_and_replays_nothing(engine, store, monkeypatch):
    older, newer = (store.create("olympics", STORMY, owner=LOCAL_PLAYER)[0] for _ in range(2))
    store.create("olympics", STORMY)
    older, newer = coast_to_the_end(store, older), give(store, newer, ENERGY)
    monkeypatch.setattr(games, "resume", lambda *_: pytest.fail("a game was replayed"))
    listed = lists.tables_of(engine, LOCAL_PLAYER)
    assert [(row["id"], row["over"]) for row in listed] == [(newer.terms.id, False), (older.terms.id, True)]
    for row, table in zip(listed, (newer, older), strict=True):
        view = table.game.view("Red")
        assert (row["turn"], row["scores"], row["summary"]) == (view["turn"], view["scores"], view["summary"])
        assert abs(datetime.fromisoformat(row["updated"]) - datetime.now(UTC)) < timedelta(minutes=10)


def test_bests_come_from_the_players_finished_ranked_tables(engine, store):
    def scored(tallies, *, finish=True, owner=LOCAL_PLAYER, **terms):
        table, _ = store.create("olympics", STORMY, owner=owner, **terms)
        if finish:
            coast_to_the_end(store, table)
        with engine.begin() as connection:
            its_seat = schema.seats.update().where(schema.seats.c.table_id == table.terms.id)
            connection.execute(its_seat, {"summary": {"tallies": tallies}})
        return table.terms.id

    first = scored({"all-around": 4, "hockey": 1, "slalom": 2})
    second = scored({"all-around": 3, "hockey": 2, "slalom": 2})
    for does_not_count in ({"finish": False}, {"seed": 1}, {"practice": True}, {"owner": None}):
        scored({"all-around": 99}, **does_not_count)
    assert bests.bests_of(engine, LOCAL_PLAYER, "olympics") == {
        "all-around": {"score": 4, "table": first},
        "hockey": {"score": 2, "table": second},
        "slalom": {"score": 2, "table": first},
    }
    assert bests.bests_of(engine, LOCAL_PLAYER, "another") == {}
