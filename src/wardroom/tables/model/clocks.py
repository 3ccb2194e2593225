"""Players' clocks at an online table. Each public entry carries their reading, in uptime.

A table with no clock has a hidden one of SILENCE_DAYS a move, whose end a rival must claim.
"""

from dataclasses import replace

from wardroom.tables.model.entry import Entry
from wardroom.tables.model.roster import Reading
from wardroom.tables.model.table import Table

DAY = 86_400
SILENCE_DAYS = 7
NEVER = 1e15  # the deadline of a hidden clock, which keeps the uptime beating and never comes


def running(table: Table) -> list[str]:
    return [seat for seat in table.game.waiting if seat not in table.bots]


def left(table: Table, now: float) -> dict[str, float]:
    """Each person's seconds. Empty at a table that is not online."""
    if table.terms.online is None:
        return {}
    if (reading := table.roster.clocks) is None:
        return dict.fromkeys(table.people, _allowance(table))
    spent, ticking = max(0.0, now - reading.at), running(table)
    return {
        seat: max(0.0, reading.left[seat] - spent) if seat in ticking else reading.left[seat]
        for seat in table.people
    }


def overdue(table: Table, now: float) -> list[str]:
    """The seats whose time is up, the first to run out first."""
    if (reading := table.roster.clocks) is None:
        return []
    late = [seat for seat in running(table) if reading.at + reading.left[seat] <= now]
    return sorted(late, key=reading.left.__getitem__)


def deadline(table: Table) -> float | None:
    online, reading = table.terms.online, table.roster.clocks
    if online is None or reading is None or table.game.over:
        return None
    if online.clock is None:
        return NEVER if len(set(table.roster.owners.values())) > 1 else None
    return min((reading.at + reading.left[seat] for seat in running(table)), default=NEVER)


def stamped(before: Table, entry: Entry, after: Table, now: float) -> tuple[Entry, Table]:
    """The public entry with the clocks' reading, and the table after it."""
    terms = before.terms.online.clock if before.terms.online else None
    increment = terms.get("increment") if terms else None
    seconds, seat, ticking = left(before, now), entry.seat, running(before)
    undone = dict(before.roster.clocks.undone) if before.roster.clocks else {}
    granted = "settled" in (entry.details or {}) and entry.kind == "undo"
    if increment is None:
        fresh = [name for name in seconds if granted or (name not in ticking and name != seat)]
        seconds |= dict.fromkeys(fresh, _allowance(before))
    if seat and entry.kind == "undo" and not granted:  # or ordering and undoing would earn time for ever
        undone[seat] = undone.get(seat, 0) + 1
    elif seat and entry.kind == "order" and seat in ticking:
        if undone.get(seat):
            undone[seat] -= 1
        else:
            seconds[seat] = _allowance(before) if increment is None else seconds[seat] + increment
    reading = Reading(round(now, 3), {name: round(time, 3) for name, time in seconds.items()}, undone)
    return before.after(
        replace(entry, details={**(entry.details or {}), "clocks": reading._asdict()}), after.game
    )


def _allowance(table: Table) -> float:
    terms = (table.terms.online and table.terms.online.clock) or {"days": SILENCE_DAYS}
    return terms["days"] * DAY if "days" in terms else terms["seconds"]
