"""From the flags of `wardroom play squadrons` to the options of `wardroom.new`."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from wardroom.cli.terminal.console import read_text, refusing, warn
from wardroom.core.rules import Json
from wardroom.core.words import find_name
from wardroom.games import definition
from wardroom.squadrons import editions
from wardroom.squadrons.shapes.catalog import Catalog, Files


def catalog(files: Json) -> Catalog:
    return cast(Catalog, definition("squadrons").catalog(files))


def built_in_files(edition: str | None) -> Files:
    with refusing():
        name = editions.read_edition(edition or editions.CLASSIC).name
    return next(described["files"] for described in catalog({})["editions"] if described["name"] == name)


def read_files(**paths: Path | None) -> Json:
    """Each file's text, checked alone so that a mistake is named by file and line."""
    files = {}
    for option, path in paths.items():
        if path:
            with refusing(path):
                files[option] = read_text(path)
                warn(path, catalog({option: files[option]})["warnings"])
    return files


def with_seats(flags: Sequence[str], files: Json) -> list[str]:
    """Navies alone, such as `US WWII,Japan`, get the usual seat names. Any other flag is one squadron."""
    known = catalog(files)
    navies = [word for navy in known["squadrons"] for word in (navy["name"], navy["navy"])]
    taken = [flag.strip().partition(" ")[0] for flag in flags]
    seats = (seat for seat in known["seats"] if not find_name(seat, taken))
    squadrons = []
    for flag in flags:
        parts = [" ".join(part.split()) for part in flag.split(",")]
        are_navies = all(find_name(part, navies) for part in parts)
        squadrons += [f"{next(seats, 'Another')} {part}" for part in parts] if are_navies else [flag]
    return squadrons
