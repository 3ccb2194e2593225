"""Reading the ships and deck files, which are tables as a spreadsheet or a person saves them."""

import csv
import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from wardroom.core.errors import FileWarning, WardroomError
from wardroom.core.text import clean, split_lines, with_plain_dashes
from wardroom.core.words import all_of, counted, quoted, whole

T = TypeVar("T")
Row = Mapping[str, str]
DATA = Path(__file__).with_name("data")
MAX_FILE_CHARS = 100_000
MOST_SKIPPED_NAMED = 12
_SEPARATORS = ",;\t|"
_UNIT = re.compile(r"(?<![a-z])(mm|cm|in|inch|inches)[.)\]]*$")
_REMARK = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$)|```")
"""A line that begins with #, or a message's code fence. A spreadsheet's error, such as #REF!, is not one."""


def built_in(name: str) -> str:
    return (DATA / name).read_text(encoding="utf-8")


def read_table(
    text: str,
    what: str,
    columns: Mapping[str, str],
    required: Sequence[str],
    read_row: Callable[[Row, Sequence[T]], T],
) -> tuple[T, ...]:
    """Each row, with those before, through `read_row`. `columns` maps people's headings to our own."""
    lines = _lines(text, what)
    start, separator, heading = _find_heading(lines, what, columns, required)
    names, items = _names(heading, columns), list[T]()
    for number, cells in _rows(lines, start, separator, what):
        if _names(cells, columns) == names:
            continue
        if any(cells[len(names) :]):
            fault = (
                f"This row has more cells than the heading. Put quotes round a cell with {separator!r} in it."
            )
            raise _fault(what, number, fault)
        row = {
            name: _with_unit(cell, title)
            for name, title, cell in zip(names, heading, cells, strict=False)
            if name and cell
        }
        try:
            items.append(read_row(row, items))
        except WardroomError as error:
            raise _fault(what, number, str(error)) from None
    if not items:
        raise _fault(what, start, "No rows follow the heading.")
    for warning in _skipped(heading, what, columns):
        warnings.warn(warning, FileWarning, stacklevel=2)
    return tuple(items)


def skipped_columns(text: str, what: str, columns: Mapping[str, str], required: Sequence[str]) -> list[str]:
    """What `read_table` warns of, for those who show it themselves."""
    _, _, heading = _find_heading(_lines(text, what), what, columns, required)
    return _skipped(heading, what, columns)


def _skipped(heading: Sequence[str], what: str, columns: Mapping[str, str]) -> list[str]:
    names = _names(heading, columns)
    unused = {spelling: name for spelling, name in columns.items() if name not in names}
    titles = [title for title, name in zip(heading, names, strict=True) if title and not name]
    said = [
        f"The {what}'s column {quoted(title)} was skipped.{_meant(title, unused)}"
        for title in titles[:MOST_SKIPPED_NAMED]
    ]
    if more := len(titles[MOST_SKIPPED_NAMED:]):
        said.append(f"Skipped too: {counted(more, 'more column')}.")
    return said


def _meant(title: str, columns: Mapping[str, str]) -> str:
    """Advice, if the title or a word of it is much like a heading that we know."""
    from difflib import get_close_matches  # only a mistake needs it

    words = re.findall("[a-z]+", title[:100].lower())
    for guess in ("".join(words), *words):
        if near := get_close_matches(guess, columns, n=1, cutoff=0.75):
            return f" If it means `{columns[near[0]]}`, head it so."
    return ""


def _lines(text: str, what: str) -> list[str]:
    if len(text) > MAX_FILE_CHARS:
        raise WardroomError(f"The {what} is too large. The limit is {MAX_FILE_CHARS:,} characters.")
    return split_lines(with_plain_dashes(text).replace("\0", ""))


def _fault(what: str, line: int, message: str) -> WardroomError:
    return WardroomError(f"In the {what}, line {line}: {message}")


def _cells(line: str, separator: str) -> list[str]:
    return [clean(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]


def _rows(lines: Sequence[str], start: int, separator: str, what: str) -> Iterator[tuple[int, list[str]]]:
    """The rows below line `start` that say something, each with the line on which it begins."""
    # Only a quote that is never closed can run on into the extra line.
    below = (line + "\n" for line in (*lines[start:], ""))
    reader = csv.reader(below, delimiter=separator, skipinitialspace=True)
    number = start + 1
    for raw in reader:
        if start + reader.line_num > len(lines) >= number:
            raise _fault(what, number, 'A cell opens with " and is never closed.')
        cells = [clean(cell) for cell in raw]
        if "".join(cells).strip("-:=") and not _REMARK.match(cells[0]):
            yield number, cells
        number = start + reader.line_num + 1


def _names(cells: Sequence[str], columns: Mapping[str, str]) -> list[str]:
    """Our name for each column, or "" for one that we do not use. `Belt (mm)` reads as `belt`."""
    bare = (_UNIT.sub("", cell.lower()) for cell in cells)
    return [columns.get(re.sub(r"[(\[].*|[^a-z]", "", heading), "") for heading in bare]


def _with_unit(cell: str, title: str) -> str:
    """Under `Calibre (cm)`, 28 is 28 cm."""
    unit = _UNIT.search(title.lower())
    return f"{cell} {unit[1]}" if unit and cell[-1].isdigit() else cell


def _find_heading(
    lines: Sequence[str], what: str, columns: Mapping[str, str], required: Sequence[str]
) -> tuple[int, str, list[str]]:
    """The heading's line number, its separator and its columns. Titles may stand above it."""
    for number, line in enumerate(lines[:20], 1):
        for separator in _SEPARATORS:
            heading = _cells(line, separator)
            names = _names(heading, columns)
            if set(required) <= set(names):
                if twice := next((name for name in names if name and names.count(name) > 1), None):
                    raise _fault(what, number, f"Two columns both give `{twice}`.")
                return number, separator, heading
    raise _fault(what, 1, f"It needs a heading row with the columns {all_of(required)}. Save it as CSV.")


def number_in(row: Row, column: str, low: int, high: int, default: int | None = None) -> int:
    """A whole number, however a spreadsheet dressed it: `12`, `12.0`, `48,500` or `48 500`.

    Only tons run to thousands. Elsewhere `5.000` might be five or five thousand, and is refused.
    """
    if column not in row:
        if default is None:
            raise WardroomError(f"The column `{column}` is empty.")
        return default
    text = row[column].lstrip("'+")
    if re.fullmatch(r"[1-9][0-9]{0,2}([,.' ][0-9]{3})+([.,]0{1,2})?", text) and high > 9999:
        text = re.sub("[,.' ]", "", re.sub("[.,]0{1,2}$", "", text))
    return whole(re.sub("[.,](0{1,2}|0{4,})$", "", text), f"`{column}`", low, high)


def from_record(text: str, columns: Sequence[str]) -> Row:
    """A row as it travels in a record: these columns, with commas between."""
    cells = [clean(cell) for cell in text.split(",")]
    if len(cells) > len(columns):
        raise WardroomError(f"{quoted(text)} has too many parts. They are {all_of(columns)}.")
    return {name: cell for name, cell in zip(columns, cells, strict=False) if cell}
