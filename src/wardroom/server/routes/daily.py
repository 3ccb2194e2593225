"""The daily challenge."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request
from starlette.concurrency import run_in_threadpool

from wardroom.server.context import Site, Token
from wardroom.server.http import answers
from wardroom.server.http.responses import Answer, StreamedAnswer
from wardroom.server.routes.hall import Limit, Offset, Viewer
from wardroom.server.routes.records import Page, written_replay
from wardroom.tables.hall import standings
from wardroom.tables.hall.days import Day
from wardroom.tables.hall.shapes import (
    DaysPage,
    DayView,
)
from wardroom.tables.model.errors import NotFound

router = APIRouter(prefix="/api/daily", tags=["page"])


def _day(
    site: Site, day: Annotated[str, Path(max_length=10, description="`today`, or YYYY-MM-DD in UTC.")]
) -> Day:
    try:
        wanted = None if day == "today" else date.fromisoformat(day)
    except ValueError:
        raise NotFound("There is no such day. Write `today`, or a date such as 2026-01-31.") from None
    return site.hall.days.get(wanted)


TheDay = Annotated[Day, Depends(_day)]


@router.get("")
def list_days(site: Site, offset: Offset = 0, limit: Limit = 25) -> Answer[DaysPage]:
    """The days that have had a challenge, newest first."""
    return Answer(standings.all_days(site.engine, offset, limit))


@router.get("/{day}")
async def show_day(
    site: Site, viewer: Viewer, chosen: TheDay, offset: Offset = 0, limit: Limit = 25
) -> Answer[DayView]:
    """The day's ship, par and standings, and the caller's try. Par is null until the coach has played."""
    site.hall.want_par(chosen)
    return Answer(await run_in_threadpool(standings.of_day, site.engine, chosen, viewer, offset, limit))


@router.post("/{day}/try")
async def take_try(site: Site, token: Token, chosen: TheDay) -> Answer[answers.TableId]:
    """The id of the player's one ranked table for the day. Asking again gives the same one."""
    player = await run_in_threadpool(site.players.identify, token)
    table_id = await run_in_threadpool(site.hall.days.try_of, chosen, player)
    site.hall.want_par(chosen)
    return Answer({"id": table_id})


@router.post("/{day}/practice")
def practise_day(site: Site, viewer: Viewer, chosen: TheDay) -> Answer[answers.MadeTable]:
    """A practice table with the ship and storms of a day that is over."""
    table_id, seats = site.hall.days.practise(chosen, viewer)
    return Answer({"id": table_id, "seats": seats})


@router.get("/{day}/coach-game")
async def replay_par(
    site: Site, request: Request, chosen: TheDay, page: Page = None
) -> StreamedAnswer[answers.AnyReplay]:
    """The replay of the game that set par, once the day is over."""
    site.hall.want_par(chosen)
    record = await run_in_threadpool(site.hall.days.coach_record, chosen)
    return StreamedAnswer(await written_replay(site, request, record, page))
