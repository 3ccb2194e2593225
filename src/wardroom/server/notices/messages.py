"""The words of each message. Subjects hold nothing that a player wrote."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from wardroom import games
from wardroom.core.words import counted
from wardroom.tables.meets.model import formats
from wardroom.tables.notices.addresses import CODE_MINUTES, Address

MAX_NAME_CHARS = 40


@dataclass(frozen=True, slots=True)
class Message:
    to: Address
    title: str
    body: str


def plain(name: str, limit: int = MAX_NAME_CHARS) -> str:
    """Only letters, digits, spaces, hyphens and apostrophes, which no service takes for markup, a link or a mention."""
    kept = (
        char if unicodedata.category(char)[0] in "LMN" or char in "-’" else " "
        for char in name.replace("'", "’")[:limit]
    )
    return " ".join("".join(kept).split()) or "someone"


def your_move(site: str, to: Address, game: str, table_id: str, seat: str, rivals: Sequence[str]) -> Message:
    title = f"Your move in {games.definition(game).title}"
    lead = f"It is your move as {plain(seat)}, against {', '.join(map(plain, rivals))}."
    return _signed(site, to, title, f"{lead}\n{site}/#/table/{table_id}")


def game_over(site: str, to: Address, game: str, table_id: str, result: str) -> Message:
    """The players' names in `result` must have been made `plain`."""
    result = result.replace("_", " ")  # a seat's name may have one, which some services take for markup
    return _signed(
        site, to, f"Game over in {games.definition(game).title}", f"{result}\n{site}/#/table/{table_id}"
    )


def of_meet(site: str, to: Address, meet_id: str, name: str, title: str, text: str) -> Message:
    """The players' names in `text` must have been made `plain`."""
    return _signed(site, to, title, f"{plain(name, formats.MAX_NAME_CHARS)}\n{text}\n{site}/#/meet/{meet_id}")


def span(time: timedelta) -> str:
    """A message gives no time of day, since its reader's zone is not known."""
    for unit, length in (("day", timedelta(days=1)), ("hour", timedelta(hours=1))):
        if time >= 2 * length or time == length:
            return counted(round(time / length), unit)
    return counted(max(1, round(time / timedelta(minutes=1))), "minute")


def code(site: str, to: Address, digits: str) -> Message:
    lead = (
        f"Your code is {digits}. Type it into Wardroom within {CODE_MINUTES} minutes, "
        "to be told here when it is your move. If you did not ask for it, ignore it."
    )
    return _signed(site, to, "Your Wardroom code", lead)


def trial(site: str, to: Address) -> Message:
    return _signed(site, to, "A test from Wardroom", "You will be told here when it is your move.")


def _signed(site: str, to: Address, title: str, text: str) -> Message:
    """The message, ending with a link that stops all such messages.

    The key follows `#`, which a browser does not send, so it reaches no log and a link preview stops nothing.
    """
    return Message(to, title, f"{text}\n\nTo stop these messages:\n{site}/#/stop/{to.stop_key}")
