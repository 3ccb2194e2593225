"""Puts the routes, guards and page together."""

import mimetypes
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from fastapi import FastAPI
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from wardroom import games
from wardroom.core.record import MAX_RECORD_BYTES
from wardroom.core.rules import Json
from wardroom.server.context import Services
from wardroom.server.http import guards, models
from wardroom.server.http.description import describe_answers
from wardroom.server.http.rate_limits import RateLimits
from wardroom.server.http.responses import Answer, explain_errors, refusal
from wardroom.server.limits import MAX_FILES_BYTES
from wardroom.server.routes import (
    careers,
    chat,
    coach,
    daily,
    hall,
    health,
    home,
    lessons,
    lobby,
    meets,
    notices,
    paper,
    play,
    players,
    records,
    rinks,
    roster,
    tables,
)
from wardroom.server.settings import Settings
from wardroom.tables.hall.uploads import MAX_UPLOAD_BYTES

PAGE = Path(__file__).with_name("static")
# Python takes these from the system, and some Windows registries call a script plain text, which no browser runs.
PAGE_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

ROUTES = (
    tables,
    players,
    lobby,
    roster,
    chat,
    health,
    home,
    play,
    records,
    coach,
    notices,
    hall,
    careers,
    daily,
    meets,
    paper,
    rinks,
    lessons,
)

LARGER_BODIES = {
    hall.UPLOAD_PATH: MAX_UPLOAD_BYTES,
    records.UPLOAD_PATH: MAX_RECORD_BYTES,
    "/api/tables": MAX_FILES_BYTES,
    "/api/continuations": MAX_FILES_BYTES,
    "/api/texts": MAX_FILES_BYTES,
    **{f"/api/games/{name}": MAX_FILES_BYTES for name in games.NAMES},
}

TAGS = [
    {"name": "stable", "description": "Routes that scripts may rely on."},
    {"name": "page", "description": "Routes that serve Wardroom's own page, and may change with it."},
]


class Routes(FastAPI):
    """The routes alone, which need no database to give their OpenAPI document."""

    _described: Json | None = None

    def __init__(self, middleware: Sequence[Middleware] = ()) -> None:
        super().__init__(
            title="Wardroom",
            version=version("wardroom"),
            openapi_tags=TAGS,
            docs_url=None,  # both viewers load scripts from another host
            redoc_url=None,
            generate_unique_id_function=lambda route: route.name,
            responses={
                "4XX": {"model": models.Refusal, "description": "Refused. Nothing has changed."},
                503: {"model": models.Refusal, "description": "The database failed. Nothing has changed."},
            },
            middleware=middleware,
        )
        for routes in ROUTES:
            self.include_router(routes.router)

    def openapi(self) -> Json:
        document = super().openapi()
        if document is not self._described:
            describe_answers(document, [route for routes in ROUTES for route in routes.router.routes])
            self._described = document
        return document


def make_app(engine: sa.Engine, **chosen: Any) -> FastAPI:
    """The keywords are the fields of `Settings`."""
    settings = Settings(**chosen)
    app = Routes(
        middleware=[
            Middleware(guards.SafeHeaders),
            Middleware(guards.SameSite, settings=settings),
            *([] if settings.local else [Middleware(RateLimits)]),
            Middleware(guards.BodyLimit, larger=LARGER_BODIES),
            Middleware(GZipMiddleware, minimum_size=4096, compresslevel=1),
        ],
    )
    app.state.services = Services(engine, settings)
    explain_errors(app)
    if PAGE.is_dir():
        for ending, media_type in PAGE_TYPES.items():
            mimetypes.add_type(media_type, ending)
        app.frontend("/", directory=PAGE, fallback=None)
    else:
        app.add_api_route("/", _no_page, include_in_schema=False)
    return app


def _no_page() -> Answer[Json]:
    return refusal(404, "The page has not been built. Start Wardroom with 'make run'.")
