"""A player's name and tokens."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request

from wardroom.server.context import Services, Site, Token, Visitor
from wardroom.server.http import answers, key_cookie, models
from wardroom.server.http.guards import is_loopback
from wardroom.server.http.responses import Answer
from wardroom.tables.db import seat_keys
from wardroom.tables.queries import lists

router = APIRouter(prefix="/api", tags=["page"])


@router.post("/players")
def make_player_token(site: Site, body: models.NewPlayer | None = None) -> Answer[answers.NewToken]:
    """A token for all of a player's seats. On loopback every person's token is the one local player's."""
    wanted = body or models.NewPlayer()
    return Answer({"token": site.players.issue_token(wanted.name, bot=wanted.bot)})


@router.get("/me")
def view_player(site: Site, request: Request, token: Token) -> Answer[answers.Me]:
    """The player's name, and the tables that wait for the player. Cheap enough to poll."""
    return _shown(site, request, site.players.identify(token))


@router.post("/me")
def rename_player(site: Site, request: Request, token: Token, body: models.Name) -> Answer[answers.Me]:
    """The new name shows at every table, past ones too."""
    player = site.players.identify(token)
    site.players.rename(player, body.name)
    return _shown(site, request, player)


@router.post("/me/token")
def replace_player_token(site: Site, token: Token) -> Answer[answers.NewToken]:
    """Ends all the player's tokens, and those of the player's seats at online tables and daily tries."""
    return Answer({"token": site.players.replace_token(token)})


@router.post("/me/tokens")
def add_player_token(site: Site, token: Token) -> Answer[answers.NewToken]:
    """Another token for the player. Keep it, then end the others with it: no lost answer can lock you out."""
    return Answer({"token": site.players.add_token(token)})


@router.post("/me/tokens/end-others")
def end_other_tokens(site: Site, token: Token) -> Answer[answers.Done]:
    """Ends the same tokens as `/api/me/token`, but for the caller's own."""
    site.players.end_other_tokens(token)
    return Answer({})


@router.post("/me/cookie")
def keep_in_cookie(site: Site, token: Token, request: Request) -> Answer[answers.KeptToken]:
    """With a player's token, puts a copy in an HttpOnly cookie. With none, answers with the cookie's."""
    if token is not None:
        site.players.identify(token)
    kept = token or key_cookie.read(request)
    if kept is None or not site.players.knows(kept):
        return Answer({"token": None, "replaced": kept is not None})
    answer: Answer[answers.KeptToken] = Answer({"token": kept, "replaced": False})
    key_cookie.write(request, answer, kept, site.settings)
    return answer


@router.post("/tables/{table_id}/token")
def replace_seat_token(site: Site, visit: Visitor) -> Answer[answers.NewToken]:
    """Ends the seat's old token."""
    seat = visit.held()
    return Answer(
        {"token": seat_keys.replace_token(site.engine, visit.table.terms.id, seat, visit.presence.held[seat])}
    )


def _shown(site: Services, request: Request, player: str) -> Answer[answers.Me]:
    moves = lists.moves_of(site.engine, player)
    me: answers.Me = {"name": site.players.name_of(player), "local": site.settings.local, "your_move": moves}
    address = site.settings.address
    if is_loopback(request.url.hostname or "") and not is_loopback(urlsplit(address).hostname or ""):
        me["address"] = address
    return Answer(me)
