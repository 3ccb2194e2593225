"""Records of games played elsewhere. They are replayed once, and listed apart."""

from datetime import timedelta

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from wardroom import games
from wardroom.core import referee, replay
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.record import read_record
from wardroom.decoding import decode
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import players
from wardroom.tables.hall import entering
from wardroom.tables.hall.schema import hall_games
from wardroom.tables.hall.shapes import Upload
from wardroom.tables.model import outcome_words, utc
from wardroom.tables.model.errors import NotFound

MAX_UPLOAD_BYTES = 500_000
UPLOADS_A_DAY = 20  # for each player, in any 24 hours


class AlreadyEntered(Exception):
    """Its text is one plain sentence."""

    def __init__(self) -> None:
        super().__init__("That game is in the hall already.")


class TooManyUploads(Exception):
    """Its text is one plain sentence."""


def enter(engine: sa.Engine, record: bytes, player: str) -> Upload:
    """Where the game now stands."""
    text = decode(record).text
    game = _replayed(text)
    exits = outcome_words.exits_in(game, text)
    if exits.called_off:
        raise WardroomError("The hall lists only games with a result. This one was called off.")
    heading, gap, moments = game.record().partition("\n\n")
    kept = heading + "".join(f"\nleft: {line}" for line in outcome_words.record_lines(exits)) + gap + moments
    fingerprint, now = entering.fingerprint(game), utc.now()
    game_id = fingerprint[:16]  # so the key settles a race between two uploads of one game
    with transaction(engine) as connection:
        # Changes nothing, but makes one player's uploads take turns, so that each is counted.
        connection.execute(players.update().where(players.c.id == player).values(name=players.c.name))
        if connection.scalar(sa.select(sa.exists().where(hall_games.c.fingerprint == fingerprint))):
            raise AlreadyEntered
        recent = hall_games.c.uploader_id == player, hall_games.c.finished > now - timedelta(days=1)
        if connection.execute(sa.select(sa.func.count()).where(*recent)).scalar_one() >= UPLOADS_A_DAY:
            raise TooManyUploads(f"You have entered {UPLOADS_A_DAY} records in 24 hours, which is the limit.")
        origin = {"source": "uploaded", "uploader_id": player, "record": kept, "finished": now}
        owners = dict.fromkeys(game.seats, player) if len(game.seats) == 1 else {}
        try:
            entering.write(connection, game_id, game, origin, owners, exits)
        except IntegrityError:
            raise AlreadyEntered from None
    return {"id": game_id, "game": game.name, "mode": entering.mode_of(game), "rules": game.rules}


def record_of(engine: sa.Engine, game_id: str) -> str:
    with transaction(engine) as connection:
        record: str | None = connection.scalar(
            sa.select(hall_games.c.record).where(hall_games.c.id == game_id)
        )
    if record is None:
        raise NotFound(f"There is no uploaded record {game_id}.")
    return record


def remove(connection: sa.Connection, game_id: str) -> bool:
    """Whether there was such an upload."""
    found = hall_games.c.id == game_id, hall_games.c.source == "uploaded"
    return connection.execute(hall_games.delete().where(*found)).rowcount > 0


def _replayed(record: str) -> Game:
    if not replay.is_standard(read_record(record), games.definition):  # before a long game is played
        raise WardroomError(
            "The hall lists only games with the standard rules. This record changes an option, "
            "chooses snow, storms or cards, or has ships that are not standard."
        )
    game = games.load(record)
    if not game.over:
        moment = referee.written_moment(game)
        raise WardroomError(f"The hall lists only finished games. This record stops at {moment}.")
    return game
