"""The allow-list of what a caller is told of a table's people. `game_view` tells of its game."""

from collections.abc import Sequence

from wardroom.bots.kit import kit_of
from wardroom.tables.model import (
    choices,
    clocks,
    leaving,
    lobby,
    outcome,
    outcome_words,
    ranking,
    rematches,
    takebacks,
)
from wardroom.tables.model.presence import Presence
from wardroom.tables.model.shapes import ClockView, PublicTerms, RosterFields
from wardroom.tables.model.table import Table
from wardroom.tables.model.terms import Online


def roster_for(
    table: Table,
    presence: Presence,
    seat: str | None,
    my_seats: Sequence[str],
    now: float,
    offer: rematches.Offer | None,
) -> RosterFields:
    """`offer` is how the rematch that this table names stands, or this table itself while it is only an offer."""
    roster, online, empty = table.roster, table.terms.online, lobby.vacancies(table)
    may_leave = table.still_playing if table.status == "playing" else []
    ended = outcome.of_table(table)
    request, bots = roster.takeback, table.bots
    has_adviser = kit_of(table.game.name).adviser is not None
    return {
        "status": table.status,
        "players": {
            name: {
                "name": presence.names.get(name),
                "bot": bots.get(name),
                "vacant": empty.get(name),
                "ready": online is None or name in roster.ready or name in bots,
                "left": roster.left.get(name),
            }
            for name in table.game.seats
        },
        "my_seats": list(my_seats),
        "former_seats": [name for name in presence.held if name not in my_seats],
        "outcome": outcome_words.shown(ended, presence.names) if ended else None,
        "your_move": any(name in my_seats for name in table.awaited),
        "online": public_terms(online) if online else None,
        "is_maker": online is not None and online.maker == presence.player,
        "chosen": choices.shown_to(table, my_seats if seat else ()),
        "bot_players": [name for name in table.game.seats if name in presence.programs],
        "clock": _clock(table, now) if online and online.clock else None,
        "on_leaving": {name: leaving.fate(table, [name]) for name in may_leave},
        "can_claim": leaving.claimable(table, seat, now) if seat else [],
        "takeback": {"number": request.number, "seat": request.seat, "waiting": list(request.waiting)}
        if request
        else None,
        "takeback_refused": {"seat": roster.refused.seat, "by": roster.refused.by}
        if roster.refused
        else None,
        "can_ask_takeback": seat is not None and takebacks.can_ask(table, seat),
        "can_hint": seat is not None and has_adviser and ranking.allows_hints(table),
        "chat": presence.chat,
        "seen": presence.seen.get(seat, 0) if seat else 0,
        "rematch": roster.rematch if offer is None or offer.stands else None,
        "rematch_offer": {"state": offer.state, "seat": offer.seat} if offer else None,
        "rematch_of": online.rematch_of if online else None,
    }


def public_terms(online: Online) -> PublicTerms:
    terms: PublicTerms = {
        "clock": dict(online.clock) if online.clock else None,
        "absent": online.absent,
        "listed": online.listed,
    }
    if online.choices != "fixed":
        terms["choices"] = online.choices
    return terms


def _clock(table: Table, now: float) -> ClockView:
    left = {seat: round(seconds, 1) for seat, seconds in clocks.left(table, now).items()}
    return {"left": left, "running": clocks.running(table)}
