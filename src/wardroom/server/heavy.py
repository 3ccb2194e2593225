"""Runs previews and replays off the event loop, a few at a time, so that orders are not kept waiting."""

from collections.abc import Callable
from typing import TypeVar

import anyio
import anyio.to_thread
from starlette.exceptions import HTTPException

from wardroom.server.limits import HEAVY_JOBS_RUNNING, HEAVY_JOBS_WAITING
from wardroom.server.responses import Json

T = TypeVar("T")


class HeavyJobs:
    def __init__(self) -> None:
        self._limiter = anyio.CapacityLimiter(HEAVY_JOBS_RUNNING)

    async def answer(self, job: Callable[[], object]) -> Json:
        """The job's result, which is serialised in its thread too."""
        return await self.run(lambda: Json(job()))

    async def run(self, job: Callable[[], T]) -> T:
        if self._limiter.statistics().tasks_waiting >= HEAVY_JOBS_WAITING:
            raise HTTPException(
                429, "Too many previews, replays and files are waiting.", {"Retry-After": "1"}
            )
        return await anyio.to_thread.run_sync(job, limiter=self._limiter)
