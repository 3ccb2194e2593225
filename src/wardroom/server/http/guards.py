"""Checks that every request passes before a route sees it, and the headers that every answer gets."""

import ipaddress
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wardroom.server.http.responses import refusal
from wardroom.server.limits import MAX_BODY_BYTES
from wardroom.server.settings import Settings

SAFE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; "  # the page makes a podium's picture from its own drawing
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass
class Guard(ABC):
    """Middleware for HTTP requests. Start-up and shutdown messages pass by it."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self.handle if scope["type"] == "http" else self.app)(scope, receive, send)

    @abstractmethod
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None: ...


@dataclass
class SameSite(Guard):
    """Keeps out pages of other sites, which can reach even a loopback port through the user's browser."""

    settings: Settings

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        app, name, url = self.app, _without_port(host), self.settings.url
        if self.settings.local and not is_loopback(name):
            app = refusal(
                400, "This server answers only to localhost. Start it with --host or --club for others."
            )
        elif url and not is_loopback(name) and name != urlsplit(url).hostname:
            app = refusal(400, f"This server answers only to {url}.")
        elif scope["method"] not in ("GET", "HEAD") and _is_cross_site(headers, host, url):
            app = refusal(403, "Pages of other sites may not write to this server.")
        await app(scope, receive, send)


def _without_port(host: str) -> str:
    name, colon, port = host.rpartition(":")
    return (name if colon and port.isdigit() else host).removeprefix("[").removesuffix("]")


def _is_cross_site(headers: Headers, host: str, url: str | None) -> bool:
    """Browsers say where a write comes from. A script says nothing, and is no other site's tool."""
    if headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return True
    by_host = not url or is_loopback(_without_port(host))
    ours = (url, f"http://{host}", f"https://{host}") if by_host else (url,)
    return "origin" in headers and headers["origin"].lower() not in ours


@dataclass
class BodyLimit(Guard):
    """Starlette's own limit answers in plain text and does not say what the limit is."""

    larger: Mapping[str, int]  # by path

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = self.larger.get(scope["path"], MAX_BODY_BYTES)
        detail = f"The request is larger than the limit of {limit:,} bytes."
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, detail)
            return message

        declared = int(Headers(scope=scope).get("content-length", 0))  # uvicorn has checked its form
        app = refusal(413, detail) if declared > limit else self.app
        await app(scope, counted, send)


class SafeHeaders(Guard):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFE_HEADERS)
                # Views hold secrets; the page must be checked again after an upgrade.
                headers["Cache-Control"] = "no-store" if scope["path"].startswith("/api/") else "no-cache"
            await send(message)

        await self.app(scope, receive, with_headers)
