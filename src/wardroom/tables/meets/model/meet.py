"""A meet at one moment: its format, its entrants, and its games with their results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from wardroom import games
from wardroom.core.errors import WardroomError
from wardroom.core.programme import MeetPlan

Kind = Literal["solitaire", "heats"]
EntrantState = Literal["entered", "withdrawn", "removed"]
GameState = Literal["playing", "finished", "void"]
Medal = Literal["gold", "silver", "bronze"]


def plan_of(game: str) -> MeetPlan:
    definition = games.definition(game)
    if definition.programme.meets is None:
        raise WardroomError(f"There are no meets in {definition.title}.")
    return definition.programme.meets


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    """What is fixed when a meet is made. These names are in databases, so never rename one."""

    game: str
    rules: int  # their version, which every game of the meet has
    kind: Kind
    options: Mapping[str, Any] = field(default_factory=dict)  # of `wardroom.new`, without any ships
    events: Mapping[str, str] = field(default_factory=dict)  # each one's name, by id
    usual_choice: Sequence[str] = ()  # the ship that is offered first
    bots: bool = True  # whether they may enter
    attempts: int = 0  # for each entrant, in solitaire
    rounds: int = 0  # of heats, before any final. All against all takes as many as it needs
    final: bool = False
    clock: Mapping[str, int] | None = None  # of heats: seconds and increment, or days

    @property
    def heat_size(self) -> int:
        return plan_of(self.game).heat_size

    @property
    def all_against_all(self) -> bool:
        return self.kind == "heats" and self.heat_size == 2


class Entrant(NamedTuple):
    number: int  # from 1, in order of entry
    player: str
    name: str | None
    state: EntrantState


class Result(NamedTuple):
    """One seat's, in a finished game. These names are in databases too."""

    place: int | None  # equals share one. None for a player who did not turn up
    score: float
    events: Mapping[str, float]
    ship: str  # its name. Empty after a walkover


GONE = Result(place=None, score=0, events={}, ship="")
"""Stands for the result of a player who is out of a game, until that game ends."""


class Seat(NamedTuple):
    name: str
    entrant: int
    result: Result | None = None


class MeetGame(NamedTuple):
    number: int  # from 1
    round: int  # from 1. Of an attempt, which of its entrant's it is
    seats: Sequence[Seat]
    state: GameState = "playing"
    is_final: bool = False
    table: str | None = None  # None once the operator has removed it
    table_status: str | None = None
    awaited: Sequence[str] = ()  # the seats for which its table waits
    damaged_at: float | None = None  # the uptime at which its table was found not to replay

    @property
    def entrants(self) -> list[int]:
        return [seat.entrant for seat in self.seats]

    @property
    def still_playing(self) -> list[int]:
        """The entrants who have neither finished nor gone. A void game has none."""
        if self.state != "playing":
            return []
        return [seat.entrant for seat in self.seats if seat.result is None]

    @property
    def results(self) -> dict[int, Result]:
        """By entrant. Only a finished game that stands has any."""
        if self.state != "finished":
            return {}
        return {seat.entrant: seat.result for seat in self.seats if seat.result}


@dataclass(frozen=True, slots=True, kw_only=True)
class Meet:
    id: str
    name: str
    organiser: str  # a player's id
    organiser_name: str | None = None
    format: Format
    seed: int = field(repr=False)
    invitation: str = field(repr=False)
    opens: datetime | None = None  # None for heats that wait for the organiser's word
    deadline: datetime | None = None
    closed: datetime | None = None
    ready_by: float | None = (
        None  # the uptime at which this round stops waiting for the unready or for repairs
    )
    changes: int = 0
    entrants: Sequence[Entrant] = ()
    games: Sequence[MeetGame] = ()

    @property
    def round(self) -> int:
        """The latest that has been drawn, or 0."""
        return max((game.round for game in self.games), default=0)

    @property
    def active(self) -> list[int]:
        return [entrant.number for entrant in self.entrants if entrant.state == "entered"]

    @property
    def unfinished(self) -> list[MeetGame]:
        return [game for game in self.games if game.state == "playing"]

    @property
    def waiting_rooms(self) -> list[MeetGame]:
        return [game for game in self.unfinished if game.table_status == "gathering"]

    @property
    def final(self) -> MeetGame | None:
        return next((game for game in self.games if game.is_final), None)

    def entrant_for(self, player: str | None) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.player == player), None)

    def games_of(self, entrant: int) -> list[MeetGame]:
        return [game for game in self.games if entrant in game.entrants]

    def has_opened(self, now: datetime) -> bool:
        return self.opens is not None and self.opens <= now

    def has_ended(self, now: datetime) -> bool:
        """True from the deadline on, though a worker may take a second to close the meet."""
        return self.closed is not None or (self.deadline is not None and self.deadline <= now)
