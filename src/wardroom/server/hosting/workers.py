"""Keeps several processes serving one port. None outlives this one, however it ends."""

import logging
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread

from wardroom.server.hosting import logs

logger = logging.getLogger(__name__)

Work = Callable[[Callable[[], None]], None]  # serves, and calls its argument once it is answering

RESTART_SECONDS = 1.0
STOP_SECONDS = 10.0
_spawn = multiprocessing.get_context("spawn")


class WorkerFailed(Exception):
    """A worker process did not start. The message is one plain sentence for the operator."""


def supervise(work: Work, count: int, ready: Callable[[], None]) -> None:
    """Runs until Ctrl-C or SIGTERM. A worker that ends is replaced."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    try:
        for report in [_start(work, workers) for _ in range(count)]:
            if not _is_serving(report):
                raise WorkerFailed("A worker could not start. The log has the cause.")
        ready()
        while True:
            wait([worker.sentinel for worker in workers])
            time.sleep(RESTART_SECONDS)
            for ended in [worker for worker in workers if not worker.is_alive()]:
                logger.error("Worker %s ended with %s, and is replaced.", ended.pid, ended.exitcode)
                workers.remove(ended)
                _start(work, workers).close()
    except KeyboardInterrupt:
        pass
    finally:
        _stop(workers)


def _start(work: Work, workers: list[BaseProcess]) -> Connection:
    report, reporter = _spawn.Pipe(duplex=False)
    worker = _spawn.Process(target=_run, args=(work, reporter))
    with reporter:
        worker.start()
    workers.append(worker)
    return report


def _is_serving(report: Connection) -> bool:
    with report, suppress(EOFError):
        return bool(report.recv())
    return False


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for worker in workers:
        with suppress(KeyboardInterrupt):
            worker.join(max(0.0, deadline - time.monotonic()))
        worker.kill()


def _run(work: Work, reporter: Connection) -> None:
    Thread(target=_end_with_the_parent, daemon=True).start()
    logs.start()
    with suppress(KeyboardInterrupt):
        work(partial(_report, reporter))


def _report(reporter: Connection) -> None:
    with reporter, suppress(BrokenPipeError):  # nobody waits for a replacement
        reporter.send(obj=True)


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
