"""The shapes of what a learner is told of a lesson."""

from typing import NotRequired, TypedDict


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
    prompts: list[str | None]
    """For each part of the goal, what to say in place of the game's own prompt."""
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


class PuzzleListing(LessonListing):
    grade: int
    """From 1, the easiest, to 4."""
    goal: str


class IdeaListing(TypedDict):
    id: str
    game: str
    title: str
    about: str
    puzzles: list[PuzzleListing]
    """The easiest first."""


class PuzzlePlace(TypedDict):
    idea: str
    idea_title: str
    grade: int


class LessonView(LessonText, LessonProgress):
    number: int
    """Its place in the course, or a puzzle's among those of its idea."""
    of: int
    next: str | None
    puzzle: NotRequired[PuzzlePlace]
