"""What the home and set-up pages need."""

from typing import Annotated

from fastapi import APIRouter, Depends

from wardroom import games
from wardroom.server.context import Site, Token
from wardroom.server.responses import Json
from wardroom.tables import results
from wardroom.tables.errors import NotFound

router = APIRouter(prefix="/api", tags=["page"])


async def _known(game: str) -> str:
    if game not in games.NAMES:
        raise NotFound(f"There is no such game. The games are: {', '.join(games.NAMES)}.")
    return game


GameName = Annotated[str, Depends(_known)]


@router.post("/players")
def make_player_token(site: Site) -> Json:
    """A token for all of a player's seats. On loopback every such token is the one local player's."""
    return Json({"token": site.players.issue_token()})


@router.get("/games/{game}")
def catalog(name: GameName) -> Json:
    """What there is to choose from at set-up."""
    return Json(games.definition(name).catalog({}))


@router.get("/tables")
def list_tables(site: Site, token: Token) -> Json:
    """The player's tables, newest first."""
    return Json({"tables": results.tables_of(site.engine, site.players.identify(token))})


@router.get("/bests/{game}")
def best_scores(site: Site, token: Token, name: GameName) -> Json:
    """The player's best scores at finished, ranked tables."""
    return Json({"bests": results.bests_of(site.engine, site.players.identify(token), name)})
