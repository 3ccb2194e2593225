"""The text of a ship file as fields that know their lines, so that a refusal can name one."""

import json
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, NoReturn

from wardroom.core.errors import WardroomError, at_line, on_line
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.text import clean, with_plain_dashes
from wardroom.core.toml_text import pasted_lines, with_plain_marks
from wardroom.core.words import one_of, quoted
from wardroom.olympics.fleet.ship_files.designs import MAX_FILE_CHARS

Lines = Sequence[tuple[int | None, str]]
"""Each with its number in the file or record, if it has one."""
Keys = tuple[str, ...]


_JOINERS = "\u200c\u200d"  # part of some scripts and emoji
_KEY = r"""[\w"'+. -]+"""


@dataclass(frozen=True, slots=True)
class Field:
    """A value of the file. One that is not there is None."""

    value: Any
    keys: Keys
    lines: Mapping[Keys, int | None]

    @property
    def title(self) -> str:
        return f"`{'.'.join(self.keys)}`" if self.keys else "the file"

    def on_its_line(self) -> AbstractContextManager[None]:
        """Or on that of the nearest table around it."""
        known = (self.keys[:size] for size in range(len(self.keys), -1, -1))
        return on_line(next(self.lines[keys] for keys in known if keys in self.lines))

    def refuse(self, reason: str) -> NoReturn:
        with self.on_its_line():
            raise WardroomError(reason)

    def _must_be(self, what: str) -> NoReturn:
        if self.value is None:
            self.refuse(f"{self.title} is missing. It is {what}.")
        self.refuse(f"{self.title} must be {what}, not {_shown(self.value)}.")

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Field":
        return Field(self.value.get(key) if self else None, (*self.keys, key), self.lines)

    def table(self, known: Collection[str] | None = None, *, required: bool = True) -> dict[str, "Field"]:
        """Its fields. With no `known` keys, the caller checks them."""
        if not (isinstance(self.value, dict) or (not self and not required)):
            self._must_be("a table")
        for key in self.value or ():
            if known is not None and key not in known:
                self[key].refuse(f"There is no key {quoted(key)} in {self.title}. {_advice(key, known)}")
        return {key: self[key] for key in self.value or ()}

    def whole(self, low: int, high: int) -> int:
        if type(self.value) is not int or not low <= self.value <= high:
            self._must_be(f"a whole number from {low} to {high}")
        return self.value

    def switch(self) -> bool:
        if not isinstance(self.value, bool):
            self._must_be("true or false")
        return self.value

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str):
            self._must_be("text in quotes")
        text = clean(self.value)
        if len(text) > longest:
            self.refuse(f"{self.title} is too long. The limit is {longest} characters.")
        if unseen := next(
            (character for character in text if not character.isprintable() and character not in _JOINERS),
            None,
        ):
            self.refuse(f"{self.title} holds {quoted(unseen)}, which cannot be printed. Take it out.")
        return text

    def choice(self, choices: Collection[str]) -> str:
        """In any letter case."""
        if not isinstance(self.value, str):
            self._must_be(f"{one_of(choices)}, in quotes")
        wanted = with_plain_dashes(self.value).strip().lower()
        found = next((name for name in choices if name.lower() == wanted), None)
        if found is None:
            self.refuse(f"{self.title} cannot be {quoted(self.value)}. {_advice(self.value, choices)}")
        return found

    def items(self, what: str, fewest: int, most: int) -> list["Field"]:
        if not isinstance(self.value, list) or not fewest <= len(self.value) <= most:
            self._must_be(f"a list of {fewest if fewest == most else f'{fewest} to {most}'} {what}")
        return [Field(item, self.keys, self.lines) for item in self.value]


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return f"a list of {len(value)}" if isinstance(value, list) else "a table"
    return f"the text {quoted(value)}" if isinstance(value, str) else quoted(str(value).lower()).strip('"')


def _advice(word: str, known: Collection[str]) -> str:
    from difflib import get_close_matches  # only a mistake needs it

    near = get_close_matches(word.lower(), known, n=1, cutoff=0.7)
    return (f"Did you mean {near[0]}? " if near else "") + f"It takes {one_of(known)}."


def lines_of_file(text: str) -> Lines:
    """Without the code fences of a file pasted from a message."""
    if len(text) > MAX_FILE_CHARS:
        raise WardroomError(f"This is too large for a ship file. The limit is {MAX_FILE_CHARS:,} characters.")
    if not clean(text):
        raise WardroomError("The ship file is empty. `wardroom ships ID` prints one to start from.")
    return tuple(enumerate(pasted_lines(text), 1))


def parse(lines: Lines) -> Field:
    for number, line in lines:
        if len(line) > MAX_ORDER_CHARS:
            too_long = WardroomError(f"This line is too long. The limit is {MAX_ORDER_CHARS:,} characters.")
            raise at_line(number, too_long)
    lines = [(number, with_plain_marks(line)) for number, line in lines]
    try:
        return Field(tomllib.loads("\n".join(line for _, line in lines)), (), _key_lines(lines))
    except RecursionError:
        raise at_line(lines[0][0], WardroomError("Lists or tables are nested too deeply.")) from None
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        row = re.match(r"line (\d+)", place)
        number, line = lines[int(row[1]) - 1] if row else next(other for other in reversed(lines) if other[1])
        unreadable = WardroomError(
            f"Cannot read {quoted(line)} as TOML: {quoted(reason)}. "
            'A line is `key = value`, each key is given once, and text goes in "quotes".'
        )
        raise at_line(number, unreadable) from None


def _key_lines(lines: Lines) -> dict[Keys, int | None]:
    found: dict[Keys, int | None] = {(): lines[0][0]}
    table: Keys = ()
    for number, line in lines:
        if header := re.match(rf"\[+({_KEY})\]", line):
            keys = table = _keys(header[1])
        elif pair := re.match(rf"({_KEY})=", line):
            keys = (*table, *_keys(pair[1]))
        else:
            continue
        for size in range(1, len(keys) + 1):
            found.setdefault(keys[:size], number)
    return found


def _keys(dotted: str) -> Keys:
    return tuple(part.strip(" \"'") for part in dotted.split("."))


def written(data: Mapping[str, Any], within: Keys = ()) -> Iterator[str]:
    """Checked data as `key = value` lines with no `#`, which a record would take for a comment."""
    for key, value in data.items():
        keys = (*within, key if re.fullmatch(r"[\w-]+", key) else f'"{key}"')
        if isinstance(value, dict) and (
            not within or any(isinstance(item, dict | list) for item in value.values())
        ):
            yield from written(value, keys)
        else:
            yield f"{'.'.join(keys)} = {_as_toml(value)}"


def _as_toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_as_toml(item)}' for key, item in value.items())} }}"
    return json.dumps(value, ensure_ascii=False).replace("#", "\\u0023")
