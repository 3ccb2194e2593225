"""Writes a finished game into the hall."""

import hashlib
import logging
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from wardroom import games
from wardroom.core import journal, referee
from wardroom.core.game import Game
from wardroom.core.orders import RESIGN
from wardroom.core.programme import ALL_AROUND, Sailed
from wardroom.core.state import Drawn
from wardroom.tables.db import removed_names
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import seats, tables
from wardroom.tables.hall.first_writer import unless_beaten
from wardroom.tables.hall.schema import hall_games, hall_scores, hall_seats
from wardroom.tables.model import outcome, ranking, utc
from wardroom.tables.model.errors import TableError
from wardroom.tables.model.history import Entry
from wardroom.tables.model.table import Table
from wardroom.tables.store import Store

logger = logging.getLogger(__name__)


def on_change(connection: sa.Connection, _entry: Entry, table: Table) -> None:
    """For `Store.on_change`: a ranked game enters the hall in the transaction that ends it."""
    if not (table.game.over and ranking.is_ranked(table)):
        return
    table_id, now, midnight = table.terms.id, utc.now(), table.terms.sealed_until
    if connection.scalar(sa.select(sa.exists().where(hall_games.c.id == table_id))):
        return
    if midnight and now >= midnight:  # its storms are public by now
        connection.execute(tables.update().where(tables.c.id == table_id).values(ranked=False))
    else:
        _enter(connection, table, now)


def catch_up(engine: sa.Engine) -> Iterator[None]:
    """Enters the ranked games that ended before there was a hall, one at each step."""
    missing = sa.select(tables.c.id, tables.c.updated).where(
        tables.c.over, tables.c.ranked, ~sa.exists().where(hall_games.c.id == tables.c.id)
    )
    with transaction(engine) as connection:
        found = connection.execute(missing.order_by(tables.c.updated)).all()
    store = Store(engine, cached=0)
    for table_id, finished in found:
        try:
            table = store.get(table_id)
            with unless_beaten(engine) as connection:
                _enter(connection, table, finished)
        except TableError as error:
            logger.error("Table %s is left out of the hall until the next start. %s", table_id, error)
        yield


def write(
    connection: sa.Connection,
    game_id: str,
    game: Game,
    origin: Mapping[str, Any],
    owners: Mapping[str, str | None],
    exits: outcome.Exits,
) -> None:
    """`origin` has the columns that the game cannot tell. What a bot scored for a player sets no record."""
    programme, view = games.definition(game.name).programme, game.view()
    points, sailed = programme.points(view), programme.sailed(view)
    facts = {"id": game_id, "game": game.name, "rules": game.rules, "mode": mode_of(game), "points": points}
    marks = {"fingerprint": fingerprint(game), "checksum": 1 + int(game_id[:7], 16)}
    connection.execute(hall_games.insert(), {**facts, **marks, **origin})
    places = outcome.decide(game, exits).places
    for position, seat in enumerate(game.seats):
        key, score = {"game_id": game_id, "position": position}, game.scores[seat]
        ship = sailed.get(seat, Sailed())
        who = {
            "seat": seat,
            "player_id": owners.get(seat),
            "ship": ship.id,
            "ship_name": ship.name,
        }
        connection.execute(hall_seats.insert(), {**key, **who, "score": score, "place": places[seat]})
        if seat in exits.stand_ins:
            continue
        won = [point["event"] for point in points if point["seat"] == seat]
        tallies = {ALL_AROUND: score} | {event: won.count(event) for event in won}
        connection.execute(
            hall_scores.insert(),
            [{**key, "event": event, "score": tally} for event, tally in tallies.items()],
        )
    for seat in game.seats:
        if removed_names.includes(connection, seat):
            hide_seat_name(connection, game_id, seat)


def hide_seat_name(connection: sa.Connection, game_id: str, seat: str) -> None:
    """The hall then calls the seat by its number. Its record cannot, since the name goes into the dice."""
    this_seat, this_game = (
        (hall_seats.c.game_id == game_id) & (hall_seats.c.seat == seat),
        hall_games.c.id == game_id,
    )
    hidden = f"Seat {connection.execute(sa.select(hall_seats.c.position).where(this_seat)).scalar_one() + 1}"
    points = connection.execute(sa.select(hall_games.c.points).where(this_game)).scalar_one()
    renamed = [{**point, "seat": hidden} if point["seat"] == seat else point for point in points]
    connection.execute(hall_seats.update().where(this_seat), {"seat": hidden})
    connection.execute(hall_games.update().where(this_game), {"points": renamed})


def mode_of(game: Game) -> str:
    return "solitaire" if len(game.seats) == 1 else "contact"


def fingerprint(game: Game) -> str:
    """Of the set-up, orders and dice. It is blind to the seed, remarks, plans and the way a record is typed."""
    happened = sorted(
        f"{line.turn}.{line.impulse} {line.unit} {line.outcome if isinstance(line, Drawn) else line.order}"
        for line in referee.journal_of(game)
        if isinstance(line, Drawn) or (line.question and not line.is_default) or line.order == RESIGN
    )
    return hashlib.sha256("\n".join([journal.heading(game), *happened]).encode()).hexdigest()


def _enter(connection: sa.Connection, table: Table, finished: datetime) -> None:
    table_id = table.terms.id
    seated = connection.execute(
        sa.select(seats.c.name, seats.c.player_id).where(seats.c.table_id == table_id)
    )
    source = "daily" if table.terms.sealed_until else "ranked"
    origin = {"table_id": table_id, "source": source, "finished": finished}
    write(
        connection,
        table_id,
        table.game,
        origin,
        {row.name: row.player_id for row in seated},
        outcome.exits_from(table),
    )
