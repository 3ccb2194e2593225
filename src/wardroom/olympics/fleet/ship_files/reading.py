"""Designs from ship files, or from the `design:` lines of a record. Only a game with some imports this."""

from collections.abc import Sequence
from functools import lru_cache

from wardroom.core.errors import RecordError, WardroomError, on_line
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.settings import Setting
from wardroom.olympics.board.ids import read_id
from wardroom.olympics.fleet.ship_files.designs import MAX_DESIGNS, MAX_FILE_CHARS, Design
from wardroom.olympics.fleet.ship_files.source import Lines, lines_of_file, parse, written
from wardroom.olympics.fleet.ship_files.validation import check_id, check_ship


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
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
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
    files = [line for line in settings if line.name == "ship-file"]
    if in_record := next((file.line for file in files if file.line), None):
        raise RecordError(
            "A record holds a ship's figures as `design:` lines, and names no file.", line=in_record
        )
    designs = list(read_files([file.value for file in files]))
    by_id: dict[str, list[tuple[int | None, str]]] = {}
    for setting in (line for line in settings if line.name == "design"):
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
    if any(earlier.id == design.id for earlier in designs):
        raise WardroomError(f"Two ships of your own have the id {design.id}. Change one.")
    if len(designs) == MAX_DESIGNS:
        raise WardroomError(f"That is too many ships of your own. The limit is {MAX_DESIGNS}.")
    designs.append(design)
