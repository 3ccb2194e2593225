"""A game's settings: reading them, checking them and writing them back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from wardroom.core.errors import IllegalOrder, WardroomError, at_line, on_line
from wardroom.core.settings import Setting, read_seed, read_settings
from wardroom.olympics.board.hexes import EDGE, NOWHERE, SNOW_GRID, distance, label, read_hex
from wardroom.olympics.events.course import Course
from wardroom.olympics.fleet.entrants import (
    DEFAULT_FIGHTER,
    Entrant,
    admit,
    read_entrant,
    sheet_for,
    with_names,
)
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.fleet.ship_files.designs import Design
from wardroom.olympics.setup.options import OPTION_READERS, Options, course_for, read_options, write_options
from wardroom.olympics.systems.catalog import brings_targets
from wardroom.olympics.versions.rulings import NEWEST, Rulings, rulings_of

__all__ = [
    "MAX_LYING_SNOW",
    "Entrant",
    "Options",
    "Setup",
    "options_in",
    "read_setup",
    "read_snowballs",
    "write_setup",
]

MAX_LYING_SNOW = 200


@dataclass(frozen=True, slots=True)
class Setup:
    entrants: tuple[Entrant, ...]
    options: Options
    version: int
    """Of the rules. It chooses the `rulings`, and the figures of ships and weapons."""
    puck: int = NOWHERE
    snow: tuple[int, ...] = ()
    storm_seed: int | None = None
    designs: tuple[Design, ...] = ()
    """The players' own ships that take part."""
    bare: bool = False
    """For a preview: one ship, with nothing to meet or fire at."""
    rulings: Rulings = field(init=False, compare=False)
    course: Course = field(init=False, compare=False)
    has_contact: bool = field(init=False)
    """Whether a ship has anything to meet, launch or fire at, so that the steps of full contact are needed."""
    contested: bool = field(init=False)
    """Whether there are rivals, from whom secrets are kept."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rulings", rulings_of(self.version))
        course = course_for(self.options, poles_always_pass=self.rulings.poles_always_pass)
        object.__setattr__(self, "course", course)
        object.__setattr__(
            self, "has_contact", not self.bare and (len(self.entrants) > 1 or brings_targets(self))
        )
        object.__setattr__(self, "contested", len({entrant.seat for entrant in self.entrants}) > 1)

    @property
    def standard(self) -> bool:
        chosen = self.snow or self.storm_seed is not None or (self.contested and self.puck) or self.designs
        return (
            self.options == Options()
            and not chosen
            and len({e.seat for e in self.entrants}) == len(self.entrants)
        )

    def sheet_of(self, entrant: Entrant) -> Sheet:
        return sheet_for(entrant, self.designs, self.version)

    def start_distance(self, placed: Sequence[int]) -> int:
        """Rule 1.2: so many hexes from the ships already placed, or as near to that as any hex allows."""
        if not placed or not self.contested or self.options.setup == "free":
            return 0
        furthest = max(min(distance(at, other) for other in placed) for at in EDGE)
        return min(self.options.start_distance, furthest)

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


def _values(settings: Sequence[Setting]) -> dict[str, Any]:
    return read_settings(settings, _READERS, repeated=("ship", "snow", "event", "design", "ship-file"))


def _lines_of(settings: Sequence[Setting], name: str) -> list[int | None]:
    return [setting.line for setting in settings if setting.name == name]


def options_in(settings: Sequence[Setting]) -> Options:
    """These need no ship."""
    return read_options(_values(settings), partial(_lines_of, settings))


def read_setup(settings: Sequence[Setting], version: int = NEWEST) -> Setup:
    values, lines_of = _values(settings), partial(_lines_of, settings)
    designs = _read_designs(settings)
    options = read_options(values, lines_of)
    if "ship" not in values and not options.fighters_only:
        raise WardroomError(
            'The game needs a ship, such as `ship: Red orion 0113 B` in a record, or `ships` set to ["orion"].'
        )
    ship_lines = lines_of("ship") or lines_of("fighters-only")[:1]
    named = with_names(values.get("ship") or [read_entrant(DEFAULT_FIGHTER)], ship_lines)
    entrants = admit(named, ship_lines, options, designs, version)
    setup = Setup(
        entrants=entrants,
        options=options._replace(fighters_only=sheet_for(entrants[0], designs, version).craft is not None),
        version=version,
        puck=values.get("puck", NOWHERE),
        snow=tuple(at for line in values.get("snow", ()) for at in line),
        storm_seed=values.get("storm-seed"),
        designs=tuple(design for design in designs if any(other.type == design.id for other in entrants)),
    )
    if len(setup.snow) > MAX_LYING_SNOW:
        too_much = WardroomError(f"That is too much snow. The limit is {MAX_LYING_SNOW} snowballs.")
        raise at_line(lines_of("snow")[0], too_much)
    placed: list[int] = []
    for entrant, line in zip(entrants, ship_lines, strict=True):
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


def _read_designs(settings: Sequence[Setting]) -> tuple[Design, ...]:
    if not any(setting.name in ("design", "ship-file") for setting in settings):
        return ()
    from wardroom.olympics.fleet.ship_files.reading import read_designs  # validation is slow to import

    return read_designs(settings)


def write_setup(setup: Setup, *, secrets: bool) -> list[tuple[str, str]]:
    lines = [("ship", str(entrant)) for entrant in setup.entrants]
    if setup.puck:
        lines.append(("puck", label(setup.puck)))
    lines += write_options(setup.options)
    if setup.snow:
        lines.append(("snow", " ".join(map(label, setup.snow))))
    if setup.storm_seed is not None and secrets:
        lines.append(("storm-seed", str(setup.storm_seed)))
    return lines + [("design", f"{design.id} {line}") for design in setup.designs for line in design.lines]


def read_snowballs(text: str) -> tuple[int, ...]:
    return () if text.lower() == "none" else tuple(map(read_hex, text.replace(",", " ").split()))


_READERS: dict[str, Callable[[str], Any]] = {
    "ship": read_entrant,
    "puck": read_hex,
    **OPTION_READERS,
    "snow": read_snowballs,
    "storm-seed": read_seed,
    "design": str,  # these two are read by `read_designs`
    "ship-file": str,
}
