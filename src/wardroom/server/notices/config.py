"""Reads the file of `serve --notices`. It holds credentials, so no error quotes a line or a value."""

import logging
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wardroom import WardroomError
from wardroom.core.toml_text import pasted_lines, with_plain_marks
from wardroom.decoding import decode
from wardroom.server.notices.services import Service, service

logger = logging.getLogger(__name__)

MAX_FILE_BYTES = 64 * 1024
MAX_SERVICES = 20
SERVICE_NAME = "[A-Za-z0-9_-]{1,32}"


@dataclass(frozen=True, slots=True)
class Config:
    services: Mapping[str, Service]
    delay_minutes: float
    give_up_hours: float


def read(path: Path) -> Config:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise WardroomError(f"The file is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
        text, warnings = decode(data)
        for warning in warnings:
            logger.warning("%s: %s", path, warning)
        return parse(text)
    except OSError as error:
        raise WardroomError(f"Cannot read {path}: {error.strerror}.") from None
    except WardroomError as error:
        raise WardroomError(f"{path}: {error}") from None


def parse(text: str) -> Config:
    data = _table(_toml(text), "the file", ("delay_minutes", "give_up_hours", "services"))
    listed = _table(data.get("services", {}), "`services`")
    if not 1 <= len(listed) <= MAX_SERVICES:
        raise WardroomError(f"Give 1 to {MAX_SERVICES} services, each under a line such as [services.mail].")
    return Config(
        {name: _service(name, fields) for name, fields in listed.items()},
        _number(data, "delay_minutes", 5, 0, 1440),
        _number(data, "give_up_hours", 24, 1, 168),
    )


def _toml(text: str) -> dict[str, Any]:
    lines = map(with_plain_marks, pasted_lines(text))
    try:
        return tomllib.loads("\n".join(lines) + "\n")
    except (RecursionError, ValueError) as error:
        place = re.search(r"\(at (line \d+)", str(error))
        raise WardroomError(
            f"Cannot read {place[1] if place else 'the file to its end'} as TOML. "
            'A line is `key = value`, each key and service is given once, and text goes in "quotes".'
        ) from None


def _table(value: object, title: str, known: Collection[str] | None = None) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise WardroomError(f"{title} must be a table, begun by a line such as [services.mail].")
    for key in value:
        if known and key not in known:
            named = f"`{key}`" if re.fullmatch(SERVICE_NAME, key) else "of such a name"
            raise WardroomError(f"There is no key {named} in {title}. It takes {', '.join(known)}.")
    return value


def _number(data: Mapping[str, Any], key: str, usual: float, low: float, high: float) -> float:
    value: float = data.get(key, usual)
    if type(value) not in (int, float) or not low <= value <= high:
        raise WardroomError(f"`{key}` must be a number from {low} to {high}, with no quotes.")
    return value


def _service(name: str, value: object) -> Service:
    if not re.fullmatch(SERVICE_NAME, name):
        raise WardroomError("A name after `services.` is up to 32 plain letters, digits, _ and -.")
    fields = _table(value, f"`services.{name}`", ("url", "label", "help"))

    def text(key: str, usual: str | None, longest: int) -> str:
        found = fields.get(key, usual)
        if not isinstance(found, str) or len(found) > longest:
            problem = "is missing. It is" if found is None else "must be"
            raise WardroomError(
                f"`services.{name}.{key}` {problem} text in quotes, up to {longest} characters."
            )
        return found.strip()

    label, advice, url = text("label", "", 40) or name, text("help", "", 300), text("url", None, 2000)
    try:
        return service(label, advice, url)
    except WardroomError as error:
        raise WardroomError(f"`services.{name}.url` {error}") from None
