"""`wardroom backup` and `wardroom restore`."""

from pathlib import Path
from typing import Annotated

import typer

from wardroom.cli.flags.database_flags import Data, Database, failing_plainly

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.", show_default=False)]


def backup(
    file: File,
    data: Data = None,
    database: Database = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE if it exists.")] = False,
) -> None:
    """Copy all games, players and records to a file. A server may be running.

    Example: wardroom backup club.backup
    """
    from wardroom.tables.admin.backups import back_up
    from wardroom.tables.db.engine import path_in

    with failing_plainly():
        games = back_up(path_in(data) if database is None else database, file, replace=replace)
    typer.echo(f"Saved {_tables(games)} to {file}. It holds secrets, so keep it private.")


def restore(
    file: File,
    data: Data = None,
    database: Database = None,
    replace: Annotated[bool, typer.Option("--replace", help="Discard what the database holds.")] = False,
) -> None:
    """Fill a database, SQLite or PostgreSQL, from a backup.

    Example: wardroom restore club.backup --data club
    """
    from wardroom.tables.admin import backups
    from wardroom.tables.db.engine import url_in

    with failing_plainly():
        games = backups.restore(url_in(data) if database is None else database, file, replace=replace)
    typer.echo(f"Restored {_tables(games)} from {file}.")


def _tables(count: int) -> str:
    return "1 table" if count == 1 else f"{count:,} tables"
