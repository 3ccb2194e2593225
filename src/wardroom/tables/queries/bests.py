"""A player's best scores, from stored summaries: no game is replayed."""

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import seats, tables
from wardroom.tables.model.shapes import BestScore


def bests_of(engine: sa.Engine, player: str, game: str, rules: int | None = None) -> dict[str, BestScore]:
    """For each tally, the best score in a finished, ranked game, and the table that first reached it.

    Only games under one version of the rules are compared: by default, the newest in which the player has any.
    """
    query = (
        sa.select(tables.c.id, tables.c.rules, tables.c.later_bots, seats.c.name, seats.c.summary)
        .join_from(seats, tables)
        .where(seats.c.player_id == player, tables.c.game == game, tables.c.over, tables.c.ranked)
    )
    with transaction(engine) as connection:
        found = connection.execute(query.order_by(tables.c.updated)).all()
    own = [row for row in found if row.name not in row.later_bots]  # what a bot scored is not the player's
    rules = rules or max((row.rules for row in own), default=None)
    bests: dict[str, BestScore] = {}
    for row in own:
        if row.rules == rules:
            for tally, score in row.summary["tallies"].items():
                if tally not in bests or score > bests[tally]["score"]:
                    bests[tally] = {"score": score, "table": row.id}
    return bests
