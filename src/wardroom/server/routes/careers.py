"""A player's page: medals, bests, ratings and games. Anyone who can reach the server may see it."""

from typing import Annotated, TypedDict

from fastapi import APIRouter, Depends, Path

from wardroom import games
from wardroom.server.context import Services, Site, Token
from wardroom.server.http.responses import Answer
from wardroom.server.routes.hall import Limit, Offset, Viewer
from wardroom.server.routes.home import GameName
from wardroom.tables.hall import careers
from wardroom.tables.hall.shapes import HallBoard, PersonalBest, Rating
from wardroom.tables.meets.lists import medals_of
from wardroom.tables.meets.model.meet import Medal
from wardroom.tables.model.errors import NotFound

router = APIRouter(prefix="/api/players/{player_id}", tags=["page"])

PlayerId = Annotated[str, Path(pattern="^[a-z0-9]{1,32}$", description="`me` stands for the caller.")]


class CareerMedal(TypedDict):
    meet: str | None
    """Only for the player: a meet's id is all that it takes to see the meet."""
    meet_name: str
    closed: str
    event_name: str
    medal: Medal
    score: float


class Career(TypedDict):
    """What one player has done in one game."""

    medals: list[CareerMedal]
    """Newest first."""
    bests: list[PersonalBest]
    rating: Rating | None


class PlayerPage(TypedDict):
    id: str
    name: str | None
    bot: bool
    mine: bool
    careers: dict[str, Career]
    """By game."""


def _player(site: Site, token: Token, player_id: PlayerId) -> str:
    if player_id == "me":
        return site.players.identify(token)
    if not site.players.exists(player_id):
        raise NotFound("There is no such player.")
    return player_id


Player = Annotated[str, Depends(_player)]


@router.get("")
async def view_player_page(site: Site, player: Player, viewer: Viewer) -> Answer[PlayerPage]:
    """In each game, the player's medals, best ranked scores and rating."""
    return await site.heavy.answer(lambda: _page(site, player, viewer))


@router.get("/games/{game}")
async def list_players_games(
    site: Site, player: Player, viewer: Viewer, name: GameName, offset: Offset = 0, limit: Limit = 25
) -> Answer[HallBoard]:
    """Those that are in the hall, newest first, each ranked by the player's place in it."""
    return await site.heavy.answer(lambda: careers.games_of(site.engine, player, name, viewer, offset, limit))


def _page(site: Services, player: str, viewer: str | None) -> PlayerPage:
    is_bot, is_own = site.players.is_bot(player), player == viewer
    medals = medals_of(site.engine, player)

    def career(game: str) -> Career:
        return {
            "medals": [
                {
                    "meet": won["meet"] if is_own else None,
                    "meet_name": won["meet_name"],
                    "closed": won["closed"],
                    "event_name": won["event_name"],
                    "medal": won["medal"],
                    "score": won["score"],
                }
                for won in medals
                if won["game"] == game
            ],
            "bests": careers.bests(site.engine, player, game),
            "rating": site.hall.ratings.of_player(game, player, viewer, "bots" if is_bot else "people"),
        }

    return {
        "id": player,
        "name": site.players.name_of(player),
        "bot": is_bot,
        "mine": is_own,
        "careers": {game: career(game) for game in games.NAMES},
    }
