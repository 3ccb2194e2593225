"""What may be told of a day. Until it ends, that is totals alone: a point's event or turn may tell of snow."""

from typing import Any

import sqlalchemy as sa

from wardroom.core.words import counted
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import players
from wardroom.tables.hall.days import Day, ship_names
from wardroom.tables.hall.schema import daily_days, daily_tries, hall_games, hall_seats
from wardroom.tables.hall.shapes import DailyStanding, DailyTry, DayListing, DaysPage, DayView
from wardroom.tables.model import seeds, utc

_tries, _score = daily_tries.c, hall_seats.c.score
_FINISHED = daily_tries.join(hall_seats, hall_seats.c.game_id == _tries.table_id)


def of_day(engine: sa.Engine, day: Day, viewer: str | None, offset: int, limit: int) -> DayView:
    over, this_day = day.over, _tries.day == day.day
    place = sa.func.rank().over(order_by=_score.desc()).label("place")
    placed = (
        sa.select(_tries.player_id, _tries.table_id, _score, place, hall_games.c.finished, players.c.name)
        .select_from(_FINISHED.join(hall_games).join(players, players.c.id == _tries.player_id))
        .where(this_day)
        .subquery()
    )
    page = sa.select(placed).order_by(placed.c.place, placed.c.finished, placed.c.table_id)
    own = (
        sa.select(_tries.table_id, placed.c.score, placed.c.place)
        .outerjoin(placed, placed.c.player_id == _tries.player_id)
        .where(this_day, _tries.player_id == viewer)
    )
    totals = sa.select(sa.func.count(), sa.func.max(_score)).select_from(_FINISHED).where(this_day)
    with transaction(engine) as connection:
        rows = connection.execute(page.offset(offset).limit(limit + 1)).all()
        mine = connection.execute(own).first()
        count, best = connection.execute(totals).one()
    return {
        **_listing(day.day, day.ship, day.rules, day.par, count, best),
        "today": not over,
        "seconds_left": max(0, int((day.ends - utc.now()).total_seconds())),
        "storm_seed_hash": seeds.promise(day.storm_seed),
        "storm_seed": str(day.storm_seed) if over else None,
        "mine": _try(day, *mine) if mine else None,
        "standings": [_standing(row, viewer, over=over) for row in rows[:limit]],
        "more": len(rows) > limit,
    }


def all_days(engine: sa.Engine, offset: int, limit: int) -> DaysPage:
    """Newest first."""
    days = daily_days.c
    totals = (
        sa.select(total).select_from(_FINISHED).where(_tries.day == days.day).scalar_subquery()
        for total in (sa.func.count(), sa.func.max(_score))
    )
    query = sa.select(days.day, days.ship, days.rules, days.par, *totals).order_by(days.day.desc())
    with transaction(engine) as connection:
        rows = connection.execute(query.offset(offset).limit(limit + 1)).all()
    return {"days": [_listing(*row) for row in rows[:limit]], "more": len(rows) > limit}


def share_text(day: Day, score: int) -> str:
    """A square for each point up to par, then a star for each above it or an empty square for each short."""
    par = score if day.par is None else day.par
    squares = "■" * min(score, par) + "★" * (score - par) + "□" * (par - score)
    result = counted(score, "point") + ("" if day.par is None else f", par {day.par}")
    return f"Wardroom daily {day.day}\n{ship_names()[day.ship]}: {result}\n{squares}".rstrip()


def _listing(day: str, ship: str, rules: int, par: int | None, count: int, best: float | None) -> DayListing:
    return {
        "day": day,
        "ship": ship,
        "ship_name": ship_names()[ship],
        "rules": rules,
        "par": par,
        "players": count,
        "best": None if best is None else int(best),
    }


def _standing(row: sa.Row[*tuple[Any, ...]], viewer: str | None, *, over: bool) -> DailyStanding:
    standing: DailyStanding = {
        "rank": row.place,
        "name": row.name,
        "mine": row.player_id == viewer,
        "score": int(row.score),
    }
    if over:
        standing["table"] = row.table_id
    return standing


def _try(day: Day, table_id: str | None, score: float | None, place: int | None) -> DailyTry:
    if score is None:
        return {"table": table_id, "score": None, "rank": None, "share": None}
    return {"table": table_id, "score": int(score), "rank": place, "share": share_text(day, int(score))}
