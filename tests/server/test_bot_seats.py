"""Bots at stored tables. Their clock is a fake one, so nothing here is timed."""

import asyncio
import signal
import subprocess
import threading
from dataclasses import replace
from itertools import takewhile

import httpx2
import pytest

import wardroom
from support.serving import PATIENCE, serve
from support.sitting import BATTLE, SALVO, ScriptedBot, bearer, sit_all
from wardroom import bots
from wardroom.server.live import bot_play
from wardroom.tables.db import rows
from wardroom.tables.model.errors import StorageError

PACE = wardroom.new("squadrons").view("Red")["question"]["pace"]
TABLE = {"game": "squadrons", **BATTLE, "hands": ["Red 14in-3"], "bots": {"Blue": "random"}}


def against_bot(client, **more):
    [red] = sit_all(client, **{**TABLE, **more})
    return red


@pytest.fixture
def script(monkeypatch):
    def install(choose):
        monkeypatch.setattr(bots, "make", bot := ScriptedBot(choose))
        return bot

    return install


@pytest.mark.sqlite_only
@pytest.mark.parametrize("bot", bots.names("squadrons"))
def test_a_game_against_each_bot_ends_and_is_not_ranked(client, bot, caplog):
    [blue] = sit_all(client, game="squadrons", bots={"red": bot.upper()})
    view = blue.finish()
    assert (view["bots"], view["my_seats"]) == ({"Red": bot}, ["Blue"])
    assert (view["standard"], view["ranked"]) == (True, False)
    assert view["scores"]["Red"] > 0
    assert wardroom.load(blue.get("/record").text).scores == view["scores"]
    assert caplog.records == []
    assert bot in client.get("/api/games/squadrons").json()["bots"]


def test_no_token_reaches_a_bots_seat(client):
    owner = replace(against_bot(client), token=client.post("/api/players").json()["token"])
    assert owner.get().json()["my_seats"] == ["Red"]
    assert [owner.get(route, seat="Blue").status_code for route in ("", "/record")] == [403, 403]
    assert owner.post("/orders", decision=1, order="Blue pass").status_code == 422
    [row] = client.get("/api/tables", headers=bearer(owner.token)).json()["tables"]
    assert row["bots"] == {"Blue": "random"}


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ({"Red": "random", "Blue": "random"}, "must be a person's"),
        ({"Green": "random"}, "no seat"),
        ({"Blue": "nelson"}, "no bot called"),
        ({"Blue": "random", "blue": "greedy"}, "two bots"),
        (["random"], "'bots' in the body"),
    ],
)
def test_a_bad_choice_of_bots_is_refused(client, wanted, words):
    refusal = client.post("/api/tables", json={**TABLE, "bots": wanted})
    assert (refusal.status_code, words in refusal.json()["detail"]) == (422, True)


@pytest.mark.sqlite_only
@pytest.mark.parametrize("thinking", [0, PACE / 10, PACE * 0.9])
def test_each_answer_is_announced_one_pause_after_its_question_however_long_it_took(
    client, clock, script, monkeypatch, thinking
):
    script(lambda view, legal: clock.sleep(thinking) or "pass")
    heard = []
    monkeypatch.setattr(client.app.state.services.streams, "changed", lambda _: heard.append(clock.now))
    red = against_bot(client)
    for order in (SALVO, "pass"):
        red.order(order)
        red.after_bots()
    assert PACE > 0
    assert heard == pytest.approx([0, PACE, PACE, 2 * PACE])


def test_a_bot_gets_only_its_view_its_orders_and_a_fresh_seed(client, script):
    asked = []
    bot = script(lambda view, legal: asked.append((view, legal)) or "pass")
    red = against_bot(client, seed=7)
    for _ in range(3):
        red.order("pass")
        red.after_bots()
    game = wardroom.new("squadrons", seed=7, **BATTLE, hands=TABLE["hands"])
    game.apply("Red", "pass")
    assert asked[0] == (game.view("Blue"), game.legal("Blue"))
    assert len(set(bot.seeds)) == len(bot.seeds) > 3
    assert 7 not in bot.seeds


def test_a_chosen_seed_brings_the_same_game(client):
    records = []
    for seed in (1, 1, 2):
        red = against_bot(client, seed=seed)
        red.finish()
        records.append(red.get("/record").text)
    assert records[0] == records[1] != records[2]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    "choose", [lambda *_: {}["smoke"], lambda *_: "move long with smoke", lambda *_: None]
)
def test_a_failing_bot_gives_the_default_and_the_log_names_no_card(client, script, caplog, choose):
    script(choose)
    red = against_bot(client)
    red.order(SALVO)
    assert red.after_bots()["ships"]["Castor"]["hits"] == 3
    assert "so Blue gives the default" in caplog.text
    assert "smoke" not in caplog.text


@pytest.fixture
def slow_bot(script):
    """Its first answer, a dud, waits to be let go. Later ones pass."""
    thinking, let_go = threading.Event(), threading.Event()

    def choose(view, legal):
        if thinking.is_set():
            return "pass"
        thinking.set()
        let_go.wait(PATIENCE)
        return "react dud"

    script(choose)
    yield thinking, let_go
    let_go.set()


def test_a_thinking_bot_holds_up_no_request_and_no_other_table(client, slow_bot):
    thinking, _ = slow_bot
    stuck, other = against_bot(client), against_bot(client)
    stuck.order(SALVO)
    assert thinking.wait(PATIENCE)
    changes = threading.Semaphore(0)
    client.app.state.services.streams.changed = lambda _: changes.release()
    other.order(SALVO)
    assert [changes.acquire(timeout=PATIENCE) for _ in ("the order", "the answer")] == [True, True]
    assert [seat.get().json()["waiting"] for seat in (stuck, other)] == [["Blue"], ["Red"]]
    client.portal.call(client.app.state.services.bots.close)


def test_an_answer_to_a_question_that_was_taken_back_is_dropped(client, slow_bot):
    thinking, let_go = slow_bot
    red = against_bot(client, practice=True, hands=["Red 14in-3", "Blue dud"])
    red.order(SALVO)
    assert thinking.wait(PATIENCE)
    red.post("/undo", decision=2).raise_for_status()
    red.order("salvo 14in-3 from Ajax at Dido")
    let_go.set()
    assert red.after_bots()["ships"]["Dido"]["hits"] == 3


@pytest.mark.sqlite_only
@pytest.mark.parametrize("practice", [False, True])
def test_only_practice_undoes_past_a_bots_answer(client, script, practice):
    script(lambda *_: "pass")
    red = against_bot(client, practice=practice)
    red.order("pass")
    assert (red.after_bots()["turn"], red.get().json()["can_undo"]) == (3, practice)
    assert red.post("/undo", decision=2).status_code == (200 if practice else 422)
    assert red.after_bots()["turn"] == (1 if practice else 3)


def test_bots_try_again_after_the_database_fails(client, clock, monkeypatch, caplog):
    append, failures = rows.append, [StorageError("The disk is full.")]

    def flaky(connection, before, entry, table):
        if entry.seat == "Blue" and failures:
            raise failures.pop()
        append(connection, before, entry, table)

    monkeypatch.setattr(rows, "append", flaky)
    red = against_bot(client)
    red.order("pass")
    assert red.after_bots()["waiting"] == ["Red"]
    assert "The disk is full." in caplog.text
    assert clock.now >= bot_play.RETRY_SECONDS


def test_closing_drops_an_answer_in_its_pause_and_the_next_start_gives_it(client, store, monkeypatch):
    pausing = threading.Event()

    async def for_ever(_):
        pausing.set()
        await asyncio.Event().wait()

    services = client.app.state.services
    with monkeypatch.context() as patch:
        patch.setattr(bot_play, "sleep", for_ever)
        red = against_bot(client)
        red.order("pass")
        assert pausing.wait(PATIENCE)
        client.portal.call(services.bots.close)
    assert store.waiting_for_bots() == [red.get().json()["id"]]
    services.bots = bot_play.BotPlay(store, services.streams, services.coach.thinkers)
    client.portal.call(services.bots.resume)
    assert (red.after_bots()["waiting"], store.waiting_for_bots()) == (["Red"], [])


def test_ctrl_c_among_bots_is_clean_and_a_restart_plays_on_unasked(tmp_path):
    crowd = dict.fromkeys(["Red", "Blue", "Green", "Gold", "Violet"], "random")
    with (
        serve(tmp_path, stderr=subprocess.PIPE) as server,
        httpx2.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as client,
    ):
        [grey] = sit_all(client, game="squadrons", players=6, bots=crowd, seed=1)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(PATIENCE), server.process.stderr.read()) == (0, "")
        with (
            serve(tmp_path, server.port, hurried=True),
            client.stream("GET", f"{grey.path}/stream") as stream,
        ):
            views = (
                grey.get().json()
                for _ in takewhile("data: changed".__eq__, filter(None, stream.iter_lines()))
            )
            view = next(view for view in views if view["legal"])
    assert view["waiting"] == ["Grey"]
