"""Taking back an order with the rivals' consent. Each step is an entry and the table after it, or None for a repeat."""

from collections.abc import Collection
from dataclasses import replace

from wardroom.tables.model import undo
from wardroom.tables.model.entry import Entry, Kind
from wardroom.tables.model.errors import CannotUndo, Conflict, StaleDecision
from wardroom.tables.model.roster import Takeback
from wardroom.tables.model.table import Change, Table


def can_ask(table: Table, seat: str) -> bool:
    try:
        _order_to_take_back(table, seat)
    except CannotUndo:
        return False
    return True


def ask(table: Table, seat: str, decision: int, held: Collection[str]) -> Change | None:
    """The other seats that the caller holds consent at once."""
    if (request := table.roster.takeback) and request.seat == seat:
        return None
    if decision != table.history.decision(seat):
        raise StaleDecision(
            f"Decision {decision} is not open. {seat}'s next is {table.history.decision(seat)}."
        )
    undoes = _order_to_take_back(table, seat).sequence
    waiting = [voter for voter in table.still_playing if voter not in held]
    return _wait_or_grant(
        table, "ask", seat, Takeback(number=table.history.news, seat=seat, undoes=undoes, waiting=waiting)
    )


def answer(table: Table, number: int, held: Collection[str], *, accept: bool) -> Change | None:
    request = table.roster.takeback
    if table.roster.settled == (number, accept):
        return None
    if request is None or request.number != number:
        raise Conflict("That request for a take-back is no longer open.")
    answering = [voter for voter in request.waiting if voter in held]
    if not accept:
        if not (declining := [voter for voter in table.still_playing if voter in held]):
            raise Conflict("Only a seat that is still playing has a say in a take-back.")
        details = {"settled": [number, False]}
        # The asker's own "no" withdraws the request.
        return table.after_new(
            "decline", request.seat if request.seat in declining else declining[0], details=details
        )
    if not answering:
        return None
    waiting = [voter for voter in request.waiting if voter not in held]
    return _wait_or_grant(table, "accept", answering[0], request._replace(waiting=waiting))


def _wait_or_grant(table: Table, kind: Kind, seat: str, request: Takeback) -> Change:
    if request.waiting:
        return table.after_new(kind, seat, details={"takeback": request._asdict()})
    last = next(entry for entry in table.history.orders() if entry.sequence == request.undoes)
    entry, after = undo.back_before(table, last)
    details = {**(entry.details or {}), "settled": [request.number, True]}
    return table.after(replace(entry, details=details), after.game)


def _order_to_take_back(table: Table, seat: str) -> Entry:
    """The seat's last answer. Secret plans have no part in this, so that a refusal tells nothing of them."""
    if table.game.over or seat not in table.still_playing:
        raise CannotUndo(f"The game is over for {seat}.")
    if table.still_playing == [seat]:
        raise CannotUndo("There is nobody to ask.")
    if table.roster.takeback or seat in table.roster.asked:
        raise CannotUndo("A take-back has been asked for already. Play must move on first.")
    for entry in table.history.orders():
        if entry.revealed:
            raise CannotUndo("There has been a roll or a reveal since, and nobody can go back past one.")
        if entry.public and entry.seat in table.bots:
            raise CannotUndo("A bot has answered since, and a bot does not consent.")
        if entry.public and entry.seat == seat:
            return entry
    raise CannotUndo(f"{seat} has no order to take back.")
