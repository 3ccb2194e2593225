"""Hints, reviews and what follows from them. Long answers are server-sent events, and stop when closed."""

from functools import partial

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from wardroom.bots.kit import adviser_of
from wardroom.server.coach.thinker import FAILED
from wardroom.server.context import Site, Token, Visit, Visitor
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer, EventStream
from wardroom.server.routes.home import GameName
from wardroom.tables.model.errors import Forbidden
from wardroom.tables.model.making import RETRY

router = APIRouter(prefix="/api", tags=["page"])

WAKES_AHEAD = True  # else the coach starts with its first job


@router.post("/coaches/{game}")
async def wake_coach(site: Site, name: GameName, table: str = "") -> Answer[answers.CoachState]:
    """Starts the game's coach if need be, and says whether it is ready. It tells of a failure at `table` too."""
    thinker = site.coach.thinkers[name]
    if WAKES_AHEAD:
        thinker.start()
    failure = thinker.failure or (FAILED if table in site.bots.coach_failed_at else None)
    return Answer({"ready": thinker.ready, "failure": failure})


@router.post("/tables/{table_id}/hint", response_class=EventStream)
async def hint(site: Site, visit: Visitor, body: models.Decision) -> EventStream[answers.HintEvent]:
    """Marks the table as hinted, then sends better and better advice for the seat's open decision."""
    table_id, seat = visit.table.terms.id, visit.seated()
    adviser_of(visit.table.game.name)  # a game with none is refused before the table is marked
    site.coach.check_room("hint", visit.table, seat)
    table = await run_in_threadpool(site.store.mark_hinted, table_id, seat, body.decision)
    if table.history.news > visit.table.history.news:
        site.streams.changed(table_id)
    return EventStream(site.coach.hint(table, seat))


@router.post("/tables/{table_id}/review", response_class=EventStream)
async def review(site: Site, visit: Visitor) -> EventStream[answers.ReviewEvent]:
    """The coach's review of the seat's play in a finished game."""
    seat = _seat_after_the_end(visit)
    site.coach.check_room("review", visit.table, seat)
    return EventStream(site.coach.review(visit.table, seat))


@router.post("/tables/{table_id}/coach-game", response_class=EventStream)
async def coach_game(
    site: Site, visit: Visitor, changes: bool = False
) -> EventStream[answers.CoachGameEvent]:
    """The replay of the coach's own game in this seat, with the same set-up and seed.

    With `changes`, it has those for `frames`, all on one page.
    """
    seat = _seat_after_the_end(visit)
    adviser_of(visit.table.game.name)  # refuses a game with none
    site.coach.check_room("game", visit.table, seat)
    replay_of = partial(site.replays.of_record, as_changes=changes)
    return EventStream(site.coach.own_game(visit.table, seat, replay_of))


@router.post("/tables/{table_id}/branches")
async def play_on(site: Site, token: Token, visit: Visitor, body: models.Branch) -> Answer[answers.MadeTable]:
    """A new practice table that stands at one of the moments of the seat's review."""
    seat = _seat_after_the_end(visit)
    owner = await run_in_threadpool(site.players.owner_behind, token)
    table, seats = await site.heavy.run(
        lambda: site.store.branch(visit.table, seat, body.moment, owner, retry=body.retry)
    )
    site.bots.notice(table)
    return Answer({"id": table.terms.id, "seats": seats})


@router.post("/tables/{table_id}/recheck", response_class=EventStream)
async def recheck(site: Site, visit: Visitor, body: models.Moment) -> EventStream[answers.RecheckEvent]:
    """At a table made for a retry, what the new play from that moment still gives away."""
    seat = visit.seated()
    if visit.table.terms.lesson != RETRY:
        raise Forbidden("Only a retry is checked again. Make one with `branches`.")
    site.coach.check_room("review", visit.table, seat)
    return EventStream(site.coach.recheck(visit.table, seat, body.moment))


def _seat_after_the_end(visit: Visit) -> str:
    seat = visit.seated()
    if not visit.table.game.over:
        raise Forbidden("That must wait until the game is over.")
    visit.table.require_unsealed()
    return seat
