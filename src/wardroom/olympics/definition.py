"""The Winter Olympics before it is set up: what the list of games knows of it."""

from collections.abc import Sequence
from functools import lru_cache

from wardroom.core.rules import Definition, Json
from wardroom.core.settings import Setting
from wardroom.core.words import MAX_NAME_CHARS
from wardroom.olympics.descriptions import describe_course, describe_sheet
from wardroom.olympics.events.course import records_1998, standard_course
from wardroom.olympics.hexes import EDGE, LETTERS, label
from wardroom.olympics.imagine import imagine
from wardroom.olympics.placement import SUGGESTED_FACING, SUGGESTED_HEX
from wardroom.olympics.previews.energy import preview_energy
from wardroom.olympics.previews.routes import preview_routes
from wardroom.olympics.previews.shots import preview_shots
from wardroom.olympics.rules import Olympics
from wardroom.olympics.setup import MAX_GLIDE, MAX_PERIODS, MAX_SHIPS, MAX_TURNS, NAMES, Options, read_setup
from wardroom.olympics.sheets import fleet, sheet


def _set_up(settings: Sequence[Setting]) -> Olympics:
    return _rules_for(tuple(settings))


@lru_cache(maxsize=64)
def _rules_for(settings: tuple[Setting, ...]) -> Olympics:
    return Olympics(read_setup(settings))


def _catalog(_: Json) -> Json:
    start = label(SUGGESTED_HEX)
    by_agility = sorted(map(sheet, fleet()), key=lambda each: each.turn_modes[-1])
    return {
        "ships": [describe_sheet(each) for each in by_agility],
        "rink": describe_course(standard_course()),
        "start": {"hex": start, "facing": LETTERS[SUGGESTED_FACING], "puck": start},
        "start_hexes": [label(at) for at in EDGE],
        "names": list(NAMES),
        "options": Options()._asdict(),
        "limits": {
            "turns": MAX_TURNS,
            "glide": MAX_GLIDE,
            "name": MAX_NAME_CHARS,
            "ships": MAX_SHIPS,
            "periods": MAX_PERIODS,
        },
        "records_1998": records_1998(),
    }


DEFINITION = Definition(
    set_up=_set_up,
    repeated={"ships": "ship"},
    catalog=_catalog,
    imagine=imagine,
    previews={"energy": preview_energy, "routes": preview_routes, "shots": preview_shots},
)
