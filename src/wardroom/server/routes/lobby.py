"""Filling an online table's seats before the deal."""

from collections.abc import Callable

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from wardroom.core.shapes import AnyMenu
from wardroom.server.context import AskedExtent, Extent, Services, Site, Visit, Visitor, visit_to
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer, ViewAnswer
from wardroom.tables.db import seat_keys
from wardroom.tables.model import choices, lobby, tokens
from wardroom.tables.model.errors import Conflict, Forbidden, UnknownToken
from wardroom.tables.model.table import Change, Table

router = APIRouter(prefix="/api/tables/{table_id}", tags=["page"])


@router.post("/join")
async def join(site: Site, visit: Visitor, body: models.Join, extent: AskedExtent) -> ViewAnswer:
    """Binds a seat to the caller's player, and makes it ready. Of several who try at once, the rest get 409 or 403."""
    return await _take_seat(site, visit, extent, body, body.contribution)


@router.post("/sit")
async def sit(site: Site, visit: Visitor, body: models.Sit, extent: AskedExtent) -> ViewAnswer:
    """Like `join`, but the seat is not ready yet, so that its player can choose."""
    return await _take_seat(site, visit, extent, body, None)


async def _take_seat(
    site: Services, visit: Visit, extent: Extent, way: models.Sit, contribution: str | None
) -> ViewAnswer:
    player, table_id, seat = _player(visit), visit.table.terms.id, way.seat
    await run_in_threadpool(site.players.require_name, player)
    if way.invitation is not None and not lobby.invites_all(visit.table, way.invitation):
        seat = await run_in_threadpool(seat_keys.invited_to, site.engine, table_id, way.invitation)
        if seat is None:
            again = await run_in_threadpool(visit_to, site, visit.token, table_id)
            if again.presence.held:  # the same request again, or a player who opens the link once more
                return again.view(again.table, extent)
            raise Forbidden(
                "That invitation has been used or replaced, or is not for this table. Ask its sender for a new one."
            )
    invited = way.invitation is not None
    return await change(
        site, visit, extent, lambda table: lobby.join(table, player, seat, contribution, invited=invited)
    )


@router.get("/menu")
def menu(visit: Visitor) -> Answer[AnyMenu]:
    """What each player may choose from, until the start. It tells nothing of anyone's choice."""
    return Answer(choices.menu(visit.table))


@router.post("/ready")
async def ready(site: Site, visit: Visitor, body: models.Ready, extent: AskedExtent) -> ViewAnswer:
    """Adds the caller's randomness, once, and any choice. The game starts when every person is ready."""
    held, choice, contribution = visit.presence.held, body.choice, body.contribution
    if choice is not None:
        seat = visit.sole_seat()
        return await change(
            site, visit, extent, lambda table: lobby.choose(table, seat, held[seat], choice, contribution)
        )
    if not visit.my_seats:
        visit.held()
    return await change(site, visit, extent, lambda table: lobby.ready(table, held, contribution))


@router.post("/invitations")
def invite(site: Site, visit: Visitor, body: models.Invite) -> Answer[answers.Invitation]:
    """A new invitation to one empty seat, or to them all, which ends the old one."""
    player, table_id = _player(visit), visit.table.terms.id
    lobby.require_maker(visit.table, player)
    if body.seat is None:
        invitation = tokens.issue()
        site.store.change(table_id, lambda table: lobby.invite_all(table, player, invitation))
        return Answer({"invitation": invitation})
    if body.seat not in lobby.vacancies(visit.table):
        raise Conflict("An invitation is for an empty seat of a game that has not started.")
    return Answer({"invitation": seat_keys.replace_invitation(site.engine, table_id, body.seat)})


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
