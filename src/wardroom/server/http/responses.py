"""JSON answers, and the one shape that every refusal has."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, StreamingResponse

from wardroom import WardroomError
from wardroom.tables.model import errors

logger = logging.getLogger(__name__)

STATUSES: dict[type[Exception], int] = {
    errors.UnknownToken: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.StaleDecision: 409,
    errors.Conflict: 409,
    errors.TooMany: 429,
    errors.CannotUndo: 422,
    errors.StorageError: 503,
}


class Json(JSONResponse):
    """Plain data, sent as it is. ASCII, so that half a surrogate pair quoted from a request still encodes."""

    def render(self, content: Any) -> bytes:
        return json.dumps(content, separators=(",", ":"), check_circular=False).encode()


class ViewJson(Json):
    """A table's view, which is large and comes with every order. Pydantic writes it three times as fast."""

    _WRITER = TypeAdapter[Any](Any)

    def render(self, content: Any) -> bytes:
        try:
            return self._WRITER.dump_json(content)
        except ValueError:  # half a surrogate pair, from a player's own file
            return super().render(content)


class EventStream(StreamingResponse):
    media_type = "text/event-stream"

    def init_headers(self, headers: Mapping[str, str] | None = None) -> None:
        super().init_headers({"X-Accel-Buffering": "no", **(headers or {})})  # or nginx holds events back


def refusal(status: int, detail: str, headers: Mapping[str, str] | None = None, **more: object) -> Json:
    known = {name: value for name, value in more.items() if value is not None}
    return Json({"detail": detail, **known}, status, headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(WardroomError)
    async def against_the_rules(_: Request, error: WardroomError) -> Json:
        return refusal(422, str(error), rule=error.rule, line=getattr(error, "line", None))

    @app.exception_handler(errors.TableError)
    async def refused_by_the_table(_: Request, error: errors.TableError) -> Json:
        status = STATUSES[type(error)]
        if isinstance(error, errors.StorageError):
            logger.error("%s (%s)", error, type(error.__cause__).__name__)  # a cause may quote a secret
            return refusal(status, str(error), {"Retry-After": "2"})
        return refusal(status, str(error), {"WWW-Authenticate": "Bearer"} if status == 401 else None)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Json:
        return refusal(422, _in_words(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def refused_by_http(_: Request, error: HTTPException) -> Json:
        return refusal(error.status_code, error.detail, error.headers)

    @app.exception_handler(Exception)
    async def our_fault(_: Request, _error: Exception) -> Json:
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
