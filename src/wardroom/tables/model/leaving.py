"""Ways out of a game in play. Each step gives an entry and the table after it, or None for a repeat.

A game knows only one way out, which is to resign. The entry's details hold the rest, for `outcome` to read.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Literal

from wardroom.bots.kit import kit_of
from wardroom.core import journal, referee
from wardroom.core.orders import RESIGN
from wardroom.core.words import quoted
from wardroom.tables.model import clocks
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.errors import Conflict
from wardroom.tables.model.roster import Going
from wardroom.tables.model.table import Change, Table

Fate = Literal["called_off", "bot", "win", "resign"]


def fate(table: Table, going: Sequence[str]) -> Fate:
    """What follows if these seats' players go now, all at once."""
    online = table.terms.online
    if _is_too_early(table) or len(going) == len(table.game.seats) > 1:
        return "called_off"
    if _are_last(table, going):
        return "resign" if table.first_bots else "win"
    others_stay = any(seat not in going for seat in table.still_playing)
    return "bot" if online and online.absent == "bot" and others_stay else "resign"


def ordered(table: Table, seat: str, order: str, contribution: str | None = None) -> Change:
    """As `Table.ordered`, with all that follows if the order is to resign."""
    entry, after = table.ordered(seat, order, contribution)
    if seat in after.game.resigned:
        return _with_consequences(table, entry, after, [seat])
    return entry, after


def resign(table: Table, seat: str) -> Change | None:
    if seat in table.game.resigned:
        return None
    table.require_person(seat)
    return ordered(table, seat, RESIGN)


def leave(table: Table, seat: str) -> Change | None:
    if seat in table.roster.left or seat in table.game.resigned:
        return None
    return _go(table, [seat], "left")


def time_out(table: Table, now: float) -> Change | None:
    late = clocks.first_overdue(table, now) if table.terms.online and table.terms.online.clock else []
    return _go(table, late, "time") if late else None


def forfeit(table: Table, seats: Collection[str]) -> Change | None:
    """For the seats of players who are no longer in the table's meet."""
    going = [seat for seat in table.still_playing if seat in seats]
    return _go(table, going, "left") if going else None


def claimable(table: Table, seat: str, now: float) -> list[str]:
    """The rivals whose silence this seat may end."""
    if table.terms.online is None or table.terms.online.clock or seat not in table.still_playing:
        return []
    owners = table.roster.owners
    return [rival for rival in clocks.overdue(table, now) if owners[rival] != owners[seat]]


def claim(table: Table, seat: str, rival: str, now: float) -> Change | None:
    if rival in table.roster.left:
        return None
    if rival not in claimable(table, seat, now):
        raise Conflict(
            f"There is no claim against {quoted(rival)}. It takes an online table with no clock, "
            f"and a rival who has been waited for through {clocks.SILENCE_DAYS} days."
        )
    return _go(table, [rival], "silence")


def _go(table: Table, going: Sequence[str], cause: Going) -> Change:
    first, *others = going
    details: dict[str, Any] = {"left": cause, "together": list(going)} if others else {"left": cause}
    if fate(table, going) == "bot" and not table.game.over:
        details |= {"bot": kit_of(table.game.name).stand_in, "log_end": referee.end_of_log(table.game)}
        return table.after_new("bot", first, details=details)
    entry, after = table.ordered(first, RESIGN)
    return _with_consequences(table, replace(entry, details=details), after, going)


def _with_consequences(before: Table, entry: Entry, after: Table, going: Sequence[str]) -> Change:
    """Adds to one seat's resignation those that must go with it, and notes what they mean."""
    details, resigning = dict(entry.details or {}), going
    if fate(before, going) == "called_off":
        details["called_off"] = True
        resigning = before.game.seats
    elif _are_last(before, going):  # a stand-in has nobody left to play against
        details["last"] = list(going)
        resigning = [*going, *(seat for seat in before.bots if seat not in before.first_bots)]
    game = after.game.copy()
    if set(before.still_playing) <= set(going):  # bots do not play on alone, and the best is the one left
        resigning = [*resigning, *sorted(before.first_bots, key=game.scores.__getitem__)]
    for seat in resigning:
        if not game.over and seat not in game.resigned:
            game.apply(seat, RESIGN)
    if game.resigned != after.game.resigned:
        entry = replace(entry, lines=journal.lines_since(game, journal.mark(before.game)))
        Table.rebuilt(before.terms, before.history.after(entry))  # refuses lines that would strand the game
    return before.after(replace(entry, details=details or None), game)


def _is_too_early(table: Table) -> bool:
    """Whether someone in a game between players has yet to move. Going never calls off a meet's heat."""
    if table.terms.meet:
        return False
    between_players = len(set(table.roster.owners.values())) > 1
    return between_players and not _has_anyone_gone(table) and not table.roster.moved.issuperset(table.people)


def _are_last(table: Table, going: Sequence[str]) -> bool:
    return _has_anyone_gone(table) and set(going) == set(table.still_playing)


def _has_anyone_gone(table: Table) -> bool:
    return not {*table.first_bots, *table.still_playing}.issuperset(table.game.seats)
