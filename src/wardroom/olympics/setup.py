"""A game's settings: reading them, checking them and writing them back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from wardroom.core.errors import IllegalOrder, WardroomError, at_line, on_line
from wardroom.core.settings import Setting, read_seed, read_settings, read_switch, write_switch
from wardroom.core.words import choice, find_name, read_name, whole
from wardroom.olympics.events.course import Course, standard_course
from wardroom.olympics.hexes import (
    EDGE,
    LETTERS,
    NOWHERE,
    SNOW_GRID,
    distance,
    label,
    read_direction,
    read_hex,
)
from wardroom.olympics.orders import RESERVED_WORDS
from wardroom.olympics.sheets import Sheet, fleet, sheet

MAX_TURNS = 200
MAX_GLIDE = 320
MAX_LYING_SNOW = 200
MAX_SHIPS = 8
MAX_PERIODS = 100
START_DISTANCE = 12
NAMES = ("Red", "Blue", "Green", "Gold", "Violet", "Grey", "Orange", "Pink")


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
    tiebreak: str = "gloves"
    periods: int = 8
    start_distance: int = 12
    reinforcement: int = 20
    craft_points: str = "none"
    biathlon: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    entrants: tuple[Entrant, ...]
    options: Options
    puck: int = NOWHERE
    snow: tuple[int, ...] = ()
    storm_seed: int | None = None
    course: Course = field(default_factory=standard_course)
    crowded: bool = field(init=False)
    """Whether ships can meet."""
    contested: bool = field(init=False)
    """Whether there are rivals, from whom secrets are kept."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "crowded", len(self.entrants) > 1)
        object.__setattr__(self, "contested", len({each.seat for each in self.entrants}) > 1)

    @property
    def standard(self) -> bool:
        chosen = self.snow or self.storm_seed is not None or (self.contested and self.puck)
        return (
            self.options == Options()
            and not chosen
            and len({e.seat for e in self.entrants}) == len(self.entrants)
        )

    def sheet_of(self, entrant: Entrant) -> Sheet:
        return sheet(entrant.type)

    def start_distance(self, placed: Sequence[int]) -> int:
        """Rule 1.2: 12 hexes from the ships already placed, or as near to that as any hex allows."""
        if not placed or not self.contested or self.options.setup == "free":
            return 0
        return min(START_DISTANCE, max(min(distance(at, other) for other in placed) for at in EDGE))

    def start_hexes(self, placed: Sequence[int]) -> tuple[int, ...]:
        apart = self.start_distance(placed)
        return (
            tuple(at for at in EDGE if all(distance(at, other) >= apart for other in placed))
            if apart
            else EDGE
        )

    def check_start(self, at: int, placed: Sequence[int]) -> None:
        if self.options.setup == "standard" and at not in EDGE:
            raise IllegalOrder(
                f"A ship cannot start in {label(at)}. It starts against the wall: "
                "in column 01 or 42, or in row 01 or 30.",
                "1.2",
            )
        apart = self.start_distance(placed)
        if near := next((other for other in placed if distance(at, other) < apart), None):
            raise IllegalOrder(
                f"A ship cannot start in {label(at)}, which is {distance(at, near)} from the ship in {label(near)}. "
                f"It must be at least {apart} hexes from those already placed.",
                "1.2",
            )


def read_setup(settings: Sequence[Setting]) -> Setup:
    values = read_settings(settings, _READERS, repeated=("ship", "snow"))

    def lines_of(name: str) -> list[int | None]:
        return [each.line for each in settings if each.name == name]

    if "ship" not in values:
        raise WardroomError(
            'The game needs a ship, such as `ship: Red orion 0113 B` in a record, or `ships` set to ["orion"].'
        )
    setup = Setup(
        entrants=_named(values.pop("ship"), lines_of("ship")),
        puck=values.pop("puck", NOWHERE),
        snow=tuple(at for line in values.pop("snow", ()) for at in line),
        storm_seed=values.pop("storm-seed", None),
        options=Options(**values),
    )
    if len(setup.snow) > MAX_LYING_SNOW:
        too_much = WardroomError(f"That is too much snow. The limit is {MAX_LYING_SNOW} snowballs.")
        raise at_line(lines_of("snow")[0], too_much)
    placed: list[int] = []
    for entrant, line in zip(setup.entrants, lines_of("ship"), strict=True):
        if entrant.hex:
            with on_line(line):
                setup.check_start(entrant.hex, placed)
            placed.append(entrant.hex)
    on_grid = setup.options.setup == "standard" and setup.options.snowballs == "grid"
    if setup.puck and setup.contested and on_grid and setup.puck not in SNOW_GRID:
        off_grid = WardroomError(
            "With rivals the puck starts where a snowball could fall: in column 06, 12... or 36 and row 04, 08... "
            "or 24. Leave this out to let the dice place it, or add `setup: free`.",
            "8.1",
        )
        raise at_line(lines_of("puck")[0], off_grid)
    return setup


def _named(entrants: Sequence[Entrant], lines: Sequence[int | None]) -> tuple[Entrant, ...]:
    """Ships with no name get the next free colour. A seat is spelt as it was first."""
    named: list[Entrant] = []
    for entrant, line in zip(entrants, lines, strict=True):
        with on_line(line):
            if len(named) == MAX_SHIPS:
                raise WardroomError(f"The rink has room for {MAX_SHIPS} ships.", "1.2")
            if find_name(entrant.name, [each.name for each in named]):
                raise WardroomError(f"Two ships are called {entrant.name}. Rename one.")
        taken = [each.name for each in (*named, *entrants)]
        name = entrant.name or next(each for each in NAMES if not find_name(each, taken))
        seat = entrant.seat or name
        named.append(entrant._replace(name=name, seat=find_name(seat, [each.seat for each in named]) or seat))
    return tuple(named)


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
        words.insert(0, "")
    if len(words) not in (2, 4):
        raise WardroomError(
            "A ship is `NAME TYPE HEX FACING`, such as `Red orion 0113 B`, with a name of one word. "
            "Leave out both hex and facing to place it later."
        )
    name = words[0] and read_name(words[0], RESERVED_WORDS)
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
    "tiebreak": lambda text: choice(text, "The tie-break", ("gloves", "shared", "events", "die")),
    "periods": lambda text: whole(text, "The number of quiet periods", 1, MAX_PERIODS),
    "snow": read_snowballs,
    "storm-seed": read_seed,
}
