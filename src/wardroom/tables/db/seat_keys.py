"""What a seat's row holds that is no part of the table's history: its token, its invitation, and its last look."""

import sqlalchemy as sa

from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import seats
from wardroom.tables.model import tokens
from wardroom.tables.model.errors import Conflict, Forbidden


def replace_token(engine: sa.Engine, table_id: str, seat: str, owner: str | None) -> str:
    token = tokens.issue()
    if not _set(engine, table_id, seat, owner, token_hash=tokens.hashed(token)):
        raise Forbidden("That seat is not yours.")
    return token


def replace_invitation(engine: sa.Engine, table_id: str, seat: str) -> str:
    invitation = tokens.issue()
    if not _set(engine, table_id, seat, None, invitation_hash=tokens.hashed(invitation)):
        raise Conflict("That seat is taken.")
    return invitation


def invited_to(engine: sa.Engine, table_id: str, invitation: str) -> str | None:
    """The seat that the invitation is good for, if any."""
    this = seats.c.table_id == table_id, seats.c.invitation_hash == tokens.hashed(invitation)
    with transaction(engine) as connection:
        seat: str | None = connection.scalar(sa.select(seats.c.name).where(*this))
    return seat


def note_seen(engine: sa.Engine, table_id: str, seat: str, owner: str | None, log: int) -> None:
    _set(engine, table_id, seat, owner, seen=log)


def _set(engine: sa.Engine, table_id: str, seat: str, owner: str | None, **values: object) -> bool:
    """False if the seat has changed hands since the caller looked."""
    this = seats.c.table_id == table_id, seats.c.name == seat, seats.c.player_id == owner
    with transaction(engine) as connection:
        return bool(connection.execute(seats.update().where(*this), values).rowcount)
