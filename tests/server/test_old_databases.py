"""Every database format that was ever released still opens whole. Never regenerate a fixture."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from support.meets import CALM_RINK, Held
from support.sitting import Seat, bearer
from wardroom.tables.admin import older_outcomes
from wardroom.tables.db.engine import open_database, url_in
from wardroom.tables.db.schema import tables
from wardroom.tables.hall.schema import hall_seats
from wardroom.tables.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"


def without_new_fields(answer, stored):
    """An answer may gain fields at any depth. It may not lose or change one, and no list may grow."""
    if isinstance(answer, dict) and isinstance(stored, dict):
        return {name: without_new_fields(answer[name], value) for name, value in stored.items()}
    if isinstance(answer, list) and isinstance(stored, list):
        return [without_new_fields(*pair) for pair in zip(answer, stored, strict=True)]
    return answer


@pytest.fixture(params=["database-1", "database-2"])
def dump(request):
    return FIXTURES / request.param


@pytest.fixture
def engine(dump, tmp_path):
    url = url_in(tmp_path)
    with closing(sqlite3.connect(url.database)) as connection:
        connection.executescript(dump.with_suffix(".sql").read_text("utf-8"))
    engine = open_database(url)
    yield engine
    engine.dispose()


def test_every_table_is_as_it_was_left_and_can_be_finished(dump, client):
    expected = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    listed = client.get("/api/tables", headers=bearer(expected["player"])).json()["tables"]
    assert [row["id"] for row in reversed(listed)] == list(expected["tables"]) != []
    seats = [Seat(client, f"/api/tables/{name}", left["token"]) for name, left in expected["tables"].items()]
    for seat, left in zip(seats, expected["tables"].values(), strict=True):
        view = seat.get().json()
        assert {name: view[name] for name in left["view"]} == left["view"]
        if "ship" in left:
            assert {name: view["units"][view["seat"]][name] for name in left["ship"]} == left["ship"]
        else:
            assert [held["card"] for held in view["hand"]] == left["hand"]
    client.portal.call(client.app.state.services.bots.resume)
    for seat in seats:
        view = seat.after_bots()
        if not view["over"]:
            seat.order(view["legal"][0])
        assert seat.finish()["scores"] == seat.get("/replay").json()["view"]["scores"]


@pytest.mark.parametrize("dump", ["database-6", "database-7", "database-8"], indirect=True)
def test_a_club_is_as_it_was_left(dump, engine, monkeypatch, request):
    expected = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    monkeypatch.setattr("wardroom.tables.model.utc.now", lambda: datetime.fromisoformat(expected["now"]))
    club, waiting = request.getfixturevalue("club"), expected["waiting"]
    for each in expected["answers"]:
        answer = club.get(each["path"], headers=bearer(each["token"])).json()
        assert without_new_fields(answer, each["fields"]) == each["fields"]
    asking = {"invitation": waiting["invitation"], "contribution": "late"}
    joined = club.post(f"{waiting['path']}/join", json=asking, headers=bearer(waiting["token"])).json()
    assert len(joined["hand"]) == 6


@pytest.mark.parametrize("dump", ["database-6"], indirect=True)
def test_older_games_are_listed_with_the_places_that_the_hall_gave_them(engine):
    assert [bool(list(older_outcomes.catch_up(engine, Store(engine).get))) for _ in range(2)] == [True, False]
    with engine.connect() as connection:
        listed = {row.id: row.outcome for row in connection.execute(tables.select())}
        rated = [row for row in connection.execute(hall_seats.select()) if row.game_id in listed]
    assert [listed[row.game_id]["places"][row.seat] for row in rated] == [row.place for row in rated] != []


@pytest.mark.parametrize("dump", ["database-6"], indirect=True)
def test_a_club_of_the_release_can_hold_a_meet(club):
    meet = Held(club, 1, options=CALM_RINK)
    meet.skate(meet.members[0])
    meet.order("close")
    assert meet.standings() == [("Ann", 1, "gold")]


@pytest.mark.parametrize("dump", ["database-8"], indirect=True)
def test_open_meets_go_on_to_their_medals(dump, engine, monkeypatch, request):
    expected = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    monkeypatch.setattr("wardroom.tables.model.utc.now", lambda: datetime.fromisoformat(expected["now"]))
    club = request.getfixturevalue("club")
    assert club.get(expected["sealed"]).status_code == 403
    for meet in expected["open_meets"]:
        closed = club.post(f"{meet['path']}/close", json={}, headers=bearer(meet["token"])).json()
        assert [[row["name"], row["medal"]] for row in closed["standings"]["all-around"]] == meet["medals"]
    assert club.get(expected["sealed"]).status_code == 200
