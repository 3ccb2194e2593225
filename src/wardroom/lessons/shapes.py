"""The shapes of what a learner is told of a lesson."""

from typing import TypedDict


class LessonListing(TypedDict):
    id: str
    title: str


class SolutionMove(TypedDict):
    text: str
    order: str


class LessonText(LessonListing):
    text: str
    hint: str
    goal: list[str]
    marks: list[str]
    """The hexes to ring."""
    solution: list[SolutionMove]


class LessonVerdict(TypedDict):
    won: bool
    text: str
    at: int
    """The id of the log entry that settled it."""


class LessonProgress(TypedDict):
    done: list[int]
    """For each part of the goal that is done, the id of the log entry that did it."""
    verdict: LessonVerdict | None
    """Null while the lesson is open."""


class LessonView(LessonText, LessonProgress):
    number: int
    of: int
    next: str | None
