"""Names and messages: one line of plain text, which cannot pose as what stands beside it."""

import re
import unicodedata

from wardroom.core.errors import WardroomError
from wardroom.core.text import clean

MAX_NAME_CHARS = 30
MAX_MESSAGE_CHARS = 500
NAME_FIRST = "Choose a name first, so that the others know who they are playing."

# Control characters, halves of surrogate pairs, and the marks that turn the direction of text around.
_UNFIT = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def one_line(text: str, what: str, limit: int) -> str:
    text = clean(_UNFIT.sub("", clean(text)))
    if not any(_is_visible(character) for character in text):
        raise WardroomError(f"{what} cannot be blank.")
    if len(text) > limit:
        raise WardroomError(f"{what} has at most {limit} characters.")
    return text


def _is_visible(character: str) -> bool:
    """Whether it is a letter, number, punctuation mark or symbol that leaves ink."""
    return (
        unicodedata.category(character).startswith(("L", "N", "P", "S")) and character not in _BLANK_LETTERS
    )
