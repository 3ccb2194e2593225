"""`wardroom simulate GAME`: bots play a batch of games. A game adds only its options here."""

from pathlib import Path
from typing import Annotated

import typer

from wardroom.bots import MAX_EFFORT
from wardroom.cli.flags import completion
from wardroom.cli.flags import shared_flags as shared

simulate = typer.Typer(
    help="Let bots play many games. Example: wardroom simulate squadrons --bots admiral,greedy --swap",
    no_args_is_help=True,
)

MAX_JOBS = 256
MOVE_SECONDS = 10.0
_BOTS = "A bot for each seat in order, or one for all: a built-in one, or my_bot.py:MyBot."
Bots = Annotated[
    str, typer.Option(metavar="NAME,...", help=_BOTS, autocompletion=completion.bot_list("squadrons"))
]
Seeds = Annotated[str, typer.Option(metavar="A-B", help="One game for each seed from A to B.")]
Swap = Annotated[bool, typer.Option("--swap", help="Move the bots one seat round after each game.")]
Jobs = Annotated[int, typer.Option(metavar="N", min=1, max=MAX_JOBS, help="Games to play at once.")]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Keep each game's record here, and resume from it.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")]
MoveSeconds = Annotated[
    float, typer.Option(metavar="SECONDS", help="A bot from a file forfeits if one decision takes longer.")
]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each seat of each game.")]
Plot = Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the results: .png, .svg or .pdf.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print every game and the totals as JSON.")]


@simulate.command()
def olympics(
    context: typer.Context,
    ships: Annotated[
        str | None,
        typer.Option(
            metavar="TYPE,...",
            help='A ship for each seat: "gorn,wyn-shark with photon fusion".',
            show_default="orion",
            autocompletion=completion.ship_list,
        ),
    ] = None,
    ship_files: shared.ShipFiles = None,
    rink: shared.Rink = None,
    rules: shared.Rules = None,
    turns: shared.Turns = None,
    ice: shared.Ice = None,
    storms: shared.Storms = None,
    snowballs: shared.Snowballs = None,
    spins: shared.Spins = None,
    glide: shared.Glide = None,
    setup: shared.SetUp = None,
    tiebreak: shared.Tiebreak = None,
    periods: shared.Periods = None,
    start_distance: shared.StartDistance = None,
    reinforcement: shared.Reinforcement = None,
    craft_points: shared.CraftPoints = None,
    biathlon: shared.Biathlon = None,
    events: shared.Events = None,
    own_events: shared.OwnEvents = None,
    fighters_only: shared.FightersOnly = None,
    budget: shared.Budget = None,
    empires: shared.Empires = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="NAME,...",
            help=_BOTS,
            show_default="random, or coach with --goal",
            autocompletion=completion.bot_list("olympics"),
        ),
    ] = None,
    goal: Annotated[
        str | None,
        typer.Option(
            metavar="EVENT",
            help="What the bots aim at: all-around, bobsled, slalom, hockey, figure-skating, ski-jumping, "
            "or another event in play. It changes no rule.",
        ),
    ] = None,
    effort: Annotated[
        int | None,
        typer.Option(metavar="POSITIONS", min=1, max=MAX_EFFORT, help="How far the coach searches."),
    ] = None,
    seeds: Seeds = "1-100",
    swap: Swap = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    out: Out = None,
    as_json: AsJson = False,
    csv: Csv = None,
    plot: Plot = None,
) -> None:
    """Example: wardroom simulate olympics --bots random --ships orion --seeds 1-20"""
    from wardroom.cli.batches.running import run_batch
    from wardroom.cli.flags.olympic_flags import options_from

    options = options_from(context.params, () if ships is None else [ships], seats=1)
    usual = "random" if goal is None else "coach"
    run_batch("olympics", options, usual if bots is None else bots, context.params)


@simulate.command()
def squadrons(
    context: typer.Context,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="2 to 6.", show_default="as many as the bots, or 2")
    ] = None,
    squadrons: shared.Squadrons = None,
    rules: shared.Rules = None,
    edition: shared.Edition = None,
    battle: shared.Battle = None,
    movement: shared.Movement = None,
    criticals: shared.Criticals = None,
    dud_confusion: shared.DudConfusion = None,
    auto_reinforcements: shared.AutoReinforcements = None,
    tough_ships: shared.ToughShips = None,
    ships_file: shared.ShipsFile = None,
    deck_file: shared.DeckFile = None,
    bots: Bots = "greedy",
    seeds: Seeds = "1-100",
    swap: Swap = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
    out: Out = None,
    as_json: AsJson = False,
    csv: Csv = None,
    plot: Plot = None,
) -> None:
    """Example: wardroom simulate squadrons --bots admiral,greedy --swap --seeds 1-200"""
    from wardroom.bots.simulation.players import split_names
    from wardroom.cli.batches.running import run_batch
    from wardroom.cli.flags import squadron_flags

    files = squadron_flags.read_files(ships_csv=ships_file, deck_csv=deck_file)
    lines = squadron_flags.with_seats(squadrons, files) if squadrons else None
    if players is None and len(split_names(bots)) > max(2, len(lines or ())):
        players = len(split_names(bots))
    options = {
        "rules": rules,
        "players": players,
        "squadrons": lines,
        "edition": edition,
        "battle": battle,
        "movement": movement,
        "criticals": criticals,
        "dud_confusion": dud_confusion,
        "auto_reinforcements": auto_reinforcements,
        "tough_ships": tough_ships,
        **files,
    }
    run_batch("squadrons", options, bots, context.params)
