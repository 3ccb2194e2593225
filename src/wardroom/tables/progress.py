"""What each player has learnt: the lessons and puzzles passed, and the idea last missed."""

from collections.abc import Collection, Iterable
from typing import TypedDict

import sqlalchemy as sa

from wardroom import lessons
from wardroom.core.errors import WardroomError
from wardroom.core.words import one_of, quoted
from wardroom.lessons.judging import judge
from wardroom.lessons.puzzles import ideas, puzzles
from wardroom.tables.db.engine import transaction
from wardroom.tables.db.schema import passed_lessons, players, seats
from wardroom.tables.hall.schema import daily_tries
from wardroom.tables.model import utc
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.table import Table


class Progress(TypedDict):
    passed: list[str]
    """The ids of lessons and puzzles."""
    missed: str | None
    """The idea last missed, until one of its puzzles is solved."""
    tried_today: bool
    """Whether the player has begun today's challenge."""


def of_player(engine: sa.Engine, player: str) -> Progress:
    today = daily_tries.c.player_id == player, daily_tries.c.day == str(utc.now().date())
    with transaction(engine) as connection:
        return {
            "passed": sorted(_passed_by(connection, player)),
            "missed": connection.scalar(sa.select(players.c.missed_idea).where(players.c.id == player)),
            "tried_today": connection.scalar(sa.select(daily_tries.c.day).where(*today)) is not None,
        }


def add(engine: sa.Engine, player: str, *, passed: Collection[str], missed: str | None) -> None:
    """What only the page knows of: lessons that a browser remembers, and what a review found to be missed."""
    if unknown := [name for name in passed if name not in lessons.course()]:
        raise WardroomError(f"There is no lesson {quoted(unknown[0])}. Name {one_of(lessons.course())}.")
    if missed is not None and missed not in ideas():
        raise WardroomError(f"There is no idea {quoted(missed)}. Name {one_of(ideas())}.")
    with transaction(engine) as connection:
        _pass(connection, player, passed)
        if missed:
            _miss(connection, player, missed)


def on_change(connection: sa.Connection, entry: Entry, table: Table) -> None:
    """For `Store.on_change`: a verdict counts for whoever has the learner's seat. To watch a solution is to miss it."""
    name = table.terms.lesson
    if name is None or (lesson := lessons.find(name)) is None:
        return
    if lessons.is_demonstration(name):
        if entry.kind != "setup":
            return
        won = False
    elif verdict := judge(lesson, table.game)["verdict"]:
        won = verdict["won"]
    else:
        return
    learner = seats.c.table_id == table.terms.id, seats.c.name == lesson.seat
    if (player := connection.scalar(sa.select(seats.c.player_id).where(*learner))) is None:
        return
    puzzle = puzzles().get(lesson.id)
    if won:
        _pass(connection, player, [lesson.id])
    if puzzle and won:
        mended = players.c.id == player, players.c.missed_idea == puzzle.idea
        connection.execute(players.update().where(*mended).values(missed_idea=None))
    elif puzzle and lesson.id not in _passed_by(connection, player):
        _miss(connection, player, puzzle.idea)


def _passed_by(connection: sa.Connection, player: str) -> set[str]:
    own = sa.select(passed_lessons.c.lesson).where(passed_lessons.c.player_id == player)
    return set(connection.scalars(own))


def _pass(connection: sa.Connection, player: str, names: Iterable[str]) -> None:
    # Writing the player's row makes two requests take turns, so that they cannot both insert a lesson.
    connection.execute(players.update().where(players.c.id == player).values(name=players.c.name))
    for name in set(names) - _passed_by(connection, player):
        connection.execute(passed_lessons.insert(), {"player_id": player, "lesson": name})


def _miss(connection: sa.Connection, player: str, idea: str) -> None:
    connection.execute(players.update().where(players.c.id == player).values(missed_idea=idea))
