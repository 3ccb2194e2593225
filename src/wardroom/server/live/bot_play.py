"""Plays the bots' seats in the background, one task a table. Used only on the event loop."""

import asyncio
import logging
from asyncio import sleep
from collections import deque
from collections.abc import Mapping
from functools import partial
from time import monotonic

import anyio
import anyio.to_thread
from starlette.concurrency import run_in_threadpool

from wardroom.bots.kit import kit_of
from wardroom.bots.review import jobs
from wardroom.server.coach.thinker import CoachError, Rank, Thinker
from wardroom.server.limits import BOTS_THINKING
from wardroom.server.live.background import Background
from wardroom.server.live.streams import Streams
from wardroom.tables.model import bot_seats
from wardroom.tables.model.errors import Damaged, NotFound, StorageError
from wardroom.tables.model.table import Table
from wardroom.tables.store import Store

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2.0  # doubled at each failure in a row
LONGEST_RETRY_SECONDS = 120.0
FAILURES_REMEMBERED = 1000
QUIET_SECONDS = 0.25  # while bots answer one another, streams hear of it no more often than this


class BotPlay(Background):
    """If the server stops before a bot's answer is stored, the bot thinks again at the next start."""

    def __init__(self, store: Store, streams: Streams, thinkers: Mapping[str, Thinker]) -> None:
        super().__init__()
        self.coach_failed_at = deque[str](maxlen=FAILURES_REMEMBERED)
        """The tables at which the coach, as a rival, has had to give a default."""
        self._thinkers = thinkers
        self._store = store
        self._streams = streams
        self._thinking = anyio.CapacityLimiter(BOTS_THINKING)
        self._woken: set[str] = set()
        self._told: dict[str, float] = {}  # when each busy table's streams last heard of a change

    async def resume(self) -> None:
        """Takes up the tables that waited for a bot when the server last stopped."""
        for table_id in await run_in_threadpool(self._store.waiting_for_bots):
            self.wake(table_id)

    def notice(self, table: Table) -> None:
        """Sets to work if the table waits for a bot."""
        if table.waiting_bots:
            self.wake(table.terms.id)

    def wake(self, table_id: str) -> None:
        self._woken.add(table_id)
        self._begin(table_id, partial(self._play, table_id))

    async def _play(self, table_id: str) -> None:
        retry, self._told[table_id] = RETRY_SECONDS, monotonic()
        try:
            while table_id in self._woken:
                self._woken.remove(table_id)
                try:
                    await self._answer(await run_in_threadpool(self._store.get, table_id))
                    retry = RETRY_SECONDS
                except Damaged as error:
                    logger.error("The bots of table %s have stopped. %s", table_id, error)
                except StorageError as error:
                    logger.error("The bots of table %s will try again. %s", table_id, error)
                    await sleep(retry)
                    retry = min(2 * retry, LONGEST_RETRY_SECONDS)
                    self._woken.add(table_id)
        except NotFound:
            pass  # the operator has removed the table
        except Exception:
            logger.exception("The bots of table %s have stopped.", table_id)
        finally:
            del self._told[table_id]

    async def _answer(self, table: Table) -> None:
        """Every bot that is waited for answers once. Bots that decide together share their pause."""
        opened = monotonic()
        answers = {seat: await self._think(table, seat) for seat in table.waiting_bots}
        for seat, (order, pause) in answers.items():
            await sleep(max(0.0, opened + pause - monotonic()))
            after = await run_in_threadpool(self._store.answer, table, seat, order)
            if after.history.news > table.history.news:
                self._tell(after, at_once=pause > 0 or not after.waiting_bots)
            self.notice(after)

    def _tell(self, table: Table, *, at_once: bool) -> None:
        if at_once or monotonic() >= self._told[table.terms.id] + QUIET_SECONDS:
            self._told[table.terms.id] = monotonic()
            self._streams.changed(table.terms.id)

    async def _think(self, table: Table, seat: str) -> bot_seats.Answer:
        bot, decision = table.bots[seat], table.history.decision(seat)
        game, choose = table.game, None
        if bot in kit_of(game.name).coaches:
            seed = bot_seats.seed_for(game, seat, decision)
            move = partial(jobs.choose, game.view(seat), game.legal(seat), bot, seed)
            thought = asyncio.create_task(self._thinkers[game.name].ask(move, Rank.TURN))
            (result,) = await asyncio.gather(thought, return_exceptions=True)
            if isinstance(result, CoachError) and table.terms.id not in self.coach_failed_at:
                self.coach_failed_at.append(table.terms.id)
            choose = thought.result
        job = partial(bot_seats.answer, game, seat, bot, decision, partial(table.ordered, seat), choose)
        return await anyio.to_thread.run_sync(job, abandon_on_cancel=True, limiter=self._thinking)
