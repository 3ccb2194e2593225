"""A batch as CSV: one row for each seat of each game."""

import codecs
import csv
from collections.abc import Sequence
from pathlib import Path

from wardroom.bots.estimates import share_of_win
from wardroom.bots.simulation.batch import Batch
from wardroom.bots.simulation.totals import forfeited, points_in
from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json

_COLUMNS = ("seed", "seat", "bot", "score", "win", "turns", "forfeit")


def check_table(path: Path) -> None:
    """An earlier table may be replaced, but not a file such as the batch's own list of ships."""
    if path.is_file():
        with path.open("rb") as file:
            start = file.readline(200).removeprefix(codecs.BOM_UTF8)
        if start and not start.startswith(",".join(_COLUMNS).encode()):
            raise WardroomError("It exists and holds something else. Choose another name for --csv.")


def write_table(path: Path, batch: Batch, rows: Sequence[Json]) -> None:
    # Excel reads UTF-8 only after a byte order mark.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*_COLUMNS, *(_as_text(f"{event} points") for event in batch.events)])
        writer.writerows(
            [
                row["seed"],
                _as_text(seat),
                _as_text(bot),
                row["scores"][seat],
                f"{share_of_win(seat, row['winners']):g}",
                row["turns"],
                row["forfeit"]["cause"] if forfeited(row, seat) else "",
                *(f"{points_in(row, seat, event):g}" for event in batch.events),
            ]
            for row in rows
            for seat, bot in row["bots"].items()
        )


def _as_text(name: str) -> str:
    """The cell, made safe if it starts like a formula, which a spreadsheet would run."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
