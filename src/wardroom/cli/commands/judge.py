"""`wardroom judge`: have the coach play a rink, and say whether it is any good."""

import json
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from wardroom.bots import MAX_EFFORT
from wardroom.bots.olympics.judging.shapes import EventVerdict, RinkVerdict
from wardroom.cli.flags import completion
from wardroom.cli.terminal.console import read_text, refusing, say
from wardroom.core.words import counted

_SHADES = ".:*#@"
_COLUMNS = ("for everything", "for it alone", "with no effort")


def judge(
    file: Annotated[
        Path,
        typer.Argument(
            help="A rink file or any Olympics record, or - for standard input.", show_default=False
        ),
    ],
    ship: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT",
            help="The ship to fly.",
            show_default="the file's first, or orion",
            autocompletion=completion.ships,
        ),
    ] = None,
    rules: Annotated[
        int | None,
        typer.Option(metavar="N", help="The version of the rules.", show_default="the file's, or the newest"),
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="Games for each goal.", show_default="about 16 in all")
    ] = None,
    effort: Annotated[
        int | None,
        typer.Option(
            metavar="POSITIONS",
            min=1,
            max=MAX_EFFORT,
            help="How far the coach searches.",
            show_default="60000",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdict as JSON.")] = False,
) -> None:
    """Tell how often each event of a rink is won. Example: wardroom judge luge.game"""
    from rich.console import Console
    from rich.progress import track

    from wardroom.bots.olympics.judging.trials import EFFORT, play_trial, trials_for
    from wardroom.bots.olympics.judging.verdict import sum_up
    from wardroom.olympics.rink_files import read_rink

    with refusing(file):
        options = read_rink(read_text(file))
    if ship:
        options["ships"] = [ship]
    if rules is not None:
        options["rules"] = rules
    with refusing():
        trials = trials_for(options, seeds=games, effort=effort or EFFORT)
    console = Console(stderr=True)
    shown = track(trials, "Playing", console=console, transient=True, disable=not console.is_terminal)
    try:
        verdict = sum_up(options, [play_trial(trial) for trial in shown])
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    say(*([json.dumps(verdict)] if as_json else _in_words(verdict)))


def _in_words(verdict: RinkVerdict) -> Iterator[str]:
    if verdict["events"]:
        yield from _map(verdict["heat"])
        yield ""
        games, turns = counted(verdict["games"], "game"), counted(verdict["turns"], "turn")
        yield f"{games} of {turns}, flying the {verdict['ship']} alone."
        yield f"Playing for everything, the coach scores {verdict['score']:.1f}."
        yield ""
        yield from _table(verdict["events"])
        yield ""
    yield from [f"Warning: {warning['text']}" for warning in verdict["warnings"]] or ["No warnings."]


def _table(events: list[EventVerdict]) -> Iterator[str]:
    rows = [["Turns won, playing", *_COLUMNS]]
    for event in events:
        tallies = event["all_around"], event["alone"], event["cruising"]
        rows.append(
            [event["name"], *(f"{t['won']}/{t['turns']} {t['won'] / t['turns']:4.0%}" for t in tallies)]
        )
    width = max(len(row[0]) for row in rows)
    for name, *cells in rows:
        yield name.ljust(width) + "".join(cell.rjust(17) for cell in cells)


def _map(heat: dict[str, int]) -> Iterator[str]:
    """Laid out as the rink is in `wardroom play`."""
    from wardroom.olympics.board.hexes import COLUMNS, ROWS, label

    most = max(heat.values())
    scale = f"from {_SHADES[0]} (seldom) to {_SHADES[-1]} ({counted(most, 'visit')})"
    yield f"The coach's routes when it plays for everything, {scale}:"
    yield "   " + "  ".join(f"{column:02}" for column in range(1, COLUMNS + 1, 2))
    for row in range(1, ROWS + 1):
        visits = (heat.get(label(100 * column + row), 0) for column in range(1, COLUMNS + 1))
        marks = (f" {_SHADES}"[ceil(len(_SHADES) * count / most)] for count in visits)
        yield f"{row:02}|{' '.join(marks)} |"
