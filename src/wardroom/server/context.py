"""What routes are handed: the server's parts, the caller's token, and the caller's place at a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from re import fullmatch
from typing import Annotated

import sqlalchemy as sa
from fastapi import Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from wardroom.server.bot_play import BotPlay
from wardroom.server.coach.lessons import Coach
from wardroom.server.hall import Hall
from wardroom.server.heavy import HeavyJobs
from wardroom.server.live import Streams
from wardroom.server.notices.courier import Courier
from wardroom.server.responses import Json
from wardroom.server.settings import Settings
from wardroom.tables.errors import Forbidden, NotFound, UnknownToken
from wardroom.tables.players import Players
from wardroom.tables.store import ID_PATTERN, Store
from wardroom.tables.table import Table


class Services:
    def __init__(self, engine: sa.Engine, settings: Settings) -> None:
        self.settings = settings
        self.engine = engine
        self.store = Store(engine)
        self.players = Players(engine, local=settings.local)
        self.streams = Streams()
        self.heavy = HeavyJobs()
        self.coach = Coach()
        self.hall = Hall(engine, self.store, self.coach.thinkers["olympics"])
        self.notices = settings.notices and Courier(engine, self.store, settings.notices, settings.address)
        self.bots = BotPlay(self.store, self.streams, self.coach.thinkers)


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


_bearer = HTTPBearer(auto_error=False, description="A seat's token, or a player's.")


async def _token(
    request: Request, credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    if credentials is None and "authorization" in request.headers:
        raise UnknownToken("Send the token as 'Authorization: Bearer TOKEN'.")
    return credentials.credentials if credentials else None


Site = Annotated[Services, Depends(_services)]
Token = Annotated[str | None, Depends(_token)]


@dataclass(frozen=True, slots=True)
class Visit:
    table: Table
    seat: str | None  # None for a spectator
    my_seats: Sequence[str]
    has_token: bool

    def view(self, table: Table, since: int) -> Json:
        """The caller's view of the table, as it was found or as it has become."""
        return Json({**table.shown_to(self.seat, since), "my_seats": list(self.my_seats)})

    def seated(self) -> str:
        """The caller's seat, for a route that spectators may not use."""
        if self.seat is not None:
            return self.seat
        if self.has_token:
            raise Forbidden("You are only watching." if self.my_seats else "You have no seat at this table.")
        raise UnknownToken("Send a seat's token as 'Authorization: Bearer TOKEN'.")


def _visit(
    site: Site,
    token: Token,
    table_id: str,
    seat: Annotated[str | None, Query(description="Which of a player token's seats to act for.")] = None,
    watch: Annotated[bool, Query(description="Look on as a spectator, whatever seats are held.")] = False,
) -> Visit:
    if not fullmatch(ID_PATTERN, table_id):
        raise NotFound("There is no such table: an id is 16 hexadecimal digits.")
    table = site.store.get(table_id)
    held = site.players.seats_held(table_id, token) if token else []
    if seat is None:
        seat = next((each for each in held if each in table.game.waiting), held[0] if held else None)
    elif seat not in held:
        raise Forbidden("That seat is not yours.")
    return Visit(table, None if watch else seat, held, token is not None)


Visitor = Annotated[Visit, Depends(_visit)]
