"""Long replays: by pages, within limits, and apart from play."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from threading import Event, Semaphore

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.sitting import BATTLE, CALM, ENERGY, bearer, sit, sit_all
from wardroom import games
from wardroom.server import limits
from wardroom.server.live import heavy_jobs
from wardroom.server.replays import making
from wardroom.server.replays.changes import change_from
from wardroom.server.routes import rinks

pytestmark = pytest.mark.sqlite_only

SKATING = (Path(__file__).parents[2] / "examples/games/all-around.game").read_text("utf-8")
NAMES = "Red", "Blue", "Green", "Gold", "Violet", "Grey", "Orange", "Pink"


def idling(turns, ships=1):
    entrants = "".join(f"ship: {name} hydran {10 + place}15 A\n" for place, name in enumerate(NAMES[:ships]))
    return f"game: olympics\nsetup: free\nturns: {turns}\n{entrants}{turns}.32\n"


def changed(old, change):
    """As docs/build/http.md tells it."""
    if isinstance(change, list):
        return change[0]
    fields = dict(old) if isinstance(old, dict) else {str(place): item for place, item in enumerate(old)}
    for name, inner in change.items():
        if inner == []:
            del fields[name]
        else:
            fields[name] = changed(fields.get(name), inner)
    return fields if isinstance(old, dict) else list(fields.values())


def joined(ask):
    """The whole replay from its pages, and their number."""
    first = ask(page=0).json()
    pages = [first, *(ask(page=number).json() for number in range(1, first["pages"]))]
    frames = []
    for page in pages:
        frame = None
        for change in page["changes"]:
            frames.append(frame := changed(frame, change))
    whole = {**first, "frames": frames, "log": [entry for page in pages for entry in page["log"]]}
    return {name: value for name, value in whole.items() if name not in ("changes", "pages")}, len(pages)


def uploading(client, record):
    return lambda **query: client.post("/api/replays", content=record, params=query)


plain_data = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=8,
)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(plain_data, plain_data)
def test_a_change_leads_from_any_frame_to_any_other(old, new):
    assert changed(old, json.loads(json.dumps(change_from(old, new)))) == new


def test_the_whole_replay_has_the_games_own_frames_and_log_and_so_have_its_pages(client):
    game, frames = games.watch(SKATING)
    whole = uploading(client, SKATING)().json()
    assert (whole["frames"], whole["log"], whole["view"]) == (frames, game.log(), game.view())
    assert joined(uploading(client, SKATING)) == (whole, 1)
    assert uploading(client, SKATING)(page=1).json()["changes"] == []


@pytest.mark.parametrize(
    "table", [{"game": "olympics", **CALM}, {"game": "squadrons", **BATTLE, "bots": {"Blue": "greedy"}}]
)
def test_a_tables_pages_are_its_whole_replay(client, table):
    [red] = sit_all(client, **table)
    red.finish()
    for turn in (0, 3):
        whole = red.get("/replay", turn=turn).json()
        assert whole["frames"][0]["turn"] == max(1, turn)
        assert joined(lambda turn=turn, **query: red.get("/replay", turn=turn, **query))[0] == whole


def test_a_long_replay_is_made_once_and_elsewhere_and_its_pages_add_up(client, monkeypatch):
    record, replays = idling(21), client.app.state.services.replays
    monkeypatch.setattr(limits, "SHORT_REPLAY_SECONDS", 0)
    jobs, ask = [], replays._process.ask
    monkeypatch.setattr(replays._process, "ask", lambda *job: jobs.append(job) or ask(*job))
    whole, pages = joined(uploading(client, record))
    assert (whole["frames"], pages, len(jobs)) == (games.watch(record)[1], 2, 1)
    refusal = uploading(client, record.replace("21.32", "21.31 Red het B\n21.32"))()
    assert (refusal.status_code, refusal.json()["line"], len(jobs)) == (422, 5, 2)


def test_a_long_replay_is_given_up_when_its_asker_leaves(client, monkeypatch):
    begun, given_up = asyncio.Event(), asyncio.Event()
    messages = [{"type": "http.request", "body": idling(200).encode()}]

    async def endless_job(*_):
        begun.set()
        try:
            await asyncio.Future()
        finally:
            given_up.set()

    async def receive():
        if messages:
            return messages.pop()
        await begun.wait()
        return {"type": "http.disconnect"}

    async def ask_and_leave():
        scope = {"type": "http", "method": "POST", "path": "/api/replays", "query_string": b""}
        async with asyncio.timeout(30):
            await client.app({**scope, "headers": [(b"host", b"localhost")]}, receive, asyncio.Queue().put)
            await given_up.wait()

    replays = client.app.state.services.replays
    monkeypatch.setattr(limits, "SHORT_RECORD_CHARS", 0)
    monkeypatch.setattr(replays._process, "ask", endless_job)
    asyncio.run(ask_and_leave())
    assert replays._long.total() == 0


def test_its_size_grows_no_faster_than_the_game():
    def size(turns):
        wanted = making.Wanted(record=idling(turns), as_changes=True)
        packed = making.make(wanted, 10**9, 10**9, lambda: False)
        return sum(len(piece) for page in range(packed.pages) for piece in packed.written(page))

    assert size(60) < 3.3 * size(20)


def test_one_that_would_be_too_large_is_refused_after_a_few_turns():
    turns = count()
    wanted = making.Wanted(record=idling(200, ships=8), as_changes=False)
    refusal = making.make(wanted, limits.MAX_REPLAY_BYTES, 10**9, lambda: next(turns) < 0)
    assert "the limit of 64,000,000 bytes. Ask for it by pages" in str(refusal)
    assert next(turns) < 6


def test_and_so_is_one_that_would_take_too_long(monkeypatch):
    monkeypatch.setattr(making, "thread_time", (clock := count()).__next__)  # a second a turn
    wanted = making.Wanted(record=idling(200), as_changes=True)
    refusal = making.make(wanted, 10**9, limits.MAX_REPLAY_SECONDS, lambda: False)
    assert "limit of 60 seconds" in str(refusal)
    assert next(clock) < 20


@pytest.mark.parametrize(
    ("limit", "words"), [("LONG_REPLAYS_AT_ONCE", "are being made"), ("LONG_REPLAYS_EACH", "Your address")]
)
def test_with_no_room_for_a_long_replay_a_short_one_is_still_made(club, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 0)
    monkeypatch.setattr(limits, "SHORT_RECORD_CHARS", 100)
    monkeypatch.setattr(limits, "SHORT_REPLAY_SECONDS", 10**9)
    refusal = uploading(club, SKATING)()
    assert (refusal.status_code, words in refusal.json()["detail"]) == (429, True)
    assert uploading(club, idling(1))().status_code == 200


def test_replays_are_charged_and_play_is_not(club, monkeypatch):
    monkeypatch.setattr(heavy_jobs, "thread_time", count(step=limits.RATES["work"].amount * 2).__next__)
    red = sit(club, CALM)
    assert red.get("/replay").status_code == 200
    assert "seconds of work on replays" in red.get("/replay").json()["detail"]
    assert [red.post("/previews/energy").status_code for _ in range(2)] == [200, 200]


def test_a_turn_goes_on_while_uploads_fill_their_queue(client, red, monkeypatch):
    started, release = Semaphore(0), Event()

    def hold_up(_text):
        started.release()
        release.wait(60)

    monkeypatch.setattr(rinks, "opened", hold_up)
    with ThreadPoolExecutor() as pool:
        uploads = [pool.submit(uploading(client, idling(1))) for _ in range(limits.HEAVY_JOBS_RUNNING)]
        assert all(started.acquire(timeout=60) for _ in uploads)
        assert red.post("/previews/energy").status_code == 200
        red.order(ENERGY)
        assert not any(upload.done() for upload in uploads)
        release.set()


def test_the_hall_refuses_a_long_game_without_playing_it(club, monkeypatch):
    monkeypatch.delattr(games, "load")
    ann = bearer(club.post("/api/players").json()["token"])
    refusal = club.post("/api/uploads", content=idling(200, ships=8), headers=ann)
    assert "only games with the standard rules" in refusal.json()["detail"]
