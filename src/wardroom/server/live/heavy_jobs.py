"""Runs heavy work off the event loop, a few jobs at a time, so that orders are not kept waiting."""

from collections.abc import Callable
from time import thread_time
from typing import TypeVar

import anyio
import anyio.to_thread
from starlette.exceptions import HTTPException

from wardroom.server.http.rate_limits import CLIENT, RateLimit
from wardroom.server.http.responses import Answer
from wardroom.server.limits import HEAVY_JOBS_RUNNING, HEAVY_JOBS_WAITING

T = TypeVar("T")


class HeavyJobs:
    """One queue. Previews have their own, so that no other work can hold up a player's turn."""

    def __init__(self, what: str, allowance: RateLimit | None = None) -> None:
        self._what = what
        self._allowance = allowance
        self._limiter = anyio.CapacityLimiter(HEAVY_JOBS_RUNNING)

    async def answer(self, job: Callable[[], T]) -> Answer[T]:
        """The job's result, which is serialised in its thread too."""
        return await self.run(lambda: Answer(job()))

    async def run(self, job: Callable[[], T]) -> T:
        return await (self.run_within(self._allowance, job) if self._allowance else self._in_turn(job))

    async def run_within(self, allowance: RateLimit, job: Callable[[], T]) -> T:
        """Charges the client the processor's seconds, even for a job that fails. Waiting is free."""
        if (client := CLIENT.get()) is None:
            return await self._in_turn(job)
        allowance.check(client)
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            started = thread_time()
            try:
                return job()
            finally:
                seconds = thread_time() - started

        try:
            return await self._in_turn(timed)
        finally:
            allowance.spend(client, seconds)

    async def _in_turn(self, job: Callable[[], T]) -> T:
        if self._limiter.statistics().tasks_waiting >= HEAVY_JOBS_WAITING:
            raise HTTPException(429, f"Too many {self._what} are waiting.", {"Retry-After": "1"})
        return await anyio.to_thread.run_sync(job, limiter=self._limiter)
