"""Players' clocks at an online table. Each public entry carries their reading, in uptime.

A table with no clock has a hidden one of SILENCE_DAYS a move, whose end a rival must claim.
"""

from collections.abc import Collection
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


def first_overdue(table: Table, now: float) -> list[str]:
    """The seat whose time ran out first, or several if theirs ran out at the same instant."""
    late, reading = overdue(table, now), table.roster.clocks
    return [seat for seat in late if reading and reading.left[seat] == reading.left[late[0]]]


def deadline(table: Table) -> float | None:
    online, reading = table.terms.online, table.roster.clocks
    if online is None or reading is None or table.game.over:
        return None
    if online.clock is None:
        return NEVER if len(set(table.roster.owners.values())) > 1 else None
    return min((reading.at + reading.left[seat] for seat in running(table)), default=NEVER)


def stamped(before: Table, entry: Entry, after: Table, now: float) -> tuple[Entry, Table]:
    """The public entry with the clocks' reading, and the table after it."""
    increment, seat, ticking = _increment(before), entry.seat, running(before)
    seconds = left(before, now)
    undone = dict(before.roster.clocks.undone) if before.roster.clocks else {}
    if increment is None:  # a clock of days is full whenever it starts
        resting = [name for name in seconds if name not in ticking and name != seat]
        seconds |= dict.fromkeys(resting, _allowance(before))
    if entry.kind == "undo":
        _wind_back(before, entry, running(after), seconds, undone)
    elif seat and entry.kind == "order" and seat in ticking:
        if undone.get(seat):
            undone[seat] -= 1
        else:
            seconds[seat] = _allowance(before) if increment is None else seconds[seat] + increment
    rounded = {name: round(time, 3) for name, time in seconds.items()}
    reading = Reading(at=round(now, 3), left=rounded, undone=undone)
    return before.after(
        replace(entry, details={**(entry.details or {}), "clocks": reading._asdict()}), after.game
    )


def _wind_back(
    before: Table,
    undo: Entry,
    asked_again: Collection[str],
    seconds: dict[str, float],
    undone: dict[str, int],
) -> None:
    """Changes `seconds` and `undone` so that going back neither earns anyone time nor costs a rival any."""
    increment = _increment(before)
    if increment is None and "settled" in (undo.details or {}):  # a take-back that all have allowed
        seconds |= dict.fromkeys(seconds, _allowance(before))
        return
    first = next(order for order in before.history.orders() if order.sequence == undo.undoes)
    for order in (*before.history.orders_since(first), first):
        if not order.public or order.seat not in seconds:
            continue
        if increment and seconds[order.seat] >= 2 * increment:
            seconds[order.seat] -= increment
        else:  # it cannot spare the time, so its next order earns none
            undone[order.seat] = undone.get(order.seat, 0) + 1
    if first.details and "clocks" in first.details:
        # Whatever these seats were asked since has been withdrawn, so they get back the time spent on it.
        then = Reading(**first.details["clocks"])
        for seat in seconds.keys() - {*asked_again, undo.seat}:
            seconds[seat], undone[seat] = then.left[seat], then.undone.get(seat, 0)


def _increment(table: Table) -> int | None:
    """None unless the clock is a live one."""
    clock = table.terms.online.clock if table.terms.online else None
    return clock.get("increment") if clock else None


def _allowance(table: Table) -> float:
    terms = (table.terms.online and table.terms.online.clock) or {"days": SILENCE_DAYS}
    return terms["days"] * DAY if "days" in terms else terms["seconds"]
