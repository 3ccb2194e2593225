"""What routes are handed: the server's parts, the caller's token, and the caller's place at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from re import fullmatch
from typing import Annotated, NamedTuple

import sqlalchemy as sa
from fastapi import Depends, Query, Request
from fastapi.security import HTTPBearer

from wardroom.core.errors import WardroomError
from wardroom.server.coach.answers import Coach
from wardroom.server.http.lean import lean_view
from wardroom.server.http.rate_limits import RateLimit
from wardroom.server.http.responses import ViewAnswer
from wardroom.server.limits import MAX_NUMBER
from wardroom.server.live.bot_play import BotPlay
from wardroom.server.live.hall import Hall
from wardroom.server.live.heavy_jobs import HeavyJobs
from wardroom.server.live.replay_jobs import Replays
from wardroom.server.live.streams import Streams
from wardroom.server.live.timers import Timers
from wardroom.server.notices.outbox import Outbox
from wardroom.server.settings import Settings
from wardroom.tables import progress
from wardroom.tables.hall import days
from wardroom.tables.meets import results
from wardroom.tables.meets.desk import Desk
from wardroom.tables.model import game_view, rematches, roster_view
from wardroom.tables.model.errors import Forbidden, NotFound, UnknownToken
from wardroom.tables.model.presence import Presence
from wardroom.tables.model.table import Table
from wardroom.tables.players import Players
from wardroom.tables.store import ID_PATTERN, Store


class Services:
    def __init__(self, engine: sa.Engine, settings: Settings) -> None:
        self.settings = settings
        self.engine = engine
        self.store = Store(engine)
        self.store.on_change.append(progress.on_change)
        self.players = Players(engine, local=settings.local)
        self.streams = Streams()
        work_time = RateLimit("work")
        self.previews = HeavyJobs("previews")
        self.heavy = HeavyJobs("replays, files and lists", work_time)
        self.replays = Replays(self.heavy, work_time)
        self.rink_time = RateLimit("rinks")
        self.coach = Coach()
        self.hall = Hall(engine, self.store, self.coach.thinkers[days.GAME])
        self.meets = Desk(engine, self.store)
        self.store.on_change.append(results.on_change)
        allowed = settings.notices
        self.notices = Outbox(engine, self.store, allowed, settings.address) if allowed else None
        self.bots = BotPlay(self.store, self.streams, self.coach.thinkers)
        self.timers = Timers(engine, self.store, self.bots, self.tell)

    def tell(self, before: Table, after: Table) -> None:
        """Passes a stored change on to the table's streams and bots."""
        if after.history.news > before.history.news:
            self.streams.changed(after.terms.id)
            if before.status == "gathering" and after.terms.online and after.terms.online.rematch_of:
                self.streams.changed(after.terms.online.rematch_of)  # whose result says how the offer stands
        self.bots.notice(after)


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        credentials = await super().__call__(request)
        if credentials is None and "authorization" in request.headers:
            raise UnknownToken("Send the token as 'Authorization: Bearer TOKEN'.")
        return credentials.credentials if credentials else None


_token = _Bearer(scheme_name="HTTPBearer", auto_error=False, description="A seat's token, or a player's.")


Site = Annotated[Services, Depends(_services)]
Token = Annotated[str | None, Depends(_token)]
AskedSeat = Annotated[str | None, Query(description="Which of a player token's seats to act for.")]
Watching = Annotated[bool, Query(description="Look on as a spectator, whatever seats are held.")]
Since = Annotated[int, Query(ge=0, le=MAX_NUMBER, description="The first log id wanted.")]
Lean = Annotated[
    str | None,
    Query(
        max_length=64, description="Asks for the lean view: the `lean` of the last one, or at first any word."
    ),
]


class Extent(NamedTuple):
    """How much of a view the caller wants."""

    since: int
    lean: str | None


async def _extent(since: Since = 0, lean: Lean = None) -> Extent:
    return Extent(since, lean)


AskedExtent = Annotated[Extent, Depends(_extent)]


@dataclass(frozen=True, slots=True)
class Visit:
    table: Table
    seat: str | None  # None for a spectator
    my_seats: Sequence[str]
    token: str | None = field(repr=False)
    presence: Presence
    now: float  # the uptime, at an online table
    asked_for: str | None  # the seat that the request named
    watching: bool
    offer: rematches.Offer | None

    def view(self, table: Table, extent: Extent) -> ViewAnswer:
        """The caller's view of the table, as it was found or as it has become."""
        roster = roster_view.roster_for(table, self.presence, self.seat, self.my_seats, self.now, self.offer)
        daily = days.shown(table, in_time=self.table.game.over and self.presence.ranked)
        view = {**game_view.shown_to(table, self.seat, extent.since), **roster, **daily}
        return ViewAnswer(view if extent.lean is None else lean_view(view, extent.lean))

    def held(self) -> str:
        """The caller's seat, for a route that spectators may not use."""
        if self.seat is not None:
            return self.seat
        if self.token is None:
            raise UnknownToken("Send a seat's token as 'Authorization: Bearer TOKEN'.")
        if self.my_seats:
            raise Forbidden("You are only watching.")
        raise Forbidden(
            "A bot has taken over your seat." if self.presence.held else "You have no seat at this table."
        )

    def sole_seat(self) -> str:
        """Like `held`, but a caller with several seats must name one, so that a repeat acts for the same seat."""
        if self.asked_for is None and len(self.presence.held) > 1:
            raise WardroomError("You hold several seats here. Name one with ?seat=NAME.")
        return self.held()

    def seated(self) -> str:
        """Like `held`, but only once the game has started, after which a seat never passes to another person."""
        seat = self.held()
        self.table.require_started()
        return seat


def visit_to(
    site: Services, token: str | None, table_id: str, seat: str | None = None, *, watch: bool = False
) -> Visit:
    if not fullmatch(ID_PATTERN, table_id):
        raise NotFound("There is no such table: an id is 16 hexadecimal digits.")
    table, presence = site.store.visit(table_id, token)
    if not presence.held:
        table.require_unsealed()
    if seat is not None and seat not in presence.held:
        raise Forbidden("That seat is not yours.")
    # A player who has gone is a spectator until the end, since the seat's new secrets are the bot's.
    held = [name for name in presence.held if table.game.over or name not in table.bots]
    asked_for = seat
    if seat is None:
        seat = next((name for name in held if name in table.game.waiting), held[0] if held else None)
    now = site.store.uptime.now() if table.terms.online else 0.0
    return Visit(
        table=table,
        seat=seat if seat in held and not watch else None,
        my_seats=held,
        token=token,
        presence=presence,
        now=now,
        asked_for=asked_for,
        watching=watch,
        offer=rematches.offer_for(table, site.store.get),
    )


def _visit(site: Site, token: Token, table_id: str, seat: AskedSeat = None, watch: Watching = False) -> Visit:
    return visit_to(site, token, table_id, seat, watch=watch)


Visitor = Annotated[Visit, Depends(_visit)]
