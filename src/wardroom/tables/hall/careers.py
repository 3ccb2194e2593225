"""What the hall holds of one player. Like its other pages, anyone may see it, and it replays no game."""

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.hall import programme
from wardroom.tables.hall.boards import BEST_FIRST, SCORED, described, is_open, plain
from wardroom.tables.hall.schema import hall_games, hall_scores, hall_seats
from wardroom.tables.hall.shapes import HallBoard, HallEntry, PersonalBest

_games, _seats, _scores = hall_games.c, hall_seats.c, hall_scores.c


def bests(engine: sa.Engine, player: str, game: str) -> list[PersonalBest]:
    """The best ranked score in each event, alone and with rivals, under each version of the rules."""
    alike = _games.rules, _games.mode, _scores.event
    standing = sa.func.row_number().over(partition_by=alike, order_by=BEST_FIRST)
    ranked = (
        sa.select(*alike, _scores.score, _games.id, _seats.ship_name, standing.label("standing"))
        .select_from(SCORED)
        .where(_seats.player_id == player, _games.game == game, _games.source == "ranked")
        .subquery()
    )
    query = (
        sa.select(ranked).where(ranked.c.standing == 1).order_by(ranked.c.rules.desc(), ranked.c.mode.desc())
    )
    with transaction(engine) as connection:
        rows = connection.execute(query).all()
    return [
        {
            "event": event["id"],
            "event_name": event["name"],
            "mode": row.mode,
            "rules": row.rules,
            "score": plain(row.score),
            "ship_name": row.ship_name,
            "id": row.id,
        }
        for event in programme.events(game)
        for row in rows
        if row.event == event["id"]
    ]


def games_of(
    engine: sa.Engine, player: str, game: str, viewer: str | None, offset: int, limit: int
) -> HallBoard:
    """One page of the player's games, newest first. An entry's rank is the player's place in that game."""
    query = (
        sa.select(_games.id, _seats.position, _seats.place, _seats.score)
        .join_from(hall_games, hall_seats)
        .where(_seats.player_id == player, is_open(game))
        .order_by(_games.finished.desc(), _games.id, _seats.position)
    )
    with transaction(engine) as connection:
        rows = connection.execute(query.offset(offset).limit(limit + 1)).all()
        found = described(connection, [row.id for row in rows[:limit]], viewer)
    entries: list[HallEntry] = [
        {"rank": row.place, "score": plain(row.score), "position": row.position, **found[row.id]}
        for row in rows[:limit]
        if row.id in found
    ]
    return {"entries": entries, "more": len(rows) > limit}
