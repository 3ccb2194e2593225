"""What the hall of records and meets keep of a game. The defaults suit any game: one table of total scores."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict

from wardroom.core.shapes import AnyView

ALL_AROUND = "all-around"
"""Stands for the total wherever an event is named, so no event may take it."""


class HallPoint(TypedDict):
    turn: int
    impulse: int
    event: str
    seat: str


class Records1998(TypedDict):
    scores: dict[str, int]
    ship: str
    all_around: str
    credit: str
    note: str


class Sailed(NamedTuple):
    """What a seat played with. The hall keeps a best score for each."""

    id: str = ""
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class MeetPlan:
    """How a game is played at a meet. Its functions that take a view get a spectator's."""

    heat_size: int
    """The most players at one table. With two, a meet is all against all."""
    line_up: Callable[[Mapping[str, Any], int], Mapping[str, Any]]
    """Given the organiser's options, those that seat so many players, with what they get if they choose nothing."""
    not_for_organisers: frozenset[str]
    """The settings that are the entrants' to choose, or that would tell the organiser a secret."""
    alone_with: Callable[[str], Mapping[str, Any]] | None = None
    """In a game that has solitaire meets: the options that seat one player with this ship."""
    events: Callable[[AnyView], Mapping[str, str]] = lambda view: {}
    """The name of each event of this game's board, by id."""
    event_scores: Callable[[AnyView, str], Mapping[str, float]] = lambda view, seat: {}
    """A seat's score in each event in which it has any."""


@dataclass(frozen=True, kw_only=True)
class Programme:
    """Its functions that take a view get a spectator's, of a finished standard game."""

    total_name: str = "Points"
    events: Callable[[], Mapping[str, str]] = dict
    """The name of each event that has records of its own, by id."""
    points: Callable[[AnyView], list[HallPoint]] = lambda view: []
    """Each point that was won in an event."""
    sailed: Callable[[AnyView], Mapping[str, Sailed]] = lambda view: {}
    """By seat."""
    usually_alone: bool = False
    """Whether the hall opens at the games with one seat."""
    old_records: Callable[[], Records1998 | None] = lambda: None
    """Solitaire scores from before Wardroom, to show beside its own."""
    daily_ships: Callable[[], Mapping[str, str]] | None = None
    """In the game that has the daily challenge: the name of each ship that takes a turn in it, by id."""
    meets: MeetPlan | None = None
    """None for a game that has no meets."""
