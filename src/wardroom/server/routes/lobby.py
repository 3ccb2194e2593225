"""Filling an online table's seats before the deal."""

from collections.abc import Callable

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from wardroom.server.context import AskedExtent, Extent, Services, Site, Visit, Visitor, visit_to
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer, ViewAnswer
from wardroom.tables.db import seat_keys
from wardroom.tables.model import lobby
from wardroom.tables.model.errors import Conflict, Forbidden, UnknownToken
from wardroom.tables.model.table import Change, Table

router = APIRouter(prefix="/api/tables/{table_id}", tags=["page"])


@router.post("/join")
async def join(site: Site, visit: Visitor, body: models.Join, extent: AskedExtent) -> ViewAnswer:
    """Binds a seat to the caller's player. Of several who try at once, one gets it and the rest 409 or 403."""
    player, table_id, seat = _player(visit), visit.table.terms.id, body.seat
    await run_in_threadpool(site.players.require_name, player)
    if body.invitation is not None:
        seat = await run_in_threadpool(seat_keys.invited_to, site.engine, table_id, body.invitation)
        if seat is None:
            again = await run_in_threadpool(visit_to, site, visit.token, table_id)
            if again.presence.held:  # the same request again, or a player who opens the link once more
                return again.view(again.table, extent)
            raise Forbidden(
                "That invitation has been used or replaced, or is not for this table. Ask its sender for a new one."
            )
    invited = body.invitation is not None
    return await change(
        site,
        visit,
        extent,
        lambda table: lobby.join(table, player, seat, body.contribution, invited=invited),
    )


@router.post("/ready")
async def ready(site: Site, visit: Visitor, body: models.Ready, extent: AskedExtent) -> ViewAnswer:
    """Adds the caller's randomness, once. The game starts when every person has."""
    if not visit.my_seats:
        visit.held()
    return await change(
        site, visit, extent, lambda table: lobby.ready(table, visit.presence.held, body.contribution)
    )


@router.post("/invitations")
def invite(site: Site, visit: Visitor, body: models.SeatName) -> Answer[answers.Invitation]:
    """A new invitation to an empty seat, which ends its old one."""
    lobby.require_maker(visit.table, _player(visit))
    if body.seat not in lobby.vacancies(visit.table):
        raise Conflict("An invitation is for an empty seat of a game that has not started.")
    return Answer({"invitation": seat_keys.replace_invitation(site.engine, visit.table.terms.id, body.seat)})


@router.post("/bots")
async def give_to_bot(site: Site, visit: Visitor, body: models.BotSeat, extent: AskedExtent) -> ViewAnswer:
    """Gives a seat that is not ready to a bot. The game is then not ranked."""
    player = _player(visit)
    return await change(
        site, visit, extent, lambda table: lobby.give_to_bot(table, player, body.seat, body.bot)
    )


@router.post("/cancel")
async def cancel(site: Site, visit: Visitor, extent: AskedExtent) -> ViewAnswer:
    """Calls off a game that has not started."""
    player = _player(visit)
    return await change(site, visit, extent, lambda table: lobby.cancel(table, player))


async def change(
    site: Services, visit: Visit, extent: Extent, step: Callable[[Table], Change | None]
) -> ViewAnswer:
    """Stores the step, and answers with a view for which the token is checked again: seats may have changed hands."""
    table_id = visit.table.terms.id
    site.tell(visit.table, await run_in_threadpool(site.store.change, table_id, step, known=visit.table))
    return await run_in_threadpool(view_again, site, visit, extent)


def view_again(site: Services, visit: Visit, extent: Extent) -> ViewAnswer:
    table_id = visit.table.terms.id
    try:
        again = visit_to(site, visit.token, table_id, visit.asked_for, watch=visit.watching)
    except (UnknownToken, Forbidden):  # the caller has just given up the seat
        again = visit_to(site, None, table_id)
    return again.view(again.table, extent)


def _player(visit: Visit) -> str:
    if visit.presence.player is None:
        raise UnknownToken("Send a player token as 'Authorization: Bearer TOKEN'.")
    return visit.presence.player
