"""`wardroom verify`: check a finished game's dice against the seed that its server promised."""

from pathlib import Path
from typing import Annotated

import typer

from wardroom.cli.terminal.console import read_text, refusing, say


def verify(
    file: Annotated[
        Path,
        typer.Argument(
            help="A finished .game record from a server, or - for standard input.", show_default=False
        ),
    ],
    seed_hash: Annotated[
        str | None,
        typer.Option("--hash", metavar="HASH", help="The hash that you saw before the game began."),
    ] = None,
    contribution: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The randomness that your browser added.")
    ] = None,
) -> None:
    """Recompute every roll and draw of a record. Exits 0 if all agree, 1 if one differs, 2 if it cannot be checked.

    Example: wardroom verify run.game
    """
    from wardroom.core import audit, provenance
    from wardroom.core.record import read_record
    from wardroom.games import definition

    with refusing():
        noted = None if seed_hash is None else provenance.read_hash(seed_hash)
    with refusing(file):
        record = read_record(read_text(file))
        try:
            found = audit.check(record, definition, seed_hash=noted, contribution=contribution)
        except audit.Differs as difference:
            say(f"{file} fails: {difference}")
            raise typer.Exit(1) from None
    say(*audit.report(found, hash_noted=noted is not None, contribution_noted=contribution is not None))
