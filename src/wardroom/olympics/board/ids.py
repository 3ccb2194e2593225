"""The ids that players give to ships, weapons and events of their own."""

import re

from wardroom.core.errors import WardroomError
from wardroom.core.words import quoted

MAX_ID_CHARS = 24


def read_id(word: str, what: str) -> str:
    """The id in lower case, which is how every order and setting spells it."""
    if len(word) > MAX_ID_CHARS or not re.fullmatch("[A-Za-z][A-Za-z0-9]*(-[A-Za-z0-9]+)*", word):
        raise WardroomError(
            f"{what} is one word of up to {MAX_ID_CHARS} letters a-z, digits and hyphens "
            f"that starts with a letter, not {quoted(word)}."
        )
    return word.lower()
