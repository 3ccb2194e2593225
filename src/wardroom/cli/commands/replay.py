"""`wardroom replay`: check a record and tell the game."""

from pathlib import Path
from typing import Annotated

import typer

from wardroom.cli.terminal.console import expecting_record, read_text, refusing, say


def replay(
    file: Annotated[
        Path, typer.Argument(help="A .game record, or - for standard input.", show_default=False)
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the last state as JSON.")] = False,
    trace: Annotated[
        bool, typer.Option("--trace", help="Print the state after every impulse, one a line.")
    ] = False,
    svg: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Also draw the game, with the ships' routes, in this file."),
    ] = None,
) -> None:
    """Check a record and tell the game in words. Example: wardroom replay run.game"""
    import json

    from wardroom.cli.terminal.story import log_lines, outcome
    from wardroom.core import provenance, referee
    from wardroom.core.record import read_record
    from wardroom.games import watch

    with refusing(file):
        source = read_text(file)
        with expecting_record(file, source):
            game, frames = watch(source)
    if svg:
        from wardroom.cli.terminal.pictures import save_picture

        save_picture(svg, referee.picture(game, frames))
    if trace:
        say(*map(json.dumps, frames))
    elif as_json:
        say(json.dumps(referee.summary_of(game)))
    else:
        log, winners = referee.whole_log(game), None
        if provenance.left_in(read_record(source).settings):  # the server's word on who went, and how
            from wardroom.tables.model import outcome_words
            from wardroom.tables.model.outcome import decide

            exits = outcome_words.exits_in(game, source)
            log, winners = outcome_words.retold(log, game, exits), decide(game, exits).winners
        say(*log_lines(game, log), "", outcome(game, winners))
