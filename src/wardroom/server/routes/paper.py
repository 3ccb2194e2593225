"""Sheets to print."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Path
from starlette.responses import Response

from wardroom import paper
from wardroom.server.http import answers
from wardroom.server.http.responses import Answer
from wardroom.server.limits import MAX_NUMBER
from wardroom.tables.model.errors import NotFound

router = APIRouter(tags=["page"])


class Svg(Response):
    media_type = "image/svg+xml"


@cache
def _kits() -> dict[str, list[str]]:
    return {name: paper.pages(name) for name in paper.PRINTOUTS}


@router.get("/api/sheets")
def list_sheets() -> Answer[list[answers.PrintKit]]:
    """What can be printed."""
    kits = paper.PRINTOUTS.items()
    return Answer(
        [
            {"id": name, "title": kit.title, "about": kit.about, "pages": len(_kits()[name])}
            for name, kit in kits
        ]
    )


@router.get("/api/sheets/{kit}/{number}", response_class=Svg)
def show_sheet(kit: str, number: Annotated[int, Path(ge=1, le=MAX_NUMBER)]) -> Svg:
    """One page, counted from 1."""
    if number > len(_kits().get(kit, ())):
        raise NotFound("There is no such page.")
    return Svg(_kits()[kit][number - 1])
