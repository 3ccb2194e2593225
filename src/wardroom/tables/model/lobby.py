"""Filling an online table's seats. Each function gives an entry and the table after it, or None for a repeat."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wardroom import bots
from wardroom.core import journal, referee
from wardroom.core.words import quoted
from wardroom.tables.model.entry import Kind
from wardroom.tables.model.errors import Conflict, Forbidden, NotFound
from wardroom.tables.model.table import Change, Table

MAX_CHANGES = 200  # before the start, or coming and going could fill the database


def vacancies(table: Table) -> dict[str, str]:
    """How each empty seat is to be filled: invite or open."""
    if table.terms.online is None or table.status != "gathering":
        return {}
    kinds = table.terms.online.seats
    return {seat: kinds[seat] for seat in table.people if seat not in table.roster.owners}


def join(table: Table, player: str, seat: str | None, contribution: str, *, invited: bool) -> Change | None:
    """With no seat, the first open one, unless the player has one already."""
    owners, empty = table.roster.owners, vacancies(table)
    already_seated = player in owners.values() if seat is None else owners.get(seat) == player
    if already_seated:
        return None
    _require_gathering(table)
    first_open = next((name for name, kind in empty.items() if kind == "open"), None)
    seat = first_open if seat is None else _seat(table, seat)
    if seat is None or seat not in empty:
        raise Conflict("That seat is taken." if seat else "This table has no open seat left.")
    if table.history.length > MAX_CHANGES:
        raise Conflict(
            f"This table's seats have changed {MAX_CHANGES} times, which is the limit. Make another."
        )
    if not invited and empty[seat] != "open":
        raise Forbidden(f"{seat} is kept for someone with an invitation.")
    return _step(table, "join", seat, owners={seat: player}, ready={seat: contribution})


def ready(table: Table, held: Mapping[str, str | None], contribution: str) -> Change | None:
    """`held` has the player of each of the caller's seats, as found when the token was checked."""
    late = [seat for seat in _still_held(table, held) if seat not in table.roster.ready]
    if not late:
        return None
    _require_gathering(table)
    return _step(table, "ready", late[0], ready=dict.fromkeys(late, contribution))


def vacate(table: Table, seat: str, player: str | None) -> Change | None:
    if table.roster.cancelled or not _still_held(table, {seat: player}):
        return None
    _require_gathering(table)
    online = table.terms.online
    if online and online.seats[seat] == "me":
        return cancel(table, player)
    if online and online.rematch_of:  # it is for the same players, or for none
        return table.after_new("cancel", seat)
    return _step(table, "vacate", seat, owners={seat: None})


def give_to_bot(table: Table, player: str | None, seat: str, bot: str) -> Change | None:
    require_maker(table, player)
    seat = _seat(table, seat)
    bots.make(table.game.name, bot, 0)  # refuses an unknown name
    if table.bots.get(seat) == bot.lower():
        return None
    _require_gathering(table)
    if seat in table.bots or seat in table.roster.ready or table.roster.owners.get(seat) == player:
        raise Conflict("That seat is taken.")
    return _step(table, "bot", seat, bot=bot.lower(), owners={seat: None})


def cancel(table: Table, player: str | None) -> Change | None:
    require_maker(table, player)
    if table.roster.cancelled:
        return None
    _require_gathering(table)
    return table.after_new("cancel")


def require_maker(table: Table, player: str | None) -> None:
    if table.terms.online is None or table.terms.online.maker != player:
        raise Forbidden("Only the player who made this online table may do that.")


def _require_gathering(table: Table) -> None:
    if table.status != "gathering":
        raise Conflict("This table was cancelled." if table.roster.cancelled else "This game has started.")


def _seat(table: Table, name: str) -> str:
    if name not in table.game.seats:
        raise NotFound(f"This table has no seat {quoted(name)}.")
    return name


def _still_held(table: Table, held: Mapping[str, str | None]) -> list[str]:
    return [seat for seat, player in held.items() if player and table.roster.owners.get(seat) == player]


def _step(table: Table, kind: Kind, seat: str, **details: Any) -> Change:
    """The entry that leaves everybody ready also deals, so that no table can be stuck between the two."""
    entry, after = table.after_new(kind, seat, details=details)
    contributions = after.roster.ready
    if not all(person in contributions for person in after.people):
        return entry, after
    start = [[person, contributions[person]] for person in after.people]
    entry, after = table.after(replace(entry, details={**details, "start": start}))
    game = Table.rebuilt(table.terms, after.history).game
    referee.play_on(game)
    return table.after(replace(entry, lines=journal.lines_since(game, 0), revealed=game.reveals > 0), game)
