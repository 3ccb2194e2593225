"""A table's chat."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.concurrency import run_in_threadpool

from wardroom.server.context import Site, Visitor
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer
from wardroom.server.limits import MAX_NUMBER
from wardroom.tables import chat
from wardroom.tables.model import ranking

router = APIRouter(prefix="/api/tables/{table_id}/chat", tags=["page"])

After = Annotated[int, Query(ge=0, le=MAX_NUMBER, description="The last message number not wanted.")]


@router.get("")
def read_chat(site: Site, visit: Visitor, after: After = 0) -> Answer[answers.Chat]:
    """Oldest first. Spectators may read, until the hall of records makes an unlisted table's id public."""
    table, online = visit.table, visit.table.terms.online
    if (
        table.game.over
        and ranking.is_ranked(table)
        and not (visit.presence.held or (online and online.listed))
    ):
        return Answer({"messages": []})
    return Answer({"messages": chat.messages_of(site.engine, visit.table.terms.id, after)})


@router.post("")
async def say(site: Site, visit: Visitor, body: models.Message, after: After = 0) -> Answer[answers.Chat]:
    """Only a seat may write."""
    table_id, seat = visit.table.terms.id, visit.held()
    await run_in_threadpool(
        chat.say, site.engine, table_id, seat, visit.presence.held[seat], body.text, body.key
    )
    site.streams.changed(table_id)
    return await run_in_threadpool(read_chat, site, visit, after)
