"""As little of HTTP as load.py needs. A library's own time would be added to both sides, and flatter the ratio."""

import asyncio
import gzip
import json
from time import perf_counter
from typing import Any, NamedTuple

IDLE_SECONDS = 3  # the server closes a connection after 5


class Answer(NamedTuple):
    body: Any
    sent: float
    read: float

    @property
    def seconds(self) -> float:
        return self.read - self.sent


class Client:
    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def call(self, path: str, body: object = None, token: str = "") -> Answer:
        while self._idle and self._idle[0][2] < perf_counter() - IDLE_SECONDS:
            self._idle.pop(0)[1].close()
        reader, writer = self._idle.pop()[:2] if self._idle else await self._connect()
        request, sent = _request(path, body, token, "192.0.2.1"), perf_counter()
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        data = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        read = perf_counter()
        self._idle.append((reader, writer, read))
        data = gzip.decompress(data) if b"content-encoding: gzip" in head else data
        if not head.startswith(b"http/1.1 200"):
            raise RuntimeError(f"{path}: {data!r}")
        return Answer(json.loads(data), sent, read)

    async def stream(self, path: str, token: str, address: str) -> "Stream":
        reader, writer = await self._connect()
        writer.write(_request(path, None, token, address))
        if not (head := await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {head!r}")
        stream = Stream(reader, writer)
        await stream.change()
        return stream

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self._port)


class Stream(NamedTuple):
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def change(self) -> None:
        await self.reader.readuntil(b"data: changed")


def _request(path: str, body: object, token: str, address: str) -> bytes:
    """As a proxy would pass it on from `address`, which is only a label."""
    data = b"" if body is None else json.dumps(body).encode()
    lines = [
        f"{'GET' if body is None else 'POST'} {path} HTTP/1.1",
        "Host: localhost",
        "Accept-Encoding: gzip",
        f"X-Forwarded-For: {address}",
        *([f"Authorization: Bearer {token}"] if token else []),
        *(["Content-Type: application/json", f"Content-Length: {len(data)}"] if data else []),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + data
