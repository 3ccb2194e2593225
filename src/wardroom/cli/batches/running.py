"""A batch of games in the terminal: from its flags, through progress and forfeits, to its totals."""

import json
import os
import re
import tempfile
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from wardroom.bots.simulation.batch import Batch, Result
from wardroom.bots.simulation.local import play_locally
from wardroom.bots.simulation.players import split_names
from wardroom.cli.batches import report
from wardroom.cli.batches.folder import Folder, rules_in
from wardroom.cli.batches.plot import check_plot, write_plot
from wardroom.cli.batches.table import check_table, write_table
from wardroom.cli.terminal.console import refusing, say
from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json
from wardroom.core.settings import read_seed
from wardroom.core.words import counted, quoted

MAX_GAMES = 1_000_000
MOVE_SECONDS = (0.1, 86_400)
FORFEITS_IN_FULL = 3


def run_batch(game: str, options: Json, bots: str, flags: Mapping[str, Any]) -> None:
    """`flags` are the command's, by the names of its parameters."""
    out, table, plot = (Path(flags[name]) if flags[name] else None for name in ("out", "csv", "plot"))
    if out and options.get("rules") is None:
        with refusing(out):
            options = options | {"rules": rules_in(out, game)}
    with refusing():
        seeds = _read_seeds(flags["seeds"])
        batch = Batch.checked(
            game,
            {name: value for name, value in options.items() if value is not None},
            split_names(bots),
            first_seed=seeds[0],
            swap=flags["swap"],
            goal=flags.get("goal"),
            effort=flags.get("effort"),
            move_seconds=_checked_seconds(flags["move_seconds"]),
            keep_records=bool(out),
        )
    with ExitStack() as stack:
        with refusing(out):
            folder = stack.enter_context(closing(Folder(out, batch))) if out else None
            played = folder.played(seeds) if folder else {}
        for path, check in ((table, check_table), (plot, check_plot)):
            if path:
                with refusing(path):
                    _check_writable(path)
                    check(path)
        finished = _play(batch, seeds, played, folder, flags)
    rows = [played[seed] for seed in sorted(played)]
    if rows:
        say(
            *([json.dumps(report.as_json(batch, rows))] if flags["as_json"] else report.in_words(batch, rows))
        )
        for path, write in ((table, write_table), (plot, write_plot)):
            if path:
                with refusing(path):
                    write(path, batch, rows)
    if not finished:
        raise typer.Exit(130)


def _play(
    batch: Batch, seeds: range, played: dict[int, Json], folder: Folder | None, flags: Mapping[str, Any]
) -> bool:
    """Add the missing games to `played`. False if Ctrl-C stopped it."""
    missing = [seed for seed in seeds if seed not in played]
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    if played:
        console.print(f"Resuming: {len(played)} of {counted(len(seeds), 'game')} are played already.")
    if not missing:
        return True
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(elapsed_when_finished=True))
    progress = Progress(*columns, console=console, refresh_per_second=4, redirect_stdout=False)
    bar = progress.add_task("", total=len(seeds), completed=len(played), visible=console.is_terminal)
    forfeits = 0
    try:
        with refusing(), progress, closing(_results(batch, missing, flags, console)) as results:
            for result in results:
                with refusing(flags["out"]):
                    record = folder.keep(result) if folder else None
                played[result.row["seed"]] = result.row
                if result.row["forfeit"]:
                    forfeits += 1
                    in_full = forfeits <= FORFEITS_IN_FULL
                    record = record or (_keep_aside(batch, result) if in_full else None)
                    console.print(report.tell_forfeit(result.row, record, in_full=in_full))
                progress.update(bar, advance=1, visible=True)
                tenths = [10 * done // len(seeds) for done in (len(played) - 1, len(played))]
                if not console.is_terminal and tenths[0] < tenths[1] < 10:  # a log shows no moving bar
                    console.print(f"Played {len(played)} of {len(seeds)}.")
    except KeyboardInterrupt:
        resume = " The same command resumes the batch." if folder else ""
        console.print(f"Stopped after {counted(len(played), 'game')}.{resume}")
        return False
    return True


def _results(
    batch: Batch, seeds: Sequence[int], flags: Mapping[str, Any], console: Console
) -> Generator[Result, None, None]:
    if flags["scheduler"] is None:
        return play_locally(batch, seeds, flags["jobs"])
    from wardroom.bots.simulation.cluster import play_on_cluster

    if not flags["scheduler"].strip():
        raise WardroomError("--scheduler takes an address, such as tcp://127.0.0.1:8786.")
    return play_on_cluster(batch, seeds, flags["scheduler"].strip(), console.print)


def _keep_aside(batch: Batch, result: Result) -> Path:
    """Save the record of a forfeited game, for a batch that has no --out folder."""
    handle, name = tempfile.mkstemp(prefix=f"{batch.game}-{result.row['seed']}-", suffix=".game")
    with os.fdopen(handle, "wb") as file:
        file.write(result.row["forfeit"]["record"].encode())
    return Path(name)


def _check_writable(path: Path) -> None:
    """Before the games, so that a slip of the keyboard does not cost a batch."""
    if path.is_dir():
        raise WardroomError("It is a directory. Name a file.")
    if not path.parent.is_dir():
        raise WardroomError(f"There is no directory {path.parent}.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise WardroomError("Permission denied.")


def _checked_seconds(seconds: float) -> float:
    low, high = MOVE_SECONDS
    if not low <= seconds <= high:
        raise WardroomError(f"--move-seconds takes from {low} to {high:,} seconds, not {seconds:g}.")
    return seconds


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
