"""Which entrants are to be told of a new round, a near deadline or the result, and whose turn it is to tell them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.meets.schema import meet_notices
from wardroom.tables.model import utc
from wardroom.tables.notices import addresses
from wardroom.tables.notices.waits import CLAIM, pause_after

News = Literal["round", "deadline", "result"]

WARNING = timedelta(days=1)

_notices = meet_notices.c


@dataclass(frozen=True, slots=True)
class Notice:
    """One that this worker has claimed."""

    meet_id: str
    player: str
    news: News
    since: datetime  # when it was first due
    tries: int
    address: addresses.Address | None


def schedule(
    connection: sa.Connection, meet_id: str, players: Sequence[str], news: News, at: datetime
) -> None:
    """It takes the place of any such news that these players have not been sent."""
    same = _notices.meet_id == meet_id, _notices.news == news, _notices.player_id == sa.bindparam("player")
    fresh = {"meet_id": meet_id, "news": news, "since": at, "due": at, "tries": 0}
    if players:  # one by one, since the oldest SQLite takes fewer parameters than a meet takes entrants
        connection.execute(meet_notices.delete().where(*same), [{"player": player} for player in players])
        connection.execute(meet_notices.insert(), [{**fresh, "player_id": player} for player in players])


def warn_of_deadline(
    connection: sa.Connection, meet_id: str, players: Sequence[str], deadline: datetime, now: datetime
) -> None:
    """A day before, or half way there if it is less than two days off."""
    schedule(connection, meet_id, players, "deadline", deadline - min(WARNING, (deadline - now) / 2))


def claim(engine: sa.Engine) -> Notice | None:
    """The notice that has been due longest. No other worker gets it until the claim runs out."""
    while True:
        now = utc.now()
        first = meet_notices.select().where(_notices.due <= now).order_by(_notices.due).limit(1)
        with transaction(engine) as connection:
            if (row := connection.execute(first).first()) is None:
                return None
            address = addresses.read(connection, row.player_id)
            notice = Notice(
                row.meet_id, row.player_id, row.news, utc.aware(row.since), row.tries + 1, address
            )
            untaken = _update(notice).where(_notices.tries == row.tries)
            if connection.execute(untaken.values(due=now + CLAIM, tries=notice.tries)).rowcount:
                return notice


def settle(engine: sa.Engine, notice: Notice) -> None:
    """Nothing more is sent for this one."""
    with transaction(engine) as connection:
        connection.execute(_update(notice).values(due=None))


def retry(engine: sa.Engine, notice: Notice) -> None:
    with transaction(engine) as connection:
        connection.execute(_update(notice).values(due=utc.now() + pause_after(notice.tries)))


def _update(notice: Notice) -> sa.Update:
    """It finds no row once newer news has taken this one's place."""
    return meet_notices.update().where(
        _notices.meet_id == notice.meet_id,
        _notices.player_id == notice.player,
        _notices.news == notice.news,
        _notices.since == notice.since,
    )
