"""What a lesson's file holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wardroom import games
from wardroom.core.game import Game
from wardroom.lessons.shapes import LessonText

Pattern = Mapping[str, Any]
"""Fields that a log entry must have. A list allows any of its values, and `text` need only be part of the entry's."""


@dataclass(frozen=True)
class Task:
    text: str
    when: Pattern
    or_else: str | None = None
    """With this, the task must be done in the same moment as the one before. It says what went wrong."""
    prompt: str | None = None
    """How to do it. With this, the task takes the place of the game's own prompt."""
    times: int = 1
    """How many entries must fit."""


@dataclass(frozen=True)
class Pitfall:
    text: str
    when: Pattern


@dataclass(frozen=True)
class Move:
    text: str  # how a player gives the order on the page
    order: str


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    text: str
    hint: str
    moral: str
    scene: str  # a record. The learner has its first seat
    goal: tuple[Task, ...]
    pitfalls: tuple[Pitfall, ...]
    solution: tuple[Move, ...]
    marks: tuple[str, ...]  # hexes
    rival: str = "dummy"  # the bot in any other seat

    @classmethod
    def from_table(cls, name: str, table: Mapping[str, Any]) -> "Lesson":
        parts: dict[str, Any] = {
            "goal": tuple(Task(**fields) for fields in table["goal"]),
            "pitfalls": tuple(Pitfall(**fields) for fields in table["pitfalls"]),
            "solution": tuple(Move(**fields) for fields in table["solution"]),
            "marks": tuple(table.get("marks", ())),
        }
        return cls(name, **{**table, **parts})

    @cached_property
    def _opening(self) -> Game:
        return games.load(self.scene)

    @cached_property
    def seat(self) -> str:
        return self._opening.seats[0]

    @cached_property
    def first_entry(self) -> int:
        """The id of the first log entry that is the learner's doing, and not the scene's."""
        return len(self._opening.log(self.seat))

    def start(self) -> Game:
        return self._opening.copy()

    def described(self) -> LessonText:
        return {
            "id": self.id,
            "title": self.title,
            "text": self.text,
            "hint": self.hint,
            "goal": [task.text for task in self.goal],
            "prompts": [task.prompt for task in self.goal],
            "marks": list(self.marks),
            "solution": [{"text": move.text, "order": move.order} for move in self.solution],
        }
