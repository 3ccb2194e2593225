"""The trail that a child process leaves in a file, from which a game is rebuilt if the process is lost.

It is a file and not a pipe so that the parent sleeps while all goes well. Each entry is a line of JSON. What
follows the last entry is the traceback that `faulthandler` wrote as the process died.
"""

import json
from typing import BinaryIO, NamedTuple

LOADING, STARTING, CHOOSING, CHOSEN, ORDER = "loading", "starting", "choosing", "chosen", "order"


class Trail(NamedTuple):
    orders: list[tuple[str, str]]
    """The seat and text of each order that the game took."""
    doing: str | None
    """LOADING, STARTING or CHOOSING if a bot's code was running, else None."""
    who: str
    """The seat, or while loading the bot's name."""
    last_words: str


def note(file: BinaryIO, *entry: str) -> None:
    file.write(json.dumps(entry).encode() + b"\n")


def read_trail(data: bytes) -> Trail:
    orders, doing, who, last_words = [], None, "", []
    for line in data.decode(errors="replace").splitlines():
        if not (line.startswith('["') and line.endswith('"]')):
            last_words.append(line)
            continue
        kind, who, *rest = json.loads(line)
        doing = kind if kind in (LOADING, STARTING, CHOOSING) else None
        if kind == ORDER:
            orders.append((who, rest[0]))
    return Trail(orders, doing, who, "\n".join(last_words))
