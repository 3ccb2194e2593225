"""A player's best scores, from stored summaries: no game is replayed."""

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import seats, tables
from wardroom.tables.model.shapes import BestScore


def bests_of(engine: sa.Engine, player: str, game: str) -> dict[str, BestScore]:
    """For each tally, the best score in a finished, ranked game, and the table that first reached it."""
    query = (
        sa.select(tables.c.id, tables.c.later_bots, seats.c.name, seats.c.summary)
        .join_from(seats, tables)
        .where(seats.c.player_id == player, tables.c.game == game, tables.c.over, tables.c.ranked)
    )
    bests: dict[str, BestScore] = {}
    with transaction(engine) as connection:
        for row in connection.execute(query.order_by(tables.c.updated)):
            if row.name in row.later_bots:  # what a bot scored is not the player's
                continue
            for tally, score in row.summary["tallies"].items():
                if tally not in bests or score > bests[tally]["score"]:
                    bests[tally] = {"score": score, "table": row.id}
    return bests
