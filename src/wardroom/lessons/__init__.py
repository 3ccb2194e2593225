"""Short lessons on the real engine. Each is a file in `data/`, and they are taken in the order of their names."""

import tomllib
from functools import cache
from importlib.resources import files

from wardroom.core.game import Game
from wardroom.lessons.judging import judge
from wardroom.lessons.lesson import Lesson
from wardroom.lessons.shapes import LessonView


@cache
def course() -> dict[str, Lesson]:
    """Every lesson by its id, which is its file's name without the number: `10-moving.toml` is `moving`."""
    found = {}
    for file in sorted(files(__name__).joinpath("data").iterdir(), key=lambda entry: entry.name):
        if file.name.endswith(".toml"):
            name = file.name.removesuffix(".toml").partition("-")[2]
            found[name] = Lesson.from_table(name, tomllib.loads(file.read_text("utf-8")))
    return found


def shown(name: str, game: Game) -> LessonView | None:
    """What a lesson adds to its learner's view. A table whose lesson has been withdrawn is plain practice."""
    lesson = course().get(name)
    if lesson is None:
        return None
    names = list(course())
    number = names.index(name) + 1
    following = names[number] if number < len(names) else None
    return {
        **lesson.described(),
        "number": number,
        "of": len(names),
        "next": following,
        **judge(lesson, game),
    }
