"""Hints, reviews and the coach as a rival, through the routes."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import pytest

from support.serving import PATIENCE, serve
from support.sitting import BATTLE, CALM, Seat, bearer, sit, sit_all
from wardroom.bots.squadrons import kit
from wardroom.bots.squadrons import review as admirals_review
from wardroom.server.coach import answers
from wardroom.server.coach.thinker import CoachError, Thinker

pytestmark = pytest.mark.sqlite_only

SQUADRONS = {"game": "squadrons", **BATTLE, "seed": 3}


def results(events):
    assert not [each for each in events if "detail" in each]
    return [each["result"] for each in events if "result" in each]


def test_a_hint_is_marked_for_all_before_the_coach_gets_the_seats_view_alone(client, monkeypatch):
    red, blue = sit_all(client, **SQUADRONS)
    table_id, ask, asked = red.get().json()["id"], Thinker.ask, []

    def spy(thinker, job, rank, pay):
        asked.append((job.args[:2], client.app.state.services.store.get(table_id).history.hinted))
        return ask(thinker, job, rank, pay)

    monkeypatch.setattr(Thinker, "ask", spy)
    hints = results(red.events("/hint", decision=1))
    game = client.app.state.services.store.get(table_id).game
    assert asked == [((game.view("Red"), game.legal("Red")), ("Red",))] * 2
    assert [each["final"] for each in hints] == [False, True]
    assert hints[0]["positions"] < hints[1]["positions"]
    assert 0 < hints[1]["expected"] < 1
    assert blue.get().json()["hinted"] == ["Red"]
    assert red.order(hints[1]["order"])["decision"] == 2


def test_a_refused_hint_leaves_no_mark_and_an_unfinished_game_has_no_review(client, monkeypatch):
    red, blue = sit_all(client, **SQUADRONS)
    assert client.post(f"{red.path}/hint", json={"decision": 1}).status_code == 401
    assert red.post("/hint?seat=Blue", decision=1).status_code == 403
    assert red.post("/hint", decision=2).status_code == 409
    assert blue.post("/hint", decision=1).status_code == 422
    for route in ("/review", "/coach-game", "/branches", "/recheck"):
        assert red.post(route, moment=0).status_code == 403
    monkeypatch.setitem(answers.ANSWERS_AT_ONCE, "hint", 0)
    assert red.post("/hint", decision=1).status_code == 429
    assert red.get().json()["hinted"] == []


def test_a_battle_is_reviewed_played_again_by_the_admiral_and_taken_up_at_a_mistake(client, monkeypatch):
    monkeypatch.setattr(admirals_review, "EFFORT", 120)
    monkeypatch.setattr(kit, "OWN_GAME_EFFORT", 30)
    [red] = sit_all(client, **SQUADRONS, bots={"Blue": "greedy"})
    assert red.finish()["winners"] == ["Blue"]
    events = red.events("/review")
    progress = [each["progress"] for each in events if "progress" in each]
    assert progress == sorted(progress) != []
    [review] = results(events)
    assert red.events("/review") == [{"result": review}]
    worst = review["costly"][0]

    made = red.post("/branches", moment=worst["moment"]).json()
    again = Seat(client, f"/api/tables/{made['id']}", made["seats"]["Red"])
    view = again.get().json()
    assert {name: view[name] for name in worst["view"]} == worst["view"]
    assert (view["practice"], view["ranked"], view["bots"]) == (True, False, {"Blue": "greedy"})
    again.order(worst["better"]["order"])
    assert red.post("/branches", moment=9999).status_code == 422
    player = bearer(client.post("/api/players").json()["token"])
    assert client.get("/api/tables", headers=player).json()["tables"][0]["id"] == made["id"]

    [replay] = results(red.events("/coach-game"))
    assert replay["view"]["over"]
    assert any(
        each["kind"] == "attack" and each["seat"] == "Red" for each in replay["log"]
    )  # Red only passed


def test_a_retry_is_unlisted_has_bots_for_rivals_and_is_checked_until_the_order_is_found(client, monkeypatch):
    monkeypatch.setattr(admirals_review, "EFFORT", 120)
    [red] = sit_all(client, **SQUADRONS, bots={"Blue": "greedy"})
    red.finish()
    [review] = results(red.events("/review"))
    worst = review["costly"][0]
    assert worst["missed"].endswith(".")

    def retry(seat, moment):
        made = seat.post("/branches", moment=moment, retry=True).json()
        return Seat(client, f"/api/tables/{made['id']}", made["seats"]["Red"])

    for order, loss in ((worst["view"]["question"]["default"], worst["loss"]), (worst["better"]["order"], 0)):
        again = retry(red, worst["moment"])
        assert "detail" in again.events("/recheck", moment=worst["moment"])[-1]  # nothing is tried yet
        again.order(order)
        assert results(again.events("/recheck", moment=worst["moment"])) == [{"loss": loss}]
    player = bearer(client.post("/api/players").json()["token"])
    listed = client.get("/api/tables", headers=player).json()["tables"]
    assert [table["id"] for table in listed] == [red.get().json()["id"]]

    red, blue = sit_all(client, **SQUADRONS)
    red.order("pass")
    blue.post("/resign")
    assert retry(red, 0).get().json()["bots"] == {"Blue": "admiral"}


def children_of(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [int(child) for task in tasks for child in (task / "children").read_text().split()]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.usefixtures("compiled")
def test_the_coach_thinks_outside_the_server_stops_at_a_move_and_ends_with_ctrl_c(tmp_path):
    with (
        serve(tmp_path, stderr=subprocess.PIPE) as server,
        httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        ships = ["Red orion 0113 B", "Blue orion"]
        [rival] = sit_all(client, game="olympics", ships=ships, bots={"Blue": "coach-easy"})
        eventually(lambda: rival.get().json()["units"]["Blue"]["hex"])
        red = sit(client, CALM)

        def hint(decision):
            return client.stream(
                "POST", f"{red.path}/hint", json={"decision": decision}, headers=bearer(red.token)
            )

        def advice(answer):
            events = (json.loads(line[5:]) for line in answer.iter_lines() if line.startswith("data:"))
            return (each.get("result", each) for each in events)

        with hint(1) as answer:
            first = next(hints := advice(answer))
            assert first["path"][0] == "0113"
            red.order(first["order"])
            assert not any(each["final"] for each in hints)

        [coach] = children_of(server.process.pid)
        assert "llvmlite" in Path(f"/proc/{coach}/maps").read_text()
        assert "llvmlite" not in Path(f"/proc/{server.process.pid}/maps").read_text()
        with hint(2) as answer:
            next(hints := advice(answer))
            server.process.send_signal(signal.SIGINT)
            assert list(hints)[-1] == {"detail": "The server is stopping."}
        assert (server.process.wait(PATIENCE), server.process.stderr.read()) == (0, "")
        assert not is_alive(coach)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_coach_ends_when_the_server_is_killed(tmp_path):
    with (
        serve(tmp_path) as server,
        httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        assert children_of(server.process.pid) == []
        eventually(lambda: client.post("/api/coaches/squadrons").json()["ready"])
        [coach] = children_of(server.process.pid)
    eventually(lambda: not is_alive(coach))


def test_a_coach_that_cannot_start_tells_whoever_waits_for_it(client, monkeypatch):
    monkeypatch.setattr("wardroom.server.coach.thinker.WORKER", (sys.executable, "-c", ""))
    failure = "The coach could not start. The server's log has the cause."
    eventually(lambda: client.post("/api/coaches/olympics").json() == {"ready": False, "failure": failure})
    assert failure in sit(client).post("/hint", decision=1).text


def test_a_failure_as_a_rival_is_told_at_that_table_alone(client, monkeypatch):
    async def fail(*_):
        raise CoachError("The coach's process keeps ending on this position.")

    def failure(table):
        return client.post("/api/coaches/olympics", params={"table": table}).json()["failure"]

    monkeypatch.setattr(Thinker, "start", lambda _: None)
    monkeypatch.setattr(Thinker, "ask", fail)
    red = sit(client, {"ships": ["Red orion 0113 B", "Blue gorn 4218 E"], "bots": {"Blue": "coach"}})
    assert failure(red.after_bots()["id"]).startswith("The coach failed.")
    assert failure(sit(client).get().json()["id"]) is None
