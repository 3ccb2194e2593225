"""Each player's own choice: a ship and its mounts, or with a budget a fleet, as in `orion with hellbore fusion`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from wardroom.core.choosing import Choice, Choices, Choosing, Chosen
from wardroom.core.errors import WardroomError
from wardroom.core.words import MAX_NAME_CHARS, all_of, counted, find_name, quoted
from wardroom.olympics.board.hexes import NOWHERE
from wardroom.olympics.fleet.entrants import MAX_SHIPS, Entrant, admit, may_enter
from wardroom.olympics.fleet.sheets import built_in, sheet
from wardroom.olympics.rules import Olympics
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.view.descriptions import describe_sheet

if TYPE_CHECKING:
    from wardroom.olympics.shapes.catalog import Menu


def _menu(rules: Olympics, choosers: Sequence[str]) -> "Menu":
    setup = rules.setup
    sheets = {ship: sheet(ship, setup.version) for ship in built_in()}
    sheets |= {design.id: design.sheet_in(setup.version) for design in setup.designs}
    allowed = [
        ship
        for ship in sheets.values()
        if may_enter(ship, setup.options) and bool(ship.craft) == setup.options.fighters_only
    ]
    return {
        "sheets": [describe_sheet(ship) for ship in allowed],
        "budget": setup.options.budget,
        "most_ships": _most_ships(setup, choosers),
    }


def _most_ships(setup: Setup, choosers: Sequence[str]) -> int:
    """An equal share of the rink's room, so that nobody's choice limits or betrays another's."""
    defaults = [len(_ships_of(setup, seat)) for seat in choosers]
    if not setup.options.budget:
        return min(defaults)
    spare = MAX_SHIPS - len(setup.entrants)
    share = (sum(defaults) + spare) // len(choosers)
    if max(defaults) > share:  # such a fleet may stay, so only the places that are left are shared
        return min(defaults) + spare // len(choosers)
    return share


def _check(rules: Olympics, seat: str, choices: Choices) -> list[str]:
    setup = rules.setup
    most = max(_most_ships(setup, list(choices)), len(_ships_of(setup, seat)))
    if len(choices[seat]) > most:
        raise WardroomError(
            f"A player may enter {counted(most, 'ship')} here, not {len(choices[seat])}.", "11"
        )
    fleet = _fleet(setup, seat, choices[seat], taken=[])
    admitted = admit(fleet, [None] * len(fleet), setup.options, setup.designs, setup.version)
    if bool(setup.sheet_of(admitted[0]).craft) != setup.options.fighters_only:
        raise WardroomError(f"This game is for ships, and {admitted[0].type} is a small craft.", "11")
    return [_written(entrant) for entrant in admitted]


def _settle(rules: Olympics, choices: Choices) -> Olympics:
    setup = rules.setup
    entrants: list[Entrant] = []
    for seat in dict.fromkeys(entrant.seat for entrant in setup.entrants):
        if choice := choices.get(seat):
            entrants += _fleet(setup, seat, choice, taken=[entrant.name for entrant in entrants])
        else:
            entrants += _ships_of(setup, seat)
    flown = {entrant.type for entrant in entrants}
    designs = tuple(design for design in setup.designs if design.id in flown)
    return Olympics(replace(setup, entrants=tuple(entrants), designs=designs))


def _chosen(rules: Olympics) -> dict[str, Chosen]:
    setup = rules.setup
    fleets = {entrant.seat: _ships_of(setup, entrant.seat) for entrant in setup.entrants}
    return {
        seat: {
            "choice": [_written(entrant) for entrant in fleet],
            "text": all_of([_in_words(setup, entrant) for entrant in fleet]),
        }
        for seat, fleet in fleets.items()
    }


def _ships_of(setup: Setup, seat: str) -> list[Entrant]:
    return [entrant for entrant in setup.entrants if entrant.seat == seat]


def _fleet(setup: Setup, seat: str, choice: Choice, taken: Sequence[str]) -> list[Entrant]:
    """The chosen ships take the names and starting places of the seat's default ones, and any more get new names."""
    berths = _berths(setup, seat, taken)
    fleet = []
    for text in choice:
        match text.replace(",", " ").lower().split():
            case [ship_type]:
                fleet.append(next(berths)._replace(type=ship_type, fit=()))
            case [ship_type, "with", *fit] if fit:
                fleet.append(next(berths)._replace(type=ship_type, fit=tuple(fit)))
            case _:
                raise WardroomError(
                    f"A ship is chosen as `orion`, or as `orion with WEAPON...`, not as {quoted(text)}."
                )
    return fleet


def _berths(setup: Setup, seat: str, taken: Sequence[str]) -> Iterator[Entrant]:
    yield from _ships_of(setup, seat)
    in_use = [*taken, *(entrant.name for entrant in setup.entrants)]
    for number in count(2):
        suffix = f"-{number}"
        name = seat[: MAX_NAME_CHARS - len(suffix)] + suffix
        if not find_name(name, in_use):
            yield Entrant(name=name, type="", hex=NOWHERE, facing=0, seat=seat)


def _written(entrant: Entrant) -> str:
    return f"{entrant.type} with {' '.join(entrant.fit)}" if entrant.fit else entrant.type


def _in_words(setup: Setup, entrant: Entrant) -> str:
    name = setup.sheet_of(entrant).name
    return f"{name} ({', '.join(entrant.fit)})" if entrant.fit else name


CHOOSING = Choosing(menu=_menu, check=_check, settle=_settle, chosen=_chosen)
