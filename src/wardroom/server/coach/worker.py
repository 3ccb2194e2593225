"""The coach's process. It runs the jobs that come on its standard input, and ends when that closes."""

import os
import pickle
import sys
import traceback
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, BinaryIO

from wardroom.bots.advice import Cancelled
from wardroom.bots.work import Job
from wardroom.server.coach import wire


def main(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # On Windows, importing NumPy hangs while a thread waits on standard input (numpy/numpy#24290).
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # a stray print must not pass for an answer
    jobs: SimpleQueue[tuple[Job[Any], Event]] = SimpleQueue()
    Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        answer = _run(*jobs.get())
        try:
            answers.write(wire.packed(answer))
            answers.flush()
        except OSError:
            os._exit(0)


def _listen(pipe: BinaryIO, jobs: "SimpleQueue[tuple[Job[Any], Event]]") -> None:
    """However the server ends, the system closes its end of the pipe."""
    stop = Event()
    try:
        while length := pipe.read(wire.LENGTH_BYTES):
            message = pickle.loads(pipe.read(int.from_bytes(length)))
            if message == wire.STOP:
                stop.set()
            else:
                stop = Event()
                jobs.put((message, stop))
    finally:
        os._exit(0)


def _run(job: Job[Any], stop: Event) -> tuple[str, object]:
    try:
        return wire.DONE, job(stop.is_set)
    except Cancelled:
        return wire.STOPPED, None
    except Exception as error:
        # The error's own words may name a seat's secrets, and a player may be reading the log.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return wire.FAILED, f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"


if __name__ == "__main__":
    main(int(sys.argv[1]))
