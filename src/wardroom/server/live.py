"""Tells open streams that their table changed, and nothing more. Used only on the event loop."""

import asyncio
from collections.abc import AsyncIterator

KEEP_ALIVE_SECONDS = 15.0


class Streams:
    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}
        self._closed = False

    def __len__(self) -> int:
        return sum(map(len, self._listeners.values()))

    def changed(self, table_id: str) -> None:
        for listener in self._listeners.get(table_id, ()):
            listener.set()

    def close(self) -> None:
        """Ends every stream, since the server waits for them before it stops."""
        self._closed = True
        for table_id in self._listeners:
            self.changed(table_id)

    async def follow(self, table_id: str) -> AsyncIterator[str]:
        """Server-sent events: one at once, then one for each change. A slow reader's changes merge."""
        listener = asyncio.Event()
        listener.set()
        listeners = self._listeners.setdefault(table_id, set())
        listeners.add(listener)
        try:
            while not self._closed:
                try:
                    await asyncio.wait_for(listener.wait(), KEEP_ALIVE_SECONDS)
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
