"""Keeps a meet in step with its tables."""

import sqlalchemy as sa

from wardroom.tables.db import rows as table_rows
from wardroom.tables.db.schema import meets, tables
from wardroom.tables.meets import rows
from wardroom.tables.meets.model import games
from wardroom.tables.meets.model.meet import GONE
from wardroom.tables.meets.schema import meet_games, meet_seats
from wardroom.tables.model import utc
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.table import Table


def on_change(connection: sa.Connection, entry: Entry, table: Table) -> None:
    """For `Store.on_change`: a result enters its meet in the transaction that ends the game."""
    meet_id = table.terms.meet
    has_ended, has_just_started = table.status in ("over", "cancelled"), "start" in (entry.details or {})
    has_lost_a_player = entry.kind == "order" and entry.seat in table.game.resigned
    if meet_id is None or not (has_ended or has_just_started or has_lost_a_player):
        return
    if not rows.lock(connection, meet_id):
        return
    now = utc.now()
    rows.update(connection, meet_id, due=now)
    in_time = meets.c.closed.is_(None) & (meets.c.deadline.is_(None) | (meets.c.deadline > now))
    counting = sa.select(meet_games.c.number).join(meets).where(in_time, meet_games.c.state == "playing")
    game = connection.scalar(counting.where(meet_games.c.table_id == table.terms.id))
    if game is None:
        return
    if not has_ended:
        rows.set_results(connection, meet_id, game, dict.fromkeys(table.game.resigned, GONE))
        return
    results = games.results(entry, table)
    rows.finish_game(connection, meet_id, game, results)
    timed_out = [seat for seat, cause in table.roster.left.items() if cause == "time"]
    if silent := [seat for seat in timed_out if results[seat].place is None]:
        _withdraw(connection, meet_id, game, silent)


def _withdraw(connection: sa.Connection, meet_id: str, game: int, seats: list[str]) -> None:
    """So that no later round waits for those whose clocks ran out in silence. They may enter again.

    Those who missed the start were withdrawn then, and may have come back since.
    """
    these = meet_seats.c.meet_id == meet_id, meet_seats.c.game == game, meet_seats.c.seat.in_(seats)
    absent = connection.scalars(sa.select(meet_seats.c.entrant).where(*these)).all()
    rows.set_state(connection, meet_id, absent, "withdrawn")


def forget_table(connection: sa.Connection, table_id: str) -> None:
    """Before the operator removes a table: its game is void, unless the meet has closed and given its medals."""
    game = connection.execute(meet_games.select().where(meet_games.c.table_id == table_id)).first()
    if game and rows.lock(connection, game.meet_id) and table_rows.is_meet_open(connection, game.meet_id):
        rows.set_game_state(connection, game.meet_id, game.number, "void")
        rows.update(connection, game.meet_id, due=utc.now())


def remove_meet(connection: sa.Connection, meet_id: str) -> bool:
    """For the operator. Its medals and waiting rooms go with it, and its games stay. False if there is none."""
    waiting = sa.select(tables.c.id).join(meet_games).where(meet_games.c.meet_id == meet_id)
    found = connection.scalars(waiting.where(tables.c.status == "gathering").with_for_update(of=tables)).all()
    table_rows.delete_tables(connection, found)
    return bool(connection.execute(meets.delete().where(meets.c.id == meet_id)).rowcount)
