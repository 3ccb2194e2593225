"""What a player may put in a service's URL. No pattern allows a character that means anything there."""

import re
from dataclasses import dataclass

from wardroom import WardroomError
from wardroom.core.text import clean

MAX_ADDRESS_CHARS = 120

_WORD = "[A-Za-z0-9_-]+"
_LABEL = "[A-Za-z0-9]+(?:-+[A-Za-z0-9]+)*"


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    pattern: str
    title: str
    advice: str
    samples: tuple[str, str]  # to try an operator's URL with; nothing is sent to them

    @property
    def mark(self) -> str:
        return f"{{{self.name}}}"

    def checked(self, typed: str) -> str:
        address = clean(typed)
        if len(address) > MAX_ADDRESS_CHARS or not re.fullmatch(self.pattern, address):
            raise WardroomError(self.advice)
        return address


SLOTS = (
    Slot(
        "mail",
        rf"{_WORD}(?:\.{_WORD})*(?:\+{_WORD}(?:\.{_WORD})*)?@(?:{_LABEL}\.)+[A-Za-z]{{2,63}}",
        "Mail address",
        "Give one mail address, such as ann@example.org, in plain letters, digits and . _ - +",
        ("ann@example.invalid", "bob.b+c@other.invalid"),
    ),
    Slot(
        "number",
        "-?[1-9][0-9]{0,19}",
        "Chat id",
        "A chat id is one whole number, such as 123456789.",
        ("15550100123", "15550100199"),
    ),
    Slot(
        "topic",
        "[A-Za-z0-9][A-Za-z0-9_-]{0,63}",
        "Topic",
        "A topic is up to 64 plain letters, digits, _ and -, and begins with a letter or digit.",
        ("first-topic", "other_topic"),
    ),
)
