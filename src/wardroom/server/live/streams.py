"""Tells open streams that their table changed, and nothing more. Used only on the event loop."""

import asyncio
from collections.abc import AsyncIterator

import sqlalchemy as sa

from wardroom.server.limits import KEEP_ALIVE_SECONDS
from wardroom.tables.db.engine import is_postgresql
from wardroom.tables.db.relay import EVERYTHING, Relay


class Streams:
    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}
        self._relay: Relay | None = None
        self._closed = False

    def __len__(self) -> int:
        return sum(map(len, self._listeners.values()))

    def share(self, engine: sa.Engine) -> None:
        """From now on, trades news with the other processes on a PostgreSQL database."""
        if is_postgresql(engine):
            loop = asyncio.get_running_loop()
            self._relay = Relay(engine, lambda subject: loop.call_soon_threadsafe(self._wake, subject))

    def stop_sharing(self) -> None:
        if self._relay:
            self._relay.close()

    def changed(self, table_id: str) -> None:
        self._wake(table_id)
        if self._relay:
            self._relay.tell(table_id)

    def _wake(self, subject: str) -> None:
        subjects = list(self._listeners) if subject == EVERYTHING else [subject]
        for woken in subjects:
            for listener in self._listeners.get(woken, ()):
                listener.set()

    def close(self) -> None:
        """Ends every stream, since the server waits for them before it stops."""
        self._closed = True
        self._wake(EVERYTHING)

    async def follow(self, table_id: str) -> AsyncIterator[str]:
        """Server-sent events: one at once, then one for each change. A slow reader's changes merge."""
        listener = asyncio.Event()
        listener.set()
        listeners = self._listeners.setdefault(table_id, set())
        listeners.add(listener)
        try:
            while not self._closed:
                try:
                    async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                        await listener.wait()
                except TimeoutError:
                    yield ": still here\n\n"
                    continue
                listener.clear()
                if not self._closed:
                    yield "data: changed\n\n"
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._listeners[table_id]
