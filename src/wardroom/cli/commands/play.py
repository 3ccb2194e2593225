"""`wardroom play GAME`: a game by typed orders. A game adds its options here, and its screen to `screens`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wardroom.cli.flags import completion
from wardroom.cli.flags import shared_flags as flags
from wardroom.cli.terminal.console import read_game_file, refusing, say, text_of

if TYPE_CHECKING:
    pass

play = typer.Typer(help="Play in this terminal. Example: wardroom play squadrons", no_args_is_help=True)

Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed brings the same dice.")]
Load = Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")]
Save = Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game here after every order.")]


class OwnFile(StrEnum):
    SHIPS = "ships"
    DECK = "deck"


def _bots(game: str, names: str, strongest: str) -> Any:
    return typer.Option(
        metavar="NAME,...",
        help=f"{names}, for the last seats; or Red=greedy; or none. People play the rest.",
        show_default=f"{strongest} in all seats but the first",
        autocompletion=completion.bot_list(game),
    )


@play.command()
def olympics(
    context: typer.Context,
    ship: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TEXT",
            help='An id from `wardroom ships`, or in full: "Ann wyn-shark 0113 B with photon fusion". '
            "Repeat it for up to 8 ships.",
            show_default="orion",
            autocompletion=completion.ship_list,
        ),
    ] = None,
    bots: Annotated[
        str | None, _bots("olympics", "random, greedy, coach-easy, coach-medium or coach", "greedy")
    ] = None,
    ship_files: flags.ShipFiles = None,
    rink: flags.Rink = None,
    rules: flags.Rules = None,
    turns: flags.Turns = None,
    ice: flags.Ice = None,
    storms: flags.Storms = None,
    snowballs: flags.Snowballs = None,
    spins: flags.Spins = None,
    glide: flags.Glide = None,
    setup: flags.SetUp = None,
    tiebreak: flags.Tiebreak = None,
    periods: flags.Periods = None,
    start_distance: flags.StartDistance = None,
    reinforcement: flags.Reinforcement = None,
    craft_points: flags.CraftPoints = None,
    biathlon: flags.Biathlon = None,
    events: flags.Events = None,
    own_events: flags.OwnEvents = None,
    fighters_only: flags.FightersOnly = None,
    budget: flags.Budget = None,
    empires: flags.Empires = None,
    seed: Seed = None,
    load: Load = None,
    save: Save = None,
) -> None:
    """Skate the Winter Olympics, alone or against rivals. Example: wardroom play olympics --bots greedy"""
    from wardroom.cli.flags import olympic_flags
    from wardroom.cli.terminal import opponents

    seats = 0 if load else len(opponents.listed(bots or "")) + 1
    options = olympic_flags.options_from(context.params, ship or (), seats)
    _play("olympics", load, save, bots, seed=seed, **options)


@play.command()
def squadrons(
    players: Annotated[
        int | None, typer.Option(metavar="N", help="2 to 6, bots included.", show_default="2")
    ] = None,
    squadrons: flags.Squadrons = None,
    bots: Annotated[str | None, _bots("squadrons", "random, greedy or admiral", "admiral")] = None,
    rules: flags.Rules = None,
    edition: flags.Edition = None,
    battle: flags.Battle = None,
    movement: flags.Movement = None,
    criticals: flags.Criticals = None,
    dud_confusion: flags.DudConfusion = None,
    auto_reinforcements: flags.AutoReinforcements = None,
    tough_ships: flags.ToughShips = None,
    ships_file: flags.ShipsFile = None,
    deck_file: flags.DeckFile = None,
    template: Annotated[
        OwnFile | None, typer.Option(help="Print a built-in file to start your own from.")
    ] = None,
    seed: Seed = None,
    load: Load = None,
    save: Save = None,
) -> None:
    """Fight a battle of Squadrons. Example: wardroom play squadrons --bots greedy"""
    from wardroom.cli.flags import squadron_flags
    from wardroom.cli.terminal import opponents

    if template:
        built_in = squadron_flags.built_in_files(edition)
        say(*(built_in["ships_csv"] if template == OwnFile.SHIPS else built_in["deck_csv"]).splitlines())
        return
    files = squadron_flags.read_files(ships_csv=ships_file, deck_csv=deck_file)
    lines = squadron_flags.with_seats(squadrons, files) if squadrons else None
    if (
        players is None
        and not load
        and (needed := len(opponents.listed(bots or "")) + 1) > max(2, len(lines or ()))
    ):
        players = needed
    _play(
        "squadrons",
        load,
        save,
        bots,
        rules=rules,
        players=players,
        squadrons=lines,
        edition=edition,
        battle=battle,
        movement=movement,
        criticals=criticals,
        dud_confusion=dud_confusion,
        auto_reinforcements=auto_reinforcements,
        tough_ships=tough_ships,
        seed=seed,
        **files,
    )


def _play(
    name: str, /, load: Path | None, save: Path | None, bots: str | None = None, **options: Any
) -> None:
    import wardroom
    from wardroom.cli.terminal.opponents import Opponents, noted_in
    from wardroom.cli.terminal.save_file import SaveFile
    from wardroom.cli.terminal.screens.screen import screen_of
    from wardroom.cli.terminal.sitting import Sitting

    screen = screen_of(name)
    chosen = {option: value for option, value in options.items() if value is not None}
    with refusing(load):
        if load and chosen:
            raise wardroom.WardroomError(
                "A saved game has its own settings. It takes no flag that would change them."
            )
        loaded = read_game_file(load) if load else b""
        text = text_of(load, loaded) if load else ""
        game = wardroom.load(text) if load else wardroom.new(name, **{**screen.options, **chosen})
        if game.name != name:
            raise wardroom.WardroomError(f"This is another game. Use `wardroom play {game.name}`.")
        opponents = Opponents(game, noted_in(text) if bots is None else bots)
    file = SaveFile(save, loaded) if save else None
    if file:
        with refusing(save):
            file.write(opponents.record())
    try:
        Sitting(opponents, screen, file).run()
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
