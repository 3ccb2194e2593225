"""Filling an online table's seats. Each function gives an entry and the table after it, or None for a repeat."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wardroom import bots
from wardroom.core import journal, referee
from wardroom.core.choosing import Choice
from wardroom.core.words import quoted
from wardroom.tables.model import choices, tokens
from wardroom.tables.model.entry import Kind
from wardroom.tables.model.errors import Conflict, Forbidden, NotFound
from wardroom.tables.model.history import History
from wardroom.tables.model.table import Change, Table

MAX_CHANGES = 200  # before the start, or coming and going could fill the database


def vacancies(table: Table) -> dict[str, str]:
    """How each empty seat is to be filled: invite or open."""
    if table.terms.online is None or table.status != "gathering":
        return {}
    kinds = table.terms.online.seats
    return {seat: kinds[seat] for seat in table.people if seat not in table.roster.owners}


def join(
    table: Table, player: str, seat: str | None, contribution: str | None, *, invited: bool
) -> Change | None:
    """With no seat, the first that the player may take, unless they have one already.

    With a contribution, the seat is ready at once, with its default choice.
    """
    owners, empty = table.roster.owners, vacancies(table)
    already_seated = player in owners.values() if seat is None else owners.get(seat) == player
    if already_seated:
        return None
    _require_gathering(table)
    kept = [name for name, kind in empty.items() if kind == "invite" and invited]
    free = kept or [name for name, kind in empty.items() if kind == "open"]
    seat = next(iter(free), None) if seat is None else _seat(table, seat)
    if seat is None or seat not in empty:
        raise Conflict("That seat is taken." if seat else "This table has no open seat left.")
    _require_few_changes(table)
    if not invited and empty[seat] != "open":
        raise Forbidden(f"{seat} is kept for someone with an invitation.")
    readiness = {} if contribution is None else {"ready": {seat: contribution}}
    return _step(table, "join", seat, owners={seat: player}, **readiness)


def ready(table: Table, held: Mapping[str, str | None], contribution: str) -> Change | None:
    """`held` has the player of each of the caller's seats, as found when the token was checked."""
    late = [seat for seat in _still_held(table, held) if seat not in table.roster.ready]
    if not late:
        return None
    _require_gathering(table)
    return _step(table, "ready", late[0], ready=dict.fromkeys(late, contribution))


def choose(table: Table, seat: str, player: str | None, choice: Choice, contribution: str) -> Change | None:
    """Makes one seat ready with this choice. Until the start it may choose again, but its first contribution stays."""
    if not _still_held(table, {seat: player}):
        raise Forbidden("That seat is not yours.")
    if table.roster.started and _is_repeat(table, seat, choice):
        return None
    _require_gathering(table)
    choice = choices.checked(table, seat, choice)
    if choice == table.roster.choices.get(seat):
        return None
    if seat in table.roster.ready:
        _require_few_changes(table)
        contribution = table.roster.ready[seat]
    return _step(table, "ready", seat, ready={seat: contribution}, choices={seat: choice})


def _is_repeat(started: Table, seat: str, choice: Choice) -> bool:
    as_made = Table.rebuilt(started.terms, History())
    return choices.checked(as_made, seat, choice) == started.roster.choices.get(seat)


def vacate(table: Table, seat: str, player: str | None) -> Change | None:
    if table.roster.cancelled or not _still_held(table, {seat: player}):
        return None
    _require_gathering(table)
    if table.terms.meet:
        raise Conflict("This heat's seats are drawn. To give yours up, withdraw on the meet's page.")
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
    if table.people == [seat]:
        raise Conflict("At least one seat must be a person's.")
    return _step(table, "bot", seat, bot=bot.lower(), owners={seat: None})


def invite_all(table: Table, player: str | None, invitation: str) -> Change:
    """Makes this the one invitation that is good for any empty seat, in place of the last."""
    require_maker(table, player)
    _require_gathering(table)
    _require_few_changes(table)
    return table.after_new("invite", details={"invitation": tokens.hashed(invitation)})


def invites_all(table: Table, invitation: str) -> bool:
    return table.roster.invitation == tokens.hashed(invitation)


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


def _require_few_changes(table: Table) -> None:
    if table.history.length > MAX_CHANGES:
        raise Conflict(
            f"This table's seats have changed {MAX_CHANGES} times, which is the limit. Make another."
        )


def _seat(table: Table, name: str) -> str:
    if name not in table.game.seats:
        raise NotFound(f"This table has no seat {quoted(name)}.")
    return name


def _still_held(table: Table, held: Mapping[str, str | None]) -> list[str]:
    return [seat for seat, player in held.items() if player and table.roster.owners.get(seat) == player]


def _step(table: Table, kind: Kind, seat: str, **details: Any) -> Change:
    """The entry that leaves everybody ready also deals, so that no table can be stuck between the two."""
    if choices.are_open(table) and "ready" in details and "choices" not in details:
        details["choices"] = {name: choices.default_for(table, name)["choice"] for name in details["ready"]}
    entry, after = table.after_new(kind, seat, details=details)
    contributions = after.roster.ready
    if not all(person in contributions for person in after.people):
        return entry, after
    dealing: dict[str, Any] = {"start": [[person, contributions[person]] for person in after.people]}
    if choices.are_open(after):
        dealing["heading"] = choices.heading(after)
    entry, after = table.after(replace(entry, details=details | dealing))
    game = Table.rebuilt(table.terms, after.history).game
    referee.play_on(game)
    return table.after(replace(entry, lines=journal.lines_since(game, 0), revealed=game.reveals > 0), game)
