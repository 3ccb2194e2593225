"""What the commands share: printing, reading a record, and refusing without a traceback."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from wardroom.core.errors import RecordError, WardroomError
from wardroom.core.record import MAX_RECORD_BYTES, check_size
from wardroom.decoding import decode


def say(*lines: str) -> None:
    """Print lines, whatever letters the terminal lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    sys.stdout.write("".join(f"{line}\n" for line in lines).encode(encoding, "replace").decode(encoding))


def read_game_file(path: Path) -> bytes:
    """The file, or just enough of one that is too large for `text_of` to refuse it."""
    if str(path) == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    with path.open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)


def read_text(path: Path) -> str:
    return text_of(path, read_game_file(path))


def text_of(path: Path, data: bytes) -> str:
    check_size(data)
    text, warnings = decode(data)
    warn(path, warnings)
    return text


def warn(path: Path, warnings: Iterable[str]) -> None:
    for warning in warnings:
        typer.echo(f"{path}: {warning}", err=True)


@contextmanager
def expecting_record(path: Path, source: str) -> Iterator[None]:
    """If the file will not play because it is a rink, say what takes one."""
    try:
        yield
    except WardroomError:
        from wardroom.olympics.rink_files import is_rink, read_rink

        if not is_rink(source):
            raise
        read_rink(source)  # a mistake in it is named first
        raise WardroomError(
            "This is a rink, not the record of a game. "
            f"Use `wardroom judge {path}` or `wardroom play olympics --rink {path}`."
        ) from None


@contextmanager
def refusing(path: Path | None = None) -> Iterator[None]:
    """Turn bad input into one message and exit status 2."""
    try:
        yield
    except (WardroomError, OSError) as error:
        reason = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        joint = ", " if isinstance(error, RecordError) and error.line else ": "
        typer.echo(f"{path}{joint}{reason}" if path else reason, err=True)
        raise typer.Exit(2) from None
