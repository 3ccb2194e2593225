"""`wardroom play GAME`: a game by typed orders. A game adds its options here, and its screen to `screens`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wardroom.cli.terminal import read_game_file, refusing

if TYPE_CHECKING:
    from wardroom.cli.screens.screen import Screen

play = typer.Typer(help="Play in this terminal. Example: wardroom play olympics", no_args_is_help=True)

Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed brings the same dice.")]
Load = Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")]
Save = Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game here after every order.")]


@play.command()
def olympics(
    ship: Annotated[
        str | None,
        typer.Option(help='orion, federation, or in full: "Ann orion 0113 B".', show_default="orion"),
    ] = None,
    turns: Annotated[
        int | None, typer.Option(metavar="N", help="The game's length.", show_default="5")
    ] = None,
    seed: Seed = None,
    load: Load = None,
    save: Save = None,
) -> None:
    """Skate the solitaire Winter Olympics. Example: wardroom play olympics --save run.game"""
    from wardroom.cli.screens.olympics import OlympicScreen

    _play(OlympicScreen(), load, save, ships=ship, turns=turns, seed=seed)


def _play(screen: "Screen", load: Path | None, save: Path | None, **options: Any) -> None:
    import wardroom
    from wardroom.cli.save_file import SaveFile
    from wardroom.cli.sitting import Sitting

    chosen = {name: value for name, value in options.items() if value is not None}
    with refusing(load):
        if load and chosen:
            raise wardroom.WardroomError("A saved game has its own settings. Use only --save with --load.")
        loaded = read_game_file(load) if load else b""
        game = wardroom.load(loaded) if load else wardroom.new(screen.game, **{**screen.options, **chosen})
        if game.name != screen.game:
            raise wardroom.WardroomError(f"This is another game. Use `wardroom play {game.name}`.")
    file = SaveFile(save, loaded) if save else None
    if file:
        with refusing(save):
            file.write(game.record())
    try:
        Sitting(game, screen, file).run()
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
