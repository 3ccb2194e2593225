"""A game's settings: reading them, checking them and writing them back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from wardroom.core.errors import IllegalOrder, WardroomError, at_line
from wardroom.core.settings import Setting, read_seed, read_settings, read_switch, write_switch
from wardroom.core.words import choice, read_name, whole
from wardroom.olympics.events.course import Course, standard_course
from wardroom.olympics.hexes import EDGE, LETTERS, NOWHERE, label, read_direction, read_hex
from wardroom.olympics.orders import RESERVED_WORDS
from wardroom.olympics.sheets import fleet

MAX_TURNS = 200
MAX_GLIDE = 320
MAX_LYING_SNOW = 200
FIRST_NAME = "Red"


class Entrant(NamedTuple):
    name: str
    type: str
    hex: int
    facing: int
    seat: str

    def __str__(self) -> str:
        place = f" {label(self.hex)} {LETTERS[self.facing]}" if self.hex else ""
        return f"{self.name} {self.type}{place}{'' if self.seat == self.name else f' seat {self.seat}'}"


class Options(NamedTuple):
    """Section 10. Only a game with these defaults counts for records."""

    turns: int = 5
    ice: bool = True
    storms: bool = True
    snowballs: str = "grid"
    spins: bool = True
    glide: int = 16
    setup: str = "standard"


@dataclass(frozen=True, slots=True)
class Setup:
    entrants: tuple[Entrant, ...]
    options: Options
    puck: int = NOWHERE
    snow: tuple[int, ...] = ()
    storm_seed: int | None = None
    course: Course = field(default_factory=standard_course)

    @property
    def standard(self) -> bool:
        return self.options == Options() and not self.snow and self.storm_seed is None

    def check_start(self, at: int) -> None:
        if self.options.setup == "standard" and at not in EDGE:
            raise IllegalOrder(
                f"A ship cannot start in {label(at)}. It starts against the wall: "
                "in column 01 or 42, or in row 01 or 30.",
                "1.2",
            )


def read_setup(settings: Sequence[Setting]) -> Setup:
    values = read_settings(settings, _READERS, repeated=("ship", "snow"))
    ship_lines = [each.line for each in settings if each.name == "ship"]
    if not ship_lines:
        raise WardroomError(
            "The game needs a ship, such as `ship: Red orion 0113 B`, or ships=['orion'] in Python."
        )
    if len(ship_lines) > 1:
        raise at_line(
            ship_lines[1], WardroomError("This version plays solitaire: one ship. Take the others out.")
        )
    setup = Setup(
        entrants=tuple(values.pop("ship")),
        puck=values.pop("puck", NOWHERE),
        snow=tuple(at for line in values.pop("snow", ()) for at in line),
        storm_seed=values.pop("storm-seed", None),
        options=Options(**values),
    )
    if len(setup.snow) > MAX_LYING_SNOW:
        line = next(each.line for each in settings if each.name == "snow")
        raise at_line(line, WardroomError(f"That is too much snow. The limit is {MAX_LYING_SNOW} snowballs."))
    for entrant, line in zip(setup.entrants, ship_lines, strict=True):
        try:
            if entrant.hex:
                setup.check_start(entrant.hex)
        except WardroomError as error:
            raise at_line(line, error) from None
    return setup


def write_setup(setup: Setup, *, secrets: bool) -> list[tuple[str, str]]:
    if not secrets:
        setup = replace(setup, storm_seed=None)
    lines = [("ship", str(entrant)) for entrant in setup.entrants]
    if setup.puck:
        lines.append(("puck", label(setup.puck)))
    for name, value in setup.options._asdict().items():
        if value != Options._field_defaults[name]:
            lines.append((name, write_switch(value) if isinstance(value, bool) else str(value)))
    if setup.snow:
        lines.append(("snow", " ".join(map(label, setup.snow))))
    if setup.storm_seed is not None:
        lines.append(("storm-seed", str(setup.storm_seed)))
    return lines


def _read_entrant(text: str) -> Entrant:
    words = text.split()
    seat = None
    if len(words) > 2 and words[-2].lower() == "seat":
        seat = read_name(words[-1], RESERVED_WORDS)
        words = words[:-2]
    if len(words) == 1 or (len(words) == 3 and words[1].isdigit()):
        words.insert(0, FIRST_NAME)
    if len(words) not in (2, 4):
        raise WardroomError(
            "A ship is `NAME TYPE HEX FACING`, such as `Red orion 0113 B`, with a name of one word. "
            "Leave out both hex and facing to place it later."
        )
    name = read_name(words[0], RESERVED_WORDS)
    place = (read_hex(words[2]), read_direction(words[3])) if words[2:] else (NOWHERE, 0)
    return Entrant(name, choice(words[1], "The ship's type", fleet()), *place, seat or name)


def read_snowballs(text: str) -> tuple[int, ...]:
    return () if text.lower() == "none" else tuple(map(read_hex, text.replace(",", " ").split()))


_READERS: dict[str, Callable[[str], Any]] = {
    "ship": _read_entrant,
    "puck": read_hex,
    "turns": lambda text: whole(text, "The number of turns", 1, MAX_TURNS),
    "ice": read_switch,
    "storms": read_switch,
    "snowballs": lambda text: choice(text, "Where snowballs fall", ("grid", "anywhere")),
    "spins": read_switch,
    "glide": lambda text: whole(text, "The puck's glide, in impulses,", 0, MAX_GLIDE),
    "setup": lambda text: choice(text, "The set-up", ("standard", "free")),
    "snow": read_snowballs,
    "storm-seed": read_seed,
}
