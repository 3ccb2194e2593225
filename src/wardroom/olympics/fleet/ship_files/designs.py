"""A ship of a player's own once it is checked, and a file to begin one from."""

import tomllib
from functools import lru_cache
from typing import NamedTuple

from wardroom.olympics.board.ids import MAX_ID_CHARS
from wardroom.olympics.fleet.sheets import Sheet, built_in_text, read_sheet, sheet
from wardroom.olympics.versions.rulings import NEWEST

MAX_DESIGNS = 8
MAX_FILE_CHARS = 20_000


class Design(NamedTuple):
    id: str
    lines: tuple[str, ...]
    """Its TOML, a whole key to a line."""

    @property
    def sheet(self) -> Sheet:
        return self.sheet_in(NEWEST)

    def sheet_in(self, version: int) -> Sheet:
        """Its own figures are the same in every version of the rules, but those of its weapons may differ."""
        return _sheet_of(self, version)


@lru_cache(maxsize=64)
def _sheet_of(design: Design, version: int) -> Sheet:
    return read_sheet(design.id, tomllib.loads("\n".join(design.lines)), version)


def starting_point(ship_type: str) -> str:
    """A built-in ship's file, under an id of its own."""
    own_id = f"my-{ship_type}"[:MAX_ID_CHARS].rstrip("-")
    return (
        f"# A ship of your own, begun from the {sheet(ship_type).name}. Games call it by its id.\n"
        "# Check it with `wardroom ships --check FILE`.\n"
        f'id = "{own_id}"\n{built_in_text(ship_type)}'
    )
