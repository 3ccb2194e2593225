"""What one client may use. Each process keeps its own counts, on the event loop."""

import ipaddress
import logging
import math
import re
from collections import Counter, OrderedDict
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from wardroom.server import limits
from wardroom.server.http.guards import Guard
from wardroom.server.http.responses import refusal

logger = logging.getLogger(__name__)

CLIENT: ContextVar[str | None] = ContextVar("client", default=None)
"""Whose request is being served. None for the local player, who has no allowances."""

POSTS = {
    "players": re.compile("/api/(players|me/tokens)"),
    "tables": re.compile(
        "/api/(tables(/[^/]+/(branches|rematch))?|continuations|daily/[^/]+/(try|practice)|meets/[^/]+/attempts|(lessons|puzzles)/[^/]+)"
    ),
    "meets": re.compile("/api/meets"),
    "messages": re.compile("/api/tables/[^/]+/chat"),
    "uploads": re.compile("/api/(replays|uploads|texts|games/[^/]+)"),
    "codes": re.compile("/api/notices/address"),
}


def client_at(address: str) -> str:
    """An IPv4 address, or an IPv6 network of the size that one home is given."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class RateLimit:
    """Each client's allowance for a period. It may all be used at once, and is restored at an even rate."""

    def __init__(self, name: str) -> None:
        self._rate = limits.RATES[name]
        self._seconds_for_one = self._rate.seconds / self._rate.amount
        self._whole_at: OrderedDict[str, float] = OrderedDict()  # when each client has it all back
        self._logged = -math.inf

    def check(self, client: str) -> None:
        now = monotonic()
        wait = self._whole_at.get(client, now) - now - (self._rate.seconds - self._seconds_for_one)
        if wait <= 1e-6:
            return
        if now > self._logged + 60:
            self._logged = now
            logger.warning("%s is over the limit of %s.", client, self._rate)
        seconds = math.ceil(wait)
        detail = f"Your address has reached its limit of {self._rate}. Try again in {seconds} s."
        raise HTTPException(429, detail, {"Retry-After": str(seconds)})

    def spend(self, client: str, amount: float = 1) -> None:
        now = monotonic()
        self._whole_at[client] = max(now, self._whole_at.pop(client, now)) + amount * self._seconds_for_one
        if len(self._whole_at) > limits.CLIENTS_REMEMBERED:
            self._whole_at.popitem(last=False)


@dataclass
class RateLimits(Guard):
    """Refuses before the body is read or the database is asked."""

    _posts: dict[str, RateLimit] = field(default_factory=lambda: {name: RateLimit(name) for name in POSTS})
    _streams: Counter[str] = field(default_factory=Counter)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = client_at(scope["client"][0] if scope.get("client") else "")
        CLIENT.set(client)
        is_stream = scope["path"].endswith("/stream")
        try:
            self._admit(client, scope, is_stream)
        except HTTPException as error:
            await refusal(error.status_code, error.detail, error.headers)(scope, receive, send)
            return
        if not is_stream:
            await self.app(scope, receive, send)
            return
        self._streams[client] += 1
        try:
            await self.app(scope, receive, send)
        finally:
            self._streams[client] -= 1
            if not self._streams[client]:
                del self._streams[client]

    def _admit(self, client: str, scope: Scope, is_stream: bool) -> None:
        if is_stream and self._streams[client] >= limits.STREAMS_EACH:
            detail = (
                f"Your address has reached its limit of {limits.STREAMS_EACH} open streams. Close some tabs."
            )
            raise HTTPException(429, detail, {"Retry-After": "5"})
        if scope["method"] != "POST":
            return
        for name, pattern in POSTS.items():
            if pattern.fullmatch(scope["path"]):
                self._posts[name].check(client)
                self._posts[name].spend(client)
