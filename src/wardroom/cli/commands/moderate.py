"""`wardroom list` and `wardroom remove`, for a club's operator. A server may be running."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from re import fullmatch
from typing import TYPE_CHECKING, Annotated

import typer

from wardroom.cli.flags.database_flags import Data, Database, failing_plainly
from wardroom.core.words import counted

if TYPE_CHECKING:
    from sqlalchemy import Engine

listing = typer.Typer(help="List a club's tables, meets, names or messages.", no_args_is_help=True)
removing = typer.Typer(help="Remove a table, a meet, a name or a message for good.", no_args_is_help=True)


def _id_of(kind: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not fullmatch("[0-9a-f]{16}", text := text.strip().lower()):
            raise typer.BadParameter(
                f"A {kind}'s id is 16 hexadecimal digits, as 'wardroom list {kind}s' shows."
            )
        return text

    return read


def _text(text: str) -> str:
    if any("\ud800" <= char <= "\udfff" for char in text):
        raise typer.BadParameter("That is not text in this terminal's encoding.")
    return text


TableId = Annotated[str, typer.Argument(metavar="TABLE", callback=_id_of("table"), help="A table's id.")]
MeetId = Annotated[str, typer.Argument(metavar="MEET", callback=_id_of("meet"), help="A meet's id.")]
Find = Annotated[str, typer.Option(metavar="TEXT", callback=_text, help="Only those that hold this text.")]
Limit = Annotated[int, typer.Option(min=1, max=1_000_000, help="The most to show.")]


@listing.command("tables")
def list_tables(find: Find = "", limit: Limit = 50, data: Data = None, database: Database = None) -> None:
    """The newest tables, and records uploaded to the hall. --find looks in the names of seats and players.

    Example: wardroom list tables --find Ann
    """
    from wardroom.tables.admin import inspection

    with _opened(data, database) as engine:
        _show(["table", "made (UTC)", "game", "status", "seats"], inspection.tables_in(engine, find, limit))


@listing.command("meets")
def list_meets(find: Find = "", limit: Limit = 50, data: Data = None, database: Database = None) -> None:
    """The newest meets. --find looks in their names and their organisers'.

    Example: wardroom list meets --find cup
    """
    from wardroom.tables.admin import inspection

    with _opened(data, database) as engine:
        _show(["meet", "made (UTC)", "organiser", "name"], inspection.meets_in(engine, find, limit))


@listing.command("names")
def list_names(find: Find = "", limit: Limit = 50, data: Data = None, database: Database = None) -> None:
    """Players' names, in order.

    Example: wardroom list names --find ann
    """
    from wardroom.tables.admin import inspection

    with _opened(data, database) as engine:
        _show(["players", "name"], inspection.names_in(engine, find, limit))


@listing.command("messages")
def list_messages(find: Find = "", limit: Limit = 50, data: Data = None, database: Database = None) -> None:
    """The newest chat messages. --find looks in the text, the name and the table's id.

    Example: wardroom list messages --limit 10
    """
    from wardroom.tables.admin import inspection

    with _opened(data, database) as engine:
        _show(["table", "number", "sent (UTC)", "name", "text"], inspection.messages_in(engine, find, limit))


@removing.command("table")
def remove_table(table: TableId, data: Data = None, database: Database = None) -> None:
    """A table with its chat and its place in the hall, or an uploaded record.

    Example: wardroom remove table 0123456789abcdef
    """
    from wardroom.tables.admin import moderation

    with _changing(data, database, table) as engine:
        moderation.remove_table(engine, table)
        typer.echo(f"Removed table {table}.")


@removing.command("meet")
def remove_meet(meet: MeetId, data: Data = None, database: Database = None) -> None:
    """A meet with its medals. Its games stay, and can be seen as after its close.

    Example: wardroom remove meet 0123456789abcdef
    """
    from wardroom.tables.admin import moderation

    with _changing(data, database) as engine:
        moderation.remove_meet(engine, meet)
        typer.echo(f"Removed meet {meet}.")


@removing.command("name")
def remove_name(
    name: Annotated[str, typer.Argument(callback=_text)], data: Data = None, database: Database = None
) -> None:
    """A name, from players and from the hall. Nobody can take it again, and its games stay.

    Example: wardroom remove name Spammer
    """
    from wardroom.tables.admin import moderation

    with _changing(data, database) as engine:
        removed = moderation.remove_name(engine, name)
        typer.echo(f"Removed that name from {counted(removed.players, 'player')}.")
        if removed.games:
            typer.echo(
                "A seat has that name in these games. Their replays show it, unless you remove them too:"
            )
            typer.echo("\n".join(removed.games))


@removing.command("message")
def remove_message(
    table: TableId,
    number: Annotated[int, typer.Argument(min=0, max=2**31 - 1)],
    data: Data = None,
    database: Database = None,
) -> None:
    """A chat message, by its table and number.

    Example: wardroom remove message 0123456789abcdef 7
    """
    from wardroom.tables.admin import moderation

    with _changing(data, database, table) as engine:
        moderation.remove_message(engine, table, number)
        typer.echo(f"Removed message {number} of table {table}.")


@contextmanager
def _opened(data: Path | None, url: str | None) -> Iterator["Engine"]:
    from wardroom.tables.db.engine import open_existing, path_in

    with failing_plainly():
        engine = open_existing(path_in(data) if url is None else url)
        try:
            yield engine
        finally:
            engine.dispose()


@contextmanager
def _changing(data: Path | None, url: str | None, table: str | None = None) -> Iterator["Engine"]:
    """Afterwards, running servers are told to read that table again, or with none, everything."""
    from wardroom.tables.db.engine import is_postgresql
    from wardroom.tables.db.relay import EVERYTHING, announce

    with _opened(data, url) as engine:
        yield engine
        if is_postgresql(engine):
            announce(engine, [table or EVERYTHING])


def _show(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [heading, *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        typer.echo("  ".join([*map(str.ljust, line[:-1], widths), line[-1]]))


def _cell(value: object) -> str:
    """Players' text must not steer the terminal, or pass for another row."""
    text = f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) else "-" if value is None else str(value)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
