"""Finds the tables at which something falls due with no request: a clock's end, or a bot whose worker has gone."""

from collections.abc import Collection

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.rows import BOT_LEASE_SECONDS
from wardroom.tables.db.schema import meets, tables
from wardroom.tables.db.uptime import Uptime
from wardroom.tables.model import utc


def out_of_time(engine: sa.Engine, uptime: Uptime) -> list[str]:
    """Also keeps the uptime running. With no online game in play and no heat waiting to start, it writes nothing."""
    soonest = sa.select(sa.func.min(tables.c.deadline), sa.exists().where(meets.c.ready_by.is_not(None)))
    with transaction(engine) as connection:
        first, has_waiting_heat = connection.execute(soonest).one()
    if first is not None or has_waiting_heat:
        uptime.beat()
    if first is None or first > (now := uptime.now()):
        return []
    with transaction(engine) as connection:
        return list(connection.scalars(sa.select(tables.c.id).where(tables.c.deadline <= now)))


def claim_bots(engine: sa.Engine, playing: Collection[str]) -> list[str]:
    """Renews the claims on the tables that this worker is `playing`, and takes any that another has let lapse."""
    now, claimed = utc.now().timestamp(), []
    ending = sa.select(tables.c.id, tables.c.bots_claimed).where(
        tables.c.bots_claimed < now + BOT_LEASE_SECONDS / 2
    )
    with transaction(engine) as connection:
        found = connection.execute(ending).all()
    for table_id, until in found:
        if table_id in playing or until < now:
            claim = tables.update().where(tables.c.id == table_id, tables.c.bots_claimed == until)
            with transaction(engine) as connection:
                won = connection.execute(claim, {"bots_claimed": now + BOT_LEASE_SECONDS}).rowcount
            if won and table_id not in playing:
                claimed.append(table_id)
    return claimed
