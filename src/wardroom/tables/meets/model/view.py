"""The allow-list of what a caller is told of a meet. The organiser is told no more, apart from the invitation."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime, timedelta

from wardroom import games
from wardroom.core.programme import ALL_AROUND
from wardroom.tables.hall.shapes import HallEvent
from wardroom.tables.meets.model import entries, standings
from wardroom.tables.meets.model.meet import Entrant, Meet, MeetGame, Seat
from wardroom.tables.meets.model.shapes import (
    MeetFormat,
    MeetGameRow,
    MeetSeat,
    MeetStanding,
    MeetView,
    OwnEntry,
    Stage,
)
from wardroom.tables.model import utc


def shown_to(meet: Meet, player: str | None, now: datetime, uptime: float, page: slice) -> MeetView:
    """`page` is the part of the games that is wanted, newest first."""
    own, is_organiser = meet.entrant_for(player), player == meet.organiser
    names = {entrant.number: entrant.name for entrant in meet.entrants}
    to_play = games_to_play(meet)
    refusal = entries.why_not_enter(meet, own, now)
    ready_by = None
    if meet.ready_by is not None and meet.waiting_rooms:
        ready_by = now + timedelta(seconds=meet.ready_by - uptime)
    return {
        "id": meet.id,
        "name": meet.name,
        "game": meet.format.game,
        "status": "closed" if meet.closed else "open",
        "stage": _stage(meet, now),
        "organiser": meet.organiser_name,
        "is_organiser": is_organiser,
        "invitation": meet.invitation if is_organiser else None,
        "format": _format(meet),
        "opens": _iso(meet.opens),
        "deadline": _iso(meet.deadline),
        "closed": _iso(meet.closed),
        "round": meet.round if meet.format.kind == "heats" else 0,
        "ready_by": _iso(ready_by),
        "why_not_enter": str(refusal) if refusal else None,
        "events": events(meet),
        "standings": public_standings(meet),
        "entrants": [
            {
                "number": entrant.number,
                "player": entrant.player,
                "name": entrant.name,
                "state": entrant.state,
                "to_play": to_play.get(entrant.number, 0),
            }
            for entrant in meet.entrants
        ],
        "games": {
            "total": len(meet.games),
            "rows": [_game(meet, game, own, names) for game in meet.games[::-1][page]],
        },
        "me": _own_entry(meet, own, now, names) if own else None,
    }


def events(meet: Meet) -> list[HallEvent]:
    """The all-around comes first."""
    names = {ALL_AROUND: games.definition(meet.format.game).programme.total_name, **meet.format.events}
    return [{"id": event, "name": name} for event, name in names.items()]


def public_standings(meet: Meet) -> dict[str, list[MeetStanding]]:
    """Scores by event stay closed with the storms, since they tell which events the snow has left open."""
    names = {entrant.number: entrant.name for entrant in meet.entrants}
    by_event = standings.of_meet(meet) if meet.closed else {ALL_AROUND: standings.all_around(meet)}
    return {
        event: [
            {
                "entrant": row.entrant,
                "name": names[row.entrant],
                "rank": row.rank,
                "score": _plain(row.score),
                "medal": row.medal if meet.closed else None,
                "tiebreak": None if row.tiebreak is None else _plain(row.tiebreak),
                "final_place": row.final_place,
            }
            for row in rows
        ]
        for event, rows in by_event.items()
    }


def games_to_play(meet: Meet) -> dict[int, int]:
    """For each entrant who is still in an open meet: attempts not yet finished, or heats in play."""
    if meet.closed:
        return {}
    drawn = Counter(entrant for game in meet.games for entrant in game.entrants)
    in_play = Counter(entrant for game in meet.unfinished for entrant in game.still_playing)
    return {
        entrant: in_play[entrant] + max(0, meet.format.attempts - drawn[entrant]) for entrant in meet.active
    }


def _stage(meet: Meet, now: datetime) -> Stage:
    if meet.closed:
        return "closed"
    if meet.final:
        return "final"
    has_begun = meet.has_opened(now) if meet.format.kind == "solitaire" else meet.round > 0
    return "playing" if has_begun else "entries"


def _format(meet: Meet) -> MeetFormat:
    form = meet.format
    return {
        "kind": form.kind,
        "rules": form.rules,
        "options": dict(form.options),
        "usual_choice": list(form.usual_choice),
        "bots": form.bots,
        "attempts": form.attempts,
        "rounds": form.rounds,
        "final": form.final,
        "clock": dict(form.clock) if form.clock else None,
        "heat_size": form.heat_size,
        "win": standings.win_is_worth(meet),
    }


def _own_entry(meet: Meet, own: Entrant, now: datetime, names: Mapping[int, str | None]) -> OwnEntry:
    own_games = meet.games_of(own.number)
    in_play = [] if meet.closed else [game for game in own_games if own.number in game.still_playing]
    return {
        "entrant": own.number,
        "state": own.state,
        "attempts_left": entries.attempts_left(meet, own),
        "can_attempt": entries.why_not_attempt(meet, own, now) is None,
        "tables": [game.table for game in in_play if game.table],
        "games": [_game(meet, game, own, names) for game in own_games],
    }


def _game(meet: Meet, game: MeetGame, own: Entrant | None, names: Mapping[int, str | None]) -> MeetGameRow:
    is_own = own is not None and own.number in game.entrants
    is_sealed = meet.format.kind == "solitaire" and not meet.closed and not is_own
    has_ended = all(seat.result for seat in game.seats)

    def shown(seat: Seat) -> MeetSeat:
        result = seat.result if has_ended else None
        return {
            "entrant": seat.entrant,
            "name": names[seat.entrant],
            "place": result.place if result else None,
            "score": _plain(result.score) if result else None,
            "ship": result.ship if result and not is_sealed else None,
            "awaited": game.state == "playing" and not meet.closed and seat.name in game.awaited,
        }

    row: MeetGameRow = {
        "number": game.number,
        "round": game.round,
        "is_final": game.is_final,
        "state": game.state,
        "table": None if is_sealed or game.table_status == "cancelled" else game.table,
        "seats": [shown(seat) for seat in game.seats],
    }
    if game.state == "playing" and meet.closed:
        row["state"] = "unfinished"
    elif game.state == "playing" and game.table_status == "gathering":
        row["state"] = "waiting"
    elif game.state == "finished" and game.table_status == "cancelled":
        row["state"] = "walkover"
    return row


def _plain(score: float) -> float:
    """A whole number is written with no point."""
    return int(score) if score == int(score) else score


def _iso(moment: datetime | None) -> str | None:
    return utc.iso(moment) if moment else None
