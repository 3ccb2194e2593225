"""A checked ship of a player's own, from a file or from the `design:` lines of a record."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wardroom.core.errors import RecordError, WardroomError, on_line
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.settings import Setting
from wardroom.olympics.ids import MAX_ID_CHARS, read_id
from wardroom.olympics.sheets import Sheet, built_in_text, read_sheet, sheet
from wardroom.olympics.ship_files.checks import check_id, check_ship
from wardroom.olympics.ship_files.source import MAX_FILE_CHARS, Lines, lines_of_file, parse, written

MAX_DESIGNS = 8


class Design(NamedTuple):
    id: str
    lines: tuple[str, ...]
    """Its TOML, a whole key to a line."""

    @property
    def sheet(self) -> Sheet:
        return _sheet_of(self)


@lru_cache(maxsize=64)
def _sheet_of(design: Design) -> Sheet:
    return read_sheet(design.id, "\n".join(design.lines))


@lru_cache(maxsize=64)
def _checked(lines: Lines) -> Design:
    file = parse(lines)
    data = check_ship(file)
    design = Design(check_id(file["id"]), tuple(written(data)))
    for line in design.lines:
        if len(line) > MAX_ORDER_CHARS:
            file[line.partition(" ")[0]].refuse(
                "This text has too many # signs to fit on a line of a record."
            )
    if sum(map(len, design.lines)) > MAX_FILE_CHARS:
        file.refuse(f"Written out in a record, this ship is over the limit of {MAX_FILE_CHARS:,} characters.")
    return design


def read_files(texts: object) -> tuple[Design, ...]:
    """A mistake is named by its line, and among several files by the file's number."""
    if not isinstance(texts, list | tuple) or not all(isinstance(each, str) for each in texts):
        raise WardroomError("`ship_files` is a list, with the text of each file.")
    designs: list[Design] = []
    for number, text in enumerate(texts, 1):
        try:
            _add(designs, _checked(lines_of_file(text)))
        except WardroomError as error:
            if len(texts) > 1:
                error.args = (f"Ship file {number}{', ' if isinstance(error, RecordError) else ': '}{error}",)
            raise
    return tuple(designs)


def read_designs(settings: Sequence[Setting]) -> tuple[Design, ...]:
    files = [each for each in settings if each.name == "ship-file"]
    if in_record := next((each.line for each in files if each.line), None):
        raise RecordError(
            "A record holds a ship's figures as `design:` lines, and names no file.", line=in_record
        )
    designs = list(read_files([each.value for each in files]))
    by_id: dict[str, list[tuple[int | None, str]]] = {}
    for setting in (each for each in settings if each.name == "design"):
        word, _, text = setting.value.partition(" ")
        with on_line(setting.line):
            ship_id = read_id(word, "A ship's id")
        by_id.setdefault(ship_id, [(setting.line, f'id = "{ship_id}"')]).append((setting.line, text))
    for lines in by_id.values():
        with on_line(lines[0][0]):
            if sum(len(text) for _, text in lines[1:]) > MAX_FILE_CHARS:
                raise WardroomError(f"This design is too large. The limit is {MAX_FILE_CHARS:,} characters.")
            _add(designs, _checked(tuple(lines)))
    return tuple(designs)


def _add(designs: list[Design], design: Design) -> None:
    if any(each.id == design.id for each in designs):
        raise WardroomError(f"Two ships of your own have the id {design.id}. Change one.")
    if len(designs) == MAX_DESIGNS:
        raise WardroomError(f"That is too many ships of your own. The limit is {MAX_DESIGNS}.")
    designs.append(design)


def starting_point(ship_type: str) -> str:
    """A built-in ship's file, under an id of its own."""
    own_id = f"my-{ship_type}"[:MAX_ID_CHARS].rstrip("-")
    return (
        f"# A ship of your own, begun from the {sheet(ship_type).name}. Games call it by its id.\n"
        "# Check it with `wardroom ships --check FILE`.\n"
        f'id = "{own_id}"\n{built_in_text(ship_type)}'
    )
