"""The rink editor's routes."""

import json
import subprocess
import sys

import pytest

from support.sitting import bearer
from wardroom.bots.olympics.judging.trials import NOTHING, Outcome
from wardroom.server import limits
from wardroom.server.coach.thinker import Thinker

pytestmark = pytest.mark.sqlite_only

LUGE = "game: olympics\nevents: none\nevent: luge gates 1023-1026\n"


def sign_in(client):
    return bearer(client.post("/api/players").json()["token"])


def test_a_file_and_its_options_give_one_rink_that_can_be_played(client):
    typed = (
        "game: olympics\r\nevents: none\r\nsnow: 0101, 0101\r\nevent: Far gates 0205-0202 4102-4105 # hm\r\n"
    )
    design = client.post("/api/rinks/read", json={"text": typed}).json()
    assert design["options"] == {
        "events": [],
        "own_events": ["far gates 0202-0205 4102-4105"],
        "snow": ["0101", "0101"],
    }
    assert design["snow"] == {"0101": 4, "0102": 4, "0201": 4}
    assert [(each["event"], each["kind"]) for each in design["warnings"]] == [("far", "impossible")]
    assert client.post("/api/rinks/write", json={"options": design["options"]}).json() == design

    table = {"game": "olympics", "ships": [design["ship"] + " 0113 B"], "puck": "0113", **design["options"]}
    view = client.get(f"/api/tables/{client.post('/api/tables', json=table).json()['id']}").json()
    assert (view["rink"], view["snow"]) == (design["rink"], design["snow"])


def test_a_bad_rink_is_refused_with_its_cause(client):
    headers = sign_in(client)
    for route, body, cause, line in (
        ("read", {"text": LUGE.replace("1026", "1126")}, "1023-1126 is no gate", 3),
        ("verdict", {"text": "game: squadrons"}, "A rink is for", 1),
        ("read", {"text": "#" * (limits.MAX_RINK_CHARS + 1)}, "at most 50000", None),
        ("write", {"options": {"snow": ["9999"]}}, "9999", None),
        ("write", {"options": {"colour": "red"}}, "no setting", None),
        ("write", {"options": {"snow": [["0101"]]}}, "'options' in the body", None),
    ):
        answer = client.post(f"/api/rinks/{route}", json=body, headers=headers)
        assert (answer.status_code, answer.json().get("line")) == (422, line)
        assert cause in answer.json()["detail"]


def test_the_coach_gets_a_game_at_a_time_at_the_askers_cost_and_the_verdict_is_kept(club, monkeypatch):
    goals = []

    async def play(thinker, job, rank, pay):
        assert thinker not in club.app.state.services.coach.thinkers.values(), "hints would wait for it"
        goals.append(goal := job.args[0].goal)
        pay(seconds)
        return Outcome(goal, 5, {} if goal == NOTHING else {"luge": 3}, {"luge": 1}, {"1024": 2})

    def ask(text=LUGE):
        return club.post("/api/rinks/verdict", json={"text": text}, headers=headers)

    def events(answer):
        return [json.loads(line[5:]) for line in answer.text.splitlines() if line.startswith("data:")]

    monkeypatch.setattr(Thinker, "ask", play)
    assert club.post("/api/rinks/verdict", json={"text": LUGE}).status_code == 401
    headers, seconds = sign_in(club), 1
    *news, last = events(ask())
    assert [each["progress"] for each in news if "progress" in each] == [0.17, 0.33, 0.5, 0.67, 0.83, 1]
    (luge,) = last["result"]["events"]
    assert (luge["alone"], luge["cruising"]) == ({"won": 12, "turns": 20}, {"won": 0, "turns": 10})
    assert last["result"]["heat"] == {"1024": 8}
    assert (events(ask(LUGE + "# the same rink"))[-1], len(goals)) == (last, 6)

    with monkeypatch.context() as busy:
        busy.setitem(limits.ANSWERS_AT_ONCE, "verdict", 0)
        assert ask().status_code == 429
    seconds = limits.RATES["coach"].amount
    assert "result" in events(ask(LUGE + "turns: 2"))[-1]
    assert "coach's time" in ask(LUGE + "turns: 3").json()["detail"]


def test_warnings_that_need_no_play_load_no_compiler():
    script = (
        "import sys; from wardroom.bots.olympics.judging.verdict import judge, sum_up\n"
        "assert sum_up({'own_events': ['far gates 0202-0205 4102-4105']}, [])['warnings']\n"
        "next(judge({})); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_rink_that_names_its_ship_opens_as_a_record_too(client):
    bare = "game: olympics\nevent: luge gates 1023-1026\n"
    assert list(client.post("/api/replays", content=bare).json()) == ["rink"]
    opened = client.post("/api/replays", content=f"{bare}ship: Red gorn\n").json()
    assert "gorn" in opened["rink"]
    assert opened["view"]["units"]["Red"]["type"] == "gorn"
