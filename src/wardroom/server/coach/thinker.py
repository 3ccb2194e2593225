"""A process for long jobs, such as one game's coach, and the jobs that wait for it. Used only on the event loop."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from wardroom.bots.review import jobs
from wardroom.bots.work import Job
from wardroom.server.coach import wire

logger = logging.getLogger(__name__)
T = TypeVar("T")

WORKER = (sys.executable, "-P", "-m", "wardroom.server.coach.worker")
TRIES = 2  # a job that kills the process twice is given up
START_SECONDS = 900  # far beyond the first compilation, even on a slow computer
LULL_SECONDS = 0.1  # spare time begins only after this, and not between two jobs of one review
NO_START = "The coach could not start. The server's log has the cause."
FAILED = "The coach failed. The server's log has the details."


class CoachError(Exception):
    """Its text is one plain sentence, fit to show to a player."""


class Rank(IntEnum):
    """Jobs of one rank take turns, since whoever asks has only one waiting."""

    FIRST = 0  # a hint's first answer
    TURN = 1  # a rival's move, or one step of a review
    SPARE = 2  # a deeper hint, which gives way to any other job and then starts again


@dataclass(eq=False)
class _Ticket:
    job: Job[Any]
    rank: Rank
    answer: asyncio.Future[Any]
    pay: Callable[[float], None] | None
    tries: int = 0


class Thinker:
    def __init__(self, game: str | None, *, niceness: int = 5, idle_seconds: float | None = None) -> None:
        """It warms up the coach of `game`, if any. After `idle_seconds` without a job it ends, to free its memory."""
        self.ready = False
        """False while the process is absent, starting or compiling."""
        self.failure: str | None = None
        """For a player to read, from a failed start until a good one."""
        self._game = game
        self._title = f"coach's process for {game}" if game else "process for long jobs"
        self._niceness = niceness
        self._idle_seconds = idle_seconds
        self._waiting: list[_Ticket] = []
        self._running: _Ticket | None = None
        self._process: Process | None = None
        self._task: asyncio.Task[None] | None = None
        self._arrival = asyncio.Event()
        self._closed = False

    def start(self) -> None:
        if not (self._task or self._closed):
            self._task = asyncio.create_task(self._keep_alive())

    async def ask(self, job: Job[T], rank: Rank, pay: Callable[[float], None] | None = None) -> T:
        """The job's result. Cancelling this stops the job. `pay` is told the seconds that it ran."""
        if self._closed:
            raise CoachError("The server is stopping.")
        ticket = _Ticket(job, rank, asyncio.get_running_loop().create_future(), pay)
        self._waiting.append(ticket)
        self._arrival.set()
        self.start()
        if self._running and rank < self._running.rank == Rank.SPARE:
            self._send(wire.STOP)
        try:
            result: T = await ticket.answer
            return result
        finally:
            if ticket is self._running:
                self._send(wire.STOP)
            self._waiting.remove(ticket)

    async def close(self) -> None:
        self._closed = True
        self._give_up("The server is stopping.")
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _keep_alive(self) -> None:
        """Starts the process again for as long as jobs wait for it."""
        failed_starts = 0
        try:
            while failed_starts < TRIES:
                try:
                    await self._serve()
                except (OSError, EOFError, CoachError) as error:
                    logger.error("The %s has ended (%s).", self._title, error)
                    failed_starts = 0 if self.ready else failed_starts + 1
                else:
                    failed_starts = 0
                finally:
                    await self._end_process()
                if failed_starts:
                    self.failure = NO_START
                if not self._next():
                    return
            self._give_up(NO_START)
        except Exception:
            logger.exception("The %s cannot be kept.", self._title)
            self.failure = FAILED
            self._give_up(FAILED)
        finally:
            self._task = None

    async def _serve(self) -> None:
        # In a session of its own it does not get the terminal's Ctrl-C, which is for the server to act on.
        self._process = await asyncio.create_subprocess_exec(
            *WORKER, str(self._niceness), stdin=PIPE, stdout=PIPE, start_new_session=True
        )
        async with asyncio.timeout(START_SECONDS):
            outcome, cause = await self._exchange(
                partial(jobs.warm_up, self._game) if self._game else wire.ping
            )
        if outcome != wire.DONE:
            raise CoachError(cause)
        self.ready, self.failure = True, None
        while True:
            self._arrival.clear()
            if not (ticket := self._next()):
                try:
                    await asyncio.wait_for(self._arrival.wait(), self._idle_seconds)
                except TimeoutError:
                    return
                continue
            if ticket.rank == Rank.SPARE:
                await asyncio.sleep(LULL_SECONDS)
            if ticket is self._next():
                await self._run(ticket)

    async def _run(self, ticket: _Ticket) -> None:
        self._running, started = ticket, monotonic()
        try:
            outcome, result = await self._exchange(ticket.job)
        except EOFError:
            ticket.tries += 1
            if ticket.tries >= TRIES and not ticket.answer.done():
                ticket.answer.set_exception(CoachError("The coach's process keeps ending on this position."))
            raise
        finally:
            self._running = None
            if ticket.pay:
                ticket.pay(monotonic() - started)
        if outcome == wire.STOPPED or ticket.answer.done():
            return
        if outcome == wire.DONE:
            ticket.answer.set_result(result)
        else:
            logger.error("The coach failed: %s.", result)
            ticket.answer.set_exception(CoachError(FAILED))

    async def _exchange(self, job: Job[Any]) -> tuple[str, Any]:
        assert self._process
        assert self._process.stdout
        self._send(job)
        length = int.from_bytes(await self._process.stdout.readexactly(wire.LENGTH_BYTES))
        answer: tuple[str, Any] = pickle.loads(await self._process.stdout.readexactly(length))
        return answer

    def _send(self, message: object) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(wire.packed(message))

    def _next(self) -> _Ticket | None:
        wanted = (ticket for ticket in self._waiting if not ticket.answer.done())
        return min(wanted, key=lambda ticket: ticket.rank, default=None)

    def _give_up(self, cause: str) -> None:
        for ticket in self._waiting:
            if not ticket.answer.done():
                ticket.answer.set_exception(CoachError(cause))

    async def _end_process(self) -> None:
        process, self._process, self.ready = self._process, None, False
        if process:
            if process.stdin:
                process.stdin.close()
            if process.stdout and not process.stdout.at_eof():
                with suppress(ProcessLookupError):
                    process.kill()
            await process.wait()
