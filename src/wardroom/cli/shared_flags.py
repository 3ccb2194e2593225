"""The flags that set up a game, for every command that starts one."""

from pathlib import Path
from typing import Annotated, Any

import typer


def _switch(meaning: str, default: str) -> Any:
    return typer.Option(help=meaning, show_default=default, rich_help_panel="Rules")


Turns = Annotated[int | None, typer.Option(metavar="N", help="The game's length.", show_default="5")]

Squadrons = Annotated[
    list[str] | None,
    typer.Option(
        metavar="TEXT",
        help='Navies: "UK WWII,Italy". Or a flag for each seat: "Ann UK WWII", "Bob Yamato, Kongo".',
    ),
]
Movement = Annotated[bool | None, _switch("Range and breaking off.", "on for two")]
Criticals = Annotated[bool | None, _switch("Fire and bridge cards.", "on")]
DudConfusion = Annotated[bool | None, _switch("Dud and Confusion cards.", "on with movement")]
AutoReinforcements = Annotated[bool | None, _switch("Played as they are drawn.", "off")]
ToughShips = Annotated[bool | None, _switch("Half as many hit points again.", "off")]
ShipsFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own ships, as CSV.")]
DeckFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own deck, as CSV.")]
