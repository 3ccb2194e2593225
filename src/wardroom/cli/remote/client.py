"""Requests to one server, repeated for as long as it is out of reach. Each must be safe to send twice."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from time import sleep
from typing import Any

import httpx2

from wardroom.core.errors import WardroomError

TIMEOUT_SECONDS = 30.0
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 5.0


class Refused(WardroomError):
    """The server has answered no, and asking again will not help."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class Client:
    def __init__(self, http: httpx2.Client, tell: Callable[[str], None]) -> None:
        self._http, self._tell = http, tell
        self.is_patient = False
        """Until the address is known to be right, a failure to reach it is an error."""

    def play_as(self, token: str) -> None:
        self._http.headers["Authorization"] = f"Bearer {token}"

    def get(self, path: str, **query: int) -> Any:
        return self._answer("GET", path, None, query)

    def post(self, path: str, body: Mapping[str, object], **query: int) -> Any:
        return self._answer("POST", path, body, query)

    def changes(self, path: str, quiet_seconds: float) -> Iterator[None]:
        """Yields at each event of a stream, and ends when that breaks or falls quiet."""
        with (
            suppress(httpx2.TransportError),
            self._http.sse(path, timeout=httpx2.Timeout(TIMEOUT_SECONDS, read=quiet_seconds)) as events,
        ):
            for _event in events:
                yield
        sleep(FIRST_PAUSE_SECONDS)  # so that a stream which is refused is not asked for without a break

    def _answer(self, method: str, path: str, body: object, query: Mapping[str, int]) -> Any:
        pause, has_failed = FIRST_PAUSE_SECONDS, False
        while True:
            try:
                response = self._http.request(method, path, json=body, params=query)
            except httpx2.TransportError as error:
                failure = str(error) or type(error).__name__
            else:
                if not (response.is_server_error or response.status_code == httpx2.codes.TOO_MANY_REQUESTS):
                    break
                failure = f"{response.status_code} {response.reason_phrase}"
            if not self.is_patient:
                raise WardroomError(f"The server cannot be reached at {self._http.base_url} ({failure}).")
            if not has_failed:
                self._tell(f"The server does not answer ({failure}). Trying again until it does.")
            sleep(pause)
            pause, has_failed = min(2 * pause, LONGEST_PAUSE_SECONDS), True
        if has_failed:
            self._tell("The server is back.")
        return _content(response)


def _content(response: httpx2.Response) -> Any:
    if not response.headers.get("content-type", "").startswith("application/json"):
        raise WardroomError(
            f"{response.url} answers {response.status_code} {response.reason_phrase}, and not as a Wardroom "
            "server does. Copy the link from its page again."
        )
    if not response.is_success:
        raise Refused(response.status_code, response.json().get("detail", response.reason_phrase))
    return response.json()
