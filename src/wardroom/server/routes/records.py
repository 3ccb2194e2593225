"""Records to download, and replays of them."""

from fastapi import APIRouter, Request
from starlette.responses import PlainTextResponse

from wardroom.server.context import Site, Visitor
from wardroom.server.models import FILE_BODY
from wardroom.server.replays import replay_of
from wardroom.server.responses import Json

router = APIRouter(tags=["page"])

UPLOAD_PATH = "/api/replays"


@router.get("/api/tables/{table_id}/record", response_class=PlainTextResponse)
def download_record(visit: Visitor) -> PlainTextResponse:
    """The whole record once the game is over. Until then, a seat's own, with no seed or rival's secret."""
    table = visit.table
    attachment = f'attachment; filename="{table.game.name}-{table.terms.id}.game"'
    return PlainTextResponse(table.record_for(visit.seat), headers={"Content-Disposition": attachment})


@router.get("/api/tables/{table_id}/replay")
async def replay_table(site: Site, visit: Visitor) -> Json:
    """Every state of a finished game, with its log."""
    return await site.heavy.answer(lambda: replay_of(visit.table.record_for(None)))


@router.post(UPLOAD_PATH, openapi_extra=FILE_BODY)
async def replay_file(site: Site, request: Request) -> Json:
    """Every state of an uploaded record, with its log. Nothing is stored."""
    record = await request.body()
    return await site.heavy.answer(lambda: replay_of(record))
