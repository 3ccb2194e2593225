"""Reads and writes the rows of one meet, inside the caller's transaction.

Every writer calls `lock` first, so that they take turns. One that also writes a table's rows does so before,
or else on tables that it has just made, so that no two can wait for each other.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from wardroom.tables.db.schema import meets, players, tables
from wardroom.tables.meets.model.meet import (
    Entrant,
    EntrantState,
    Format,
    GameState,
    Meet,
    MeetGame,
    Result,
    Seat,
)
from wardroom.tables.meets.schema import meet_entrants, meet_games, meet_seats
from wardroom.tables.model import utc
from wardroom.tables.model.errors import NotFound

NO_SUCH_MEET = "There is no such meet."


def lock(connection: sa.Connection, meet_id: str) -> bool:
    """Holds the meet until the transaction ends. False if there is no such meet."""
    counted = meets.update().where(meets.c.id == meet_id).values(changes=meets.c.changes + 1)
    return bool(connection.execute(counted).rowcount)


def lock_unchanged(connection: sa.Connection, meet: Meet) -> bool:
    """The same, but false if anyone has written to the meet since it was read."""
    unchanged = meets.update().where(meets.c.id == meet.id, meets.c.changes == meet.changes)
    return bool(connection.execute(unchanged.values(changes=meet.changes + 1)).rowcount)


def read(connection: sa.Connection, meet_id: str) -> Meet:
    """Without the lock, later parts may be newer. They are read in an order in which each still fits the last."""
    meet = _read_bare(connection, meet_id)
    games = _read_games(connection, meet_id)
    return replace(meet, games=games, entrants=_read_entrants(connection, meet_id))


def read_for(connection: sa.Connection, meet_id: str, player: str) -> Meet:
    """One player's part, at a cost that does not grow with the meet.

    Its games are their attempts, or their heat of the latest round. Its entrants are they and that heat's others.
    """
    meet, entrants, seats = _read_bare(connection, meet_id), meet_entrants.c, meet_seats.c
    own = connection.scalar(
        sa.select(entrants.number).where(entrants.meet_id == meet_id, entrants.player_id == player)
    )
    if own is None:
        return meet
    if meet.format.kind == "solitaire":
        rounds = list(range(1, meet.format.attempts + 1))
    else:
        rounds = [connection.scalar(sa.select(sa.func.max(seats.round)).where(seats.meet_id == meet_id)) or 0]
    played = sa.select(seats.game).where(
        seats.meet_id == meet_id, seats.round.in_(rounds), seats.entrant == own
    )
    games = _read_games(connection, meet_id, only=connection.scalars(played).all())
    present = [own, *(entrant for game in games for entrant in game.entrants)]
    return replace(meet, games=games, entrants=_read_entrants(connection, meet_id, only=present))


def _read_bare(connection: sa.Connection, meet_id: str) -> Meet:
    """With no entrants or games."""
    named = sa.select(meets, players.c.name.label("organiser_name")).join(players)
    row = connection.execute(named.where(meets.c.id == meet_id)).first()
    if row is None:
        raise NotFound(NO_SUCH_MEET)
    return Meet(
        id=row.id,
        name=row.name,
        organiser=row.organiser_id,
        organiser_name=row.organiser_name,
        format=Format(**row.format),
        seed=int(row.seed),
        invitation=row.invitation,
        opens=row.opens and utc.aware(row.opens),
        deadline=row.deadline and utc.aware(row.deadline),
        closed=row.closed and utc.aware(row.closed),
        ready_by=row.ready_by,
        changes=row.changes,
    )


def _read_entrants(
    connection: sa.Connection, meet_id: str, only: Sequence[int] | None = None
) -> list[Entrant]:
    entrants = meet_entrants.c
    query = (
        sa.select(entrants.number, entrants.player_id, players.c.name, entrants.state)
        .join_from(meet_entrants, players)
        .where(entrants.meet_id == meet_id)
        .order_by(entrants.number)
    )
    if only is not None:
        query = query.where(entrants.number.in_(only))
    return [Entrant(*row) for row in connection.execute(query)]


def _read_games(connection: sa.Connection, meet_id: str, only: Sequence[int] | None = None) -> list[MeetGame]:
    games, seats = meet_games.c, meet_seats.c
    of_games = (
        sa.select(games.number, games.round, games.state, games.is_final, games.table_id)
        .add_columns(tables.c.status, tables.c.awaited, tables.c.damaged_at)
        .outerjoin_from(meet_games, tables)
        .where(games.meet_id == meet_id)
        .order_by(games.number)
    )
    of_seats = sa.select(seats.game, seats.seat, seats.entrant, seats.result).where(seats.meet_id == meet_id)
    if only is not None:
        of_games, of_seats = of_games.where(games.number.in_(only)), of_seats.where(seats.game.in_(only))
    found = connection.execute(of_games).all()
    seated: defaultdict[int, list[Seat]] = defaultdict(list)
    for game, seat, entrant, result in connection.execute(of_seats.order_by(seats.position)):
        seated[game].append(Seat(seat, entrant, result and Result(**result)))
    return [
        MeetGame(
            number=row.number,
            round=row.round,
            seats=seated[row.number],
            state=row.state,
            is_final=row.is_final,
            table=row.table_id,
            table_status=row.status,
            awaited=row.awaited or (),
            damaged_at=row.damaged_at,
        )
        for row in found
    ]


def insert(connection: sa.Connection, meet: Meet, now: datetime) -> None:
    row = {
        "id": meet.id,
        "organiser_id": meet.organiser,
        "name": meet.name,
        "format": asdict(meet.format),
        "seed": str(meet.seed),
        "invitation": meet.invitation,
        "created": now,
        "opens": meet.opens,
        "deadline": meet.deadline,
        "due": now,
        "changes": 0,
    }
    connection.execute(meets.insert(), row)


def update(connection: sa.Connection, meet_id: str, **columns: Any) -> None:
    connection.execute(meets.update().where(meets.c.id == meet_id).values(columns))


def add_entrant(connection: sa.Connection, meet: Meet, player: str) -> None:
    row = {"meet_id": meet.id, "number": len(meet.entrants) + 1, "player_id": player, "state": "entered"}
    connection.execute(meet_entrants.insert(), row)


def set_state(connection: sa.Connection, meet_id: str, entrants: Sequence[int], state: EntrantState) -> None:
    """A removal is never undone."""
    this = meet_entrants.c.meet_id == meet_id, meet_entrants.c.number == sa.bindparam("entrant")
    change = meet_entrants.update().where(*this, meet_entrants.c.state != "removed").values(state=state)
    connection.execute(change, [{"entrant": entrant} for entrant in entrants])


def add_game(connection: sa.Connection, meet_id: str, game: MeetGame) -> None:
    in_round = {"meet_id": meet_id, "round": game.round}
    row = {"number": game.number, "table_id": game.table, "is_final": game.is_final, "state": game.state}
    connection.execute(meet_games.insert(), {**in_round, **row})
    seats = [
        {**in_round, "game": game.number, "position": position, "seat": seat.name, "entrant": seat.entrant}
        for position, seat in enumerate(game.seats)
    ]
    connection.execute(meet_seats.insert(), seats)


def set_game_state(connection: sa.Connection, meet_id: str, game: int, state: GameState) -> None:
    this = meet_games.c.meet_id == meet_id, meet_games.c.number == game
    connection.execute(meet_games.update().where(*this).values(state=state))


def finish_game(connection: sa.Connection, meet_id: str, game: int, results: Mapping[str, Result]) -> None:
    set_game_state(connection, meet_id, game, "finished")
    set_results(connection, meet_id, game, results)


def set_results(connection: sa.Connection, meet_id: str, game: int, results: Mapping[str, Result]) -> None:
    """`results` are by seat."""
    for seat, result in results.items():
        this = meet_seats.c.meet_id == meet_id, meet_seats.c.game == game, meet_seats.c.seat == seat
        connection.execute(meet_seats.update().where(*this).values(result=result._asdict()))
