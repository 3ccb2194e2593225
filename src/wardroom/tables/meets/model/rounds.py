"""What follows a round of heats: another, the final, or the close."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wardroom.tables.meets.model import draws, standings
from wardroom.tables.meets.model.meet import Format, Meet
from wardroom.tables.model import clocks, seeds

LIVE_READY_SECONDS = 5 * 60


class Round(NamedTuple):
    number: int
    heats: Sequence[draws.Heat]
    is_final: bool = False


def next_round(meet: Meet) -> Round | None:
    """For a meet with no game in play. None if there is nothing more to play, or as yet nobody to play it."""
    if meet.final:
        return None
    number, form = meet.round + 1, meet.format
    lots = Random(seeds.mixed(meet.seed, [f"draw {number}"]))
    earlier = [game.entrants for game in meet.games]
    heats: Sequence[draws.Heat] = []
    if form.all_against_all:
        heats = draws.all_against_all(meet.active, earlier)
    elif number <= form.rounds:
        heats = draws.heats(meet.active, earlier, form.heat_size, lots)
    if heats:
        return Round(number, heats)
    finalists = _finalists(meet, lots) if form.final else []
    return Round(number, [finalists], is_final=True) if len(finalists) > 1 else None


def takes_newcomers(meet: Meet) -> bool:
    """Whether someone who entered now would still get a game."""
    if meet.format.kind == "solitaire":
        return True
    return meet.final is None and (meet.format.all_against_all or meet.round < meet.format.rounds)


def seconds_to_get_ready(form: Format) -> int:
    """By correspondence, as long as for a move."""
    days = (form.clock or {}).get("days")
    return days * clocks.DAY if days else LIVE_READY_SECONDS


def _finalists(meet: Meet, lots: Random) -> list[int]:
    """One table of the best who are still in the meet. Lots part those who tie in every way."""
    active = set(meet.active)
    rows = [row for row in standings.all_around(meet) if row.entrant in active]
    lots.shuffle(rows)
    rows.sort(key=lambda row: row.rank)
    return [row.entrant for row in rows[: meet.format.heat_size]]
