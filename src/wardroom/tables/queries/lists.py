"""Lists of tables with their players, from stored summaries: no game is replayed."""

from typing import Any

import sqlalchemy as sa

from wardroom import games
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import players, seats, tables
from wardroom.tables.model import utc
from wardroom.tables.model.roster_view import public_terms
from wardroom.tables.model.shapes import Lobby, LobbyRow, TableListing
from wardroom.tables.model.terms import Online

LOBBY_ROWS = 100

SeatRows = list[sa.Row[*tuple[Any, ...]]]
"""One table: a row for each person's seat, each with the table's own columns."""

_READ = (
    "id",
    "game",
    "status",
    "turn",
    "scores",
    "ranked",
    "over",
    "hinted",
    "created",
    "updated",
    "bots",
    "later_bots",
    "online",
    "awaited",
    "practice",
    "outcome",
    "heading",
    "rules",
    "meet",
)


def tables_of(engine: sa.Engine, player: str) -> list[TableListing]:
    """Those at which the player sits or is host, newest first, each with the summary of their first seat there."""
    seated = sa.select(seats.c.table_id).where(seats.c.player_id == player)
    hosted = sa.select(tables.c.id).where(tables.c.host == player)
    own = sa.union(seated, hosted).subquery()
    return [_shown_to(rows, player) for rows in _listed(engine, sa.select(own.c.table_id))]


def lobby(engine: sa.Engine) -> Lobby:
    newest = sa.select(tables.c.id).order_by(tables.c.created.desc()).limit(LOBBY_ROWS).correlate(None)

    def listed(listing: str) -> list[LobbyRow]:
        return [_shown(rows) for rows in _listed(engine, newest.where(tables.c.listing == listing))]

    return {"open": listed("open"), "watch": listed("watch")}


def moves_of(engine: sa.Engine, player: str) -> list[str]:
    """The online tables that wait for the player, the longest wait first. A game of their own can wait for ever."""
    query = (
        sa.select(tables.c.id, tables.c.awaited, tables.c.online, seats.c.name)
        .join_from(seats, tables)
        .where(seats.c.player_id == player, tables.c.status.in_(("gathering", "playing")))
        .order_by(tables.c.updated)
    )
    with transaction(engine) as connection:
        rows = connection.execute(query).all()
    return list(dict.fromkeys(row.id for row in rows if row.online and row.name in row.awaited))


def _listed(engine: sa.Engine, ids: sa.Select[Any]) -> list[SeatRows]:
    of_seat = seats.c.name.label("seat"), seats.c.player_id, seats.c.summary, players.c.name
    query = (
        sa.select(*(tables.c[name] for name in _READ), *of_seat)
        .select_from(seats.join(tables).outerjoin(players))
        .where(tables.c.id.in_(ids.correlate(None)), tables.c.lesson.is_(None))
        .order_by(tables.c.created.desc(), seats.c.position)
    )
    by_table: dict[str, SeatRows] = {}
    with transaction(engine) as connection:
        for row in connection.execute(query):
            by_table.setdefault(row.id, []).append(row)
    return list(by_table.values())


def _shown(rows: SeatRows) -> LobbyRow:
    table, people = rows[0], {row.seat: row for row in rows}
    bots = table.bots | table.later_bots
    empty = [row.seat for row in rows if row.player_id is None] if table.status == "gathering" else []
    return {
        "id": table.id,
        "game": table.game,
        "status": table.status,
        "turn": table.turn,
        "scores": table.scores,
        "ranked": table.ranked,
        "over": table.over,
        "hinted": table.hinted,
        "title": table.summary["title"],
        "created": utc.iso(table.created),
        "updated": utc.iso(table.updated),
        "bots": bots,
        "online": public_terms(Online(**table.online)) if table.online else None,
        "players": {
            seat: {
                "name": people[seat].name if seat in people else None,
                "bot": bots.get(seat),
                "vacant": table.online["seats"][seat] if seat in empty else None,
            }
            for seat in table.scores
        },
    }


def _shown_to(rows: SeatRows, player: str) -> TableListing:
    table, shown = rows[0], _shown(rows)
    own = [row for row in rows if row.player_id == player]
    my_seats = [row.seat for row in own if table.over or row.seat not in shown["bots"]]
    your_move = any(seat in table.awaited for seat in my_seats)
    return {
        **shown,
        "summary": own[0].summary if own else {"title": shown["title"], "tallies": {}},
        "my_seats": my_seats,
        "former_seats": [row.seat for row in own if row.seat not in my_seats],
        "your_move": your_move,
        "practice": table.practice,
        "rules": table.rules,
        "designed": _is_designed(table.game, table.heading),
        "outcome": table.outcome,
        "meet": table.meet,
    }


def _is_designed(game: str, heading: str) -> bool:
    names = {line.partition(":")[0] for line in heading.splitlines()}
    return game in games.NAMES and not names.isdisjoint(games.definition(game).designing)
