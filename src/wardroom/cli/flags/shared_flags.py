"""The flags that set up a game, for every command that starts one."""

from pathlib import Path
from typing import Annotated, Any

import typer


def _switch(meaning: str, default: str) -> Any:
    return typer.Option(help=meaning, show_default=default, rich_help_panel="Rules")


def _setting(metavar: str, meaning: str, default: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=meaning, show_default=default, rich_help_panel="Rules")


Rules = Annotated[int | None, _setting("N", "The version of the rules.", "the newest")]
Turns = Annotated[int | None, typer.Option(metavar="N", help="The game's length.", show_default="5")]
ShipFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--ship-file", metavar="FILE", help="A ship of your own; see `wardroom ships`. Repeat it for more."
    ),
]
Rink = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Take the events, snow and other settings from a rink file."),
]
Ice = Annotated[bool | None, _switch("Risky maneuvers take a roll.", "on")]
Storms = Annotated[bool | None, _switch("Snow falls.", "on")]
Snowballs = Annotated[str | None, _setting("WHERE", "grid or anywhere.", "grid")]
Spins = Annotated[bool | None, _switch("Tumbling counts as figure skating.", "on")]
Glide = Annotated[int | None, _setting("N", "Impulses that a struck puck glides.", "16")]
SetUp = Annotated[str | None, _setting("NAME", "standard, or free to start in any hex.", "standard")]
Tiebreak = Annotated[str | None, _setting("NAME", "gloves, shared, events or die.", "gloves")]
Periods = Annotated[int | None, _setting("N", "Quiet periods that end a fight for a tie.", "8")]
StartDistance = Annotated[int | None, _setting("N", "Hexes between rivals at the start.", "12")]
Reinforcement = Annotated[int | None, _setting("N", "Free shield reinforcement each turn.", "20")]
CraftPoints = Annotated[str | None, _setting("NAME", "What launched craft score: none or half.", "none")]
Biathlon = Annotated[bool | None, _switch("A target to shoot each turn.", "off")]
Events = Annotated[
    str | None,
    _setting("ID,...", "Built-in events to hold, such as hockey,slalom or all,ice-dancing; or none.", "all"),
]
OwnEvents = Annotated[
    list[str] | None,
    _setting(
        "TEXT",
        'An event of your own: "luge gates 1023-1026 1420-1423". Repeat it for more.',
        "none",
        "--event",
    ),
]
FightersOnly = Annotated[bool | None, _switch("Small craft in place of ships.", "off")]
Budget = Annotated[int | None, _setting("N", "Points for each seat to buy any ships with.", "none")]
Empires = Annotated[str | None, _setting("ID,...", "The empires whose ships may enter.", "all")]

Squadrons = Annotated[
    list[str] | None,
    typer.Option(
        metavar="TEXT",
        help='Navies: "UK WWII,Italy". Or a flag for each seat: "Ann UK WWII", "Bob Yamato, Kongo".',
    ),
]
Edition = Annotated[str | None, _setting("NAME", "classic, or pursuit: two cards a turn.", "classic")]
Battle = Annotated[
    str | None,
    _setting("ID", "In Pursuit: dogger-bank, river-plate, denmark-strait or guadalcanal.", "none"),
]
Movement = Annotated[bool | None, _switch("Range and breaking off.", "on for two")]
Criticals = Annotated[bool | None, _switch("Fire and bridge cards.", "on")]
DudConfusion = Annotated[bool | None, _switch("Dud and Confusion cards.", "on with movement")]
AutoReinforcements = Annotated[bool | None, _switch("Played as they are drawn.", "off")]
ToughShips = Annotated[bool | None, _switch("Half as many hit points again.", "off")]
ShipsFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own ships, as CSV.")]
DeckFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own deck, as CSV.")]
