"""How a rematch stands. The finished table names it, but only the new table knows what became of it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from wardroom.tables.model import lobby
from wardroom.tables.model.errors import Damaged, NotFound
from wardroom.tables.model.table import Table


class Offer(NamedTuple):
    state: Literal["offered", "started", "withdrawn", "declined"]
    seat: str | None  # whose player did that, if it is known

    @property
    def stands(self) -> bool:
        """One that does not can be made afresh."""
        return self.state in ("offered", "started")


def offer_for(table: Table, fetch: Callable[[str], Table]) -> Offer | None:
    """The offer that follows a finished table, or that a table which has not started is. `fetch` finds one by id."""
    if table.roster.rematch:
        try:
            return _offer_at(fetch(table.roster.rematch))
        except (NotFound, Damaged):  # the operator has removed it, or it cannot be played
            return Offer("withdrawn", None)
    is_rematch = table.terms.online is not None and table.terms.online.rematch_of is not None
    return _offer_at(table) if is_rematch and not table.roster.started else None


def _offer_at(rematch: Table) -> Offer:
    roster, online = rematch.roster, rematch.terms.online
    maker = next(seat for seat, kind in online.seats.items() if kind == "me") if online else None
    if roster.started:
        return Offer("started", maker)
    if roster.cancelled:
        declined = roster.cancelled_by not in (None, maker)
        return Offer("declined", roster.cancelled_by) if declined else Offer("withdrawn", maker)
    if empty := lobby.vacancies(rematch):
        return Offer("declined", next(iter(empty)))
    return Offer("offered", maker)
