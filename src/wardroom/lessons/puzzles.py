"""Puzzles are lessons outside the course, each with a grade, and filed under the idea that it takes.

`data/puzzles/ideas.toml` lists the ideas, and `data/puzzles/IDEA.toml` has the puzzles of one.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from wardroom.lessons.lesson import Lesson
from wardroom.lessons.shapes import IdeaListing


@dataclass(frozen=True)
class Puzzle:
    lesson: Lesson
    idea: str
    grade: int

    @classmethod
    def from_table(cls, idea: str, table: Mapping[str, Any]) -> "Puzzle":
        """It has its idea's moral, and its game's pitfalls after any of its own."""
        heading = _read("ideas")["ideas"][idea]
        fields = {"moral": heading["moral"], **table}
        fields["pitfalls"] = [
            *table.get("pitfalls", ()),
            *_read("ideas")["pitfalls"].get(heading["game"], ()),
        ]
        name, grade = fields.pop("id"), fields.pop("grade")
        return cls(Lesson.from_table(name, fields), idea, grade)


@dataclass(frozen=True)
class Idea:
    id: str
    game: str
    title: str
    about: str
    puzzles: tuple[Puzzle, ...]

    def described(self) -> IdeaListing:
        return {
            "id": self.id,
            "game": self.game,
            "title": self.title,
            "about": self.about,
            "puzzles": [
                {
                    "id": puzzle.lesson.id,
                    "title": puzzle.lesson.title,
                    "grade": puzzle.grade,
                    "goal": puzzle.lesson.goal[-1].text,
                }
                for puzzle in self.puzzles
            ],
        }


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("wardroom.lessons").joinpath(f"data/puzzles/{name}.toml").read_text("utf-8"))


@cache
def ideas() -> dict[str, Idea]:
    return {
        name: Idea(
            id=name,
            game=heading["game"],
            title=heading["title"],
            about=heading["about"],
            puzzles=tuple(Puzzle.from_table(name, table) for table in _read(name)["puzzles"]),
        )
        for name, heading in _read("ideas")["ideas"].items()
    }


@cache
def puzzles() -> dict[str, Puzzle]:
    """Every puzzle by its id, idea by idea."""
    return {puzzle.lesson.id: puzzle for idea in ideas().values() for puzzle in idea.puzzles}
