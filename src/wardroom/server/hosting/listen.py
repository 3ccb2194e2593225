"""Binds the port and runs the server until Ctrl-C."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import partial

import sqlalchemy as sa
import uvicorn

from wardroom.core.words import all_of
from wardroom.server.app import make_app
from wardroom.server.hosting import addresses, logs
from wardroom.server.hosting.workers import supervise
from wardroom.server.http.guards import is_loopback
from wardroom.server.limits import MAX_STREAMS
from wardroom.server.notices.config import Config
from wardroom.server.settings import LOOPBACK, Settings
from wardroom.tables.db.engine import open_database
from wardroom.tables.model.errors import StorageError

logger = logging.getLogger(__name__)

GRACE_SECONDS = 3  # for requests in flight at Ctrl-C


class CannotListen(Exception):
    """The port could not be opened. The message is one plain sentence for the operator."""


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
    announce: Callable[[str, str], None],
    *,
    club: bool = False,
    url: str | None = None,
    proxies: Sequence[str] = LOOPBACK,
    workers: int = 1,
    notices: Config | None = None,
) -> None:
    """Serves until interrupted. `announce` gets the URL, and any advice, once requests are being answered."""
    host, port = listener.getsockname()[:2]
    listening, *others = addresses.urls_of(host, port)
    settings = Settings(is_loopback(host) and not (club or url), url, listening, tuple(proxies), notices)
    ready = partial(
        announce, f"{listening}/", _for_friends(others) if addresses.is_wildcard(host) and not url else ""
    )
    logs.start()
    _allow_open_files()
    _stop_cleanly_on_signals()
    if workers == 1:
        _serve(engine, listener, settings, ready)
    else:
        engine.dispose()
        supervise(partial(_work, engine.url, listener, settings), workers, ready)


def _for_friends(other_urls: Sequence[str]) -> str:
    also = f"It is also at {all_of(other_urls)}. " if other_urls else ""
    return f"{also}Invitations name the address that you open. If friends use another, give it as --url."


def _stop_cleanly_on_signals() -> None:
    """Once uvicorn has shut down it raises the signal again, which must not end the process on the spot."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    elif signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # a closed terminal, unless under nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _allow_open_files() -> None:
    """Each stream is an open file, and many systems start a process with room for only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * MAX_STREAMS if hard == resource.RLIM_INFINITY else min(4 * MAX_STREAMS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _work(url: sa.URL, listener: socket.socket, settings: Settings, ready: Callable[[], None]) -> None:
    try:
        _serve(open_database(url), listener, settings, ready)
    except StorageError as error:
        logger.error("%s", error)
        sys.exit(1)


def _serve(engine: sa.Engine, listener: socket.socket, settings: Settings, ready: Callable[[], None]) -> None:
    app = make_app(engine, **{field.name: getattr(settings, field.name) for field in fields(settings)})

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            app.state.services.streams.share(engine)
            await app.state.services.bots.resume()
            app.state.services.timers.start()
            app.state.services.hall.start()
            if app.state.services.notices:
                app.state.services.notices.start()
            gc.freeze()  # or each full collection would walk all the libraries, and hold up an order
            ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.services.streams.close()
            await app.state.services.timers.close()
            await app.state.services.bots.close()
            await app.state.services.hall.close()
            await app.state.services.coach.close()
            await app.state.services.replays.close()
            if app.state.services.notices:
                app.state.services.notices.close()
            await super().shutdown(sockets)
            app.state.services.streams.stop_sharing()

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=list(settings.proxies),
        loop="asyncio",  # the same everywhere, whether or not uvloop is installed
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
