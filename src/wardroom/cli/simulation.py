"""A batch of games in the terminal: its seeds, progress, records and totals."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import track

from wardroom.bots import estimates
from wardroom.bots.batch import Batch, Result, run
from wardroom.cli.save_file import SaveFile
from wardroom.cli.terminal import read_game_file, refusing, say
from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json
from wardroom.core.settings import read_seed
from wardroom.core.words import counted, quoted

MAX_GAMES = 1_000_000


def listed(flag: str) -> list[str]:
    return flag.replace(",", " ").split()


def run_batch(
    game: str, options: Json, bots: str, seeds: str, *, swap: bool, jobs: int, out: Path | None, as_json: bool
) -> None:
    with refusing():
        span = _read_seeds(seeds)
        chosen = {name: value for name, value in options.items() if value is not None}
        batch = Batch.checked(game, chosen, listed(bots), swap=swap, keep_records=bool(out))
    if out:
        with refusing(out):
            out.mkdir(parents=True, exist_ok=True)
    results, interrupted = [], False
    try:
        playing = run(batch, span, min(jobs, len(span)))
        for result in track(playing, "Playing", total=len(span), console=Console(stderr=True)):
            if out and result.record:
                _keep(out / f"{game}-{result.row['seed']}.game", result.record)
            results.append(replace(result, record=None))
    except KeyboardInterrupt:
        interrupted = True
        typer.echo(f"Stopped after {counted(len(results), 'game')}.", err=True)
    if results and as_json:
        say(json.dumps({"games": [result.row for result in results], **_totals(batch, results, plain=True)}))
    elif results:
        say(*_in_words(batch, results))
    if interrupted:
        raise typer.Exit(130)


def _read_seeds(text: str) -> range:
    ends = re.fullmatch(r"\s*(\d+)\s*(?:(?:[-\u2013]|\.\.)\s*(\d+)\s*)?", text)
    if not ends:
        raise WardroomError(f"--seeds takes a range such as 1-100, or one seed, not {quoted(text)}.")
    first, last = read_seed(ends[1]), read_seed(ends[2] or ends[1])
    if last < first:
        raise WardroomError(f"--seeds runs from the lower seed to the higher: {last}-{first}.")
    if last - first >= MAX_GAMES:
        raise WardroomError(f"That is too many seeds. The limit is {MAX_GAMES:,} games in a batch.")
    return range(first, last + 1)


def _keep(path: Path, record: str) -> None:
    """The same batch may be run again, but another game's record is never overwritten."""
    with refusing(path):
        if path.exists() and not (path.is_file() and read_game_file(path) in (b"", record.encode())):
            raise WardroomError("It exists and holds another game. Choose another directory for --out.")
        SaveFile(path, record.encode()).write(record)


def _totals(batch: Batch, results: Sequence[Result], *, plain: bool = False) -> Json:
    def standing(name: str, seats: Sequence[str]) -> Json:
        taken = list(zip(seats, (result.row for result in results), strict=True))
        wins = estimates.rate([estimates.share_of_win(seat, row["winners"]) for seat, row in taken])
        score = estimates.mean([row["scores"][seat] for seat, row in taken])
        return {
            "name": name,
            "wins": wins._asdict() if plain else wins,
            "score": score._asdict() if plain else score,
        }

    return {
        "bots": [standing(name, [each.seats[n] for each in results]) for n, name in enumerate(batch.bots)],
        "seats": [standing(seat, [seat] * len(results)) for seat in batch.seats],
    }


def _in_words(batch: Batch, results: Sequence[Result]) -> Iterator[str]:
    turns = estimates.mean([result.row["turns"] for result in results])
    totals = _totals(batch, results)
    yield f"{counted(len(results), 'game')} of {turns.value:.1f} turns on average. Intervals are 95%."
    if batch.swap:
        rows = [(each["name"], each) for each in (*totals["bots"], *totals["seats"])]
    else:
        rows = [
            (f"{each['name']} as {seat}", each)
            for seat, each in zip(batch.seats, totals["bots"], strict=True)
        ]
    width = max(len(label) for label, _ in rows)
    for label, each in rows:
        wins = f"wins {each['wins']:.1%}".ljust(32) if len(batch.seats) > 1 else ""
        yield f"{label:{width}}  {wins}scores {each['score']:.1f}"
