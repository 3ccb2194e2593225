"""For a proxy or a monitor."""

import sqlalchemy as sa
from fastapi import APIRouter

from wardroom.server.context import Site
from wardroom.server.http import answers
from wardroom.server.http.responses import Answer
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import tables

router = APIRouter(prefix="/api", tags=["stable"])


@router.get("/health")
def health(site: Site) -> Answer[answers.Health]:
    """200 if the server can read and write its database, and else 503."""
    with transaction(site.engine) as connection:
        connection.execute(sa.select(tables.c.id).limit(1)).all()
        # It changes no row, but a read-only database refuses it.
        connection.execute(tables.update().where(sa.false()).values(chat=tables.c.chat))
    site.store.uptime.beat()  # a real write, unless one has just been made, which a full disk refuses
    return Answer({"status": "ok"})
