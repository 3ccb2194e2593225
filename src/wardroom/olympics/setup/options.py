"""Section 10: the options of a game, as settings and as plain data."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from wardroom.core.errors import WardroomError, on_line
from wardroom.core.settings import read_switch, write_switch
from wardroom.core.words import choice, whole
from wardroom.olympics.events.course import Course, biathlon, extra_events, lay_out, standard_course
from wardroom.olympics.events.event import Event
from wardroom.olympics.events.lines import MAX_OWN_EVENTS, read_event
from wardroom.olympics.fleet.sheets import empires

MAX_TURNS = 200
MAX_GLIDE = 320
MAX_PERIODS = 100
MAX_START_DISTANCE = 40
MAX_REINFORCEMENT = 200
MAX_BUDGET = 10_000
STANDARD_EVENTS = tuple(event.id for event in standard_course().events)


class _Values(NamedTuple):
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
    events: tuple[str, ...] = STANDARD_EVENTS
    own_events: tuple[str, ...] = ()
    """The text of each `event:` line."""
    fighters_only: bool = False
    budget: int = 0
    """For each seat. With 0, ships come from the tournament list."""
    empires: tuple[str, ...] = ()
    """With none named, all are allowed."""


class Options(_Values):
    """Only a game with the defaults counts for records."""

    __slots__ = ()

    def _asdict(self) -> dict[str, Any]:
        """Ready for JSON, and for `wardroom.new`."""
        values = super()._asdict()
        return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}


def read_options(values: Mapping[str, Any], lines_of: Callable[[str], Sequence[int | None]]) -> Options:
    """From what `OPTION_READERS` made of the settings."""
    options = Options(
        **{name: values[key] for name in Options._fields if (key := name.replace("_", "-")) in values}
    )
    built_in = course_for(options).events
    own: list[Event] = []
    for event, line in zip(values.get("event", ()), lines_of("event"), strict=True):
        with on_line(line):
            _check_room_for(event, built_in, own)
        own.append(event)
    return options._replace(own_events=tuple(event.line for event in own))


def _check_room_for(event: Event, built_in: Sequence[Event], own: Sequence[Event]) -> None:
    if any(known_event.id == event.id for known_event in built_in):
        raise WardroomError(
            f"The name {event.id} is taken by a built-in event that is on. Switch that off, or rename yours."
        )
    if any(known_event.id == event.id for known_event in own):
        raise WardroomError(f"Two events are called {event.id}. Rename one.")
    if len(own) == MAX_OWN_EVENTS:
        raise WardroomError(f"That is too many events of your own. The limit is {MAX_OWN_EVENTS}.")
    if other := next(
        (known_event for known_event in (*built_in, *own) if known_event.kind == event.kind == "targets"),
        None,
    ):
        raise WardroomError(f"A game has one event with targets, and {other.id} is one. Keep one.", "7.7")


def write_options(options: Options) -> list[tuple[str, str]]:
    """The lines for those that differ from the defaults."""
    return [
        (name.replace("_", "-"), _written(value))
        for name, value, default in zip(Options._fields, options, Options(), strict=True)
        if value != default and name != "own_events"
    ] + [("event", text) for text in options.own_events]


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(value) or "none"
    return write_switch(value) if isinstance(value, bool) else str(value)


def course_for(options: Options, *, poles_always_pass: bool = True) -> Course:
    return _course(
        tuple(options.events),
        tuple(options.own_events),
        with_biathlon=options.biathlon,
        poles_always_pass=poles_always_pass,
    )


@lru_cache(maxsize=64)
def _course(
    ids: tuple[str, ...], own: tuple[str, ...], *, with_biathlon: bool, poles_always_pass: bool
) -> Course:
    events = [event for event in _on_offer() if event.id in ids]
    events += [biathlon()] if with_biathlon else []
    return lay_out(events + [read_event(text) for text in own], poles_always_pass=poles_always_pass)


def _on_offer() -> tuple[Event, ...]:
    return *standard_course().events, *extra_events()


def _some_of(text: str, what: str, known: Sequence[str]) -> tuple[str, ...]:
    """In their usual order, so that one choice has one spelling."""
    chosen = {choice(word, what, known) for word in text.replace(",", " ").split()}
    return tuple(choice for choice in known if choice in chosen)


def _read_events(text: str) -> tuple[str, ...]:
    """`all` stands for the scenario's five, beside which ours may be named."""
    if text.lower() in ("none", "off"):
        return ()
    words = ["all"] if text.lower() == "on" else text.lower().replace(",", " ").split()
    if biathlon().id in words:
        raise WardroomError("The biathlon has a setting of its own: `biathlon: on`.")
    named = " ".join(" ".join(STANDARD_EVENTS) if word == "all" else word for word in words)
    return _some_of(named, "An event", [known_event.id for known_event in _on_offer()])


def _read_empires(text: str) -> tuple[str, ...]:
    chosen = () if text.lower() in ("all", "") else _some_of(text, "An empire", empires())
    return () if chosen and chosen == empires() else chosen


OPTION_READERS: dict[str, Callable[[str], Any]] = {
    "turns": lambda text: whole(text, "The number of turns", 1, MAX_TURNS),
    "ice": read_switch,
    "storms": read_switch,
    "snowballs": lambda text: choice(text, "Where snowballs fall", ("grid", "anywhere")),
    "spins": read_switch,
    "glide": lambda text: whole(text, "The puck's glide, in impulses,", 0, MAX_GLIDE),
    "setup": lambda text: choice(text, "The set-up", ("standard", "free")),
    "tiebreak": lambda text: choice(text, "The tie-break", ("gloves", "shared", "events", "die")),
    "periods": lambda text: whole(text, "The number of quiet periods", 1, MAX_PERIODS),
    "start-distance": lambda text: whole(text, "The start distance", 0, MAX_START_DISTANCE),
    "reinforcement": lambda text: whole(text, "The free reinforcement", 0, MAX_REINFORCEMENT),
    "craft-points": lambda text: choice(text, "What small craft score", ("none", "half")),
    "biathlon": read_switch,
    "events": _read_events,
    "event": read_event,
    "fighters-only": read_switch,
    "budget": lambda text: 0 if text.lower() == "none" else whole(text, "The budget", 0, MAX_BUDGET),
    "empires": _read_empires,
}
