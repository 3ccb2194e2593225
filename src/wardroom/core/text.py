"""From text as people save, type and mail it, to clean numbered lines."""

import re
import unicodedata
from collections.abc import Iterator

# Byte order marks, zero-width spaces, direction marks, soft hyphens, and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
# Hyphens, dashes and minus signs, as a word processor or a phone leaves them.
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-")
_NUMBER_SIGN = re.compile(r"#(?=[0-9][\s=:]+[0-9])|(?<=shield )#(?=[0-9])", re.IGNORECASE)


def clean(text: str) -> str:
    """Text without invisible characters and extra spaces."""
    if not text.isascii() or "\x1a" in text:
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def tidy(line: str) -> str:
    """One clean line, without its comment and mail quoting."""
    return clean(line.partition("#")[0]).lstrip("> ")


def with_plain_dashes(text: str) -> str:
    return text if text.isascii() else text.translate(_DASHES)


def tidy_order(line: str) -> str:
    """A live order. There, unlike in a record, the `#` of `#1=10` or `shield #1` begins no comment."""
    return with_plain_dashes(tidy(_NUMBER_SIGN.sub(" ", line) if "#" in line else line))


def split_lines(text: str) -> list[str]:
    """As an editor counts them, whichever system ended them."""
    return re.split(r"\r\r\n|\r\n|\r|\n", text)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, tidied, with their numbers."""
    for number, line in enumerate(split_lines(text), 1):
        if tidied := tidy(line):
            yield number, tidied
