"""Players: each is a name and its tokens."""

import secrets

import sqlalchemy as sa

from wardroom.core.errors import WardroomError
from wardroom.tables.db import removed_names
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import player_tokens, players, seats, tables
from wardroom.tables.model import tokens, utc
from wardroom.tables.model.errors import UnknownToken
from wardroom.tables.model.plain_text import MAX_NAME_CHARS, NAME_FIRST, one_line

LOCAL_PLAYER = "local"
BOT_MARK = "BOT "
"""A bot's name is stored with this before it, so that no page, notice or export can show one without the other."""


class Players:
    def __init__(self, engine: sa.Engine, *, local: bool) -> None:
        """With `local`, everyone who can reach the server is one and the same player."""
        self._engine = engine
        self._shared = LOCAL_PLAYER if local else None

    def issue_token(self, name: str | None = None, *, bot: bool = False) -> str:
        """A bot is a player of its own even on a local server, and stays a bot."""
        if bot and name is None:
            raise WardroomError("A bot needs a name, since its name is what marks it.")
        player = self._shared if self._shared and not bot else secrets.token_hex(8)
        with transaction(self._engine) as connection:
            if player != self._shared:
                connection.execute(players.insert(), {"id": player, "bot": bot})
            if name is not None:
                _rename(connection, player, name)
            return _new_token(connection, player)

    def add_token(self, token: str | None) -> str:
        """Another token for the same player. The others still work."""
        player = self.identify(token)
        with transaction(self._engine) as connection:
            _hold(connection, player, token)
            return _new_token(connection, player)

    def end_other_tokens(self, token: str | None) -> None:
        player = self.identify(token)
        with transaction(self._engine) as connection:
            _hold(connection, player, token)
            _end_tokens(connection, player, but_for=token)

    def replace_token(self, token: str | None) -> str:
        """Both at once, so the answer is the only way back in."""
        player = self.identify(token)
        with transaction(self._engine) as connection:
            _hold(connection, player, token)
            new = _new_token(connection, player)
            _end_tokens(connection, player, but_for=new)
        return new

    def knows(self, token: str) -> bool:
        with transaction(self._engine) as connection:
            return connection.scalar(_player_with(token)) is not None

    def exists(self, player: str) -> bool:
        with transaction(self._engine) as connection:
            return connection.scalar(sa.select(players.c.id).where(players.c.id == player)) is not None

    def name_of(self, player: str) -> str | None:
        with transaction(self._engine) as connection:
            name: str | None = connection.scalar(sa.select(players.c.name).where(players.c.id == player))
        return name

    def is_bot(self, player: str) -> bool:
        with transaction(self._engine) as connection:
            return _is_bot(connection, player)

    def require_name(self, player: str) -> None:
        if self.name_of(player) is None:
            raise WardroomError(NAME_FIRST)

    def rename(self, player: str, name: str) -> None:
        with transaction(self._engine) as connection:
            _rename(connection, player, name)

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


def _is_bot(connection: sa.Connection, player: str) -> bool:
    return bool(connection.scalar(sa.select(players.c.bot).where(players.c.id == player)))


def _rename(connection: sa.Connection, player: str, name: str) -> None:
    mark = BOT_MARK if _is_bot(connection, player) else ""
    unmarked = one_line(name.removeprefix(mark), "A name", MAX_NAME_CHARS)
    if not mark and unmarked.startswith(BOT_MARK):  # a person may take the name, but not pass for a bot
        unmarked = BOT_MARK.capitalize() + unmarked.removeprefix(BOT_MARK)
    name = mark + unmarked
    if any(removed_names.includes(connection, spelling) for spelling in {name, unmarked}):
        raise WardroomError("This server's operator has removed that name. Choose another.")
    connection.execute(players.update().where(players.c.id == player), {"name": name})


def _hold(connection: sa.Connection, player: str, token: str | None) -> None:
    """Makes changes to one player's tokens take turns, so that two cannot end each other's."""
    connection.execute(players.update().where(players.c.id == player).values(name=players.c.name))
    if connection.scalar(_player_with(token or "")) is None:
        raise UnknownToken("That token has just been replaced.")


def _end_tokens(connection: sa.Connection, player: str, *, but_for: str | None) -> None:
    """With those of the player's online seats and daily tries, which an ended token could have fetched."""
    others = player_tokens.c.player_id == player, player_tokens.c.token_hash != tokens.hashed(but_for or "")
    connection.execute(player_tokens.delete().where(*others))
    bound = tables.c.online.is_not(None) | tables.c.sealed_until.is_not(None)
    held = sa.select(seats.c.table_id, seats.c.name).join(tables).where(bound, seats.c.player_id == player)
    for table_id, seat in connection.execute(held).all():
        this_seat = seats.update().where(seats.c.table_id == table_id, seats.c.name == seat)
        connection.execute(this_seat, {"token_hash": tokens.hashed(tokens.issue())})


def _new_token(connection: sa.Connection, player: str) -> str:
    token = tokens.issue()
    row = {"token_hash": tokens.hashed(token), "player_id": player, "created": utc.now()}
    connection.execute(player_tokens.insert(), row)
    return token


def _player_with(token: str) -> sa.Select[str]:
    return sa.select(player_tokens.c.player_id).where(player_tokens.c.token_hash == tokens.hashed(token))
