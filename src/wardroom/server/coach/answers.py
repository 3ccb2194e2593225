"""Hints, reviews, the coach's own games and its verdicts on rinks, as events. Used only on the event loop."""

import asyncio
import json
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from wardroom import games
from wardroom.bots.kit import recheck_of, review_of
from wardroom.bots.review import jobs
from wardroom.bots.review.exhibition import exhibition
from wardroom.bots.work import Job, Progress, Work
from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json
from wardroom.server.coach.thinker import FAILED, CoachError, Rank, Thinker
from wardroom.server.http.rate_limits import CLIENT, RateLimit
from wardroom.server.limits import ANSWERS_AT_ONCE, ANSWERS_EACH, ANSWERS_KEPT, KEEP_ALIVE_SECONDS
from wardroom.server.replays.packing import Packed
from wardroom.tables.model.table import Table

logger = logging.getLogger(__name__)
T = TypeVar("T")
Tell = Callable[[Json], None]
Answer = Callable[[Tell], Awaitable[None]]
Present = Callable[[Any], Awaitable[object]]
"""Makes what is sent from the result that is kept."""


class _Key(NamedTuple):
    """Only one answer with each key is open."""

    kind: str
    subject: str
    """A table's id, or "rink"."""
    asker: str
    """A seat, or a player."""


class Coach:
    def __init__(self) -> None:
        self.thinkers = {name: Thinker(name) for name in games.NAMES}
        """One for each game, so that no card game waits while the Olympics' search compiles."""
        self._judges = {name: Thinker(name, niceness=15, idle_seconds=60) for name in games.NAMES}
        """A verdict's jobs are whole games, too long for a hint to wait behind."""
        self._open: dict[_Key, asyncio.Task[None]] = {}
        self._clients: dict[_Key, str | None] = {}  # who asked for each open answer
        self._time = RateLimit("coach")
        self._kept: OrderedDict[Hashable, object] = OrderedDict()

    async def close(self) -> None:
        everyone = [*self.thinkers.values(), *self._judges.values()]
        await asyncio.gather(*(thinker.close() for thinker in everyone))

    def check_room(self, kind: str, table: Table, seat: str) -> None:
        self._check_room(_Key(kind, table.terms.id, seat))

    def _check_room(self, wanted: _Key) -> None:
        kind = wanted.kind
        alike = [key for key in self._open if key.kind == kind and key != wanted]
        if len(alike) >= ANSWERS_AT_ONCE[kind]:
            detail = f"The coach is busy with {len(alike)} {kind}s, which is its limit. Ask again soon."
            raise HTTPException(429, detail, {"Retry-After": "5"})
        if client := CLIENT.get():
            self._time.check(client)
            if sum(self._clients[key] == client for key in alike) >= ANSWERS_EACH[kind]:
                detail = f"Your address has reached its limit of {ANSWERS_EACH[kind]} {kind}s at once."
                raise HTTPException(429, detail, {"Retry-After": "5"})

    async def _ask(self, thinker: Thinker, job: Job[T], rank: Rank) -> T:
        """Spare time is free, since it gives way to everyone."""
        client = CLIENT.get()
        pay = partial(self._time.spend, client) if client and rank != Rank.SPARE else None
        return await thinker.ask(job, rank, pay)

    def moved(self, table_id: str, seat: str) -> None:
        """The seat has given an order, so its hint is of no more use."""
        if task := self._open.get(_Key("hint", table_id, seat)):
            task.cancel()

    def hint(self, table: Table, seat: str) -> AsyncIterator[str]:
        view, legal = table.game.view(seat), table.game.legal(seat)
        thinker = self.thinkers[table.game.name]

        async def answer(tell: Tell) -> None:
            for depth in count():
                job = partial(jobs.hint, view, legal, depth)
                hint = await self._ask(thinker, job, Rank.SPARE if depth else Rank.FIRST)
                tell({"result": hint})
                if hint["final"]:
                    return

        return self._events(_Key("hint", table.terms.id, seat), thinker, answer)

    def review(self, table: Table, seat: str) -> AsyncIterator[str]:
        return self._of_table("review", table, seat, review_of(table.game, seat))

    def recheck(self, table: Table, seat: str, moment: int) -> AsyncIterator[str]:
        """It is not kept, since an undo may change the play."""
        thinker, work = self.thinkers[table.game.name], recheck_of(table.game, seat, moment)

        async def answer(tell: Tell) -> None:
            tell({"result": await carry_out(work, partial(self._ask, thinker), tell)})

        return self._events(_Key("review", table.terms.id, seat), thinker, answer)

    def own_game(
        self, table: Table, seat: str, replay_of: Callable[[str], Awaitable[Packed]]
    ) -> AsyncIterator[str]:
        """Only the record is kept, since its replay is far larger."""

        def work() -> Work[str]:
            return (yield from exhibition(table.game, seat, table.first_bots)).record()

        return self._of_table("game", table, seat, work(), replay_of)

    def verdict(self, game: str, judging: Work[object], options: Json, player: str) -> AsyncIterator[str]:
        """The result of `judging` the rink that `options` describe. Refuses at once if there is no room."""
        key = _Key("verdict", "rink", player)
        self._check_room(key)
        return self._long(key, self._judges[game], judging, kept_as=json.dumps(options))

    def _of_table(
        self, kind: str, table: Table, seat: str, work: Work[object], present: Present | None = None
    ) -> AsyncIterator[str]:
        key = _Key(kind, table.terms.id, seat)
        kept_as = key, table.history.length
        return self._long(key, self.thinkers[table.game.name], work, kept_as, present)

    def _long(
        self,
        key: _Key,
        thinker: Thinker,
        work: Work[object],
        kept_as: Hashable,
        present: Present | None = None,
    ) -> AsyncIterator[str]:
        async def answer(tell: Tell) -> None:
            if kept_as not in self._kept:
                self._kept[kept_as] = await carry_out(work, partial(self._ask, thinker), tell)
            result = self._kept[kept_as]
            if len(self._kept) > ANSWERS_KEPT:
                self._kept.popitem(last=False)
            tell({"result": await present(result) if present else result})

        return self._events(key, thinker, answer)

    async def _events(self, key: _Key, thinker: Thinker, answer: Answer) -> AsyncIterator[str]:
        """The answer runs while its reader listens, and takes the place of the last with its key."""
        events = asyncio.Queue[Json | None]()
        if earlier := self._open.get(key):
            earlier.cancel()

        async def run() -> None:
            try:
                self._check_room(key)  # others may have begun since the route looked
                self._open[key], self._clients[key] = task, CLIENT.get()
                if not thinker.ready:
                    events.put_nowait({"starting": True})
                await answer(events.put_nowait)
            except HTTPException as error:
                events.put_nowait({"detail": error.detail})
            except (CoachError, WardroomError) as error:
                events.put_nowait({"detail": str(error)})
            except Exception:
                logger.exception("The coach's %s of %s failed.", key.kind, key.subject)
                events.put_nowait({"detail": FAILED})
            finally:
                if self._open.get(key) is task:
                    del self._open[key], self._clients[key]

        task = asyncio.create_task(run())
        task.add_done_callback(lambda _: events.put_nowait(None))
        try:
            while True:
                try:
                    event = await asyncio.wait_for(events.get(), KEEP_ALIVE_SECONDS)
                except TimeoutError:
                    yield ": still here\n\n"
                    continue
                if event is None:
                    return
                for piece in _written(event):
                    yield piece
        finally:
            task.cancel()


def _written(event: Json) -> Iterator[str]:
    if isinstance(replay := event.get("result"), Packed):
        yield 'data: {"result":'
        yield from map(bytes.decode, replay.written(None))
        yield "}\n\n"
    else:
        yield f"data: {json.dumps(event, separators=(',', ':'))}\n\n"


async def carry_out(work: Work[T], ask: Callable[[Job[Any], Rank], Awaitable[Any]], tell: Tell) -> T:
    """The game is stepped in a thread here, and each job goes to the coach's process."""

    def advance(answer: object) -> tuple[bool, Any]:
        try:
            return False, work.send(answer)
        except StopIteration as end:
            return True, end.value

    answer, told = None, 0.0
    while True:
        done, step = await run_in_threadpool(advance, answer)
        if done:
            result: T = step
            return result
        if not isinstance(step, Progress):
            answer = await ask(step, Rank.TURN)
        elif round(step.share, 2) > told:
            told = round(step.share, 2)
            tell({"progress": told})
