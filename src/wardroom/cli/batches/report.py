"""A batch in words and in JSON."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent

from wardroom.bots.estimates import Estimate, mean
from wardroom.bots.simulation.batch import Batch
from wardroom.bots.simulation.totals import Standing, by_bot, by_seat
from wardroom.core.programme import ALL_AROUND
from wardroom.core.rules import Json
from wardroom.core.words import all_of, counted

_SEEDS_NAMED = 10


def as_json(batch: Batch, rows: Sequence[Json]) -> Json:
    return {
        "games": rows,
        "goal": (batch.goal or ALL_AROUND) if batch.events else None,
        "bots": [standing.as_json() for standing in by_bot(batch, rows)],
        "seats": [standing.as_json() for standing in by_seat(batch, rows)],
    }


def labelled(batch: Batch, rows: Sequence[Json]) -> list[Standing]:
    """The bots, named with their seats if they keep them."""
    return [
        standing if batch.swap else standing._replace(name=f"{standing.name} as {seat}")
        for seat, standing in zip(batch.seats, by_bot(batch, rows), strict=True)
    ]


def in_words(batch: Batch, rows: Sequence[Json]) -> Iterator[str]:
    def shown(estimate: Estimate) -> str:
        """An estimate as text, without its interval if there was only one game."""
        return format(estimate if len(rows) > 1 else estimate.value, ".2f" if batch.events else ".1f")

    turns = mean([row["turns"] for row in rows])
    yield f"{counted(len(rows), 'game')} of {turns.value:.1f} turns on average. Intervals are 95%."
    bots = labelled(batch, rows)
    standings = [*bots, *(by_seat(batch, rows) if batch.swap else ())]
    width = max(len(standing.name) for standing in standings)
    for place, standing in enumerate(standings):
        parts = [
            f"{batch.goal} {shown(standing.events[batch.goal])}" if batch.goal else "",
            f"wins {standing.wins:.1%}".ljust(30) if len(batch.seats) > 1 else "",
            f"scores {shown(standing.score)}",
            f"forfeits {standing.forfeits}" if standing.forfeits else "",
        ]
        yield f"{standing.name:{width}}  {'  '.join(filter(None, parts))}"
        if batch.events and place < len(bots):
            within = f" in {batch.goal}" if batch.goal else ""
            best = f"{standing.best.points:g}{within}, with seed {standing.best.seed}"
            lines = [
                *((event, shown(points)) for event, points in standing.events.items()),
                ("best game", best),
            ]
            yield from (f"  {name:{max(len(name) for name, _ in lines)}}  {text}" for name, text in lines)
    if seeds := [str(row["seed"]) for row in rows if row["forfeit"]]:
        more = len(seeds) - _SEEDS_NAMED
        named = all_of([*seeds[:_SEEDS_NAMED], *([f"{more} more"] if more > 0 else [])])
        noun = "seeds" if len(seeds) > 1 else "seed"
        yield f"{counted(len(seeds), 'game')} ended in a forfeit: {noun} {named}."


def tell_forfeit(row: Json, record: Path | None, *, in_full: bool) -> str:
    forfeit = row["forfeit"]
    bot, moment = row["bots"][forfeit["seat"]], forfeit["moment"]
    when = moment if "." in moment else f"turn {moment}"
    lines = [f"Seed {row['seed']}, {when}: {bot} forfeits as {forfeit['seat']}. It {forfeit['reason']}"]
    if in_full and forfeit["traceback"]:
        lines.append(indent(forfeit["traceback"], "  "))
    if record:
        lines.append(f"  The record so far is {record}")
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in "\n".join(lines))
