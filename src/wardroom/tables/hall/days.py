"""The daily challenge: each day's ship and storms, its one try for each player, and the coach's game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

import wardroom
from wardroom import games
from wardroom.core.game import Game
from wardroom.tables.db.engine import transaction
from wardroom.tables.hall.first_writer import unless_beaten
from wardroom.tables.hall.schema import daily_days, daily_tries
from wardroom.tables.model import seeds, utc
from wardroom.tables.model.errors import Forbidden, NotFound
from wardroom.tables.model.table import Table
from wardroom.tables.store import Store

GAME = next(name for name in games.NAMES if games.definition(name).programme.daily_ships)
COACH_PATIENCE = timedelta(minutes=15)  # after which a worker that claimed the coach's game is taken for dead

_days, _tries = daily_days.c, daily_tries.c


@cache
def ship_names() -> Mapping[str, str]:
    """By id, in the order in which the ships take their turns."""
    ships = games.definition(GAME).programme.daily_ships
    assert ships is not None, "GAME was chosen for having them"
    return ships()


class _Taken(Exception):
    """Another request has made this player's try."""


@dataclass(frozen=True, slots=True)
class Day:
    day: str
    ship: str
    rules: int  # their version, which every game of the day has
    par: int | None
    storm_seed: int = field(repr=False)
    coach_seed: int = field(repr=False)

    @property
    def ends(self) -> datetime:
        return datetime.combine(date.fromisoformat(self.day) + timedelta(days=1), time(), UTC)

    @property
    def over(self) -> bool:
        return utc.now() >= self.ends

    def require_over(self) -> None:
        if not self.over:
            raise Forbidden("That stays closed until the day ends, at midnight UTC.")

    def coach_opening(self) -> Game:
        return wardroom.new(
            GAME, self.coach_seed, rules=self.rules, ships=[f"Coach {self.ship}"], storm_seed=self.storm_seed
        )


class Days:
    def __init__(self, engine: sa.Engine, store: Store) -> None:
        self._engine = engine
        self._store = store

    def get(self, wanted: date | None = None) -> Day:
        """Today's is drawn when it is first asked for. A day on which nobody asked has no challenge."""
        today = utc.now().date()
        wanted = wanted or today
        if not (day := self._stored(wanted)) and wanted == today:
            rota = list(ship_names())
            ship = rota[today.toordinal() % len(rota)]
            drawn = {"storm_seed": str(seeds.draw()), "coach_seed": str(seeds.draw())}
            rules = games.definition(GAME).newest_rules
            with unless_beaten(self._engine) as connection:
                connection.execute(
                    daily_days.insert(), {"day": str(today), "ship": ship, "rules": rules, **drawn}
                )
            day = self._stored(today)
        if day is None:
            raise NotFound(f"This server has had no challenge on {wanted}.")
        return day

    def try_of(self, day: Day, player: str) -> str:
        """The table of the player's one try, which is made if need be."""

        def claim(connection: sa.Connection, table_id: str) -> None:
            try:
                connection.execute(
                    daily_tries.insert().values(day=day.day, player_id=player, table_id=table_id)
                )
            except IntegrityError:
                raise _Taken from None

        if not self._tried(day, player) and not day.over:
            with suppress(_Taken):
                self._store.create(
                    GAME,
                    {"ships": [day.ship], "rules": day.rules},
                    owner=player,
                    storm_seed=day.storm_seed,
                    sealed_until=day.ends,
                    also=lambda connection, _, table: claim(connection, table.terms.id),
                )
        if not (tried := self._tried(day, player)):
            raise Forbidden(f"The challenge of {day.day} is over. It can still be practised.")
        if tried[0] is None:
            raise Forbidden("You have had your try, and the operator has removed it.")
        return tried[0]

    def practise(self, day: Day, player: str | None) -> tuple[str, dict[str, str]]:
        """A practice table with a past day's ship and storms: its id, and its seat's token."""
        day.require_over()
        options = {"ships": [day.ship], "rules": day.rules, "storm_seed": day.storm_seed}
        table, tokens = self._store.create(GAME, options, practice=True, owner=player)
        return table.terms.id, tokens

    def claim_coach(self, day: Day) -> bool:
        """Whether it falls to the caller to play the coach's game."""
        now = utc.now()
        free = _days.coach_claimed.is_(None) | (_days.coach_claimed < now - COACH_PATIENCE)
        with transaction(self._engine) as connection:
            return connection.execute(_without_par(day).where(free).values(coach_claimed=now)).rowcount > 0

    def release_coach(self, day: Day) -> None:
        with transaction(self._engine) as connection:
            connection.execute(_without_par(day).values(coach_claimed=None))

    def set_par(self, day: Day, played: Game) -> None:
        """The first game stored stands."""
        (score,) = played.scores.values()
        with transaction(self._engine) as connection:
            connection.execute(_without_par(day).values(par=int(score), coach_record=played.record()))

    def coach_record(self, day: Day) -> str:
        day.require_over()
        with transaction(self._engine) as connection:
            record: str | None = connection.scalar(sa.select(_days.coach_record).where(_days.day == day.day))
        if record is None:
            raise NotFound("The coach has not finished that day's game yet.")
        return record

    def _stored(self, wanted: date) -> Day | None:
        query = sa.select(_days.day, _days.ship, _days.rules, _days.par, _days.storm_seed, _days.coach_seed)
        with transaction(self._engine) as connection:
            row = connection.execute(query.where(_days.day == str(wanted))).first()
        if row is None:
            return None
        return Day(**{**row._asdict(), "storm_seed": int(row.storm_seed), "coach_seed": int(row.coach_seed)})

    def _tried(self, day: Day, player: str) -> list[str | None]:
        query = sa.select(_tries.table_id).where(_tries.day == day.day, _tries.player_id == player)
        with transaction(self._engine) as connection:
            return list(connection.scalars(query))


def shown(table: Table, *, in_time: bool) -> dict[str, Any]:
    """What the view of a try adds, or says otherwise. `in_time` is whether it ended before its day did."""
    if table.terms.meet or not (ends := table.terms.sealed_until):
        return {}
    day = str((ends.astimezone(UTC) - timedelta(days=1)).date())
    return {"daily": day, "sealed": table.sealed, "ranked": table.sealed or in_time}


def _without_par(day: Day) -> sa.Update:
    return daily_days.update().where(_days.day == day.day, _days.par.is_(None))
