"""Running `wardroom simulate`, in this process or in one of its own."""

import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

from typer.testing import CliRunner

from wardroom.cli.main import app


def simulate(*flags):
    return CliRunner().invoke(app, ["simulate", *map(str, flags)])


def report(*flags):
    result = simulate(*flags, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@contextmanager
def running(*words, **options):
    """A Python module as a program, killed at the end if it has not ended."""
    command = [sys.executable, "-m", *map(str, words)]
    # A run that a shell put in the background ignores Ctrl-C, and its children would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def gated_bot(folder, game_number):
    """A bot that plays at random. While `gate` exists, it waits before that game of its process, and says so."""
    gate, waiting = folder / "gate", folder / "waiting"
    waiting.mkdir()
    (folder / "gated.py").write_text(f"""
import os, random, time
from pathlib import Path
games = 0
class Gated:
    def __init__(self):
        global games
        games += 1
        while games == {game_number} and Path({str(gate)!r}).exists():
            Path({str(waiting)!r}, str(os.getpid())).touch()
            time.sleep(0.02)
    def choose(self, view, legal):
        print("thinking")
        return random.choice(list(set(legal)))
""")
    return f"{folder / 'gated.py'}:Gated", gate, waiting


def has_ended(pid):
    import psutil

    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
