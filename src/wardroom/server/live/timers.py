"""Every worker's round of what falls due with no request. Used only on the event loop.

Workers may meet at one table. A bot's move is claimed first, and a time-out is an entry, which only one can store.
The same holds for each step of a meet.
"""

import asyncio
import logging
from collections.abc import Callable

import sqlalchemy as sa
from starlette.concurrency import run_in_threadpool

from wardroom.server.live.bot_play import BotPlay
from wardroom.tables.meets.marshal import Marshal
from wardroom.tables.model import leaving
from wardroom.tables.model.errors import Damaged, NotFound, StorageError
from wardroom.tables.model.table import Table
from wardroom.tables.queries import due
from wardroom.tables.store import Store

logger = logging.getLogger(__name__)

ROUND_SECONDS = 1.0


class Timers:
    def __init__(
        self, engine: sa.Engine, store: Store, bots: BotPlay, tell: Callable[[Table, Table], None]
    ) -> None:
        self._engine = engine
        self._store = store
        self._bots = bots
        self._tell = tell
        self._marshal = Marshal(engine, store)
        self._task: asyncio.Task[None] | None = None
        self._failing: set[str] = set()  # so that a lasting failure is logged once

    def start(self) -> None:
        self._task = asyncio.create_task(self._keep())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def go_round(self) -> None:
        for table_id in await run_in_threadpool(due.claim_bots, self._engine, self._bots.running):
            self._bots.wake(table_id)
        for table_id in await run_in_threadpool(due.out_of_time, self._engine, self._store.uptime):
            try:
                self._tell(*await run_in_threadpool(self._time_out, table_id))
                self._failing.discard(table_id)
            except NotFound:
                pass  # the operator has just removed it
            except Damaged as error:
                logger.error("The clocks of table %s have stopped. %s", table_id, error)
            except Exception as error:
                self._log(f"table {table_id}", table_id, error)
        for meet_id in await run_in_threadpool(self._marshal.due):
            await self.look_at_meet(meet_id)

    async def look_at_meet(self, meet_id: str) -> None:
        """After a failure the meet is still due, so a later round tries again."""
        try:
            for before, after in await run_in_threadpool(self._marshal.look_at, meet_id):
                self._tell(before, after)
            self._failing.discard(meet_id)
        except NotFound:
            pass  # the operator has just removed it
        except Exception as error:
            self._log(f"meet {meet_id}", meet_id, error)

    def _time_out(self, table_id: str) -> tuple[Table, Table]:
        before, now = self._store.get(table_id), self._store.uptime.now()
        return before, self._store.change(table_id, lambda table: leaving.time_out(table, now), known=before)

    async def _keep(self) -> None:
        while True:
            try:
                await self.go_round()
                self._failing.discard("")
            except Exception as error:
                self._log("all tables", "", error)
            await asyncio.sleep(ROUND_SECONDS)

    def _log(self, where: str, key: str, error: Exception) -> None:
        if key not in self._failing:
            self._failing.add(key)
            cause = (
                error if isinstance(error, StorageError) else type(error).__name__
            )  # words may quote a secret
            logger.error("The clocks of %s cannot be kept, and will be tried again. %s", where, cause)
