"""A player's tables and best scores, from stored summaries: no game is replayed."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from wardroom.tables.database import transaction
from wardroom.tables.schema import seats, tables

_LISTED = ("id", "game", "created", "updated", "over", "ranked", "hinted", "bots", "turn", "scores")


def tables_of(engine: sa.Engine, player: str) -> list[dict[str, Any]]:
    """Newest first, each with the summary of the player's first seat there."""
    query = _seats_of(player).order_by(tables.c.created.desc(), seats.c.position)
    listed: dict[str, dict[str, Any]] = {}
    with transaction(engine) as connection:
        for row in connection.execute(query).mappings():
            listed.setdefault(
                row["id"], {**row, "created": iso(row["created"]), "updated": iso(row["updated"])}
            )
    return list(listed.values())


def bests_of(engine: sa.Engine, player: str, game: str) -> dict[str, dict[str, Any]]:
    """For each tally, the best score in a finished, ranked game, and the table that first reached it."""
    query = _seats_of(player).where(tables.c.game == game, tables.c.over, tables.c.ranked)
    bests: dict[str, dict[str, Any]] = {}
    with transaction(engine) as connection:
        for row in connection.execute(query.order_by(tables.c.updated)):
            for tally, score in row.summary["tallies"].items():
                if tally not in bests or score > bests[tally]["score"]:
                    bests[tally] = {"score": score, "table": row.id}
    return bests


def _seats_of(player: str) -> sa.Select[*tuple[Any, ...]]:
    columns = [*(tables.c[name] for name in _LISTED), seats.c.summary]
    return sa.select(*columns).join_from(seats, tables).where(seats.c.player_id == player)


def iso(moment: datetime) -> str:
    """SQLite hands back the UTC time that it was given, without the zone."""
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat(timespec="seconds")
