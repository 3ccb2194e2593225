"""`wardroom serve`, and `wardroom` alone."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from wardroom.cli.flags.database_flags import Data, Database, failing_plainly

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8198


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT_HOST,
    data: Data = None,
    database: Database = None,
    club: Annotated[
        bool,
        typer.Option("--club", help="Make each browser a player of its own, even on a loopback address."),
    ] = False,
    url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="The public address, such as https://games.example.org. Implies --club."
        ),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="An address or network whose X-Forwarded-For is believed. May be repeated.",
            show_default="loopback",
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=64, help="Processes. More than one need PostgreSQL.")
    ] = 1,
    notices: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The mail and chat services for notices. Needs --url.")
    ] = None,
) -> None:
    """Serve the page and the HTTP API, without opening a browser.

    Example: wardroom serve --club --port 8000
    """
    _serve(
        host,
        port,
        data,
        database,
        browse=False,
        club=club,
        url=url,
        proxies=proxy or (),
        workers=workers,
        notices=notices,
    )


def serve_and_browse() -> None:
    _serve(DEFAULT_HOST, DEFAULT_PORT, None, None, browse=True)


def _serve(
    host: str,
    port: int,
    data: Path | None,
    database: str | None,
    *,
    browse: bool,
    club: bool = False,
    url: str | None = None,
    proxies: Sequence[str] = (),
    workers: int = 1,
    notices: Path | None = None,
) -> None:
    import threading
    import webbrowser

    from wardroom.server.hosting import listen
    from wardroom.server.hosting.workers import WorkerFailed
    from wardroom.server.settings import BadSetting, notices_in, origin, trusted
    from wardroom.tables.db.engine import close, open_database, url_in

    def announce(address: str, advice: str) -> None:
        typer.echo(f"Wardroom is at {address} (Ctrl-C stops it)\n{advice}".rstrip())
        if browse:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with failing_plainly(BadSetting, listen.CannotListen, WorkerFailed):
        url, proxies = None if url is None else origin(url), trusted(proxies)
        config = notices_in(notices, url)
        if workers > 1 and not (database or "").startswith("postgres"):
            raise BadSetting(
                "Several workers need --database postgresql://..., which carries news between them."
            )
        listener = listen.bind(host, port, or_any_port=browse)
        engine = open_database(url_in(data) if database is None else database)
        try:
            listen.run(
                engine,
                listener,
                announce,
                club=club,
                url=url,
                proxies=proxies,
                workers=workers,
                notices=config,
            )
        finally:
            close(engine)
