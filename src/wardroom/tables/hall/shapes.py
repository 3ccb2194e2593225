"""The shapes of the pages of the hall of records, and of the daily challenge."""

from typing import Annotated, Literal, NotRequired, TypedDict

from wardroom.core.programme import HallPoint, Records1998

Source = Literal["ranked", "daily", "uploaded"]
Mode = Literal["solitaire", "contact"]
LadderName = Literal["people", "bots"]


class HallSeat(TypedDict):
    seat: str
    name: str | None
    player: str | None
    """The id of the player's page."""
    ship: str
    ship_name: str
    place: int
    score: float
    mine: NotRequired[Literal[True]]


class HallGame(TypedDict):
    id: str
    game: str
    finished: str
    source: Source
    mode: Mode
    rules: int
    """The version that it was played under."""
    entered_by: str | None
    points: list[HallPoint]
    seats: list[HallSeat]


class HallEntry(HallGame):
    rank: int
    score: float
    position: int
    """Which of `seats` made the score."""


class HallBoard(TypedDict):
    entries: list[HallEntry]
    more: bool


class HallBest(TypedDict):
    score: float
    event: str
    ship: str
    ship_name: str
    id: str
    seat: str
    name: str | None


class HallEvent(TypedDict):
    id: str
    name: str


class HallOverview(TypedDict):
    events: list[HallEvent]
    records_1998: Records1998 | None
    bests: list[HallBest]
    rules: int
    """The version of the rules whose games these are."""
    versions: list[int]
    """Those with a list to choose, newest first: the newest, and any other that has entries."""


class ExportedRating(TypedDict):
    rank: int
    name: str | None
    rating: int
    games: int
    wins: int
    mu: float
    sigma: float


class Rating(ExportedRating):
    player: str
    mine: bool
    provisional: bool


class RatingsPage(TypedDict):
    ratings: list[Rating]
    more: bool


class PersonalBest(TypedDict):
    event: str
    event_name: str
    mode: Mode
    rules: int
    score: float
    ship_name: str
    id: str
    """Of the game that first reached it."""


class HallExport(TypedDict):
    game: str
    records_1998: Records1998 | None
    ratings: list[ExportedRating]
    games: list[HallGame]


class Upload(TypedDict):
    """Where an entered record stands."""

    id: str
    game: str
    mode: Annotated[str, Mode]
    rules: int


class DayListing(TypedDict):
    day: str
    ship: str
    ship_name: str
    rules: int
    """The version that all the day's games have."""
    par: int | None
    """Null until the coach has played."""
    players: int
    best: int | None


class DaysPage(TypedDict):
    days: list[DayListing]
    more: bool


class DailyTry(TypedDict):
    table: str | None
    """Null if the operator has removed it."""
    score: int | None
    """Null unless it was finished in time."""
    rank: int | None
    share: str | None


class DailyStanding(TypedDict):
    rank: int
    name: str | None
    mine: bool
    score: int
    table: NotRequired[str]
    """Once the day is over."""


class DayView(DayListing):
    today: bool
    seconds_left: int
    storm_seed_hash: str
    storm_seed: str | None
    mine: DailyTry | None
    standings: list[DailyStanding]
    more: bool
