"""A child process as its parent sees it: ask, wait while it makes progress, and end it."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from wardroom.bots.simulation.trail import Trail, read_trail
from wardroom.core.errors import WardroomError

_GLANCE_SECONDS = 0.1
_GRACE_SECONDS = 2


class Lost(Exception):
    """The process ended, or was ended because it made no progress for `stalled` seconds."""

    def __init__(self, trail: Trail, status: int, stalled: float | None) -> None:
        self.trail, self.status, self.stalled = trail, status, stalled


class Process:
    """It is started by `subprocess`, since a Dask worker may not have children through `multiprocessing`."""

    def __init__(self) -> None:
        handle, self._path = tempfile.mkstemp(prefix="wardroom-")
        self._trail = os.fdopen(handle, "r+b", buffering=0)
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "wardroom.bots.simulation.child", self._path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # sets have one order in every process
            start_new_session=True,  # Ctrl-C is for the parent, and is no bot's crash
        )
        self._replies: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, request: object, patience: Callable[[Trail], float]) -> Any:
        """The reply. `patience` gives the seconds for which a trail may stay as it is."""
        self._trail.truncate(0)
        self._send(request)
        size, still, limit = -1, 0.0, 0.0
        while True:
            try:
                reply = self._replies.get(timeout=_GLANCE_SECONDS)
            except Empty:
                reply = None
                if self.alive:
                    # Glances are counted, not the clock, so a computer that slept charges no bot for it.
                    before, size = size, os.fstat(self._trail.fileno()).st_size
                    if size != before:
                        still = 0.0
                        continue
                    limit = limit if still else patience(self._read())
                    still += _GLANCE_SECONDS
                    if still < limit:
                        continue
                    trail = self._read()
                    self._child.terminate()
                    status = self._end()
                    raise Lost(trail._replace(last_words=self._read().last_words), status, limit) from None
            if reply is None:
                status = self._end()
                raise Lost(self._read(), status, None)
            if isinstance(reply, WardroomError):
                raise reply
            return reply

    def kill(self) -> None:
        """With any processes that a bot started. Any thread may call this."""
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL)

    def close(self) -> None:
        """Let it end by itself if it will, so that a bot's open files are flushed."""
        if self.alive:
            self._send(None)
            self._end()
        assert self._child.stdin
        with suppress(OSError):
            self._child.stdin.close()
        self._trail.close()
        with suppress(OSError):
            Path(self._path).unlink()

    def _send(self, request: object) -> None:
        assert self._child.stdin
        with suppress(OSError):  # the listener reports the end of the process
            pickle.dump(request, self._child.stdin)
            self._child.stdin.flush()

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe, suppress(Exception):
            while True:
                self._replies.put(pickle.load(pipe))
        self._replies.put(None)

    def _end(self) -> int:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE_SECONDS)
        self.kill()
        return self._child.wait()

    def _read(self) -> Trail:
        self._trail.seek(0)
        return read_trail(self._trail.read())
