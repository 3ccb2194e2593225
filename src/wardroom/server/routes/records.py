"""Records to download, and replays of them."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field
from starlette.responses import PlainTextResponse

from wardroom.decoding import decode
from wardroom.server.context import AskedSeat, Services, Site, Token, Visitor, Watching, visit_to
from wardroom.server.http import answers
from wardroom.server.http.models import FILE_BODY, Strict, Text, Word
from wardroom.server.http.responses import Answer, StreamedAnswer
from wardroom.server.limits import MAX_NUMBER, SHORT_RECORD_CHARS
from wardroom.server.replays.making import Wanted
from wardroom.server.replays.packing import Told, as_json
from wardroom.server.routes import rinks
from wardroom.tables.model import game_view, outcome, outcome_words
from wardroom.tables.model.errors import Damaged

router = APIRouter(tags=["page"])

UPLOAD_PATH = "/api/replays"

FirstTurn = Annotated[int, Query(ge=0, le=MAX_NUMBER, description="The first turn whose frames are wanted.")]
Page = Annotated[
    int | None,
    Query(ge=0, le=MAX_NUMBER, description="One page of the replay, from 0, with `changes` for `frames`."),
]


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
async def replay_table(
    site: Site, request: Request, visit: Visitor, turn: FirstTurn = 0, page: Page = None
) -> StreamedAnswer[answers.AnyReplay]:
    """Every public state of a game so far. Until the end, the view and the log are the caller's own."""
    table, names = visit.table, visit.presence.names
    table.require_started()
    table.require_unsealed()
    seat, as_changes = None if table.game.over else visit.seat, page is not None

    def wanted() -> Wanted:
        told = outcome_words.for_replay(table.game, outcome.exits_from(table), seat, names)
        return Wanted(
            record=table.game.record(),
            as_changes=as_changes,
            first_turn=turn,
            told=Told.of({**told, "hinted": list(table.history.hinted)}),
        )

    key = table.terms.id, table.history.length, seat, tuple(names.items()), turn, as_changes
    return StreamedAnswer((await site.replays.of(key, wanted, request)).written(page))


@router.post(UPLOAD_PATH, openapi_extra=FILE_BODY)
async def replay_file(site: Site, request: Request, page: Page = None) -> StreamedAnswer[answers.OpenedFile]:
    """Every state of an uploaded record, with its log; or for a rink file, its text as `rink`. Nothing is stored."""
    file = await request.body()
    text, rink = await site.heavy.run(lambda: _opened(file))
    if rink is None:
        return StreamedAnswer(await written_replay(site, request, text, page))
    if rink.is_record:
        return StreamedAnswer(await written_replay(site, request, text, page, rink=rink.text))
    return StreamedAnswer([as_json({"rink": rink.text})])


class Continuation(Strict):
    record: Text = Field(description="The text of an unfinished game.", examples=["game: squadrons\n\n2\n"])
    bots: dict[Word, Word] = Field(default_factory=dict, max_length=16, description="Bots' names, by seat.")


@router.post("/api/continuations")
async def carry_on(site: Site, token: Token, body: Continuation) -> Answer[answers.MadeTable]:
    """An unranked table that stands where an unfinished record stops, with dice of its own from there on."""
    table, seats = await site.heavy.run(
        lambda: site.store.carry_on(body.record, body.bots, site.players.owner(token))
    )
    site.bots.notice(table)
    return Answer({"id": table.terms.id, "seats": seats})


async def written_replay(
    site: Services, request: Request, record: str, page: int | None, **more: object
) -> Iterator[bytes]:
    replay = await site.replays.of_record(record, as_changes=page is not None, request=request)
    return replay.written(page, **more)


def _opened(file: bytes) -> tuple[str, rinks.OpenedRink | None]:
    text = decode(file).text
    return text, rinks.opened(text) if len(text) <= SHORT_RECORD_CHARS else None  # no rink is so long
