"""The time that players' clocks run on. It stands still while no worker is alive to take their orders.

Workers beat in the database, and the time since the last beat counts up to GRACE_SECONDS and no further.
"""

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import uptime
from wardroom.tables.model import utc

BEAT_SECONDS = 1.5
GRACE_SECONDS = 5.0


class Uptime:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._last = 0.0, 0.0

    def now(self) -> float:
        """In seconds. Within the grace of a known beat, no later one can change the answer, so none is read."""
        now, (beat, seconds) = utc.now().timestamp(), self._last
        if not 0 <= now - beat <= GRACE_SECONDS:
            beat, seconds = self._read()
        return seconds + _counted(now - beat)

    def beat(self) -> None:
        """Of several workers that try at once, one succeeds."""
        beat, seconds = self._read()
        now = utc.now().timestamp()
        if not -GRACE_SECONDS < now - beat < BEAT_SECONDS:  # the computer's clock may have been set back
            later = {"beat": now, "seconds": seconds + _counted(now - beat)}
            with transaction(self._engine) as connection:
                connection.execute(uptime.update().where(uptime.c.beat == beat), later)

    def _read(self) -> tuple[float, float]:
        with transaction(self._engine) as connection:
            beat, seconds = connection.execute(sa.select(uptime.c.beat, uptime.c.seconds)).one()
        self._last = beat, seconds
        return beat, seconds


def _counted(gap: float) -> float:
    return min(max(gap, 0.0), GRACE_SECONDS)
