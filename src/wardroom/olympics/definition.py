"""The Winter Olympics before it is set up: what the list of games knows of it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

from wardroom.core.orders import Order
from wardroom.core.rules import Definition, Json
from wardroom.core.settings import Setting, check_rules
from wardroom.core.shapes import AnyPreview
from wardroom.core.words import MAX_NAME_CHARS
from wardroom.olympics.board.hexes import EDGE, LETTERS, label
from wardroom.olympics.choosing import CHOOSING
from wardroom.olympics.events import lines
from wardroom.olympics.events.course import biathlon, extra_events, records_1998, standard_course
from wardroom.olympics.fleet.entrants import MAX_SHIPS, NAMES
from wardroom.olympics.fleet.sheets import empires, extra_ships, fleet, sheet, small_craft
from wardroom.olympics.fleet.ship_files.designs import MAX_DESIGNS, MAX_FILE_CHARS, starting_point
from wardroom.olympics.programme import PROGRAMME
from wardroom.olympics.rules import Olympics
from wardroom.olympics.setup import options
from wardroom.olympics.setup.placement import SUGGESTED_FACING, SUGGESTED_HEX
from wardroom.olympics.setup.presets import PRESETS
from wardroom.olympics.setup.settings import MAX_LYING_SNOW, read_setup
from wardroom.olympics.shapes.view import (
    View,
)
from wardroom.olympics.versions.rulings import NEWEST
from wardroom.olympics.view.descriptions import (
    describe_course,
    describe_event,
    describe_options,
)
from wardroom.olympics.view.imagine import imagine

if TYPE_CHECKING:
    from wardroom.olympics.shapes.catalog import Catalog

FIRST_SHIP = "orion"
PREVIEWS = ("energy", "routes", "plan", "reach", "shots", "actions")


def _set_up(settings: Sequence[Setting], version: int) -> Olympics:
    return _rules_for(tuple(settings), version)


@lru_cache(maxsize=64)
def _rules_for(settings: tuple[Setting, ...], version: int) -> Olympics:
    return Olympics(read_setup(settings, version))


def _catalog(files: Json) -> "Catalog":
    """With a player's own files, it checks them and describes those too. `rules` chooses the figures' version."""
    from wardroom.olympics.fleet.ship_files.reading import (
        read_files,  # slow to import, and no replay needs it
    )
    from wardroom.olympics.previews.modes import describe_arming
    from wardroom.olympics.view.admission import describe_with_admission

    version = check_rules(files.get("rules"), NEWEST)
    own = () if files.get("ship_files") is None else read_files(files["ship_files"])
    start = label(SUGGESTED_HEX)
    return {
        "rules": version,
        "ships": [
            describe_with_admission(sheet(ship_type, version))
            for ship_type in sorted(fleet(), key=lambda ship_type: ship_type != FIRST_SHIP)
        ],
        "extra_ships": [describe_with_admission(sheet(ship_type, version)) for ship_type in extra_ships()],
        "craft": [describe_with_admission(sheet(ship_type, version)) for ship_type in small_craft()],
        "own_ships": [describe_with_admission(design.sheet_in(version)) for design in own],
        "arming": describe_arming(version),
        "empires": list(empires()),
        "events": [
            {"id": event.id, "name": event.name, "goal": event.goal} for event in standard_course().events
        ],
        "extra_events": [describe_event(event) for event in extra_events()],
        "biathlon": describe_event(biathlon()),
        "measures": list(lines.MEASURE_WORDS),
        "presets": [
            {
                "id": preset.id,
                "name": preset.name,
                "blurb": preset.blurb,
                "options": describe_options(preset.options),
            }
            for preset in PRESETS
        ],
        "files": {"ship_file": starting_point(FIRST_SHIP)},
        "rink": describe_course(standard_course()),
        "start": {"hex": start, "facing": LETTERS[SUGGESTED_FACING], "puck": start},
        "start_hexes": [label(at) for at in EDGE],
        "names": list(NAMES),
        "options": describe_options(options.Options()),
        "limits": {
            "turns": options.MAX_TURNS,
            "glide": options.MAX_GLIDE,
            "name": MAX_NAME_CHARS,
            "ships": MAX_SHIPS,
            "periods": options.MAX_PERIODS,
            "start_distance": options.MAX_START_DISTANCE,
            "reinforcement": options.MAX_REINFORCEMENT,
            "budget": options.MAX_BUDGET,
            "own_events": lines.MAX_OWN_EVENTS,
            "gates": lines.MAX_GATES,
            "least": lines.MAX_LEAST,
            "shortest_run": list(lines.RUNS),
            "snow": MAX_LYING_SNOW,
            "ship_file": MAX_FILE_CHARS,
            "ship_files": MAX_DESIGNS,
        },
        "records_1998": records_1998(),
    }


def _preview(name: str, view: View, arguments: Json) -> AnyPreview:
    """Imported when it is first asked for, since a game that a script plays needs none."""
    module = import_module(f"wardroom.olympics.previews.{name}")
    return getattr(module, f"preview_{name}")(view, arguments)


def _is_fair(rules: Olympics) -> bool:
    """Among rivals, the table's maker must not have chosen anyone's start (rule 1.2)."""
    entrants = rules.setup.entrants
    is_alone = len({entrant.seat for entrant in entrants}) == 1
    return is_alone or not any(entrant.hex for entrant in entrants)


def _warnings(settings: Sequence[Setting], rules: Olympics) -> list[str]:
    files = [setting.value for setting in settings if setting.name == "ship-file"]
    if not files:
        return []
    from wardroom.olympics.fleet.ship_files.reading import read_files  # slow to import

    entered = {design.id for design in rules.setup.designs}
    return [
        f"No ship is a {design.id}, so its file was left out. Name it in `ships` to enter it."
        for design in read_files(files)
        if design.id not in entered
    ]


def _only_answer(question: str, legal: Sequence[Order]) -> Order | None:
    """An auction or a hit with nothing to spend. At any other question the player could still plot a route."""
    asks_for_amount = question in ("auction", "reserve")
    return legal[0] if asks_for_amount and not any(order.args for order in legal) else None


DEFINITION = Definition(
    title="the Winter Olympics",
    set_up=_set_up,
    repeated={"ships": "ship", "own_events": "event", "ship_files": "ship-file"},
    catalog=_catalog,
    imagine=imagine,
    previews={name: partial(_preview, name) for name in PREVIEWS},
    programme=PROGRAMME,
    choosing=CHOOSING,
    designing=frozenset({"event", "snow"}),
    is_fair=_is_fair,
    only_answer=_only_answer,
    warnings=_warnings,
    newest_rules=NEWEST,
)
