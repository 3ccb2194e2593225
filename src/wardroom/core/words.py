"""Reading and writing single words: numbers, names, and lists in a sentence."""

import unicodedata
from collections.abc import Collection, Iterable

from wardroom.core.errors import MalformedOrder, WardroomError

MAX_NAME_CHARS = 32
FORMAT_WORDS = frozenset({"roll", "waiting", "planned", "seat", "none", "pass"})
_LONGEST_QUOTE = 60


def quoted(value: object) -> str:
    """Someone's text, made short and harmless enough to repeat in a message."""
    text = str(value)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return f'"{shown}..."' if len(text) > _LONGEST_QUOTE else f'"{shown}"'


def one_of(items: Iterable[object], joiner: str = "or") -> str:
    """`a, b or c`."""
    *others, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def all_of(items: Iterable[object]) -> str:
    """`a, b and c`."""
    return one_of(items, "and")


def counted(number: object, noun: str, plural: str | None = None) -> str:
    """`1 hex`, `2 hexes`."""
    return f"{number} {noun if str(number) == '1' else plural or noun + 's'}"


def whole(word: str, what: str, low: int, high: int) -> int:
    """The whole number that `word` spells, which must lie from `low` to `high`."""
    if word.isascii() and word.isdigit() and len(word) <= 80 and low <= int(word) <= high:
        return int(word)
    raise MalformedOrder(f"{what} must be a whole number from {low} to {high}, not {quoted(word)}.")


def choice(word: str, what: str, choices: Collection[str]) -> str:
    """The one of `choices` that `word` spells, in any letter case."""
    if word.lower() in choices:
        return word.lower()
    raise MalformedOrder(f"{what} must be {one_of(choices)}, not {quoted(word)}.")


def folded(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    return unicodedata.normalize("NFC", name).casefold().replace("\u2019", "'")


def read_name(word: str, reserved: Collection[str]) -> str:
    """A name for a seat or unit: one word of letters in any script, digits, `-`, `_` and `'`."""
    name = unicodedata.normalize("NFC", word)
    if len(name) > MAX_NAME_CHARS:
        raise WardroomError(f"The name {quoted(name)} is too long. The limit is {MAX_NAME_CHARS} characters.")
    if not name[:1].isalpha() or not name.translate(_NAME_MARKS).isidentifier():
        raise WardroomError(
            f"{quoted(name)} cannot be a name. A name is one word that starts with a letter "
            "and goes on with letters, digits, hyphens or apostrophes."
        )
    if folded(name) in reserved or folded(name) in FORMAT_WORDS:
        raise WardroomError(f"{quoted(name)} is a word of the record format. Choose another name.")
    return name


_NAME_MARKS = str.maketrans("-'\u2019", "___")


def find_name(word: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `word` spells, in any letter case."""
    wanted = folded(word)
    return next((name for name in names if folded(name) == wanted), None)


def find_unit(word: str, units: Collection[str]) -> str | None:
    """As `find_name`, and also a name such as `Red.s1`, where `units` holds what is launched in play."""
    first, dot, rest = word.partition(".")
    name = find_name(first, units)
    return unit if name and (unit := name + dot + rest.lower()) in units else None
