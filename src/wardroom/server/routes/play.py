"""What the page needs at a table besides orders: undo, previews, typed lines and live updates."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field, JsonValue
from starlette.exceptions import HTTPException

from wardroom import games
from wardroom.core.errors import WardroomError
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.shapes import AnyPreview
from wardroom.server.context import AskedExtent, Site, Visitor
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer, EventStream, ViewAnswer
from wardroom.server.limits import MAX_STREAMS
from wardroom.server.routes.tables import decide
from wardroom.tables.model.errors import NotFound
from wardroom.typed.replies import reply_to

router = APIRouter(prefix="/api/tables/{table_id}", tags=["page"])


@router.post("/undo")
async def undo(site: Site, visit: Visitor, body: models.Decision, extent: AskedExtent) -> ViewAnswer:
    """Takes back the seat's last order, unless it met a roll or reveal. It uses up a decision number."""
    return await decide(site, lambda: visit, extent, site.store.undo, body.decision)


@router.post("/previews/{name}")
async def preview(
    site: Site, visit: Visitor, name: str, arguments: dict[str, JsonValue], decision: int | None = None
) -> Answer[AnyPreview | None]:
    """Works out what an order would do, from the seat's view alone. It changes nothing.

    If it was asked for a `decision` that has since passed, and no longer fits the game, the answer is null.
    So it is if the caller has since left the seat to a bot.
    """
    if decision is not None and visit.presence.held and not visit.my_seats:
        return Answer(None)
    game, seat = visit.table.game, visit.seated()
    view, previews = game.view(seat), games.definition(game.name).previews
    if name not in previews:
        raise NotFound(f"There is no such preview. This game has: {', '.join(previews) or 'none'}.")
    try:
        return await site.previews.answer(lambda: previews[name](view, arguments))
    except WardroomError:
        if decision in (None, visit.table.history.decision(seat)):
            raise
        return Answer(None)


class TypedLine(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    line: models.Text = Field(max_length=MAX_ORDER_CHARS)


@router.post("/typed")
async def typed(site: Site, visit: Visitor, body: TypedLine) -> Answer[answers.TypedReply]:
    """The order that a typed line stands for, or the lines that answer it. It changes nothing."""
    visit.table.require_started()
    reply = await site.previews.run(lambda: reply_to(body.line, visit.table.game, visit.seat))
    return Answer({"order": reply.order, "lines": list(reply.lines), "is_menu": reply.is_menu})


@router.get("/stream", response_class=EventStream)
async def stream(site: Site, visit: Visitor) -> EventStream[Literal["changed"]]:
    """Server-sent events: `data: changed`, once on connecting and then at each change."""
    if len(site.streams) >= MAX_STREAMS:
        raise HTTPException(
            429, f"The limit of {MAX_STREAMS:,} open streams is reached.", {"Retry-After": "5"}
        )
    return EventStream(site.streams.follow(visit.table.terms.id))
