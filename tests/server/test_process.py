"""The command, as a real process."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx2
import pytest

from support.serving import PATIENCE, WARDROOM, Server, serve
from support.sitting import ENERGY, bearer, sit
from wardroom.cli.commands.serve import DEFAULT_PORT


def test_after_sigkill_the_game_goes_on_from_the_same_place(tmp_path):
    with (
        serve(tmp_path) as server,
        httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        assert server.url.startswith("http://127.0.0.1:")
        player = bearer(client.post("/api/players").json()["token"])
        red = sit(client)
        red.order(ENERGY)
        before = red.order("route ahead, ahead")
        server.kill()
        with serve(tmp_path, server.port):
            assert red.get().json() == before
            assert red.post("/orders", decision=2, order="route ahead, ahead").json() == before
            red.finish()
            assert [row["over"] for row in client.get("/api/tables", headers=player).json()["tables"]] == [
                True
            ]


@pytest.mark.parametrize(("stop", "shared"), [("SIGTERM", False), ("SIGHUP", True)])
def test_after_a_clean_stop_the_one_file_holds_every_game(tmp_path, stop, shared):
    file = tmp_path / "wardroom.db"
    with (
        serve(tmp_path, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)) as server,
        httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
        closing(sqlite3.connect(file)) as another_program,
    ):
        sit(client).order(ENERGY)
        if shared:
            another_program.execute("SELECT * FROM tables").fetchall()
        server.process.send_signal(getattr(signal, stop))
        assert server.process.wait(PATIENCE) == 0
        assert Path(f"{file}-wal").exists() == shared
        shutil.copy(file, tmp_path / "copy")
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT given FROM entries WHERE seat IS NOT NULL").fetchall() == [(ENERGY,)]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the data folder by XDG_DATA_HOME")
def test_alone_it_finds_a_free_port_uses_the_data_folder_and_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    environment = {**os.environ, "BROWSER": str(browser), "XDG_DATA_HOME": str(tmp_path)}
    with ExitStack() as stack:
        with suppress(OSError):  # taken already
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        server = stack.enter_context(Server(*WARDROOM, env=environment))
        deadline = time.monotonic() + PATIENCE
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        assert server.port != DEFAULT_PORT
        assert opened.read_text() == f"{server.url}/\n"
        assert (tmp_path / "wardroom" / "wardroom.db").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "{taken}"], "is in use"),
        (["--data", "wardroom.db/games"], "Cannot use wardroom.db/games as the data folder: Not a directory"),
        (["--database", "nonsense"], "not a database URL"),
        ([], "file is not a database"),
    ],
)
def test_a_failure_to_start_is_one_line_and_harms_no_file(tmp_path, arguments, cause):
    corrupt = tmp_path / "wardroom.db"
    corrupt.write_text("Dear diary. " * 100)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = [each.format(taken=taken.getsockname()[1]) for each in arguments]
        command = [*WARDROOM, "serve", "--port", "0", "--data", ".", *arguments]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (1, "")
    assert cause in line
    assert corrupt.read_text() == "Dear diary. " * 100


def test_the_command_loads_no_heavy_library_until_it_needs_one():
    script = "import sys, wardroom.cli.main; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "typer" in loaded
    assert loaded.isdisjoint({"alembic", "fastapi", "pydantic", "rich", "sqlalchemy", "uvicorn"})


def test_the_example_in_the_docs_plays_a_game(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "build/http.md").read_text()
    example = page.split("```python\n")[1].split("```")[0]
    with serve(tmp_path) as server:
        printed = subprocess.check_output([sys.executable, "-c", example, server.url], text=True, env={})
    assert printed.startswith("{'Red': ")
