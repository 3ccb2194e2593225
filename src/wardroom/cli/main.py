"""The `wardroom` command. A subcommand imports its libraries when it runs, so that the others start fast."""

import typer

from wardroom.cli.play import play
from wardroom.cli.replay import replay
from wardroom.cli.serve import serve, serve_and_browse
from wardroom.cli.ships import ships
from wardroom.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(replay)
app.command()(ships)
app.add_typer(play, name="play")
app.add_typer(simulate, name="simulate")


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Fan-made tabletop wargames. With no command, serves them on this computer and opens the browser."""
    if context.invoked_subcommand is None:
        serve_and_browse()
