"""A record's text split into settings and moment lines, before any game looks at it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from wardroom.core.errors import RecordError
from wardroom.core.settings import Setting
from wardroom.core.text import numbered_lines, with_plain_dashes
from wardroom.core.words import quoted

FORMAT_VERSION = 1
MAX_RECORD_BYTES = 2_000_000
MAX_LINES = 200_000  # more than fit in a saved record, whose lines are longer than 10 bytes
MAX_ORDER_CHARS = 2_000

_SETTING = re.compile(r"([A-Za-z][A-Za-z_ -]{0,40}?) ?: ?(.*)")
_LONG_VALUE = re.compile(r"(base32:)?[0-9a-z=]{32,}", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    moment: str
    words: list[str]


@dataclass(frozen=True, slots=True)
class Record:
    settings: list[Setting]
    lines: list[Line]


def check_size(source: str | bytes) -> None:
    if len(source) > MAX_RECORD_BYTES:
        raise RecordError(f"This file is too large. The limit is {MAX_RECORD_BYTES:,} bytes.")


def read_record(source: str) -> Record:
    check_size(source)
    record = Record([], [])
    for number, text in numbered_lines(source):
        if len(record.lines) + len(record.settings) == MAX_LINES:
            raise RecordError(f"This record is too long. The limit is {MAX_LINES:,} lines.", line=number)
        if len(text) > MAX_ORDER_CHARS + 100:
            raise RecordError(
                f"This line is too long. The limit is {MAX_ORDER_CHARS:,} characters.", line=number
            )
        if record.settings and not record.lines and _LONG_VALUE.fullmatch(text):
            name, value, line = record.settings.pop()  # a mail program has wrapped a seed or a hash
            record.settings.append(Setting(name, f"{value} {text}".lstrip(), line))
        elif text[0].isdigit():
            moment, *words = with_plain_dashes(text).split()
            record.lines.append(Line(number, moment, words))
        elif not (setting := _SETTING.fullmatch(_with_plain_name(text))):
            raise RecordError(
                f"{quoted(text)} is neither a setting, such as `game: olympics`, nor a line that begins "
                "with a moment, such as `1.04 Red left`. Put # before a remark.",
                line=number,
            )
        elif record.lines:
            raise RecordError(
                f"Settings come before the first moment. Move this one above line {record.lines[0].number}.",
                line=number,
            )
        else:
            record.settings.append(Setting(re.sub("[ _]", "-", setting[1].lower()), setting[2], number))
    return record


def _with_plain_name(setting: str) -> str:
    """Its value keeps its dashes, since that may be the name of a ship of one's own."""
    name, colon, value = setting.partition(":")
    return with_plain_dashes(name) + colon + value
