"""A batch on a Dask cluster. Each task is one game, which a thread of a Dask worker hands to a child process."""

import logging
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from importlib.metadata import version
from itertools import islice
from threading import Lock
from typing import Any, NamedTuple
from uuid import uuid4

from wardroom.bots.simulation.batch import Batch, Result
from wardroom.bots.simulation.worker import Worker
from wardroom.core.errors import WardroomError
from wardroom.core.extras import need
from wardroom.core.words import quoted

CONNECT_SECONDS = 10.0
_WINDOW = 2000
"""Games that the scheduler knows of at a time."""


class _Idle(NamedTuple):
    run: str
    worker: Worker


_idle: list[_Idle] = []
"""On a Dask worker: children between games, each with the id of its run. Starting one takes longer than a game."""
_lock = Lock()


def play_on_cluster(
    batch: Batch, seeds: Sequence[int], address: str, tell: Callable[[str], None]
) -> Generator[Result, None, None]:
    """Results as they come. Dask gives a lost worker's games to another."""
    distributed = need("distributed", extra="dask", purpose="--scheduler")
    logging.getLogger("distributed.client").disabled = True  # its failures are told below, once
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise WardroomError(f"No Dask scheduler answers at {quoted(address)}: {error}") from None
    run, release, left = uuid4().hex, version("wardroom"), iter(seeds)

    def submit(count: int) -> list[Any]:
        some = list(islice(left, count))
        keys = [f"wardroom-{run}-{seed}" for seed in some]
        return list(client.map(_play, some, key=keys, batch=batch, run=run, release=release)) if some else []

    try:
        if not client.nthreads():
            tell("The scheduler has no workers yet. Waiting for one.")
        pending = distributed.as_completed(submit(_WINDOW), loop=client.loop, with_results=True)
        for finished in pending.batches():
            for _, result in finished:
                if isinstance(result, BaseException):  # a cancelled task gives its error as a result
                    raise result
                yield result
            pending.update(submit(len(finished)))
    except WardroomError as error:
        raise WardroomError(f"On the cluster: {error}") from None
    except Exception as error:
        raise WardroomError(
            f"The cluster failed: {type(error).__name__}: {error}\n"
            f"Its scheduler and workers must be running, and have Wardroom {release} installed."
        ) from None
    finally:
        if client.status == "running":
            with suppress(Exception):
                client.run(_dismiss, run, on_error="ignore", callback_timeout=CONNECT_SECONDS)
        with suppress(Exception):
            client.close()


def _play(seed: int, *, batch: Batch, run: str, release: str) -> Result:
    with _lock:
        found = next((idle for idle in _idle if idle.run == run), None)
        if found:
            _idle.remove(found)
    if not found and version("wardroom") != release:
        raise WardroomError(f"A worker has Wardroom {version('wardroom')}, and this computer has {release}.")
    worker = found.worker if found else Worker(batch)
    try:
        return worker.play(seed)
    finally:
        with _lock:
            _idle.append(_Idle(run, worker))


def _dismiss(run: str) -> None:
    """End this run's children, and clear away those of lost runs, which have ended themselves."""
    with _lock:
        done = [idle for idle in _idle if idle.run == run or not idle.worker.alive]
        _idle[:] = [idle for idle in _idle if idle not in done]
    for _, worker in done:
        worker.close()
