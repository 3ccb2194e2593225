"""The hall's pages, from stored results alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import players
from wardroom.tables.hall.schema import hall_games, hall_scores, hall_seats
from wardroom.tables.hall.shapes import HallBest, HallBoard, HallEntry, HallGame, HallSeat, Mode, Source
from wardroom.tables.model import utc

EXPORT_BATCH = 200

_games, _seats, _scores = hall_games.c, hall_seats.c, hall_scores.c
SCORED = hall_games.join(hall_seats).join(
    hall_scores, (_scores.game_id == _seats.game_id) & (_scores.position == _seats.position)
)
# A tie goes to whoever got there first.
BEST_FIRST = _scores.score.desc(), _games.finished, _games.id, _seats.place, _seats.position


@dataclass(frozen=True, slots=True)
class Wing:
    """Games that may be compared with one another."""

    game: str
    source: Source
    mode: Mode
    rules: int

    def holds(self) -> sa.ColumnElement[bool]:
        return _in_any_version(self.game, self.source, self.mode) & (_games.rules == self.rules)


def versions_entered(engine: sa.Engine, game: str, source: Source, mode: Mode) -> list[int]:
    """The versions of the rules under which there are such games, newest first."""
    query = sa.select(_games.rules).where(_in_any_version(game, source, mode)).distinct()
    with transaction(engine) as connection:
        return sorted(connection.scalars(query), reverse=True)


def _in_any_version(game: str, source: Source, mode: Mode) -> sa.ColumnElement[bool]:
    return sa.and_(is_open(game), _games.source == source, _games.mode == mode)


def board(
    engine: sa.Engine, wing: Wing, event: str, ship: str | None, viewer: str | None, offset: int, limit: int
) -> HallBoard:
    """One page of an event's scores, best first."""
    query = sa.select(_games.id, _seats.position, _scores.score).select_from(SCORED)
    query = query.where(wing.holds(), _scores.event == event, _seats.ship == ship if ship else sa.true())
    with transaction(engine) as connection:
        rows = connection.execute(query.order_by(*BEST_FIRST).offset(offset).limit(limit + 1)).all()
        found = described(connection, [row.id for row in rows[:limit]], viewer)
    entries: list[HallEntry] = [
        {"rank": rank, "score": plain(row.score), "position": row.position, **found[row.id]}
        for rank, row in enumerate(rows[:limit], offset + 1)
        if row.id in found
    ]
    return {"entries": entries, "more": len(rows) > limit}


def bests(engine: sa.Engine, wing: Wing) -> list[HallBest]:
    """Each ship's best in each event, best first."""
    standing = sa.func.row_number().over(partition_by=(_scores.event, _seats.ship), order_by=BEST_FIRST)
    shown = _scores.event, _scores.score, _seats.ship, _seats.ship_name, _games.id, _games.finished
    ranked = (
        sa.select(*shown, _seats.seat, _seats.place, _seats.player_id, standing.label("standing"))
        .select_from(SCORED)
        .where(wing.holds())
        .subquery()
    )
    query = (
        sa.select(ranked, players.c.name)
        .outerjoin(players, players.c.id == ranked.c.player_id)
        .where(ranked.c.standing == 1)
        .order_by(
            ranked.c.score.desc(),
            ranked.c.finished,
            ranked.c.id,
            ranked.c.place,
            ranked.c.seat,
            ranked.c.event,
        )
    )
    with transaction(engine) as connection:
        rows = connection.execute(query).all()
    return [
        {
            "score": plain(row.score),
            "event": row.event,
            "ship": row.ship,
            "ship_name": row.ship_name,
            "id": row.id,
            "seat": row.seat,
            "name": row.name,
        }
        for row in rows
    ]


def every_game(engine: sa.Engine, game: str) -> Iterator[list[HallGame]]:
    """In batches, oldest first. No connection is held between them."""
    first = sa.select(_games.finished, _games.id).where(is_open(game)).order_by(_games.finished, _games.id)
    query = first
    while True:
        with transaction(engine) as connection:
            keys = connection.execute(query.limit(EXPORT_BATCH)).all()
            found = described(connection, [key.id for key in keys], None)
        yield [found[key.id] for key in keys if key.id in found]
        if len(keys) < EXPORT_BATCH:
            return
        query = first.where(sa.tuple_(_games.finished, _games.id) > tuple(keys[-1]))


def plain(score: float) -> float:
    return int(score) if score == int(score) else score


def is_open(game: str) -> sa.ColumnElement[bool]:
    """Today's tries are left out, since their points by turn would tell of the storms."""
    now = utc.now()
    midnight = datetime.combine(now.date(), time(), now.tzinfo)
    return (_games.game == game) & ((_games.source != "daily") | (_games.finished < midnight))


def described(connection: sa.Connection, ids: Sequence[str], viewer: str | None) -> dict[str, HallGame]:
    uploaders = players.alias()
    query = (
        sa.select(_games.source, _games.mode, _games.finished, _games.points, hall_seats, players.c.name)
        .add_columns(_games.game, _games.rules, uploaders.c.name.label("entered_by"))
        .join_from(hall_games, hall_seats)
        .outerjoin(players, players.c.id == _seats.player_id)
        .outerjoin(uploaders, uploaders.c.id == _games.uploader_id)
        .where(_games.id.in_(ids))
        .order_by(_seats.position)
    )
    found: dict[str, HallGame] = {}
    for row in connection.execute(query):
        game: HallGame = {
            "id": row.game_id,
            "game": row.game,
            "finished": utc.iso(row.finished),
            "source": row.source,
            "mode": row.mode,
            "rules": row.rules,
            "entered_by": row.entered_by,
            "points": row.points,
            "seats": [],
        }
        seat: HallSeat = {
            "seat": row.seat,
            "name": row.name,
            "player": row.player_id,
            "ship": row.ship,
            "ship_name": row.ship_name,
            "place": row.place,
            "score": plain(row.score),
        }
        if viewer and row.player_id == viewer:
            seat["mine"] = True
        found.setdefault(row.game_id, game)["seats"].append(seat)
    return found
