"""Lessons and puzzles, and a player's progress in them. Once started, one is played through the routes of any table."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from starlette.concurrency import run_in_threadpool

from wardroom import lessons
from wardroom.lessons.lesson import Lesson
from wardroom.lessons.puzzles import ideas, puzzles
from wardroom.server.context import Services, Site, Token
from wardroom.server.http import answers, models
from wardroom.server.http.responses import Answer
from wardroom.tables import progress
from wardroom.tables.model.errors import NotFound

router = APIRouter(prefix="/api", tags=["page"])

Name = Annotated[str, Path(max_length=40)]
Show = Annotated[bool, Query(description="The table is for watching the solution, and passes nothing.")]


@router.get("/lessons")
def list_lessons() -> Answer[answers.LessonList]:
    """Each lesson's id and title, in the order of the course."""
    return Answer(
        {"lessons": [{"id": lesson.id, "title": lesson.title} for lesson in lessons.course().values()]}
    )


@router.post("/lessons/{name}")
async def start_lesson(site: Site, token: Token, name: Name, show: Show = False) -> Answer[answers.MadeTable]:
    """A practice table at the lesson's scene. It is in no list."""
    course = lessons.course()
    if name not in course:
        raise NotFound(f"There is no such lesson. The lessons are: {', '.join(course)}.")
    return await _start(site, token, course[name], show=show)


@router.get("/puzzles")
def list_puzzles() -> Answer[answers.PuzzleList]:
    """The ideas, each with its puzzles."""
    return Answer({"ideas": [idea.described() for idea in ideas().values()]})


@router.post("/puzzles/{name}")
async def start_puzzle(site: Site, token: Token, name: Name, show: Show = False) -> Answer[answers.MadeTable]:
    """A practice table at the puzzle's position. It is in no list."""
    if name not in puzzles():
        raise NotFound("There is no such puzzle.")
    return await _start(site, token, puzzles()[name].lesson, show=show)


@router.get("/me/progress")
def view_progress(site: Site, token: Token) -> Answer[progress.Progress]:
    """The lessons and puzzles that the player has passed, and what to try next."""
    return Answer(progress.of_player(site.engine, site.players.identify(token)))


@router.post("/me/progress")
def add_progress(site: Site, token: Token, body: models.Learnt) -> Answer[progress.Progress]:
    """Adds lessons passed elsewhere, or an idea missed in a game. A puzzle is passed only by play."""
    player = site.players.identify(token)
    progress.add(site.engine, player, passed=body.passed, missed=body.missed)
    return Answer(progress.of_player(site.engine, player))


async def _start(
    site: Services, token: str | None, lesson: Lesson, *, show: bool
) -> Answer[answers.MadeTable]:
    owner = await run_in_threadpool(site.players.owner, token)
    wanted = lessons.demonstration_of(lesson) if show else lesson
    table, seats = await run_in_threadpool(site.store.start_lesson, wanted, owner)
    site.bots.notice(table)
    return Answer({"id": table.terms.id, "seats": seats})
