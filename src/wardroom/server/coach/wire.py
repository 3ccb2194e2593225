"""Messages between the server and a process that it started: a length, then a pickle."""

import pickle

LENGTH_BYTES = 4
STOP = "stop"
"""Calls off the job that was sent last."""
DONE, STOPPED, FAILED = "done", "stopped", "failed"


def ping(_stop: object) -> None:
    """A job that only shows that the process has started."""


def packed(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(LENGTH_BYTES) + body
