import pytest
from fastapi.testclient import TestClient

import wardroom
from support.club_members import Member, in_play
from support.sitting import CALM, ENERGY, bearer, sit
from wardroom.server.app import make_app
from wardroom.server.live import heavy_jobs


def test_the_catalog(client):
    assert {"orion", "federation"} <= {
        ship["id"] for ship in client.get("/api/games/olympics").json()["ships"]
    }
    assert client.get("/api/games/chess").status_code == 404


def test_a_finished_game_is_listed_and_sets_bests(client, red):
    player = bearer(client.post("/api/players").json()["token"])
    view = red.finish()
    [listed] = client.get("/api/tables", headers=player).json()["tables"]
    assert (listed["id"], listed["over"], listed["summary"]) == (view["id"], True, view["summary"])
    best = client.get("/api/bests/olympics", headers=player).json()["bests"]["all-around"]
    assert best == {"score": view["scores"]["Red"], "table": view["id"]}


def test_a_preview_that_the_game_has_overtaken_is_null_and_no_refusal(client):
    calm = sit(client, CALM)
    asked_at = calm.get().json()["decision"]
    assert calm.post(f"/previews/routes?decision={asked_at}").status_code == 422
    calm.finish()
    assert calm.post("/previews/routes").status_code == 422
    overtaken = calm.post(f"/previews/routes?decision={asked_at}")
    assert (overtaken.status_code, overtaken.json()) == (200, None)


def test_a_preview_for_a_seat_that_has_just_gone_to_a_bot_is_null_too(engine):
    with TestClient(make_app(engine, local=False), base_url="http://club.test") as club:
        ann, bob = Member(club, "Ann"), Member(club, "Bob")
        table = f"tables/{in_play([ann, bob], 'olympics', absent='bot')}"
        asked_at = bob.read(table)["decision"]
        bob.send(f"{table}/leave")
        assert bob.post(f"{table}/previews/reach").status_code == 403
        assert bob.send(f"{table}/previews/reach?decision={asked_at}") is None
        assert Member(club, "Cy").post(f"{table}/previews/reach?decision={asked_at}").status_code == 403


def test_undo(client, red):
    calm = sit(client, CALM)
    assert calm.order(ENERGY)["can_undo"]
    view = calm.post("/undo", decision=2).json()
    assert (view["question"]["name"], view["decision"], view["epoch"]) == ("energy", 3, 1)
    assert not red.order(ENERGY)["can_undo"]
    assert red.post("/undo", decision=2).status_code == 422


def test_previews_give_orders_that_apply_and_change_nothing(client, red):
    view = red.order(red.post("/previews/energy", speed=20).json()["order"])
    routes = red.post("/previews/routes", via=[], risky=False)
    assert routes.json()["nodes"][0][2] == view["units"]["Red"]["hex"]
    assert routes.headers["content-encoding"] == "gzip"
    assert red.get().json() == view
    assert red.post("/previews/weather").status_code == 404
    assert client.post(f"{red.path}/previews/routes", json={}).status_code == 401


def test_too_many_waiting_previews_are_refused(red, monkeypatch):
    monkeypatch.setattr(heavy_jobs, "HEAVY_JOBS_WAITING", 0)
    assert red.post("/previews/energy").status_code == 429


def test_until_the_end_only_a_seat_gets_a_record_and_it_has_no_seed(client, red):
    view = red.order(ENERGY)
    record = red.get("/record")
    assert record.headers["content-disposition"] == f'attachment; filename="olympics-{view["id"]}.game"'
    assert "seed:" not in record.text
    assert wardroom.load(record.text).view("Red")["units"] == view["units"]
    assert client.get(f"{red.path}/record").status_code == 403


def test_after_the_end_anyone_gets_the_record_and_its_replay(client, red):
    view = red.finish()
    record = client.get(f"{red.path}/record").text
    replay = client.get(f"{red.path}/replay").json()
    assert "seed:" in record
    assert len(replay["frames"]) >= 5 * 32
    assert replay["frames"][-1]["units"] == replay["view"]["units"] == view["units"]
    assert client.post("/api/replays", content=record.encode("utf-16")).json() == replay


@pytest.mark.parametrize(
    ("record", "line"), [(b"game: olympics\nship: Red orion\n\n1.01 Red fly", 4), (b"", 1)]
)
def test_a_bad_upload_is_refused_with_its_line(client, record, line):
    refusal = client.post("/api/replays", content=record)
    assert (refusal.status_code, refusal.json()["line"]) == (422, line)
