"""Makes replays apart from play: a short one in a thread, a long one in another process. For the event loop."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from hashlib import sha256

from starlette.exceptions import HTTPException
from starlette.requests import Request

from wardroom.core.errors import WardroomError
from wardroom.server import limits
from wardroom.server.coach.thinker import CoachError, Rank, Thinker
from wardroom.server.http.rate_limits import CLIENT, RateLimit
from wardroom.server.live.heavy_jobs import HeavyJobs
from wardroom.server.replays.making import TooSlow, Wanted, make
from wardroom.server.replays.packing import Packed

ASKER_LEFT = 499  # nginx's status for it, which nobody is there to read


class Replays:
    def __init__(self, heavy: HeavyJobs, allowance: RateLimit) -> None:
        self._heavy = heavy
        self._allowance = allowance
        self._process = Thinker(None, niceness=15, idle_seconds=30)
        self._long = Counter[str | None]()  # running or waiting, by client
        self._kept = OrderedDict[Hashable, Packed]()

    async def close(self) -> None:
        await self._process.close()

    async def of_record(self, record: str, *, as_changes: bool, request: Request | None = None) -> Packed:
        key = sha256(record.encode(errors="surrogatepass")).digest(), as_changes
        return await self.of(key, lambda: Wanted(record=record, as_changes=as_changes), request)

    async def of(self, key: Hashable, prepare: Callable[[], Wanted], request: Request | None) -> Packed:
        """`prepare` runs in a thread. A replay of several pages is kept under `key`, for its next page.

        A long one is given up if whoever sent `request` leaves.
        """
        if key in self._kept:
            return self._kept[key]
        wanted, made = await self._heavy.run(lambda: _tried_briefly(prepare()))
        if made is None:
            made = await (self._while_awaited(wanted, request) if request else self._at_length(wanted))
        if isinstance(made, WardroomError):
            raise made
        if made.as_changes and made.pages > 1:
            self._kept[key] = made
            if len(self._kept) > limits.REPLAYS_KEPT:
                self._kept.popitem(last=False)
        return made

    async def _while_awaited(self, wanted: Wanted, request: Request) -> Packed | WardroomError:
        making, leaving = asyncio.create_task(self._at_length(wanted)), asyncio.create_task(_left(request))
        try:
            await asyncio.wait([making, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not making.done():
                raise HTTPException(ASKER_LEFT, "The request was given up.")
            return making.result()
        finally:
            making.cancel()
            leaving.cancel()

    async def _at_length(self, wanted: Wanted) -> Packed | WardroomError:
        client = CLIENT.get()
        if self._long.total() >= limits.LONG_REPLAYS_AT_ONCE:
            detail = f"{limits.LONG_REPLAYS_AT_ONCE} long replays are being made, which is the limit."
            raise HTTPException(429, f"{detail} Ask again soon.", {"Retry-After": "5"})
        if client and self._long[client] >= limits.LONG_REPLAYS_EACH:
            detail = f"Your address has reached its limit of {limits.LONG_REPLAYS_EACH} long replays at once."
            raise HTTPException(429, detail, {"Retry-After": "5"})
        job = partial(make, wanted, limits.MAX_REPLAY_BYTES, limits.MAX_REPLAY_SECONDS)
        pay = partial(self._allowance.spend, client) if client else None
        self._long += Counter([client])
        try:
            return await self._process.ask(job, Rank.TURN, pay)
        except CoachError as error:
            raise HTTPException(
                503, "The replay could not be made. The server's log has the cause."
            ) from error
        finally:
            self._long -= Counter([client])


async def _left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _tried_briefly(wanted: Wanted) -> tuple[Wanted, Packed | WardroomError | None]:
    """With None, if it is a long one."""
    if len(wanted.record) > limits.SHORT_RECORD_CHARS:
        return wanted, None
    made = make(wanted, limits.MAX_REPLAY_BYTES, limits.SHORT_REPLAY_SECONDS, lambda: False)
    return wanted, None if isinstance(made, TooSlow) else made
