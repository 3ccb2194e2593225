"""All that a request needs to know of a table besides its entries, in one query."""

import sqlalchemy as sa

from wardroom.tables.db.schema import entries, player_tokens, players, seats, tables
from wardroom.tables.model import tokens
from wardroom.tables.model.errors import NotFound, UnknownToken
from wardroom.tables.model.presence import Presence

_ID, _HASH = sa.bindparam("table_id", type_=sa.Text), sa.bindparam("token_hash", type_=sa.Text)
_QUERY = (
    sa.select(
        sa.select(sa.func.max(entries.c.sequence)).where(entries.c.table_id == _ID).scalar_subquery(),
        sa.select(player_tokens.c.player_id).where(player_tokens.c.token_hash == _HASH).scalar_subquery(),
        sa.select(tables.c.chat).where(tables.c.id == _ID).scalar_subquery(),
        sa.select(tables.c.ranked).where(tables.c.id == _ID).scalar_subquery(),
        seats.c.name,
        seats.c.token_hash,
        seats.c.player_id,
        seats.c.seen,
        players.c.name,
        players.c.bot,
    )
    .select_from(seats.outerjoin(players))
    .where(seats.c.table_id == _ID)
    .order_by(seats.c.position)
)


def read(connection: sa.Connection, table_id: str, token: str | None) -> Presence:
    token_hash = tokens.hashed(token) if token else ""
    found = connection.execute(_QUERY, {"table_id": table_id, "token_hash": token_hash}).all()
    if not found:
        raise NotFound(f"There is no table {table_id}.")
    last, player, chat, ranked, *_ = found[0]
    presence = Presence(
        length=last + 1, player=player, held={}, names={}, programs=set(), seen={}, chat=chat, ranked=ranked
    )
    for *_, seat, seat_hash, owner, seen, name, is_bot in found:
        presence.names[seat], presence.seen[seat] = name, seen
        if is_bot:
            presence.programs.add(seat)
        if seat_hash == token_hash or (player and owner == player):
            presence.held[seat] = owner
    if token and not (player or presence.held):  # a player may watch, but a mistyped token must not pass
        raise UnknownToken("That token is not known here.")
    return presence
