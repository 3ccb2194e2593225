"""The hall's parts, and its work in the background: older games, and the coach's par. For the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import chain
from typing import Any

import sqlalchemy as sa
from starlette.concurrency import iterate_in_threadpool, run_in_threadpool

from wardroom.bots.review.exhibition import exhibition
from wardroom.bots.work import Job
from wardroom.server.coach.answers import carry_out
from wardroom.server.coach.thinker import CoachError, Rank, Thinker
from wardroom.server.live.background import Background
from wardroom.tables.admin import checkup, older_outcomes
from wardroom.tables.hall import entering
from wardroom.tables.hall.days import Day, Days
from wardroom.tables.hall.ratings import Ratings
from wardroom.tables.model.errors import StorageError
from wardroom.tables.store import Store

logger = logging.getLogger(__name__)


class Hall(Background):
    def __init__(self, engine: sa.Engine, store: Store, thinker: Thinker) -> None:
        super().__init__()
        self.days = Days(engine, store)
        self.ratings = Ratings(engine)
        self._engine = engine
        self._thinker = thinker
        store.on_change.append(entering.on_change)

    def start(self) -> None:
        self._attempt("The look through stored games", self._catch_up)

    def want_par(self, day: Day) -> None:
        """Has the coach play the day, unless some worker has or is."""
        if day.par is None:
            self._attempt(f"The coach's game of {day.day}", lambda: self._play(day))

    def _attempt(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await work()
            except (CoachError, StorageError) as error:
                logger.error("%s has stopped. %s", name, error)
            except Exception as error:  # whose own words may tell of the storms
                logger.error("%s has failed (%s).", name, type(error).__name__)

        self._begin(name, run)

    async def _catch_up(self) -> None:
        uncached = Store(self._engine, cached=0)
        steps = chain(
            entering.catch_up(self._engine),
            older_outcomes.catch_up(self._engine, uncached.get),
            checkup.replay_some(self._engine, uncached.get),
        )
        async for _ in iterate_in_threadpool(steps):
            pass

    async def _play(self, day: Day) -> None:
        """After a failure the claim stands, so the next attempt waits until it has lapsed."""

        def in_spare_time(job: Job[Any], _: Rank) -> Awaitable[Any]:
            return self._thinker.ask(job, Rank.SPARE)

        if not await run_in_threadpool(self.days.claim_coach, day):
            return
        try:
            opening = await run_in_threadpool(day.coach_opening)
            played = await carry_out(exhibition(opening, opening.seats[0], {}), in_spare_time, lambda _: None)
            await run_in_threadpool(self.days.set_par, day, played)
        except asyncio.CancelledError:
            with suppress(StorageError):
                await run_in_threadpool(self.days.release_coach, day)
            raise
