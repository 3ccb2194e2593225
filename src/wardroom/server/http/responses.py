"""JSON answers, and the one shape that every refusal has."""

import json
import logging
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from isal import isal_zlib
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, StreamingResponse
from starlette.types import Receive, Scope, Send

from wardroom import WardroomError
from wardroom.core.rules import Json
from wardroom.server.http.answers import TableView
from wardroom.tables.model import errors

T = TypeVar("T")

logger = logging.getLogger(__name__)

GZIP_WINDOW = 31  # zlib's code for the largest window, with a gzip header

STATUSES: dict[type[Exception], int] = {
    errors.UnknownToken: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.StaleDecision: 409,
    errors.Conflict: 409,
    errors.TooMany: 429,
    errors.Damaged: 410,
    errors.CannotUndo: 422,
    errors.StorageError: 503,
}


class Shaped(Generic[T]):
    """`Answer[X]` is a subclass whose `shape` is X. A route that returns one is described in OpenAPI by it."""

    shape: ClassVar[Any]

    def __class_getitem__(cls, shape: Any) -> type:
        return type(cls.__name__, (cls,), {"shape": shape})


class Answer(Shaped[T], JSONResponse):
    """Plain data, which mypy checks against its shape, and which is sent as it is."""

    def __init__(self, content: T, status_code: int = 200, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(content, status_code, headers)

    def render(self, content: Any) -> bytes:
        """As ASCII, so that half a surrogate pair quoted from a request still encodes."""
        return json.dumps(content, separators=(",", ":"), check_circular=False).encode()


class ViewAnswer(Answer[TableView]):
    """A table's view, which is large and comes with every order.

    msgspec writes it and ISA-L compresses it, each several times as fast as the standard library.
    """

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            self.body = isal_zlib.compress(self.body, level=1, wbits=GZIP_WINDOW)
            self.headers["Content-Encoding"] = "gzip"  # so that the middleware leaves it alone
            self.headers["Content-Length"] = str(len(self.body))
            self.headers.add_vary_header("Accept-Encoding")
        await super().__call__(scope, receive, send)

    def render(self, content: Any) -> bytes:
        try:
            return msgspec.json.encode(content)
        except UnicodeEncodeError:  # half a surrogate pair, from a player's own file
            return super().render(content)


class StreamedAnswer(Shaped[T], StreamingResponse):
    """JSON that is too long to hold in memory."""

    media_type = "application/json"


class EventStream(Shaped[T], StreamingResponse):
    """Server-sent events. The shape is that of each one's data."""

    media_type = "text/event-stream"

    def init_headers(self, headers: Mapping[str, str] | None = None) -> None:
        super().init_headers({"X-Accel-Buffering": "no", **(headers or {})})  # or nginx holds events back


def refusal(
    status: int, detail: str, headers: Mapping[str, str] | None = None, **more: object
) -> Answer[Json]:
    known = {name: value for name, value in more.items() if value is not None}
    return Answer({"detail": detail, **known}, status, headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(WardroomError)
    async def against_the_rules(_: Request, error: WardroomError) -> Answer[Json]:
        return refusal(422, str(error), rule=error.rule, line=getattr(error, "line", None))

    @app.exception_handler(errors.TableError)
    async def refused_by_the_table(_: Request, error: errors.TableError) -> Answer[Json]:
        status = STATUSES[type(error)]
        if isinstance(error, errors.StorageError):
            logger.error("%s (%s)", error, type(error.__cause__).__name__)  # a cause may quote a secret
            return refusal(
                status, str(error), None if isinstance(error, errors.Damaged) else {"Retry-After": "2"}
            )
        return refusal(status, str(error), {"WWW-Authenticate": "Bearer"} if status == 401 else None)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Answer[Json]:
        return refusal(422, _in_words(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def refused_by_http(_: Request, error: HTTPException) -> Answer[Json]:
        return refusal(error.status_code, error.detail, error.headers)

    @app.exception_handler(Exception)
    async def our_fault(_: Request, _error: Exception) -> Answer[Json]:
        return refusal(500, "Wardroom has met a fault of its own. The server's log has the details.")


def _in_words(problem: Mapping[str, Any]) -> str:
    place, *path = problem["loc"]
    if problem["type"] == "json_invalid":
        return f"The body is not valid JSON: {problem['ctx']['error']}."
    if problem["type"].startswith("recursion"):
        return "The body is nested too deeply."
    if not path:
        return "The body must be a JSON object, sent with 'Content-Type: application/json'."
    return f"{path[0]!r} in the {place}: {problem['msg']}."
