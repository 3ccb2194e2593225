"""Binds the port and runs the server until Ctrl-C."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sa
import uvicorn

from wardroom.server.app import make_app
from wardroom.server.guards import is_loopback

GRACE_SECONDS = 3  # for requests in flight at Ctrl-C


class CannotListen(Exception):
    """Its text is one plain sentence."""


def bind(host: str, port: int, *, or_any_port: bool = False) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE and or_any_port:
            return bind(host, 0)
        if code == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is in use. Choose another with --port.") from error
        cause = os.strerror(code) if code > 0 else "there is no such address"
        raise CannotListen(f"Cannot listen on {host!r}, port {port}: {cause}.") from error
    # asyncio does this only for sockets of its own making. Without it, answers wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(
    engine: sa.Engine,
    listener: socket.socket,
    announce: Callable[[str], None],
    *,
    club: bool,
    url: str | None,
) -> None:
    """Serves until interrupted. `announce` gets the URL once requests are being answered."""
    host, port = listener.getsockname()[:2]
    listening = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    app = make_app(engine, local=is_loopback(host) and not (club or url), url=url, listening=listening)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            await app.state.services.bots.resume()
            announce(f"{listening}/")

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.services.streams.close()
            await app.state.services.bots.close()
            await app.state.services.coach.close()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app, log_level="warning", lifespan="off", ws="none", timeout_graceful_shutdown=GRACE_SECONDS
    )
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
