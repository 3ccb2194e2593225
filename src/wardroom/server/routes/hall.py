"""The hall of records: its pages, its exports, and records that players enter."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import StreamingResponse

from wardroom import games
from wardroom.core.programme import ALL_AROUND
from wardroom.server.context import Site, Token
from wardroom.server.http.answers import AnyReplay
from wardroom.server.http.models import FILE_BODY
from wardroom.server.http.responses import Answer, StreamedAnswer
from wardroom.server.routes.home import GameName, Version
from wardroom.server.routes.records import Page, written_replay
from wardroom.tables.hall import boards, exports, programme, uploads
from wardroom.tables.hall.shapes import (
    HallBoard,
    HallExport,
    HallOverview,
    LadderName,
    Mode,
    RatingsPage,
    Source,
    Upload,
)
from wardroom.tables.model.errors import NotFound
from wardroom.tables.store import ID_PATTERN

router = APIRouter(prefix="/api", tags=["page"])

UPLOAD_PATH = "/api/uploads"
MAX_ROWS = 100
MAX_OFFSET = 100_000

Offset = Annotated[int, Query(ge=0, le=MAX_OFFSET, description="How many rows to skip.")]
Limit = Annotated[int, Query(ge=1, le=MAX_ROWS)]
Ladder = Annotated[LadderName, Query(description="Bots that play over HTTP are rated apart from people.")]
Word = Annotated[str, Query(max_length=40, pattern="^[A-Za-z0-9 -]*$")]


class Csv(StreamingResponse):
    media_type = "text/csv"


def _viewer(site: Site, token: Token) -> str | None:
    return site.players.owner(token)


def _wing(
    site: Site, name: GameName, source: Source = "ranked", mode: Mode | None = None, rules: Version = None
) -> boards.Wing:
    game = games.definition(name)
    mode = mode or ("solitaire" if game.programme.usually_alone else "contact")
    rules = rules or max(boards.versions_entered(site.engine, name, source, mode), default=game.newest_rules)
    return boards.Wing(name, source, mode, rules)


Viewer = Annotated[str | None, Depends(_viewer)]
Wing = Annotated[boards.Wing, Depends(_wing)]


@router.get("/hall/{game}")
async def hall_board(
    site: Site,
    viewer: Viewer,
    wing: Wing,
    event: Word = ALL_AROUND,
    ship: Word = "",
    offset: Offset = 0,
    limit: Limit = 25,
) -> Answer[HallBoard]:
    """An event's scores, best first, each with its game's seats and points."""
    events = [held["id"] for held in programme.events(wing.game)]
    if event not in events:
        raise NotFound(f"There is no such event. The hall has: {', '.join(events)}.")
    return await site.heavy.answer(
        lambda: boards.board(site.engine, wing, event, ship, viewer, offset, limit)
    )


@router.get("/hall/{game}/bests")
async def hall_bests(site: Site, wing: Wing) -> Answer[HallOverview]:
    """The events, each ship's best in each, and the scores of 1998 where they compare."""
    old = programme.records_1998(wing.game) if wing.mode == "solitaire" else None

    def overview() -> HallOverview:
        entered = boards.versions_entered(site.engine, wing.game, wing.source, wing.mode)
        return {
            "events": programme.events(wing.game),
            "records_1998": old,
            "bests": boards.bests(site.engine, wing),
            "rules": wing.rules,
            "versions": sorted({games.definition(wing.game).newest_rules, *entered}, reverse=True),
        }

    return await site.heavy.answer(overview)


@router.get("/hall/{game}/ratings")
async def hall_ratings(
    site: Site,
    viewer: Viewer,
    name: GameName,
    offset: Offset = 0,
    limit: Limit = 25,
    ladder: Ladder = "people",
) -> Answer[RatingsPage]:
    """Ratings from ranked games with rivals, best first."""
    return await site.heavy.answer(lambda: site.hall.ratings.page(name, viewer, offset, limit, of=ladder))


@router.get("/hall/{game}/games.csv", response_class=Csv)
async def export_games(site: Site, name: GameName) -> Csv:
    """One row for each seat of each game in the hall."""
    batches = boards.every_game(site.engine, name)
    first = await site.heavy.run(lambda: next(batches))  # a failure can still be a refusal
    return Csv(exports.games_csv(name, chain([first], batches)), headers=_saved_as(f"{name}-games.csv"))


@router.get("/hall/{game}/ratings.csv", response_class=Csv)
async def export_ratings(site: Site, name: GameName, ladder: Ladder = "people") -> Csv:
    """Every rated player."""
    text = await site.heavy.run(
        lambda: exports.ratings_csv(site.hall.ratings.page(name, None, of=ladder)["ratings"])
    )
    return Csv([text], headers=_saved_as(f"{name}-ratings.csv"))


@router.get("/hall/{game}/export.json")
async def export_all(site: Site, name: GameName) -> StreamedAnswer[HallExport]:
    """The scores of 1998, the ratings and every game in the hall."""

    def pieces() -> Iterator[str]:
        ratings = site.hall.ratings.page(name, None)["ratings"]
        return exports.games_json(name, boards.every_game(site.engine, name), ratings)

    headers = _saved_as(f"{name}-hall.json")
    return StreamedAnswer(await site.heavy.run(pieces), headers=headers)


@router.post("/uploads", openapi_extra=FILE_BODY)
async def enter_record(site: Site, token: Token, request: Request) -> Answer[Upload]:
    """Replays a finished game's record, and lists it apart. 409 if that game is in the hall already."""
    player = await run_in_threadpool(site.players.identify, token)
    record = await request.body()
    try:
        return await site.heavy.answer(lambda: uploads.enter(site.engine, record, player))
    except uploads.AlreadyEntered as error:
        raise HTTPException(409, str(error)) from error
    except uploads.TooManyUploads as error:
        raise HTTPException(429, str(error), {"Retry-After": "3600"}) from error


@router.get("/uploads/{upload_id}/replay")
async def replay_upload(
    site: Site, request: Request, upload_id: Annotated[str, Path(pattern=ID_PATTERN)], page: Page = None
) -> StreamedAnswer[AnyReplay]:
    """Every state of an entered record, with its log."""
    record = await run_in_threadpool(uploads.record_of, site.engine, upload_id)
    return StreamedAnswer(await written_replay(site, request, record, page))


def _saved_as(file: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file}"'}
