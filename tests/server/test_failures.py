"""A killed server, a full disk and a read-only database. test_workers.py has the failures of workers."""

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from support.kills_under_load import kill_under_load
from support.sitting import CALM, ENERGY, sit
from wardroom.server.app import make_app
from wardroom.tables.db.engine import open_database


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


def test_a_database_that_cannot_be_written_is_not_healthy(database_url, backend):
    def make_read_only(connection, _):
        setting = (
            "PRAGMA query_only = ON" if backend == "sqlite" else "SET default_transaction_read_only = ON"
        )
        connection.execute(setting)
        connection.commit()

    engine = open_database(database_url)
    with TestClient(make_app(engine, local=True), base_url="http://localhost") as client:
        assert client.get("/api/health").json() == {"status": "ok"}
        sa.event.listen(engine, "connect", make_read_only)
        engine.dispose()
        answer = client.get("/api/health")
    engine.dispose()
    assert answer.status_code == 503
    assert "readonly" in answer.json()["detail"].replace("-", "")
