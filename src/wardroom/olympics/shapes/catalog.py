"""The shapes of what the set-up page and the rink editor are told."""

from typing import Any, TypedDict

from wardroom.olympics.shapes.previews import ModeView
from wardroom.olympics.shapes.view import CourseView, EventView, OptionsView, SheetView


class ArmingModes(TypedDict):
    name: str
    modes: list[ModeView]


class EventListing(TypedDict):
    id: str
    name: str
    goal: str


class PresetView(TypedDict):
    id: str
    name: str
    blurb: str
    options: OptionsView


class Files(TypedDict):
    ship_file: str
    """One to start from."""


class Start(TypedDict):
    hex: str
    facing: str
    puck: str


class Limits(TypedDict):
    turns: int
    glide: int
    name: int
    ships: int
    periods: int
    start_distance: int
    reinforcement: int
    budget: int
    own_events: int
    gates: int
    least: int
    shortest_run: list[int]
    snow: int
    ship_file: int
    ship_files: int


class Catalog(TypedDict):
    rules: int
    """The version of the rules whose figures these are: the newest, unless another was asked for."""
    ships: list[SheetView]
    extra_ships: list[SheetView]
    craft: list[SheetView]
    own_ships: list[SheetView]
    arming: dict[str, ArmingModes]
    """By kind of weapon."""
    empires: list[str]
    events: list[EventListing]
    extra_events: list[EventView]
    biathlon: EventView
    measures: list[str]
    """What an event of the kind `most` may count, as its line spells it."""
    presets: list[PresetView]
    files: Files
    rink: CourseView
    start: Start
    start_hexes: list[str]
    names: list[str]
    options: OptionsView
    limits: Limits
    records_1998: dict[str, int]


class Menu(TypedDict):
    """What a player may choose from in the waiting room."""

    sheets: list[SheetView]
    budget: int
    """For each seat, or 0 if ships cost nothing."""
    most_ships: int


class RinkDescription(TypedDict):
    options: dict[str, Any]
    """Those of `wardroom.new` that are not at their defaults."""
    text: str
    """The rink file, in its one spelling."""
    rink: CourseView
