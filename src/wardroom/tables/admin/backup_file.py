"""A backup's format: gzipped lines of JSON. A heading, each table's columns and then its rows, and an end."""

import base64
import gzip
import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date, datetime
from io import BufferedIOBase
from pathlib import Path
from typing import IO, Any

import sqlalchemy as sa

from wardroom.tables.model import utc
from wardroom.tables.model.errors import StorageError

FORMAT, VERSION = "wardroom backup", 1
GZIP_MARK = b"\x1f\x8b"
MAX_LINE_BYTES = 64 * 2**20
BATCH_ROWS = 500

Row = dict[str, Any]


def as_stored(column: sa.Column[Any]) -> sa.ColumnElement[Any]:
    """JSON is copied as its text, which keeps its null apart from SQL's."""
    return sa.cast(column, sa.Text) if isinstance(column.type, sa.JSON) else column


class Writer:
    def __init__(self, file: BufferedIOBase) -> None:
        self._file = file
        self.rows = 0

    def table(self, table: sa.Table, rows: Iterable[Sequence[Any]]) -> None:
        self.line({"table": table.name, "columns": table.c.keys()})
        for row in rows:
            self.line(list(row))
            self.rows += 1

    def line(self, value: object) -> None:
        self._file.write(json.dumps(value, separators=(",", ":"), default=_as_text).encode() + b"\n")


def _as_text(value: object) -> str:
    if isinstance(value, datetime):  # SQLite's have no zone, and are in UTC
        return utc.aware(value).isoformat()
    return base64.b64encode(value).decode() if isinstance(value, bytes) else str(value)


@contextmanager
def writing(path: Path, revision: str, *, replace: bool) -> Iterator[Writer]:
    """The file appears whole or not at all, and only its owner can read it.

    The long work goes to a file with no name, which the system removes however the process ends.
    """
    try:
        _require_room(path, replace)
        target = path.resolve()
        with tempfile.TemporaryFile(dir=target.parent) as draft:
            with gzip.GzipFile("", "wb", 6, draft) as packed:
                writer = Writer(packed)
                writer.line({"format": FORMAT, "version": VERSION, "schema": revision})
                yield writer
                writer.line({"end": writer.rows})
            _require_room(path, replace)
            _copy_whole(draft, target)
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from error


def _copy_whole(draft: IO[bytes], target: Path) -> None:
    handle, name = tempfile.mkstemp(".part", f"{target.name[:50]}.", target.parent)
    try:
        with os.fdopen(handle, "wb") as part:
            draft.seek(0)
            shutil.copyfileobj(draft, part)
            part.flush()
            os.fsync(handle)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def _require_room(path: Path, replace: bool) -> None:
    if path.exists() and not path.is_file():
        raise StorageError(f"Cannot write {path}: it is not a plain file.")
    if path.exists() and path.stat().st_size and not replace:
        raise StorageError(f"{path} exists already. Choose another name, or add --replace.")


class Reader:
    def __init__(self, path: Path, file: BufferedIOBase) -> None:
        self._path, self._file = path, file
        try:
            heading = json.loads(self._line(1000))
            ours = heading["format"] == FORMAT
            version, self.revision = heading["version"], str(heading["schema"])
        except (ValueError, LookupError, TypeError, RecursionError):
            ours = False
        if not ours:
            raise StorageError(f"{path} is not a file that 'wardroom backup' made.")
        if version != VERSION:
            raise StorageError(f"A newer Wardroom made {path}. Upgrade this one to restore it.")

    def batches(self, tables: Mapping[str, sa.Table]) -> Iterator[tuple[sa.Table, list[Row]]]:
        """Raises, at the latest after the last batch, unless the file is whole and fits these tables."""
        left, count = dict(tables), 0
        try:
            line = self._value()
            while "end" not in line:
                table, columns = left.pop(line["table"]), line["columns"]
                if sorted(columns) != sorted(table.c.keys()):
                    raise ValueError
                readers, rows = [_reader_for(table.c[name]) for name in columns], []
                while isinstance(line := self._value(), list):
                    cells = zip(columns, readers, line, strict=True)
                    rows.append({name: None if cell is None else read(cell) for name, read, cell in cells})
                    count += 1
                    if len(rows) == BATCH_ROWS:
                        yield table, rows
                        rows = []
                if rows:
                    yield table, rows
            if left or line["end"] != count or self._line(1):  # reading to the end checks gzip's sum
                raise ValueError
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise self._damaged() from error

    def _value(self) -> Any:
        return json.loads(self._line(MAX_LINE_BYTES))

    def _line(self, limit: int) -> bytes:
        try:
            return self._file.readline(limit)
        except (EOFError, OSError, zlib.error) as error:
            raise self._damaged() from error

    def _damaged(self) -> StorageError:
        return StorageError(f"The backup {self._path} is cut short or damaged. Nothing was changed.")


def _reader_for(column: sa.Column[Any]) -> Callable[[Any], Any]:
    if isinstance(column.type, sa.JSON):
        column.type.none_as_null = True
        return lambda text: sa.JSON.NULL if text == "null" else json.loads(text)
    if isinstance(column.type, sa.DateTime):
        return datetime.fromisoformat
    if isinstance(column.type, sa.Date):
        return date.fromisoformat
    return base64.b64decode if column.type.python_type is bytes else lambda value: value


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """A backup that was unpacked on its way reads as well."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
            packed = file.peek(2).startswith(GZIP_MARK)
        except OSError as error:
            raise StorageError(f"Cannot read {path}: {error.strerror}.") from error
        yield Reader(path, stack.enter_context(gzip.GzipFile(fileobj=file)) if packed else file)
