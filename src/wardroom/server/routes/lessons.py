"""The lessons. Once started, one is played through the routes of any table."""

from typing import Annotated

from fastapi import APIRouter, Path
from starlette.concurrency import run_in_threadpool

from wardroom import lessons
from wardroom.server.context import Site, Token
from wardroom.server.http import answers
from wardroom.server.http.responses import Answer
from wardroom.tables.model.errors import NotFound

router = APIRouter(prefix="/api/lessons", tags=["page"])


@router.get("")
def list_lessons() -> Answer[answers.LessonList]:
    """Each lesson's id and title, in the order of the course."""
    return Answer(
        {"lessons": [{"id": lesson.id, "title": lesson.title} for lesson in lessons.course().values()]}
    )


@router.post("/{name}")
async def start_lesson(
    site: Site, token: Token, name: Annotated[str, Path(max_length=40)]
) -> Answer[answers.MadeTable]:
    """A practice table at the lesson's scene. It is in no list."""
    course = lessons.course()
    if name not in course:
        raise NotFound(f"There is no such lesson. The lessons are: {', '.join(course)}.")
    owner = await run_in_threadpool(site.players.owner, token)
    table, seats = await run_in_threadpool(site.store.start_lesson, course[name], owner)
    site.bots.notice(table)
    return Answer({"id": table.terms.id, "seats": seats})
