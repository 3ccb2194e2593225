"""The hall as CSV and JSON, a piece at a time."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from wardroom.tables.hall import programme
from wardroom.tables.hall.shapes import HallGame, HallSeat, Rating

Batches = Iterable[list[HallGame]]

BYTE_ORDER_MARK = "\ufeff"  # Excel reads UTF-8 only after one
RATING_COLUMNS: Final = ("rank", "name", "rating", "games", "wins", "mu", "sigma")

_GAME_COLUMNS = ("finished", "source", "mode", "players", "name", "seat", "ship", "place", "score")


def games_json(game: str, batches: Batches, ratings: list[Rating]) -> Iterator[str]:
    rated = [{name: row[name] for name in RATING_COLUMNS} for row in ratings]
    head = {"game": game, "records_1998": programme.records_1998(game), "ratings": rated}
    yield json.dumps(head).removesuffix("}") + ', "games": ['
    comma = ""
    for batch in filter(None, batches):
        yield comma + ",".join(f"\n{json.dumps(played)}" for played in batch)
        comma = ","
    yield "\n]}\n"


def games_csv(game: str, batches: Batches) -> Iterator[str]:
    """One row for each seat of each game."""
    events = [event["id"] for event in programme.events(game)[1:]]
    yield BYTE_ORDER_MARK + csv_lines([[*_GAME_COLUMNS, *events, "points", "entered by", "replay", "rules"]])
    for batch in batches:
        yield csv_lines(_row(played, seat, events) for played in batch for seat in played["seats"])


def ratings_csv(ratings: list[Rating]) -> str:
    rows = (
        [as_text(row["name"]) if name == "name" else row[name] for name in RATING_COLUMNS] for row in ratings
    )
    return BYTE_ORDER_MARK + csv_lines([RATING_COLUMNS, *rows])


def as_text(name: str | None) -> str:
    """With an apostrophe first if a spreadsheet might read a formula, a number, a date or a truth value.

    Some split at semicolons or tabs, so a formula may also begin after one of those.
    """
    if not name:
        return ""
    is_words = name[0].isalpha() and not re.search(r"\d", name) and name.lower() not in ("true", "false")
    name = re.sub(r"""([;\t\r\n])(?=[\s"]*[=+\-@])""", r"\1'", name)
    return name if is_words else f"'{name}"


def _row(game: HallGame, seat: HallSeat, events: Sequence[str]) -> list[object]:
    points = [point for point in game["points"] if point["seat"] == seat["seat"]]
    return [
        game["finished"],
        game["source"],
        game["mode"],
        len(game["seats"]),
        as_text(seat["name"]),
        as_text(seat["seat"]),
        seat["ship"],
        seat["place"],
        seat["score"],
        *(sum(point["event"] == event for point in points) for event in events),
        ", ".join(f"turn {point['turn']} {point['event']}" for point in points),
        as_text(game["entered_by"]),
        f"/#/{'upload' if game['source'] == 'uploaded' else 'table'}/{game['id']}",
        game["rules"],
    ]


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
