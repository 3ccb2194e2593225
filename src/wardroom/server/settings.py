"""What the operator chose for this server. Routes find it as `site.settings`."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_network
from pathlib import Path
from re import fullmatch

from wardroom import WardroomError
from wardroom.server.notices.config import Config, read

DEFAULT_PORTS = {"http": 80, "https": 443}
LOOPBACK = ("127.0.0.1", "::1")


class BadSetting(Exception):
    """A flag's value that the server cannot use. The message is one plain sentence for the operator."""


@dataclass(frozen=True, slots=True)
class Settings:
    local: bool  # every caller is the one local player; else each browser is a player of its own
    url: str | None = None  # the public address, as `origin` gives it
    listening: str = "http://localhost"  # the address that is bound
    proxies: tuple[str, ...] = LOOPBACK  # whose X-Forwarded-For is believed
    notices: Config | None = None

    @property
    def address(self) -> str:
        """Where links to this server begin, with no slash at the end."""
        return self.url or self.listening


def trusted(proxies: Sequence[str]) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(proxy.strip(), strict=False)) for proxy in proxies) or LOOPBACK
    except ValueError as error:
        raise BadSetting("--proxy must be an IP address or a network, such as 10.0.0.0/24.") from error


def origin(url: str) -> str:
    """A public address as browsers write it in `Origin`: lower case, ASCII, and with no default port."""
    found = fullmatch(r"(https?)://([\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/?", url.strip().lower())
    problem = BadSetting("--url must be a scheme and a host with no path, such as https://games.example.org.")
    if not found or int(found[3] or 0) > 65535:
        raise problem
    try:
        scheme, host = found[1], found[2].encode("idna").decode()
    except UnicodeError as error:
        raise problem from error
    port = int(found[3] or DEFAULT_PORTS[scheme])
    return f"{scheme}://{host}" + ("" if port == DEFAULT_PORTS[scheme] else f":{port}")


def notices_in(file: Path | None, url: str | None) -> Config | None:
    if file and not url:
        raise BadSetting("--notices needs --url, the address that each notice links to.")
    try:
        return read(file) if file else None
    except WardroomError as error:
        raise BadSetting(str(error)) from None
