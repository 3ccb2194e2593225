"""One player's meets and medals."""

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import meets
from wardroom.tables.meets.model.shapes import MedalWon, MeetListing
from wardroom.tables.meets.schema import meet_entrants, meet_medals
from wardroom.tables.model import utc

MAX_ROWS = 200


def meets_of(engine: sa.Engine, player: str) -> list[MeetListing]:
    """Those that the player has organised or entered: the open ones, then the closed, each newest first."""
    entrants = meet_entrants.c
    entered = sa.select(entrants.meet_id).where(entrants.player_id == player, entrants.state != "removed")
    field = sa.select(sa.func.count()).where(entrants.meet_id == meets.c.id, entrants.state != "removed")
    query = (
        sa.select(meets, field.scalar_subquery().label("entrants"))
        .where((meets.c.organiser_id == player) | meets.c.id.in_(entered))
        .order_by(meets.c.closed.is_not(None), meets.c.created.desc())
        .limit(MAX_ROWS)
    )
    with transaction(engine) as connection:
        found = connection.execute(query).all()
    return [
        {
            "id": row.id,
            "name": row.name,
            "game": row.format["game"],
            "kind": row.format["kind"],
            "status": "closed" if row.closed else "open",
            "is_organiser": row.organiser_id == player,
            "entrants": row.entrants,
            "deadline": row.deadline and utc.iso(row.deadline),
            "closed": row.closed and utc.iso(row.closed),
        }
        for row in found
    ]


def medals_of(engine: sa.Engine, player: str) -> list[MedalWon]:
    """Newest first."""
    query = (
        sa.select(meet_medals, meets.c.name, meets.c.format, meets.c.closed)
        .join(meets)
        .where(meet_medals.c.player_id == player)
        .order_by(meets.c.closed.desc(), meets.c.id, meet_medals.c.event)
    )
    with transaction(engine) as connection:
        found = connection.execute(query).all()
    return [
        {
            "meet": row.meet_id,
            "meet_name": row.name,
            "game": row.format["game"],
            "closed": utc.iso(row.closed),
            "event": row.event,
            "event_name": row.event_name,
            "medal": row.medal,
            "score": row.score,
        }
        for row in found
    ]
