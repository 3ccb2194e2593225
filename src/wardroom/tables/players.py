"""Players, and which seats a token may act for."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

import sqlalchemy as sa

from wardroom.tables import tokens
from wardroom.tables.database import transaction
from wardroom.tables.errors import UnknownToken
from wardroom.tables.schema import player_tokens, players, seats

LOCAL_PLAYER = "local"


class Players:
    def __init__(self, engine: sa.Engine, *, local: bool) -> None:
        """With `local`, everyone who can reach the server is one and the same player."""
        self._engine = engine
        self._shared = LOCAL_PLAYER if local else None

    def issue_token(self) -> str:
        token, player = tokens.issue(), self._shared or secrets.token_hex(8)
        with transaction(self._engine) as connection:
            if not self._shared:
                connection.execute(players.insert(), {"id": player})
            connection.execute(
                player_tokens.insert(),
                {"token_hash": tokens.hashed(token), "player_id": player, "created": datetime.now(UTC)},
            )
        return token

    def identify(self, token: str | None) -> str:
        """The player whose token this is."""
        if token is None:
            raise UnknownToken("Send a player token as 'Authorization: Bearer TOKEN'.")
        with transaction(self._engine) as connection:
            player: str | None = connection.scalar(_player_with(token))
        if player is None:
            raise UnknownToken("That token is not known here.")
        return player

    def owner(self, token: str | None) -> str | None:
        """Who owns the seats of a table made with this token, or with none."""
        return self._shared if token is None else self.identify(token)

    def owner_behind(self, token: str | None) -> str | None:
        """The same for a token that has been checked, and may be a seat's: then it is that seat's owner."""
        if token is None:
            return self._shared
        of_seat = sa.select(seats.c.player_id).where(seats.c.token_hash == tokens.hashed(token))
        with transaction(self._engine) as connection:
            player: str | None = connection.scalar(_player_with(token)) or connection.scalar(of_seat)
        return player

    def seats_held(self, table_id: str, token: str) -> Sequence[str]:
        """The seats that a token may act for, in the order of play."""
        by_seat = seats.c.token_hash == tokens.hashed(token)
        by_player = seats.c.player_id == _player_with(token).scalar_subquery()
        query = sa.select(seats.c.name).where(seats.c.table_id == table_id, by_seat | by_player)
        with transaction(self._engine) as connection:
            held = connection.scalars(query.order_by(seats.c.position)).all()
        if not held:
            self.identify(token)  # another player may watch, but a mistyped token should not pass unnoticed
        return held


def _player_with(token: str) -> sa.Select[str]:
    return sa.select(player_tokens.c.player_id).where(player_tokens.c.token_hash == tokens.hashed(token))
