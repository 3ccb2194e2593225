"""A killed server and a full disk. test_workers.py kills workers on PostgreSQL, and takes their database away."""

import pytest
import sqlalchemy as sa

from support.kills_under_load import kill_under_load
from support.sitting import CALM, ENERGY, sit


@pytest.mark.sqlite_only
def test_a_killed_server_loses_no_acknowledged_order_and_applies_none_twice(database_url):
    counts = kill_under_load(database_url, kills=3)
    assert counts["orders cut off"] > 0


@pytest.mark.sqlite_only
def test_a_full_disk_is_a_clear_error_and_the_game_goes_on_afterwards(engine, client):
    def allow_no_more_pages(connection, _):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite raises this to the present size

    red = sit(client, CALM)
    before = red.order(ENERGY)
    sa.event.listen(engine, "connect", allow_no_more_pages)
    engine.dispose()
    order = "route" + " " * 1900 + "ahead"
    while (answer := red.post("/orders", decision=before["decision"], order=order)).status_code == 200:
        before = answer.json()
    assert (answer.status_code, answer.headers["retry-after"]) == (503, "2")
    assert "nothing was changed: database or disk is full" in answer.json()["detail"]
    assert red.get().json() == before
    sa.event.remove(engine, "connect", allow_no_more_pages)
    engine.dispose()
    assert red.order(order)["decision"] == before["decision"] + 1
