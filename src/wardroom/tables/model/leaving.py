"""Ways out of a game in play. Each function gives an entry and the table after it, or None for a repeat."""

from dataclasses import replace

from wardroom.bots.kit import kit_of
from wardroom.core.orders import RESIGN
from wardroom.core.words import quoted
from wardroom.tables.model import clocks
from wardroom.tables.model.errors import Conflict
from wardroom.tables.model.table import Change, Table


def resign(table: Table, seat: str) -> Change | None:
    if seat in table.game.resigned:
        return None
    table.require_person(seat)
    return table.ordered(seat, RESIGN)


def leave(table: Table, seat: str, cause: str = "left") -> Change | None:
    """No bot stands in for the last person, since nobody would be left to play against it."""
    if seat in table.roster.left or seat in table.game.resigned:
        return None
    online = table.terms.online
    if online and online.absent == "bot" and not table.game.over and table.still_playing != [seat]:
        details = {"bot": kit_of(table.game.name).stand_in, "left": cause}
        return table.after_new("bot", seat, details=details)
    entry, after = table.ordered(seat, RESIGN)
    return table.after(replace(entry, details={"left": cause}), after.game)


def time_out(table: Table, now: float) -> Change | None:
    late = clocks.overdue(table, now) if table.terms.online and table.terms.online.clock else []
    return leave(table, late[0], "time") if late else None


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
    return leave(table, rival, "silence")
