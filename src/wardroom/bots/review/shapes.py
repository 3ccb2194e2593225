"""The shapes of a hint and of a review."""

from typing import NotRequired, TypedDict

from wardroom.core.shapes import AnyView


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


class CostlyChoice(TypedDict):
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
