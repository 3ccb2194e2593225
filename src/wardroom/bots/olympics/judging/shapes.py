"""The shapes of the coach's verdict on a rink."""

from typing import Annotated, Literal, TypedDict


class RinkWarning(TypedDict):
    event: str | None
    kind: Annotated[str, Literal["impossible", "never-won", "no-effort", "no-events"]]
    text: str


class WinRate(TypedDict):
    won: float
    turns: int


class EventVerdict(TypedDict):
    id: str
    name: str
    all_around: WinRate
    alone: WinRate
    cruising: WinRate
    ever_won: bool
    best: int
    heat: dict[str, int]
    """Visits, by hex."""


class RinkVerdict(TypedDict):
    ship: str
    turns: int
    games: int
    score: float | None
    events: list[EventVerdict]
    heat: dict[str, int]
    warnings: list[RinkWarning]
