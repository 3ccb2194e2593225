"""Work in the background, one task for each name. Used only on the event loop."""

import asyncio
from collections.abc import Awaitable, Callable


class Background:
    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._closed = False

    @property
    def running(self) -> set[str]:
        return set(self._tasks)

    async def close(self) -> None:
        """Cancels what runs, and begins nothing more."""
        self._closed = True
        for task in self._tasks.values():
            task.cancel()
        await self.finished()

    async def finished(self) -> None:
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _begin(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """Unless work of that name is running."""

        async def run() -> None:
            try:
                await work()
            finally:
                del self._tasks[name]

        if name not in self._tasks and not self._closed:
            self._tasks[name] = asyncio.create_task(run())
