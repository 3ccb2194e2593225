"""What the rink editor needs. The server stores no rink."""

from collections import Counter
from typing import Any, NamedTuple

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from wardroom.bots.olympics.judging.shapes import RinkVerdict, RinkWarning
from wardroom.bots.olympics.judging.trials import solitaire
from wardroom.bots.olympics.judging.verdict import judge, sum_up
from wardroom.olympics import rink_files
from wardroom.olympics.board.hexes import label
from wardroom.olympics.movement import snow
from wardroom.olympics.shapes.catalog import RinkDescription
from wardroom.server.context import Site, Token
from wardroom.server.http import models
from wardroom.server.http.answers import CoachEvent
from wardroom.server.http.responses import Answer, EventStream

router = APIRouter(prefix="/api/rinks", tags=["page"])


class RinkDesign(RinkDescription):
    snow: dict[str, int]
    """Strength by hex."""
    ship: str
    """The ship that tries it."""
    warnings: list[RinkWarning]


class VerdictEvent(CoachEvent, total=False):
    result: RinkVerdict


@router.post("/read")
async def read_rink(site: Site, body: models.RinkFile) -> Answer[RinkDesign]:
    """The rink that a file's text describes. A mistake is named by its line."""
    return await site.heavy.run_within(site.rink_time, lambda: _design(rink_files.read_rink(body.text)))


@router.post("/write")
async def write_rink(site: Site, body: models.RinkOptions) -> Answer[RinkDesign]:
    """The same, given options of `wardroom.new`."""
    return await site.heavy.run_within(site.rink_time, lambda: _design(body.options))


@router.post("/verdict", response_class=EventStream)
async def judge_rink(site: Site, token: Token, body: models.RinkFile) -> EventStream[VerdictEvent]:
    """Has the coach play the rink, and sends how often each point is earned."""
    player = await run_in_threadpool(site.players.identify, token)
    options = await site.heavy.run_within(site.rink_time, lambda: rink_files.read_rink(body.text))
    return EventStream(site.coach.verdict("olympics", judge(options), options, player))


class OpenedRink(NamedTuple):
    text: str
    is_record: bool
    """A rink that names its ships is also a record, of a game that has not begun."""


def opened(file: str) -> OpenedRink | None:
    """The rink in an uploaded file, or None if the file is not a rink."""
    if not rink_files.is_rink(file):
        return None
    options = rink_files.read_rink(file)
    return OpenedRink(rink_files.write_rink(options), is_record="ships" in options)


def _design(options: dict[str, Any]) -> Answer[RinkDesign]:
    covered = Counter(at for centre in rink_files.setup_for(options).snow for at in snow.covered_by(centre))
    design: RinkDesign = {
        **rink_files.describe_rink(options),
        "snow": {label(at): layers * snow.STRENGTH for at, layers in covered.items()},
        "ship": solitaire(options)["ships"][0],
        "warnings": sum_up(options, [])["warnings"],
    }
    return Answer(design)
