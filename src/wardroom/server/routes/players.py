"""A player's name and tokens."""

from fastapi import APIRouter

from wardroom.server.http import models
from wardroom.server.http.context import Services, Site, Token, Visitor
from wardroom.server.http.responses import Json
from wardroom.tables.db import seat_keys
from wardroom.tables.queries import lists

router = APIRouter(prefix="/api", tags=["page"])


@router.post("/players")
def make_player_token(site: Site, body: models.NewPlayer | None = None) -> Json:
    """A token for all of a player's seats. On loopback every such token is the one local player's."""
    return Json({"token": site.players.issue_token(body.name if body else None)})


@router.get("/me")
def view_player(site: Site, token: Token) -> Json:
    """The player's name, and the tables that wait for the player. Cheap enough to poll."""
    return _shown(site, site.players.identify(token))


@router.post("/me")
def rename_player(site: Site, token: Token, body: models.Name) -> Json:
    """The new name shows at every table, past ones too."""
    player = site.players.identify(token)
    site.players.rename(player, body.name)
    return _shown(site, player)


@router.post("/me/token")
def replace_player_token(site: Site, token: Token) -> Json:
    """Ends all the player's tokens, and those of the player's seats at online tables and daily tries."""
    return Json({"token": site.players.replace_token(token)})


@router.post("/tables/{table_id}/token")
def replace_seat_token(site: Site, visit: Visitor) -> Json:
    """Ends the seat's old token."""
    seat = visit.held()
    return Json(
        {"token": seat_keys.replace_token(site.engine, visit.table.terms.id, seat, visit.presence.held[seat])}
    )


def _shown(site: Services, player: str) -> Json:
    moves = lists.moves_of(site.engine, player)
    return Json({"name": site.players.name_of(player), "local": site.settings.local, "your_move": moves})
