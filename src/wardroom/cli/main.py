"""The `wardroom` command. A subcommand imports its libraries when it runs, so that the others start fast."""

import io
import sys
import warnings
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wardroom.cli.commands.replay import replay
from wardroom.cli.commands.serve import serve, serve_and_browse
from wardroom.core.errors import FileWarning


class _Commands(TyperGroup):
    """Commands with many flags take time to build, so they wait until one may be wanted."""

    def list_commands(self, ctx: Any) -> list[str]:
        self._add_the_rest()
        return super().list_commands(ctx)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            self._add_the_rest()
        return super().get_command(ctx, cmd_name)

    def _add_the_rest(self) -> None:
        from wardroom.cli.commands.backup import backup, restore
        from wardroom.cli.commands.bot import bot
        from wardroom.cli.commands.judge import judge
        from wardroom.cli.commands.moderate import listing, removing
        from wardroom.cli.commands.play import play
        from wardroom.cli.commands.printing import print_kit
        from wardroom.cli.commands.ships import ships
        from wardroom.cli.commands.simulate import simulate
        from wardroom.cli.commands.verify import verify

        rest = typer.Typer(add_completion=False)
        rest.command()(ships)
        rest.command()(judge)
        rest.command("print")(print_kit)
        rest.command()(bot)
        rest.command()(verify)
        rest.command()(backup)
        rest.command()(restore)
        rest.add_typer(listing, name="list")
        rest.add_typer(removing, name="remove")
        rest.add_typer(play, name="play")
        rest.add_typer(simulate, name="simulate")
        self.commands.update(typer.main.get_group(rest).commands)


app = typer.Typer(
    cls=_Commands, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.command()(serve)
app.command()(replay)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"wardroom {version('wardroom')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Fan-made tabletop wargames. With no command, serves them on this computer and opens the browser."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows has few letters
        sys.stdout.reconfigure(errors="backslashreplace")
    warnings.simplefilter("ignore", FileWarning)  # told in plain words where a file is read
    if context.invoked_subcommand is None:
        serve_and_browse()
