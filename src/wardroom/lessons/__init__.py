"""Short lessons on the real engine. Each is a file in `data/`, and they are taken in the order of their names."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import TypedDict

from wardroom.core.game import Game
from wardroom.lessons.judging import judge
from wardroom.lessons.lesson import Lesson
from wardroom.lessons.puzzles import ideas, puzzles
from wardroom.lessons.shapes import LessonView, PuzzlePlace

WATCHED = "/show"
"""Ends the name that a table keeps for its lesson, if it is only for watching the solution."""


class _OfPuzzle(TypedDict, total=False):
    puzzle: PuzzlePlace


@cache
def course() -> dict[str, Lesson]:
    """Every lesson by its id, which is its file's name without the number: `10-moving.toml` is `moving`."""
    found = {}
    for file in sorted(files(__name__).joinpath("data").iterdir(), key=lambda entry: entry.name):
        if file.name.endswith(".toml"):
            name = file.name.removesuffix(".toml").partition("-")[2]
            found[name] = Lesson.from_table(name, tomllib.loads(file.read_text("utf-8")))
    return found


def demonstration_of(lesson: Lesson) -> Lesson:
    return replace(lesson, id=lesson.id + WATCHED)


def is_demonstration(name: str) -> bool:
    return name.endswith(WATCHED)


def find(name: str) -> Lesson | None:
    """The lesson that a table is for, be it of the course or a puzzle's."""
    name = name.removesuffix(WATCHED)
    puzzle = puzzles().get(name)
    return puzzle.lesson if puzzle else course().get(name)


def shown(name: str, game: Game) -> LessonView | None:
    """What a lesson adds to its learner's view. A table whose lesson has been withdrawn is plain practice."""
    lesson = find(name)
    if lesson is None:
        return None
    puzzle = puzzles().get(lesson.id)
    names = [sibling.lesson.id for sibling in ideas()[puzzle.idea].puzzles] if puzzle else list(course())
    number = names.index(lesson.id) + 1
    following = names[number] if number < len(names) else None
    place: _OfPuzzle = {}
    if puzzle:
        place["puzzle"] = {
            "idea": puzzle.idea,
            "idea_title": ideas()[puzzle.idea].title,
            "grade": puzzle.grade,
        }
    return {
        **lesson.described(),
        "number": number,
        "of": len(names),
        "next": following,
        **place,
        **judge(lesson, game),
    }
