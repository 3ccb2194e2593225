import pytest

from support.online_tables import Time
from support.sitting import Seat, bearer, sit
from wardroom.lessons import course
from wardroom.tables.db import pruning
from wardroom.tables.model.game_view import shown_to
from wardroom.tables.store import Store


def start(client, name, token):
    made = client.post(f"/api/lessons/{name}", headers=bearer(token)).json()
    return made["id"], Seat(client, f"/api/tables/{made['id']}", token)


@pytest.fixture
def token(client):
    return client.post("/api/players").json()["token"]


@pytest.mark.sqlite_only
def test_each_lesson_is_won_at_an_unranked_table_that_no_list_shows(client, engine, token):
    listed = [each["id"] for each in client.get("/api/lessons").json()["lessons"]]
    assert listed == list(course())
    for name, following in zip(listed, [*listed[1:], None], strict=True):
        table_id, seat = start(client, name, token)
        view = seat.after_bots()
        assert (view["practice"], view["ranked"], view["lesson"]["next"]) == (True, False, following)
        for move in view["lesson"]["solution"]:
            assert view["lesson"]["verdict"] is None
            seat.order(move["order"])
            view = seat.after_bots()
        assert view["lesson"]["verdict"]["won"], name
        assert shown_to(Store(engine).get(table_id), "Red")["lesson"] == view["lesson"]  # after a restart
    assert client.get("/api/tables", headers=bearer(token)).json() == {"tables": []}


@pytest.mark.sqlite_only
def test_an_undo_takes_a_failure_back(client, token):
    _, seat = start(client, "footing", token)
    seat.order("left")
    view = seat.get().json()
    assert view["lesson"]["verdict"]["won"] is False
    undone = client.post(
        f"/api/tables/{view['id']}/undo", json={"decision": view["decision"]}, headers=bearer(token)
    )
    assert undone.json()["lesson"]["verdict"] is None


@pytest.mark.sqlite_only
def test_an_unknown_lesson_is_refused_with_the_list(client):
    answer = client.post("/api/lessons/curling")
    assert answer.status_code == 404
    assert "moving, footing" in answer.json()["detail"]


def test_only_a_players_last_lessons_are_kept_and_not_for_ever(club, engine, monkeypatch):
    monkeypatch.setattr(pruning, "KEPT_EACH", 2)
    time = Time(monkeypatch, engine)
    ann, ben = (club.post("/api/players").json()["token"] for _ in range(2))

    def lesson(token):
        time.lapse(1)
        return start(club, "footing", token)[1]

    def kept():
        return {name for name, seat in seats.items() if seat.get().status_code == 200}

    made = club.post("/api/lessons/footing").json()
    seats = {"nobody's": Seat(club, f"/api/tables/{made['id']}", made["seats"]["Red"])}
    seats |= {"game": sit(club, headers=bearer(ann)), "ben's": lesson(ben)}
    seats |= {"played on": lesson(ann), "left": lesson(ann)}
    time.lapse(60)
    seats["played on"].order("ahead")
    seats["new"] = lesson(ann)
    assert kept() == seats.keys() - {"left"}
    time.lapse(pruning.KEPT_FOR.total_seconds() - 30)
    lesson(ben)
    assert kept() == {"game", "played on", "new"}
