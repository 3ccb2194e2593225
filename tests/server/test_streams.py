import asyncio
import signal
import subprocess
from contextlib import ExitStack

import httpx2

from support.serving import PATIENCE, serve
from support.sitting import CALM, ENERGY, sit
from wardroom.server.live.streams import Streams
from wardroom.server.routes import play


def test_a_stream_hears_only_its_table_keeps_alive_and_is_forgotten(monkeypatch):
    monkeypatch.setattr("wardroom.server.live.streams.KEEP_ALIVE_SECONDS", 0.01)

    async def listen():
        streams = Streams()
        stream = streams.follow("ours")
        assert await anext(stream) == "data: changed\n\n"
        streams.changed("theirs")
        assert (await anext(stream)).startswith(":")
        assert len(streams) == 1
        await stream.aclose()
        assert len(streams) == 0

    asyncio.run(listen())


def test_streams_over_the_limit_are_refused(red, monkeypatch):
    monkeypatch.setattr(play, "MAX_STREAMS", 0)
    assert red.get("/stream").status_code == 429


def test_many_streams_hear_each_change_and_end_cleanly_on_ctrl_c(tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(serve(tmp_path, stderr=subprocess.PIPE))
        client = stack.enter_context(httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False))
        red = sit(client, CALM)
        # More than the database has connections, or the server threads.
        answers = [stack.enter_context(client.stream("GET", f"{red.path}/stream")) for _ in range(50)]
        streams = [filter(None, answer.iter_lines()) for answer in answers]
        for change in (lambda: None, lambda: red.order(ENERGY), lambda: red.post("/undo", decision=2)):
            change()
            assert {next(stream) for stream in streams} == {"data: changed"}
        server.process.send_signal(signal.SIGINT)
        assert [line for stream in streams for line in stream] == []  # a stream that is cut off would raise
        assert (server.process.wait(PATIENCE), server.process.stderr.read()) == (0, "")
