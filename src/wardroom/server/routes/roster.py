"""What players settle among themselves: leaving, take-backs and rematches."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from wardroom.server.context import AskedExtent, Site, Visitor
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer, ViewAnswer
from wardroom.server.routes.lobby import change
from wardroom.tables.db import seat_keys
from wardroom.tables.model import leaving, lobby, takebacks

router = APIRouter(prefix="/api/tables/{table_id}", tags=["page"])


@router.post("/resign")
async def resign(site: Site, visit: Visitor, extent: AskedExtent) -> ViewAnswer:
    """At any time, whether or not the seat is waited for."""
    seat = visit.sole_seat()
    visit.table.require_started()
    return await change(site, visit, extent, lambda table: leaving.resign(table, seat))


@router.post("/leave")
async def leave(site: Site, visit: Visitor, extent: AskedExtent) -> ViewAnswer:
    """Before the start, gives up the seat. In play, hands it to a bot or resigns, as the table chose."""
    if visit.token and not visit.my_seats:  # the same request again
        return visit.view(visit.table, extent)
    if visit.table.status in ("gathering", "cancelled"):
        seat = visit.held()
        return await change(
            site, visit, extent, lambda table: lobby.vacate(table, seat, visit.presence.held[seat])
        )
    seat = visit.sole_seat()
    return await change(site, visit, extent, lambda table: leaving.leave(table, seat))


@router.post("/claim")
async def claim(site: Site, visit: Visitor, body: models.SeatName, extent: AskedExtent) -> ViewAnswer:
    """Treats a long-silent rival as having left a table with no clock."""
    seat = visit.seated()
    return await change(site, visit, extent, lambda table: leaving.claim(table, seat, body.seat, visit.now))


@router.post("/takeback")
async def ask_takeback(site: Site, visit: Visitor, body: models.Decision, extent: AskedExtent) -> ViewAnswer:
    """Asks the other people to go back to before the seat's last answer. It lapses when play moves on."""
    seat = visit.seated()
    return await change(
        site, visit, extent, lambda table: takebacks.ask(table, seat, body.decision, visit.my_seats)
    )


@router.post("/takeback/answer")
async def answer_takeback(
    site: Site, visit: Visitor, body: models.Consent, extent: AskedExtent
) -> ViewAnswer:
    """Answers for all the caller's seats. One refusal ends the request."""
    visit.seated()
    return await change(
        site,
        visit,
        extent,
        lambda table: takebacks.answer(table, body.number, visit.my_seats, accept=body.accept),
    )


@router.post("/rematch")
async def rematch(site: Site, visit: Visitor) -> Answer[answers.TableId]:
    """The id of a table with the same players and terms, which starts when all are ready."""
    table = await run_in_threadpool(site.store.rematch, visit.table, visit.seated())
    site.tell(visit.table, table)
    assert table.roster.rematch is not None
    return Answer({"id": table.roster.rematch})


@router.post("/seen")
def note_seen(site: Site, visit: Visitor, body: models.Seen) -> Answer[answers.Done]:
    """Notes how far the seat has read its log. Only the seat itself is told."""
    if visit.presence.held and not visit.my_seats:  # the note was on its way when a bot took the seat
        return Answer({})
    seat = visit.seated()
    seat_keys.note_seen(site.engine, visit.table.terms.id, seat, visit.presence.held[seat], body.log)
    return Answer({})
