"""Meets: making one, entering it, following it and running it."""

from collections.abc import Callable
from re import fullmatch
from typing import Annotated

from fastapi import APIRouter, Depends, Path
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from wardroom.core.shapes import AnyMenu
from wardroom.server.context import Services, Site, Token
from wardroom.server.http import answers, meet_models
from wardroom.server.http.responses import Answer
from wardroom.server.limits import MAX_NUMBER
from wardroom.server.routes.hall import Limit, Offset, Viewer
from wardroom.tables.meets import lists
from wardroom.tables.meets.model import exports, formats, view
from wardroom.tables.meets.model.shapes import MadeMeet, MeetList, MeetView
from wardroom.tables.model import utc
from wardroom.tables.model.errors import NotFound
from wardroom.tables.store import ID_PATTERN

router = APIRouter(prefix="/api/meets")

GAMES_SHOWN = 25


class Csv(Response):
    media_type = "text/csv"


async def _meet_id(meet_id: str) -> str:
    if not fullmatch(ID_PATTERN, meet_id):
        raise NotFound("There is no such meet: an id is 16 hexadecimal digits.")
    return meet_id


def _player(site: Site, token: Token) -> str:
    return site.players.identify(token)


MeetId = Annotated[str, Depends(_meet_id)]
Player = Annotated[str, Depends(_player)]
Number = Annotated[int, Path(ge=1, le=MAX_NUMBER, description="As given in the meet's view.")]


@router.post("", tags=["stable"])
def make_meet(site: Site, player: Player, body: meet_models.NewMeet) -> Answer[MadeMeet]:
    """The caller organises it, and need not play. A solitaire meet with no `opens` is open at once."""
    meet = site.meets.make(player, body.name, body.format(), opens=body.opens, deadline=body.deadline)
    return Answer({"id": meet.id, "invitation": meet.invitation})


@router.get("", tags=["page"])
def list_meets(site: Site, player: Player) -> Answer[MeetList]:
    """Those that the caller has organised or entered, the open ones first."""
    return Answer({"meets": lists.meets_of(site.engine, player)})


@router.get("/{meet_id}", tags=["stable"])
async def view_meet(
    site: Site, viewer: Viewer, meet_id: MeetId, offset: Offset = 0, limit: Limit = GAMES_SHOWN
) -> Answer[MeetView]:
    """Anyone with its id may look. `offset` and `limit` choose among its games."""
    return await site.heavy.answer(lambda: _view(site, meet_id, viewer, slice(offset, offset + limit)))


@router.get("/{meet_id}/standings.csv", response_class=Csv, tags=["page"])
async def export_meet(site: Site, meet_id: MeetId) -> Csv:
    """The standings that the meet's view has."""
    headers = {"Content-Disposition": "attachment"}  # with no file name, so that the page can give the meet's
    return Csv(await site.heavy.run(lambda: exports.standings_csv(site.meets.get(meet_id))), headers=headers)


@router.get("/{meet_id}/menu", tags=["page"])
def meet_menu(site: Site, meet_id: MeetId) -> Answer[AnyMenu]:
    """What an entrant may choose to play with."""
    return Answer(formats.menu(site.meets.get(meet_id).format))


@router.post("/{meet_id}/join", tags=["stable"])
async def enter_meet(
    site: Site, player: Player, meet_id: MeetId, body: meet_models.MeetEntry
) -> Answer[MeetView]:
    """Enters the caller, who must have a name. A repeat changes nothing."""

    def enter() -> None:
        site.players.require_name(player)
        if body.choice:
            formats.check_choice(site.meets.get(meet_id).format, body.choice)
        site.meets.enter(meet_id, player, body.invitation, is_bot=site.players.is_bot(player))

    return await _changed(site, meet_id, player, enter)


@router.post("/{meet_id}/attempts", tags=["stable"])
def make_attempt(
    site: Site, player: Player, meet_id: MeetId, body: meet_models.Attempt
) -> Answer[answers.TableId]:
    """A table, to be played with the player's token. 409 when no attempt is left, or the meet is closed."""
    return Answer({"id": site.meets.attempt(meet_id, player, body.ship, body.number)})


@router.post("/{meet_id}/withdraw", tags=["page"])
async def withdraw_from_meet(site: Site, player: Player, meet_id: MeetId) -> Answer[MeetView]:
    """Forfeits any heat in play. Results so far stand, and the caller may enter again."""
    return await _changed(site, meet_id, player, lambda: site.meets.withdraw(meet_id, player))


@router.post("/{meet_id}/close", tags=["stable"])
async def close_meet(site: Site, player: Player, meet_id: MeetId) -> Answer[MeetView]:
    """For the organiser. It gives the medals, and games that are not finished do not count."""
    return await _changed(site, meet_id, player, lambda: site.meets.close(meet_id, player))


@router.post("/{meet_id}/start", tags=["page"])
async def start_meet(site: Site, player: Player, meet_id: MeetId) -> Answer[MeetView]:
    """For the organiser: opens the attempts, or draws the first round, now."""
    return await _changed(site, meet_id, player, lambda: site.meets.start(meet_id, player))


@router.post("/{meet_id}/deadline", tags=["page"])
async def move_deadline(
    site: Site, player: Player, meet_id: MeetId, body: meet_models.Deadline
) -> Answer[MeetView]:
    """For the organiser. With null, the meet has none."""
    return await _changed(
        site, meet_id, player, lambda: site.meets.move_deadline(meet_id, player, body.deadline)
    )


@router.post("/{meet_id}/entrants/{number}/remove", tags=["page"])
async def remove_entrant(site: Site, player: Player, meet_id: MeetId, number: Number) -> Answer[MeetView]:
    """For the organiser. The entrant leaves the standings, forfeits any heat in play, and cannot come back."""
    return await _changed(site, meet_id, player, lambda: site.meets.remove(meet_id, player, number))


@router.post("/{meet_id}/games/{number}/void", tags=["page"])
async def void_game(site: Site, player: Player, meet_id: MeetId, number: Number) -> Answer[MeetView]:
    """For the organiser. The game counts for nobody, and is not played again."""
    return await _changed(site, meet_id, player, lambda: site.meets.void(meet_id, player, number))


async def _changed(site: Services, meet_id: str, player: str, change: Callable[[], None]) -> Answer[MeetView]:
    """Stores the change, has the marshal do at once what follows from it, and answers with the view."""
    await run_in_threadpool(change)
    await site.timers.look_at_meet(meet_id)
    return Answer(await run_in_threadpool(_view, site, meet_id, player, slice(GAMES_SHOWN)))


def _view(site: Services, meet_id: str, player: str | None, games: slice) -> MeetView:
    return view.shown_to(site.meets.get(meet_id), player, utc.now(), site.store.uptime.now(), games)
