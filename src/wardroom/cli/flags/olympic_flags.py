"""From the flags of an Olympics to the options of `wardroom.new`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wardroom.cli.terminal.console import read_text, refusing
from wardroom.core.rules import Json
from wardroom.olympics.fleet.entrants import read_entrant, usual_ships
from wardroom.olympics.fleet.sheets import Sheet, built_in, sheet
from wardroom.olympics.fleet.ship_files.reading import read_files
from wardroom.olympics.rink_files import read_rink
from wardroom.olympics.setup.options import OPTION_READERS, Options
from wardroom.olympics.weapons.catalog import kinds


def read_ship_file(path: Path) -> tuple[str, Sheet]:
    """Checked alone, so that a mistake is named by file and line."""
    with refusing(path):
        text = read_text(path)
        return text, read_files([text])[0].sheet


def _read_rink_file(path: Path) -> Json:
    with refusing(path):
        return read_rink(read_text(path))


def options_from(flags: Mapping[str, Any], ships: Sequence[str], seats: int) -> Json:
    """A flag has its option's name. Each file's ship enters, and others are added until there are `seats`.

    A flag overrules the rink file, but `--event` adds to its events.
    """
    rink = _read_rink_file(Path(flags["rink"])) if flags["rink"] else {}
    files = [read_ship_file(Path(path)) for path in flags["ship_files"] or ()]
    own = [design for _, design in files]
    options = rink | {
        name: rink.get(name) if flags[name] is None else flags[name] for name in ("rules", *Options._fields)
    }
    options["own_events"] = [*rink.get("own_events", ()), *(flags["own_events"] or ())] or None
    lines = [line for flag in ships for line in _split(flag, own)] or ([] if own else rink.get("ships", []))
    with refusing():
        named = [read_entrant(line).type.lower() for line in lines]
        unnamed = [design.id for design in own if design.id not in named]
        lines += unnamed
        usual = _usual(options, [*named, *unnamed], own) if len(lines) < seats else ()
    lines += [usual[place % len(usual)] for place in range(len(lines), seats)]
    texts = [text for text, _ in files] or rink.get("ship_files")
    return options | {"ships": lines or None, "ship_files": texts}


def _split(flag: str, own: Sequence[Sheet]) -> list[str]:
    """A comma parts two ships, unless it lies among the weapons that follow `with`."""
    lines: list[str] = []
    for part in (piece.strip() for piece in flag.split(",")):
        first = part.lower().partition(" ")[0]
        goes_on = first in (*kinds(), "seat") and all(first != design.id for design in own)
        if lines and goes_on and "with" in lines[-1].lower().split():
            lines[-1] += f" {part}"
        else:
            lines.append(part)
    return lines


def _usual(options: Json, types: Sequence[str], own: Sequence[Sheet]) -> Sequence[str]:
    """Ships that the options allow beside those named."""
    named = types[0] if types else ""
    first = (
        sheet(named) if named in built_in() else next((design for design in own if design.id == named), None)
    )
    empires = options["empires"] or "all"
    return usual_ships(
        Options(
            fighters_only=bool(options["fighters_only"] or (first and first.craft)),
            empires=OPTION_READERS["empires"](empires if isinstance(empires, str) else " ".join(empires)),
            budget=options["budget"] or 0,
        )
    )
