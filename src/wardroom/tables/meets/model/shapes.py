"""What a caller is told of meets."""

from typing import Any, Literal, TypedDict

from wardroom.tables.hall.shapes import HallEvent
from wardroom.tables.meets.model.meet import EntrantState, Kind, Medal

Status = Literal["open", "closed"]
Stage = Literal["entries", "playing", "final", "closed"]


class MadeMeet(TypedDict):
    id: str
    invitation: str


class MeetFormat(TypedDict):
    kind: Kind
    rules: int
    options: dict[str, Any]
    usual_choice: list[str]
    """What to offer an entrant first."""
    bots: bool
    """Whether they may enter."""
    attempts: int
    rounds: int
    """Before any final. It is 0 in solitaire, and for all against all."""
    final: bool
    clock: dict[str, int] | None
    heat_size: int
    win: int
    """The points for first place in a heat."""


class MeetStanding(TypedDict):
    entrant: int
    name: str | None
    rank: int
    score: float
    medal: Medal | None
    tiebreak: float | None
    """In the all-around of heats, the points scored in their games."""
    final_place: int | None


class MeetEntrant(TypedDict):
    number: int
    player: str
    """The id of the player's page."""
    name: str | None
    state: EntrantState
    to_play: int
    """Attempts not yet finished, or heats in play."""


class MeetSeat(TypedDict):
    entrant: int
    name: str | None
    place: int | None
    """Null until the game has finished, and for a player who did not turn up."""
    score: float | None
    ship: str | None
    awaited: bool


class MeetGameRow(TypedDict):
    number: int
    round: int
    """Of an attempt, which of its entrant's it is."""
    is_final: bool
    state: Literal["waiting", "playing", "finished", "walkover", "void", "unfinished"]
    table: str | None
    """Its id, if the caller may see it."""
    seats: list[MeetSeat]


class MeetGames(TypedDict):
    total: int
    rows: list[MeetGameRow]
    """Newest first."""


class OwnEntry(TypedDict):
    entrant: int
    state: EntrantState
    attempts_left: int
    can_attempt: bool
    tables: list[str]
    """The ids of the caller's unfinished games."""
    games: list[MeetGameRow]


class MeetView(TypedDict):
    id: str
    name: str
    game: str
    status: Status
    stage: Stage
    organiser: str | None
    is_organiser: bool
    invitation: str | None
    """For the organiser alone."""
    format: MeetFormat
    opens: str | None
    deadline: str | None
    closed: str | None
    round: int
    ready_by: str | None
    """When this round's heats start without those who are not ready."""
    why_not_enter: str | None
    events: list[HallEvent]
    standings: dict[str, list[MeetStanding]]
    """By event, best first. Until the close, the all-around alone, with no medals."""
    entrants: list[MeetEntrant]
    games: MeetGames
    me: OwnEntry | None


class MeetListing(TypedDict):
    id: str
    name: str
    game: str
    kind: Kind
    status: Status
    is_organiser: bool
    entrants: int
    deadline: str | None
    closed: str | None


class MeetList(TypedDict):
    meets: list[MeetListing]


class MedalWon(TypedDict):
    meet: str
    meet_name: str
    game: str
    closed: str
    event: str
    event_name: str
    medal: Medal
    score: float
