"""Reading the ships and deck files, which are tables as a spreadsheet or a person saves them."""

import csv
import io
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from wardroom.core.errors import WardroomError
from wardroom.core.text import clean
from wardroom.core.words import all_of, quoted, whole

T = TypeVar("T")
Row = Mapping[str, str]
MAX_FILE_CHARS = 100_000
_SEPARATORS = ",;\t|"


def built_in(name: str) -> str:
    return (Path(__file__).with_name("data") / name).read_text(encoding="utf-8")


def read_table(
    text: str,
    what: str,
    columns: Mapping[str, str],
    required: Sequence[str],
    read_row: Callable[[Row, Sequence[T]], T],
) -> tuple[T, ...]:
    """Each row, with those before, through `read_row`. `columns` maps people's headings to our own."""
    if len(text) > MAX_FILE_CHARS:
        raise WardroomError(f"The {what} is too large. The limit is {MAX_FILE_CHARS:,} characters.")
    lines = re.split(r"\r\r\n|\r\n|\r|\n", text.replace("\0", ""))
    start, separator, names = _find_heading(lines, what, columns, required)
    reader = csv.reader(io.StringIO("\n".join(lines[start:])), delimiter=separator, skipinitialspace=True)
    items: list[T] = []
    for raw in reader:
        cells = [clean(cell) for cell in raw]
        if not any(cells) or cells[0].startswith("#") or _headings(cells, columns) == names:
            continue
        try:
            if any(cells[len(names) :]):
                raise WardroomError(
                    f"This row has more cells than the heading. Put quotes round a cell with {separator!r} in it."
                )
            items.append(
                read_row(
                    {name: cell for name, cell in zip(names, cells, strict=False) if name and cell}, items
                )
            )
        except WardroomError as error:
            raise WardroomError(f"In the {what}, line {start + reader.line_num}: {error}") from None
    if not items:
        raise WardroomError(f"In the {what}, line {start}: no rows follow the heading.")
    return tuple(items)


def _headings(cells: Sequence[str], columns: Mapping[str, str]) -> list[str]:
    """Our name for each column, or "" for one that we do not use. `Belt (mm)` reads as `belt`."""
    return [columns.get(re.sub(r"\(.*|[^a-z]", "", cell.lower()), "") for cell in cells]


def _find_heading(
    lines: Sequence[str], what: str, columns: Mapping[str, str], required: Sequence[str]
) -> tuple[int, str, list[str]]:
    """The heading's line number, its separator and its columns. Titles may stand above it."""
    for number, line in enumerate(lines[:20], 1):
        for separator in _SEPARATORS:
            names = _headings(next(csv.reader([line], delimiter=separator), []), columns)
            if set(required) <= set(names):
                if twice := next((name for name in names if name and names.count(name) > 1), None):
                    raise WardroomError(f"In the {what}, line {number}: two columns both give `{twice}`.")
                return number, separator, names
    raise WardroomError(
        f"In the {what}, line 1: it needs a heading row with the columns {all_of(required)}. Save it as CSV."
    )


def number_in(row: Row, column: str, low: int, high: int, default: int | None = None) -> int:
    """A whole number, however a spreadsheet dressed it: `12`, `12.0`, `48,500` or `48 500`."""
    if column not in row:
        if default is None:
            raise WardroomError(f"The column `{column}` is empty.")
        return default
    text = row[column].lstrip("'+")
    if re.fullmatch(r"[1-9][0-9]{0,2}([,.' ][0-9]{3})+([.,]0{1,2})?", text) and high >= 1000:
        text = re.sub("[,.' ]", "", re.sub("[.,]0{1,2}$", "", text))
    return whole(re.sub("[.,]0+$", "", text), f"`{column}`", low, high)


def from_record(text: str, columns: Sequence[str]) -> Row:
    """A row as it travels in a record: these columns, with commas between."""
    cells = [cell.strip() for cell in text.split(",")]
    if len(cells) > len(columns):
        raise WardroomError(f"{quoted(text)} has too many parts. They are {all_of(columns)}.")
    return {name: cell for name, cell in zip(columns, cells, strict=False) if cell}
