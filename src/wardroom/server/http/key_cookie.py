"""The cookie that holds a copy of a browser's player token.

Safari clears what a page stores after seven days without a visit, but keeps a cookie that the server has set.
The cookie goes to one route only, which hands the token back to the page. It authorises nothing by itself.
"""

from starlette.requests import Request
from starlette.responses import Response

from wardroom.server.settings import Settings

PATH = "/api/me/cookie"
KEPT_SECONDS = 400 * 86_400  # the longest that browsers allow


def read(request: Request) -> str | None:
    return request.cookies.get(_name(request))


def write(request: Request, response: Response, token: str, settings: Settings) -> None:
    by_public_address = f"https://{request.headers.get('host')}".lower() == settings.url
    response.set_cookie(
        _name(request),
        token,
        max_age=KEPT_SECONDS,
        path=PATH,
        secure=by_public_address or request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )


def _name(request: Request) -> str:
    """Browsers share cookies between a host's ports, and two clubs there must not overwrite each other's."""
    _, _, port = request.headers.get("host", "").rpartition(":")
    return f"wardroom-key-{port}" if port.isascii() and port.isdigit() else "wardroom-key"
