"""A rink file: a record of which only the settings count. It needs no ship.

Its games take the newest rules, unless it states a version or only the first version allows its ships.
"""

from collections.abc import Sequence

from wardroom.core import provenance
from wardroom.core.errors import RecordError, WardroomError, on_line
from wardroom.core.record import read_record
from wardroom.core.replay import stated_rules
from wardroom.core.rules import Json
from wardroom.core.settings import Setting, check_rules, from_options
from wardroom.core.words import quoted
from wardroom.olympics.board.hexes import label
from wardroom.olympics.definition import DEFINITION
from wardroom.olympics.fleet.entrants import usual_ships
from wardroom.olympics.setup.options import Options
from wardroom.olympics.setup.settings import Setup, options_in, read_setup, write_setup
from wardroom.olympics.shapes.catalog import RinkDescription
from wardroom.olympics.versions.rulings import NEWEST
from wardroom.olympics.view.descriptions import describe_course

GAME = "olympics"
_OF_ONE_GAME = ("game", "seed", "format", "secrets", *provenance.SETTINGS)


def read_rink(source: str) -> Json:
    """The file's options for `wardroom.new`, without those that are at their defaults."""
    record = read_record(source)
    settings = record.settings
    games = [setting for setting in settings if setting.name == "game"]
    if not games:
        raise RecordError(
            f"A rink file begins with `game: {GAME}`.", line=settings[0].line if settings else 1
        )
    if other := next((setting for setting in games if setting.value.lower() != GAME), None):
        raise RecordError(f"A rink is for `game: {GAME}`, not {quoted(other.value)}.", line=other.line)
    kept = [setting for setting in settings if setting.name not in (*_OF_ONE_GAME, "rules")]
    version = stated_rules(record, DEFINITION)
    with on_line(games[0].line):
        setup = _set_up(kept, version) if version else _set_up_unversioned(kept)
    return _as_options(setup, with_ships=_names_ships(kept))


def is_rink(source: str) -> bool:
    """Whether the file has settings for the Olympics, and nothing of any one game."""
    record = read_record(source)
    of_one_game = [
        (setting.name, setting.value.lower()) for setting in record.settings if setting.name in _OF_ONE_GAME
    ]
    return of_one_game == [("game", GAME)] and not record.lines


def write_rink(options: Json) -> str:
    """The file for some options of `wardroom.new`, which are checked."""
    setup, with_ships = setup_for(options), _names_ships(_settings_in(options))
    heading = [("game", GAME)] if setup.version == NEWEST else [("game", GAME), ("rules", str(setup.version))]
    kept = [(name, value) for name, value in write_setup(setup, secrets=True) if name != "ship" or with_ships]
    return "".join(f"{name}: {value}\n" for name, value in [*heading, *kept])


def describe_rink(options: Json) -> RinkDescription:
    """What an editor shows: the options in their one spelling, the file, and the course as a view has it."""
    text = write_rink(options)
    return {"options": read_rink(text), "text": text, "rink": describe_course(setup_for(options).course)}


def setup_for(options: Json) -> Setup:
    """If they name no ship, the usual one enters."""
    return _set_up(_settings_in(options), check_rules(options.get("rules"), NEWEST))


def _settings_in(options: Json) -> list[Setting]:
    return from_options(
        {name: value for name, value in options.items() if name != "rules"}, DEFINITION.repeated
    )


def _names_ships(settings: Sequence[Setting]) -> bool:
    return any(setting.name == "ship" for setting in settings)


def _set_up(settings: Sequence[Setting], version: int) -> Setup:
    if _names_ships(settings):
        return read_setup(settings, version)
    return read_setup([*settings, Setting("ship", usual_ships(options_in(settings))[0])], version)


def _set_up_unversioned(settings: Sequence[Setting]) -> Setup:
    """A file that was saved under version 1 may name a fit that later rules forbid."""
    try:
        return _set_up(settings, NEWEST)
    except WardroomError as refusal:
        try:
            return _set_up(settings, 1)
        except WardroomError:
            raise refusal from None


def _as_options(setup: Setup, *, with_ships: bool) -> Json:
    usual = Options()._asdict()
    changed = {name: value for name, value in setup.options._asdict().items() if value != usual[name]}
    others = {
        "rules": None if setup.version == NEWEST else setup.version,
        "ships": [str(entrant) for entrant in setup.entrants if with_ships],
        "ship_files": ["\n".join((f'id = "{design.id}"', *design.lines)) for design in setup.designs],
        "puck": label(setup.puck) if setup.puck else None,
        "snow": [label(at) for at in setup.snow],
        "storm_seed": None if setup.storm_seed is None else str(setup.storm_seed),
    }
    return changed | {name: value for name, value in others.items() if value}
