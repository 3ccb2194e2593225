"""The record of a table whose entries no longer replay.

The game may yet be mended, by a newer Wardroom or from a backup. So until it is over, nobody is given the seed or a
rival's secrets.
"""

import re

from wardroom import games
from wardroom.core import journal, replay
from wardroom.core.game import Game
from wardroom.tables.model import seeds
from wardroom.tables.model.history import History
from wardroom.tables.model.table import heading_of
from wardroom.tables.model.terms import Terms

_WAITING_LINE = re.compile(r"^\S+ waiting .*\n", re.MULTILINE)


def whole_record(terms: Terms, history: History, *, with_seed: bool) -> str:
    """The lines as they are stored. Each entry ends by saying who was waited for, which only the last may here."""
    chunks = history.chunks()
    lines = [*(_WAITING_LINE.sub("", chunk) for chunk in chunks[:-1]), *chunks[-1:]]
    seed = f"seed: {_seed(terms, history)}\n" if with_seed else ""
    remark = "# This stored game does not replay. These are its lines as they stand.\n"
    return f"{remark}{heading_of(terms, history)}{seed}\n{''.join(lines)}"


def seats_record(terms: Terms, history: History, seat: str) -> str:
    """What the seat knew for as long as the game replays, and then its own orders as it sent them."""
    entries = list(history.standing())[::-1]
    game, sound = _as_far_as_it_replays(terms, history)
    later = [entry.given for entry in entries[sound:] if entry.seat == seat and entry.given]
    return "".join(
        [
            journal.write(game, seat) if game else "",
            f"# From here the stored game does not replay. These were {seat}'s own later orders:\n",
            *(f"# {' '.join(order.split())}\n" for order in later),
        ]
    )


def _as_far_as_it_replays(terms: Terms, history: History) -> tuple[Game | None, int]:
    """The game, unless even its settings fail, and the number of standing entries that it has played."""
    game, sound = None, 0
    try:
        game = games.resume(heading_of(terms, history), _seed(terms, history), [])
        for chunk in history.chunks():
            further = game.copy()
            replay.follow(further, chunk)
            game, sound = further, sound + 1
    except Exception:  # whatever made `Table.rebuilt` fail
        return game, sound
    return game, sound


def _seed(terms: Terms, history: History) -> int:
    return seeds.mixed(terms.seed, history.contributions)
