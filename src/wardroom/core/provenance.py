"""The settings with which a server vouches for a finished game. Play takes no notice of them.

Stored tables and saved records depend on these formulas, and docs/play/online.md states them. They cannot change.
"""

import base64
import hashlib
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wardroom.core.errors import WardroomError
from wardroom.core.settings import Setting, read_seed, read_settings
from wardroom.core.words import quoted, whole

SETTINGS = ("seed-hash", "server-seed", "seed-chosen", "contribution", "hints", "left", "carried-on")
_PLAIN = re.compile("[0-9a-z]+")
_CODED = "base32:"


class Provenance(NamedTuple):
    seed_hash: str
    server_seed: int
    seed_chosen: bool
    contributions: Sequence[tuple[str, str]]
    """Each seat and its text, in the order of mixing."""
    hinted: Sequence[str]
    left: Sequence[str]
    """For each seat whose player went, the seat and what happened, in words."""
    carried_on: int = 0
    """How many of the first rolls and draws came from a file, and not from this seed."""


def promise(seed: int) -> str:
    """The hash that is shown from the start."""
    return _sha256(str(seed))


def mixed(seed: int, contributions: Iterable[str]) -> int:
    """The seed that the dice use."""
    for contribution in contributions:
        seed = int(_sha256(f"{seed} {contribution}"), 16)
    return seed


def write(facts: Provenance) -> str:
    lines = [
        f"seed-hash: {facts.seed_hash}",
        f"server-seed: {facts.server_seed}",
        *(["seed-chosen: yes"] if facts.seed_chosen else []),
        *([f"carried-on: {facts.carried_on}"] if facts.carried_on else []),
        *(f"contribution: {seat} {_coded(text)}" for seat, text in facts.contributions),
        f"hints: {' '.join(facts.hinted) or 'none'}",
        *(f"left: {leaver}" for leaver in facts.left),
    ]
    return "".join(f"{line}\n" for line in lines)


def read(settings: Sequence[Setting]) -> Provenance:
    readers = dict.fromkeys(SETTINGS, str) | {
        "seed-hash": read_hash,
        "server-seed": read_seed,
        "contribution": _read_contribution,
        "carried-on": lambda text: whole(text, "The number of outcomes from a file", 1, 99_999_999),
    }
    own = [setting for setting in settings if setting.name in SETTINGS]
    values = read_settings(own, readers, repeated=("contribution", "left"))
    if missing := next((name for name in ("seed-hash", "server-seed") if name not in values), None):
        raise WardroomError(
            f"There is no `{missing}:` line. Only a record downloaded from a server after the game's end has one."
        )
    return Provenance(
        values["seed-hash"],
        values["server-seed"],
        "seed-chosen" in values,
        values.get("contribution", []),
        hinted_in(own),
        values.get("left", []),
        values.get("carried-on", 0),
    )


def hinted_in(settings: Sequence[Setting]) -> list[str]:
    """The seats that a record says had hints."""
    lines = [setting.value for setting in settings if setting.name == "hints"]
    return [seat for line in lines if line.lower() != "none" for seat in line.split()]


def left_in(settings: Sequence[Setting]) -> list[str]:
    """What a record says of the players who went before the end."""
    return [setting.value for setting in settings if setting.name == "left"]


def read_hash(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", digits := text.strip().lower()):
        raise WardroomError(f"A seed's hash is 64 hexadecimal digits, not {quoted(text)}.")
    return digits


def _coded(text: str) -> str:
    """A record ignores letter case, spaces and remarks, so any text that has them is put in code."""
    return text if _PLAIN.fullmatch(text) else _CODED + base64.b32encode(text.encode()).decode()


def _read_contribution(line: str) -> tuple[str, str]:
    seat, _, text = line.partition(" ")
    if _PLAIN.fullmatch(text := text.lower()):
        return seat, text
    try:
        if text.startswith(_CODED):
            return seat, base64.b32decode(text.removeprefix(_CODED), casefold=True).decode()
    except ValueError:
        pass
    raise WardroomError(f"A contribution is a seat, then letters and digits or `{_CODED}` and its code.")


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
