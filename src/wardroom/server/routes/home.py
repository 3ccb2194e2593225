"""What the home and set-up pages need."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from pydantic import JsonValue

from wardroom import bots, games
from wardroom.decoding import decode
from wardroom.server.context import Site, Token
from wardroom.server.http import answers
from wardroom.server.http.models import FILE_BODY
from wardroom.server.http.responses import Answer
from wardroom.server.limits import MAX_NUMBER
from wardroom.tables.model.errors import NotFound
from wardroom.tables.model.shapes import Lobby
from wardroom.tables.queries import bests, lists

router = APIRouter(prefix="/api", tags=["page"])


async def _known(game: str) -> str:
    if game not in games.NAMES:
        raise NotFound(f"There is no such game. The games are: {', '.join(games.NAMES)}.")
    return game


GameName = Annotated[str, Depends(_known)]
Version = Annotated[
    int | None,
    Query(
        ge=1,
        le=MAX_NUMBER,
        description="The version of the rules. By default, the newest that has any scores.",
    ),
]


@router.get("/games/{game}")
def catalog(name: GameName) -> Answer[answers.GameCatalog]:
    """What there is to choose from at set-up."""
    return Answer(_catalog(name, {}))


@router.post("/games/{game}")
async def catalog_with_files(
    site: Site, name: GameName, files: dict[str, JsonValue]
) -> Answer[answers.GameCatalog]:
    """The same, given the text of a player's own files. A mistake in one is named by its line."""
    return await site.heavy.answer(lambda: _catalog(name, files))


def _catalog(name: str, files: dict[str, Any]) -> dict[str, Any]:
    return {**games.definition(name).catalog(files), "bots": list(bots.names(name))}


@router.post("/texts", openapi_extra=FILE_BODY)
async def read_text(site: Site, request: Request) -> Answer[answers.FileText]:
    """The text of a file. One that is not Unicode also has `warnings`, which say how it was read."""
    data = await request.body()
    return await site.heavy.answer(lambda: _as_text(data))


def _as_text(data: bytes) -> answers.FileText:
    text, warnings = decode(data)
    return {"text": text, "warnings": warnings} if warnings else {"text": text}


@router.get("/tables")
def list_tables(site: Site, token: Token) -> Answer[answers.TableList]:
    """The player's tables, newest first."""
    return Answer({"tables": lists.tables_of(site.engine, site.players.identify(token))})


@router.get("/lobby")
def lobby(site: Site) -> Answer[Lobby]:
    """Tables with an open seat, and listed games in play, newest first."""
    return Answer(lists.lobby(site.engine))


@router.get("/bests/{game}")
def best_scores(site: Site, token: Token, name: GameName, rules: Version = None) -> Answer[answers.Bests]:
    """The player's best scores at finished, ranked tables."""
    return Answer({"bests": bests.bests_of(site.engine, site.players.identify(token), name, rules)})
