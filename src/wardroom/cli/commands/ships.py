"""`wardroom ships`: the Olympics' fleet, and ship files of one's own."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wardroom.cli.flags import completion
from wardroom.cli.terminal.console import refusing, say
from wardroom.core.errors import WardroomError

if TYPE_CHECKING:
    from wardroom.olympics.fleet.sheets import Sheet


def ships(
    ship: Annotated[
        str | None,
        typer.Argument(
            metavar="[ID]",
            help="Print this ship's file, to start your own from.",
            autocompletion=completion.ships,
        ),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write that file here instead.")] = None,
    check: Annotated[Path | None, typer.Option(metavar="FILE", help="Check a ship file of your own.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the sheets as JSON.")] = False,
) -> None:
    """List the Olympics' ships, or start one of your own. Example: wardroom ships gorn --out mine.toml"""
    from wardroom.cli.flags.olympic_flags import read_ship_file
    from wardroom.olympics.fleet.entrants import read_type
    from wardroom.olympics.fleet.sheets import built_in, sheet
    from wardroom.olympics.view.descriptions import describe_sheet

    with refusing():
        if ship and check:
            raise WardroomError("Give a ship's id or --check, not both.")
        if out and (as_json or not ship):
            raise WardroomError("--out takes a ship's file, as in `wardroom ships gorn --out mine.toml`.")
        chosen = read_type(ship, built_in()) if ship else None
    one = read_ship_file(check)[1] if check else sheet(chosen) if chosen else None
    if as_json:
        say(
            json.dumps(
                describe_sheet(one) if one else [describe_sheet(sheet(ship_id)) for ship_id in built_in()]
            )
        )
    elif chosen:
        _write(chosen, out)
    elif one:
        say(f"{check} is a good ship file.", *_table([one]))
    else:
        say(*_fleet())


def _write(ship: str, out: Path | None) -> None:
    from wardroom.olympics.fleet.ship_files.designs import starting_point

    if not out:
        say(*starting_point(ship).splitlines())
        return
    with refusing(out):
        if out.exists():
            raise WardroomError("It exists already. Choose another name.")
        with out.open("x", encoding="utf-8") as file:
            file.write(starting_point(ship))
    say(f"Wrote {out}. Edit it, and fly it with `wardroom play olympics --ship-file {out}`.")


def _fleet() -> Iterator[str]:
    from wardroom.olympics.fleet.sheets import extra_ships, fleet, sheet, small_craft

    groups = {"Tournament ships": fleet(), "With --budget": extra_ships(), "Small craft": small_craft()}
    for title, ids in groups.items():
        yield from (title, *_table([sheet(ship_id) for ship_id in ids]), "")
    yield "`wardroom ships ID` prints a ship's figures, as a file to start your own from."


def _table(sheets: Sequence["Sheet"]) -> Iterator[str]:
    rows = [("id", "name", "empire", "points", "turn", "mounts")]
    rows += [
        (ship.id, ship.name, ship.empire, str(ship.points), ship.turn_category, str(len(ship.mounts) or ""))
        for ship in sheets
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(("", *map(str.ljust, row, widths))).rstrip()
