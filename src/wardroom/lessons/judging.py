"""How a lesson stands. It is read from the learner's log alone, so an undo takes a verdict back."""

from typing import cast

from wardroom.core import referee
from wardroom.core.game import Game
from wardroom.core.shapes import BaseEntry
from wardroom.lessons.lesson import Lesson, Pattern
from wardroom.lessons.shapes import LessonProgress, LessonVerdict

GAME_OVER = "The game ended before you reached the goal."


def judge(lesson: Lesson, game: Game) -> LessonProgress:
    """`done` has the id of the log entry that did each task so far. `verdict` is None while the lesson is open.

    Tasks are done in order, and an entry that does one is no pitfall.
    """
    done: list[BaseEntry] = []
    verdict = _verdict(lesson, game, done)
    return {"done": [entry["id"] for entry in done], "verdict": verdict}


def _verdict(lesson: Lesson, game: Game, done: list[BaseEntry]) -> LessonVerdict | None:
    log = cast(list[BaseEntry], game.log(lesson.seat, lesson.first_entry))
    fitted = 0
    for entry in log:
        task = lesson.goal[len(done)]
        if task.or_else and _moment(entry) != _moment(done[-1]):
            return _lost(task.or_else, entry)
        if _fits(task.when, entry):
            fitted += 1
            if fitted < task.times:
                continue
            fitted = 0
            done.append(entry)
            if len(done) == len(lesson.goal):
                return {"won": True, "text": lesson.moral, "at": entry["id"]}
        elif pitfall := next((known for known in lesson.pitfalls if _fits(known.when, entry)), None):
            return _lost(pitfall.text, entry)
    too_late = lesson.goal[len(done)].or_else
    if too_late and _moment(done[-1]) != referee.moment_of(game):
        return _lost(too_late, log[-1])
    return _lost(GAME_OVER, log[-1]) if game.over else None


def _lost(text: str, entry: BaseEntry) -> LessonVerdict:
    return {"won": False, "text": text, "at": entry["id"]}


def _moment(entry: BaseEntry) -> tuple[int, int]:
    return entry["turn"], entry["impulse"]


def _fits(pattern: Pattern, entry: BaseEntry) -> bool:
    return all(
        wanted in entry["text"]
        if name == "text"
        else entry.get(name) in (wanted if isinstance(wanted, list) else [wanted])
        for name, wanted in pattern.items()
    )
