"""Ships, their figures in the game, and the ships file that lists them."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.core.words import choice, one_of, quoted
from wardroom.squadrons.cards import MAX_CALIBRE
from wardroom.squadrons.tabular import Row, built_in, number_in, read_table, skipped_columns

MAX_SHIPS = 500
MAX_NAME_CHARS = 40
MAX_HIT_POINTS = 999
TYPES = ("bb", "bc", "ac", "ca", "cl", "dd")
_TYPES_IN_WORDS = {
    "battleship": "bb",
    "battlecruiser": "bc",
    "armouredcruiser": "ac",
    "armoredcruiser": "ac",
    "cruiser": "ca",
    "heavycruiser": "ca",
    "lightcruiser": "cl",
    "destroyer": "dd",
}
_PLAIN_INCHES = 20
_MILLIMETRES = {"mm": Fraction(1), "cm": Fraction(10), "in": Fraction("25.4")}
RECORD_COLUMNS = ("name", "navy", "era", "type", "guns", "calibre", "hits", "points", "role")
_REQUIRED = ("name", "navy", "calibre")
_HEADINGS = {name: name for name in (*RECORD_COLUMNS, "tons", "belt")} | {
    "ship": "name",
    "shipname": "name",
    "nation": "navy",
    "country": "navy",
    "displacement": "tons",
    "tonnage": "tons",
    "armour": "belt",
    "armor": "belt",
    "beltarmour": "belt",
    "beltarmor": "belt",
    "hitpts": "hits",
    "pts": "points",
    "value": "points",
    "vps": "points",
    "caliber": "calibre",
    "hitpoints": "hits",
    "hp": "hits",
    "victorypoints": "points",
    "vp": "points",
}


class Warship(NamedTuple):
    name: str
    navy: str
    era: str
    type: str
    guns: int
    """For the picture alone."""
    calibre: int
    """To the nearest inch."""
    hits: int
    points: int
    role: str
    """`line` in its navy's standard squadron, `reserve` among its reinforcements, or `spare`."""

    def row(self) -> str:
        calibre = f"{self.calibre} in" if self.calibre > _PLAIN_INCHES else self.calibre
        return ", ".join(map(str, (self._asdict() | {"calibre": calibre}).values()))


def hit_points(tons: int, belt: int) -> int:
    """Rule 2.1: from size and armour."""
    return 2 + int(tons / 5000 + belt / 100 + 0.5)


def victory_points(hits: int, calibre: int) -> int:
    """Rule 2.1: from what it takes to sink the ship, and the salvos that it can fire."""
    for_guns = 6 if calibre >= 16 else 1 if calibre >= 11 else 0
    return hits + for_guns


def read_ship(row: Row, earlier: Sequence[Warship]) -> Warship:
    name, calibre = _label(row, "name"), _calibre(row.get("calibre", ""))
    kind = row.get("type", "BB")
    if len(earlier) >= MAX_SHIPS:
        raise WardroomError(f"That is too many ships. The limit is {MAX_SHIPS}.")
    if any(spelling(other.name) == spelling(name) for other in earlier):
        raise WardroomError(f"There are two ships called {name}. Tell them apart, as in `{name} (1936)`.")
    if "hits" not in row and "tons" not in row:
        raise WardroomError(f"{name} needs `hits`, or `tons` and `belt` to work them out from.")
    hits = (
        number_in(row, "hits", 1, MAX_HIT_POINTS)
        if "hits" in row
        else hit_points(number_in(row, "tons", 1, 1_000_000), _belt(row.get("belt", "0")))
    )
    return Warship(
        name=name,
        navy=_as_before(_label(row, "navy"), [other.navy for other in earlier]),
        era=_as_before(_label(row, "era"), [other.era for other in earlier]) if "era" in row else "",
        type=choice(_TYPES_IN_WORDS.get(spelling(kind), kind), "`type`", TYPES).upper(),
        guns=number_in(row, "guns", 1, 24, 8),
        calibre=calibre,
        hits=hits,
        points=number_in(row, "points", 0, 9999, victory_points(hits, calibre)),
        role=choice(row.get("role", "line"), "`role`", ("line", "reserve", "spare")),
    )


def _as_before(text: str, earlier: Sequence[str]) -> str:
    """`u.k.` is the navy that an earlier row called `UK`."""
    known = {spelling(label).replace(".", ""): label for label in dict.fromkeys(earlier)}
    return known.get(spelling(text).replace(".", ""), text)


def _label(row: Row, column: str) -> str:
    """A name that reads back from an order and from a `squadron:` line."""
    text = row.get(column, "").replace("\u2019", "'")
    if not text:
        raise WardroomError(f"The column `{column}` is empty.")
    if len(text) > MAX_NAME_CHARS:
        raise WardroomError(f"{quoted(text)} is too long. The limit is {MAX_NAME_CHARS} characters.")
    plain = all(c in " .'()-/&" or unicodedata.category(c)[0] in "LMN" for c in text)
    if not (plain and text[0].isalnum()) or {"at", "from", "with"} & set(text.lower().split()):
        raise WardroomError(
            f"{quoted(text)} cannot be a {column}. It starts with a letter or digit, goes on with those, spaces "
            "and . ' ( ) - / &, and lacks the words at, from and with."
        )
    return text


def _millimetres(text: str, unclear: tuple[int, int]) -> Fraction | None:
    """A length such as `381`, `38,1 cm` or `15"`. A bare number is inches below `unclear`, and mm above."""
    match = re.fullmatch(
        r"['+]?([0-9]{1,3}(?:[.,][0-9]{1,15})?)[ -]?(mm|cm|in|in\.|inch|inches|\"|\u201d|)", text.lower()
    )
    if not match:
        return None
    size = Fraction(match[1].replace(",", "."))
    if not match[2] and unclear[0] < size <= unclear[1]:
        raise WardroomError(
            f"{quoted(text)} needs its unit: in, cm or mm. Put it after the number or the heading."
        )
    unit = match[2] or ("mm" if size > unclear[1] else "in")
    return size * _MILLIMETRES.get(unit, _MILLIMETRES["in"])


def _calibre(text: str) -> int:
    """Rule 2.4: to the nearest inch, halves up."""
    inches = int((_millimetres(text, (_PLAIN_INCHES, 75)) or 0) / _MILLIMETRES["in"] + Fraction(1, 2))
    if not 1 <= inches <= MAX_CALIBRE:
        raise WardroomError(f"`calibre` is in inches or millimetres, such as 15 or 381, not {quoted(text)}.")
    return inches


def _belt(text: str) -> int:
    thickness = _millimetres(text, (0, _PLAIN_INCHES))
    if thickness is None or thickness > 999:
        raise WardroomError(f"`belt` is in inches or millimetres, such as 12 or 305, not {quoted(text)}.")
    return round(thickness)


def read_fleet(text: str) -> tuple[Warship, ...]:
    return read_table(text, "ships file", _HEADINGS, _REQUIRED, read_ship)


def fleet_warnings(text: str) -> list[str]:
    return skipped_columns(text, "ships file", _HEADINGS, _REQUIRED)


@cache
def standard_fleet() -> tuple[Warship, ...]:
    return read_fleet(built_in("ships.csv"))


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """The form in which `König`, `konig` and `KONIG` are equal."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("\u2019", "'"))
    return "".join(c for c in letters if not "\u0300" <= c <= "\u036f" and c != " ")


def without_bracket(name: str) -> str:
    return name.partition("(")[0].strip()


def find_ship(text: str, names: Sequence[str]) -> str:
    """The one of `names` that `text` spells. The bracket may be left out where the rest is unique."""
    wanted = spelling(text)
    found = [name for name in names if spelling(name) == wanted] or [
        name for name in names if spelling(without_bracket(name)) == wanted
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise MalformedOrder(f"{quoted(text)} could be {one_of(found)}. Write which.", "2.1")
    from difflib import get_close_matches

    near = list(names) if len(names) <= 16 else get_close_matches(text.title(), names)
    hint = f" Did you mean {one_of(near)}?" if near else ""
    raise MalformedOrder(f"There is no ship called {quoted(text)} here.{hint}", "2.1")
