"""`wardroom serve`, and `wardroom` alone."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8198


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = DEFAULT_HOST,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to keep games.", show_default="your data folder")
    ] = None,
    database: Annotated[str | None, typer.Option(metavar="URL", help="A database to use instead.")] = None,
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
) -> None:
    """Serve the page and the HTTP API, without opening a browser."""
    _serve(host, port, data, database, browse=False, club=club, url=url)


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
) -> None:
    import threading
    import webbrowser

    from wardroom.server import listen
    from wardroom.server.settings import BadSetting, origin
    from wardroom.tables.database import open_database, url_in
    from wardroom.tables.errors import StorageError

    def announce(url: str) -> None:
        typer.echo(f"Wardroom is at {url} (Ctrl-C stops it)")
        if browse:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    try:
        url = None if url is None else origin(url)
        listener = listen.bind(host, port, or_any_port=browse)
        engine = open_database(url_in(data) if database is None else database)
    except (BadSetting, listen.CannotListen, StorageError) as error:
        typer.echo(f"wardroom: {error}", err=True)
        raise typer.Exit(1) from error
    try:
        listen.run(engine, listener, announce, club=club, url=url)
    finally:
        engine.dispose()
