"""The three routes that scripts may rely on."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from wardroom import games
from wardroom.server.context import (
    AskedExtent,
    AskedSeat,
    Extent,
    Services,
    Site,
    Token,
    Visit,
    Watching,
    visit_to,
)
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer, ViewAnswer
from wardroom.tables.model import seeds, tokens
from wardroom.tables.model.table import Table
from wardroom.tables.model.terms import Online

router = APIRouter(prefix="/api/tables", tags=["stable"])


@router.post("")
async def make_table(site: Site, token: Token, body: models.NewTable) -> Answer[answers.MadeTable]:
    """Starts a game. With a player's token, that player owns the seats that no bot plays.

    With `online`, the player owns only those marked `me`, and the game starts once everybody is ready.
    """
    if body.online:
        return await run_in_threadpool(_gather, site, token, body, body.online)
    owner = await run_in_threadpool(site.players.owner, token)
    options = body.model_extra or {}
    table, seats = await run_in_threadpool(
        site.store.create,
        body.game,
        options,
        seed=body.seed,
        practice=body.practice,
        bots=body.bots,
        owner=owner,
    )
    site.bots.notice(table)
    return await run_in_threadpool(_made, {"id": table.terms.id, "seats": seats}, table, body)


def _gather(
    site: Services, token: str | None, body: models.NewTable, wanted: models.OnlineTerms
) -> Answer[answers.MadeTable]:
    online = Online(site.players.identify(token), **wanted.model_dump())
    invitation = tokens.issue()
    table, seats, invitations = site.store.gather(
        body.game,
        body.model_extra or {},
        online,
        seed=body.seed,
        practice=body.practice,
        bots=body.bots,
        named=site.players.name_of(online.maker) is not None,
        invitation=invitation,
    )
    made: answers.MadeTable = {
        "id": table.terms.id,
        "seats": seats,
        "invitations": invitations,
        "invitation": invitation,
        "seed_hash": seeds.promise(table.terms.seed),
    }
    return _made(made, table, body)


def _made(made: answers.MadeTable, table: Table, body: models.NewTable) -> Answer[answers.MadeTable]:
    if warnings := games.warnings_about(table.game, body.model_extra or {}):
        made["warnings"] = warnings
    return Answer(made)


@router.get("/{table_id}")
def view_table(
    site: Site,
    token: Token,
    table_id: str,
    extent: AskedExtent,
    seat: AskedSeat = None,
    watch: Watching = False,
) -> ViewAnswer:
    """The view of the token's seat, or with no token a spectator's."""
    # As a dependency, the visit would cost a second trip to a thread.
    visit = visit_to(site, token, table_id, seat, watch=watch)
    return visit.view(visit.table, extent)


@router.post("/{table_id}/orders")
async def give_order(
    site: Site,
    token: Token,
    table_id: str,
    body: models.Order,
    extent: AskedExtent,
    seat: AskedSeat = None,
    watch: Watching = False,
) -> ViewAnswer:
    """Answers once the order is stored. The same request again changes nothing and succeeds.

    Another order for a past decision gets 409, and an illegal one 422.
    """
    find = partial(visit_to, site, token, table_id, seat, watch=watch)
    return await decide(site, find, extent, site.store.order, body.decision, body.order, body.contribution)


async def decide(
    site: Services, find: Callable[[], Visit], extent: Extent, change: Callable[..., Table], *details: object
) -> ViewAnswer:
    """Stores a seat's order or undo, tells the table's streams and bots, and answers with the new view."""

    def store() -> tuple[Visit, Table]:  # one trip to a thread, since each is a good part of an order's time
        visit = find()
        return visit, change(visit.table.terms.id, visit.seated(), *details, known=visit.table)

    visit, table = await run_in_threadpool(store)
    site.tell(visit.table, table)
    if table.history.length > visit.table.history.length:
        site.coach.moved(table.terms.id, visit.seated())
    return visit.view(table, extent)
