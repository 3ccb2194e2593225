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
    exits, winners = None, game.winners
    if provenance.left_in(read_record(source).settings):  # the server's word on who went, and how
        from wardroom.tables.model import outcome_words

        exits = outcome_words.exits_in(game, source)
        winners = outcome_words.view_with_winners(game, exits, None)["winners"]
    if trace or as_json:
        states = frames if trace else [referee.summary_of(game)]
        say(*(json.dumps({**state, "winners": winners} if state["over"] else state) for state in states))
    else:
        log = referee.whole_log(game)
        if exits:
            log = outcome_words.retold(log, game, exits)
        say(*log_lines(game, log), "", outcome(game, winners))
