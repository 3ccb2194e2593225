"""The flags that name a database, for the commands that take one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are kept.", show_default="your data folder")
]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A database to use instead, such as postgresql://user@host/name."),
]


@contextmanager
def failing_plainly(*kinds: type[Exception]) -> Iterator[None]:
    """An error of these kinds, or of the tables, ends the command with one line."""
    from wardroom.tables.model.errors import TableError

    expected: tuple[type[Exception], ...] = (TableError, *kinds)
    try:
        yield
    except expected as error:
        typer.echo(f"wardroom: {error}", err=True)
        raise typer.Exit(1) from error
