"""`--scheduler`, against a real Dask scheduler and workers on loopback."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from subprocess import DEVNULL

import psutil

from support.simulating import gated_bot, has_ended, report, running, simulate, wait_for
from wardroom.bots.simulation import cluster

# The scheduler and workers serve a health page even with no dashboard, so that is bound to loopback too.
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_WINDOW", 6)
    bot, gate, waiting = gated_bot(tmp_path, 2)
    flags = ("squadrons", "--bots", f"{bot},random", "--swap", "--seeds", "1-10")
    contact, quiet = tmp_path / "scheduler.json", {"stdout": DEVNULL, "stderr": DEVNULL, "cwd": tmp_path}
    shared = (*LOOPBACK, "--scheduler-file", contact)
    with ThreadPoolExecutor(1) as thread, ExitStack() as stack:
        stack.enter_context(running("distributed.cli.dask_scheduler", *shared, "--port", 0, **quiet))
        one_thread = ("--nthreads", 1, "--no-nanny", "--local-directory", tmp_path)
        victim, survivor = (
            stack.enter_context(running("distributed.cli.dask_worker", *shared, *one_thread, **quiet))
            for _ in range(2)
        )
        local = report(*flags)
        address = json.loads(wait_for(lambda: contact.exists() and contact.read_text()))["address"]
        gate.touch()
        remote = thread.submit(report, *flags, "--scheduler", address)
        wait_for(lambda: len(list(waiting.iterdir())) == 2)  # both are in the middle of a game
        (orphan,) = (each.pid for each in psutil.Process(victim.pid).children())
        (tmp_path / "gated.py").unlink()
        victim.kill()
        wait_for(lambda: has_ended(orphan))
        gate.unlink()
        assert remote.result(timeout=60) == local
        assert psutil.Process(survivor.pid).children() == []


def test_an_unreachable_scheduler_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        result = simulate("squadrons", "--scheduler", f"tcp://127.0.0.1:{unheard.getsockname()[1]}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "No Dask scheduler answers" in result.stderr
