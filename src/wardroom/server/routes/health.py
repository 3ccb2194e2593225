"""For a proxy or a monitor."""

import sqlalchemy as sa
from fastapi import APIRouter

from wardroom.server.http.context import Site
from wardroom.server.http.responses import Json
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import tables

router = APIRouter(prefix="/api", tags=["stable"])


@router.get("/health")
def health(site: Site) -> Json:
    """200 if the server can read its database, and else 503."""
    with transaction(site.engine) as connection:
        connection.execute(sa.select(tables.c.id).limit(1)).all()
    return Json({"status": "ok"})
