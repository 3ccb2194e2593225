"""Records to download, and replays of them."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import PlainTextResponse

from wardroom import games
from wardroom.core import provenance
from wardroom.core.record import read_record
from wardroom.decoding import decode
from wardroom.server.context import AskedSeat, Site, Token, Visitor, Watching, visit_to
from wardroom.server.http import answers
from wardroom.server.http.models import FILE_BODY
from wardroom.server.http.responses import Answer
from wardroom.server.limits import MAX_NUMBER
from wardroom.server.replays import replay_of, with_frames
from wardroom.server.routes import rinks
from wardroom.tables.model import game_view, outcome, outcome_words
from wardroom.tables.model.errors import Damaged
from wardroom.tables.model.shapes import Replay

router = APIRouter(tags=["page"])

UPLOAD_PATH = "/api/replays"

FirstTurn = Annotated[int, Query(ge=0, le=MAX_NUMBER, description="The first turn whose frames are wanted.")]


@router.get("/api/tables/{table_id}/record", response_class=PlainTextResponse)
def download_record(
    site: Site, token: Token, table_id: str, seat: AskedSeat = None, watch: Watching = False
) -> PlainTextResponse:
    """The whole record once the game is over. Until then, a seat's own, with no seed or rival's secret.

    A damaged table gives its lines as they are stored, with the same left out.
    """
    try:
        visit = visit_to(site, token, table_id, seat, watch=watch)
    except Damaged:
        game, record = site.store.damaged_record(table_id, None if watch else token, seat)
    else:
        visit.table.require_started()
        game, record = visit.table.game.name, game_view.record_for(visit.table, visit.seat)
    return PlainTextResponse(
        record, headers={"Content-Disposition": f'attachment; filename="{game}-{table_id}.game"'}
    )


@router.get("/api/tables/{table_id}/replay")
async def replay_table(site: Site, visit: Visitor, turn: FirstTurn = 0) -> Answer[Replay]:
    """Every public state of a game so far. Until the end, the view and the log are the caller's own."""
    table = visit.table
    table.require_started()
    table.require_unsealed()
    seat = None if table.game.over else visit.seat

    def replay() -> Replay:
        frames = [frame for frame in games.watch(table.game.record())[1] if frame["turn"] >= turn]
        told = outcome_words.for_replay(table.game, outcome.exits_from(table), seat, visit.presence.names)
        return with_frames(told, frames) | {"hinted": list(table.history.hinted)}

    return await site.heavy.answer(replay)


@router.post(UPLOAD_PATH, openapi_extra=FILE_BODY)
async def replay_file(site: Site, request: Request) -> Answer[answers.OpenedFile]:
    """Every state of an uploaded record, with its log; or for a rink file, its text as `rink`. Nothing is stored."""
    record = await request.body()
    return await site.heavy.answer(lambda: _opened(decode(record).text))


def _opened(file: str) -> answers.OpenedFile:
    rink = rinks.opened(file)
    if rink is None:
        replay = replay_of(file)
        replay["hinted"] = provenance.hinted_in(read_record(file).settings)
        return replay
    if rink.is_record:
        with_ships: answers.OpenedRinkWithShips = {**replay_of(file), "rink": rink.text}
        return with_ships
    return {"rink": rink.text}
