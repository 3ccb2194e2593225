"""What one client of a club may use, and what the operator may choose."""

import asyncio
import logging
import sys
from itertools import count
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient
from starlette.exceptions import HTTPException

from support.serving import Server
from support.sitting import Clock, bearer, sit
from wardroom.server import limits
from wardroom.server.app import LARGER_BODIES, make_app
from wardroom.server.coach.answers import Coach
from wardroom.server.hosting import logs
from wardroom.server.http import rate_limits
from wardroom.server.live import heavy_jobs
from wardroom.server.settings import BadSetting, origin, trusted

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def time(monkeypatch):
    """Two of everything in ten minutes, on a clock that the test moves."""
    for name, rate in limits.RATES.items():
        monkeypatch.setitem(limits.RATES, name, rate._replace(amount=2, seconds=600))
    clock = Clock()
    monkeypatch.setattr(rate_limits, "monotonic", clock)
    return clock


def test_each_address_has_its_own_allowance_which_comes_back(engine, time):
    app = make_app(engine, local=False)
    ann, ben = (TestClient(app, client=(address, 1)) for address in ("192.0.2.1", "192.0.2.2"))
    for path in ("players", "tables", f"tables/{'0' * 16}/chat", "replays"):
        answers = [ann.post(f"/api/{path}") for _ in range(3)]
        assert [answer.status_code == 429 for answer in answers] == [False, False, True]
        assert answers[2].headers["retry-after"] == "300"
        assert "in 10 minutes" in answers[2].json()["detail"]
        assert ben.post(f"/api/{path}").status_code != 429
    assert ann.get("/api/health").status_code == 200
    time.sleep(300)
    assert [ann.post("/api/players").status_code for _ in range(2)] == [200, 429]


def test_work_on_rinks_is_charged_by_the_second_even_when_it_fails(engine, time, client, monkeypatch):
    monkeypatch.setattr(heavy_jobs, "thread_time", count(step=0.5).__next__)
    app = make_app(engine, local=False)
    ann, ben = (TestClient(app, client=(address, 1)) for address in ("192.0.2.1", "192.0.2.2"))
    token = bearer(ann.post("/api/players").json()["token"])
    bodies = {
        "read": {"text": "game: olympics"},
        "write": {"options": {}},
        "verdict": {"text": "game: chess"},
    }

    def statuses(caller, headers=None):
        return [
            caller.post(f"/api/rinks/{each}", json=bodies[each], headers=headers).status_code
            for each in bodies
        ]

    assert statuses(ann, token) == [200, 200, 422]
    assert statuses(ann, token) == [429, 429, 429]
    assert statuses(ben)[:2] == [200, 200]
    assert {status for _ in range(3) for status in statuses(client)[:2]} == {200}
    time.sleep(150)
    assert statuses(ann, token) == [200, 429, 429]


def test_every_route_that_takes_a_large_body_has_an_allowance():
    for path in LARGER_BODIES:
        assert any(pattern.fullmatch(path) for pattern in rate_limits.POSTS.values()), path


def test_the_local_player_has_no_allowances(time, client):
    assert {client.post("/api/players").status_code for _ in range(4)} == {200}


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_a_home_network_is_one_client(one, other, same):
    assert (rate_limits.client_at(one) == rate_limits.client_at(other)) == same


def test_the_coachs_time_and_attention_are_shared_out(store, time, monkeypatch):
    monkeypatch.setitem(limits.ANSWERS_EACH, "hint", 1)
    first, second = (store.create("squadrons", {})[0] for _ in range(2))

    async def ask(job, rank, pay):
        if pay:
            pay(1)
            return {"final": False}
        return await asyncio.Event().wait()

    async def take_hints():
        coach = Coach()
        coach.thinkers["squadrons"] = SimpleNamespace(ready=True, ask=ask)
        for cause in ("1 hints at once", "seconds of the coach's time"):
            rate_limits.CLIENT.set("ann")
            hint = coach.hint(first, "Red")
            assert "result" in await anext(hint)
            with pytest.raises(HTTPException, match=f"429.*{cause}"):
                coach.check_room("hint", second, "Red")
            for unhindered in ("ben", None):
                rate_limits.CLIENT.set(unhindered)
                coach.check_room("hint", second, "Red")
            await hint.aclose()

    asyncio.run(take_hints())


def test_behind_a_proxy_each_browser_is_a_player_with_streams_of_its_own(tmp_path):
    stingy = "from wardroom.server import limits; limits.STREAMS_EACH = 1\nimport wardroom.cli.main as main; main.app()"
    flags = "--port", "0", "--data", str(tmp_path), "--url", "HTTPS://Club.Test:443/"
    with (
        Server(sys.executable, "-c", stingy, "serve", *flags) as server,
        httpx2.Client(base_url=server.url, headers={"Host": "club.test"}, trust_env=False) as client,
    ):
        ann, ben = (bearer(client.post("/api/players").json()["token"]) for _ in range(2))
        red = sit(client, headers=ann)
        assert [len(client.get("/api/tables", headers=each).json()["tables"]) for each in (ann, ben)] == [
            1,
            0,
        ]
        for headers, status in [
            ({"Origin": "https://club.test"}, 200),
            ({"Origin": "https://club.test", "Host": "127.0.0.1"}, 200),  # a proxy that names its upstream
            ({"Origin": "http://club.test"}, 403),
            ({"Host": "other.test"}, 400),
        ]:
            assert client.post("/api/players", headers=headers).status_code == status

        def stream(forwarded):
            return client.stream("GET", f"{red.path}/stream", headers={"X-Forwarded-For": forwarded})

        def status_of(forwarded):
            with stream(forwarded) as answer:
                return answer.status_code

        with stream("192.0.2.1") as first:
            assert first.headers["x-accel-buffering"] == "no"
            assert status_of("192.0.2.2") == 200
            assert status_of("192.0.2.1") == status_of("192.0.2.3, 192.0.2.1") == 429
        assert 200 in (status_of("192.0.2.1") for _ in range(200))


@pytest.mark.parametrize(
    "url",
    [
        "club.test",
        "ftp://club.test",
        "https://club.test/games",
        "https://a:b@club.test",
        "http://a..b",
        "http://a:70000",
    ],
)
def test_a_bad_public_address_is_explained(url):
    with pytest.raises(BadSetting, match="such as https://"):
        origin(url)


def test_addresses_are_read_as_browsers_and_proxies_write_them():
    assert origin(" http://Bücher.test:8080/ ") == "http://xn--bcher-kva.test:8080"
    assert trusted(["10.0.0.7/24"]) == ("10.0.0.0/24",)
    with pytest.raises(BadSetting, match="--proxy"):
        trusted(["*"])


def test_the_log_keeps_to_one_line_and_leaves_out_an_errors_words():
    secret = "hunter" + str(2)
    try:
        try:
            raise KeyError(secret)
        except KeyError as error:
            raise ValueError(secret) from error
    except ValueError:
        record = logging.LogRecord("", logging.ERROR, "", 0, "Table %s", ("a\nb\x1b",), sys.exc_info())
    first, rest = logs.Plain().format(record).split("\n", 1)
    assert first.endswith(r"Table a\nb\x1b")
    assert ("KeyError" in rest, "ValueError" in rest, secret in rest) == (True, True, False)
