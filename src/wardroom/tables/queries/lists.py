"""Lists of tables with their players, from stored summaries: no game is replayed."""

from typing import Any

import sqlalchemy as sa

from wardroom import games
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import players, seats, tables
from wardroom.tables.model import utc
from wardroom.tables.model.roster_view import PUBLIC_TERMS

LOBBY_ROWS = 100

_PUBLIC = ("id", "game", "status", "turn", "scores", "ranked", "over", "hinted")
_READ = (
    *_PUBLIC,
    "created",
    "updated",
    "bots",
    "later_bots",
    "online",
    "awaited",
    "practice",
    "outcome",
    "heading",
)


def tables_of(engine: sa.Engine, player: str) -> list[dict[str, Any]]:
    """Newest first, each with the summary of the player's first seat there."""
    return _listed(engine, sa.select(seats.c.table_id).where(seats.c.player_id == player), player)


def lobby(engine: sa.Engine) -> dict[str, list[dict[str, Any]]]:
    newest = sa.select(tables.c.id).order_by(tables.c.created.desc()).limit(LOBBY_ROWS).correlate(None)
    return {name: _listed(engine, newest.where(tables.c.listing == name), None) for name in ("open", "watch")}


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


def _listed(engine: sa.Engine, ids: sa.Select[Any], player: str | None) -> list[dict[str, Any]]:
    of_seat = seats.c.name.label("seat"), seats.c.player_id, seats.c.summary, players.c.name
    query = (
        sa.select(*(tables.c[name] for name in _READ), *of_seat)
        .select_from(seats.join(tables).outerjoin(players))
        .where(tables.c.id.in_(ids.correlate(None)), tables.c.lesson.is_(None))
        .order_by(tables.c.created.desc(), seats.c.position)
    )
    by_table: dict[str, list[sa.Row[*tuple[Any, ...]]]] = {}
    with transaction(engine) as connection:
        for row in connection.execute(query):
            by_table.setdefault(row.id, []).append(row)
    return [_shown(rows, player) for rows in by_table.values()]


def _shown(rows: list[sa.Row[*tuple[Any, ...]]], player: str | None) -> dict[str, Any]:
    table, people = rows[0], {row.seat: row for row in rows}
    bots = table.bots | table.later_bots
    empty = [row.seat for row in rows if row.player_id is None] if table.status == "gathering" else []
    shown = {
        **{name: getattr(table, name) for name in _PUBLIC},
        "title": table.summary["title"],
        "created": utc.iso(table.created),
        "updated": utc.iso(table.updated),
        "bots": bots,
        "online": table.online and {name: table.online[name] for name in PUBLIC_TERMS},
        "players": {
            seat: {
                "name": people[seat].name if seat in people else None,
                "bot": bots.get(seat),
                "vacant": table.online["seats"][seat] if seat in empty else None,
            }
            for seat in table.scores
        },
    }
    if player is None:
        return shown
    own = [row for row in rows if row.player_id == player]
    my_seats = [row.seat for row in own if table.over or row.seat not in bots]
    your_move = any(seat in table.awaited for seat in my_seats)
    return {
        **shown,
        "summary": own[0].summary,
        "my_seats": my_seats,
        "your_move": your_move,
        "practice": table.practice,
        "designed": _is_designed(table.game, table.heading),
        "outcome": table.outcome,
    }


def _is_designed(game: str, heading: str) -> bool:
    names = {line.partition(":")[0] for line in heading.splitlines()}
    return game in games.NAMES and not names.isdisjoint(games.definition(game).designing)
