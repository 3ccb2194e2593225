"""The shapes of a hint and of a review."""

from typing import Literal, NotRequired, TypedDict

from wardroom.core.shapes import AnyEntry, AnyView

Idea = Literal["slip", "shot", "rebound", "snow", "het", "speed-change", "move", "counter-move", "break-off"]
MarkKind = Literal["start", "point", "shot", "het", "roll", "mishap"]


class AdviceView(TypedDict):
    order: str
    expected: float
    """A final score, or a chance of winning."""
    reason: str
    path: list[str]
    positions: int
    words: NotRequired[str]
    """In a card game, the order in words."""
    cards: NotRequired[list[str]]
    """The cards that it takes."""


class Hint(AdviceView):
    final: bool
    """No deeper hint will follow."""


class ReviewStep(TypedDict):
    """A checkpoint, and what choices and luck did between it and the next."""

    turn: int
    impulse: int | None
    expected: float
    choice: float
    luck: float


class LineMark(TypedDict):
    kind: MarkKind
    impulse: int
    hex: str
    text: str
    event: NotRequired[str]


class Line(TypedDict):
    """The play on the ice from a decision to the end of its turn."""

    energy: str
    """What the seat paid for in that turn, in words."""
    points: float
    marks: list[LineMark]
    log: list[AnyEntry]


class Lines(TypedDict):
    advised: Line
    taken: Line


class Missed(TypedDict):
    missed: str
    """One sentence."""
    idea: Idea | None
    lines: NotRequired[Lines]


class CostlyChoice(Missed):
    step: int
    moment: int
    loss: float
    played: str
    better: AdviceView
    view: AnyView


class Review(TypedDict):
    """`start`, `luck`, `choices` and `rest` add up to `result`."""

    start: float
    luck: float
    choices: float
    rest: float
    result: float
    steps: list[ReviewStep]
    costly: list[CostlyChoice]


class Recheck(TypedDict):
    loss: float
    """What a decision that was tried again still gives away. It is 0 if the coach can prove no loss."""
