"""Each player's own choice of navy. It may name several, best first, since a navy can sail only once."""

from collections.abc import Collection, Mapping, Sequence

from wardroom.core.choosing import Choices, Choosing, Chosen
from wardroom.core.errors import WardroomError
from wardroom.core.settings import Setting
from wardroom.core.words import one_of, quoted
from wardroom.squadrons import editions
from wardroom.squadrons.fleet import Warship, spelling, without_bracket
from wardroom.squadrons.muster import standard_squadrons
from wardroom.squadrons.rules import Squadrons
from wardroom.squadrons.setup import Setup, read_setup, ships_available, write_setup
from wardroom.squadrons.shapes.catalog import Menu, Navy
from wardroom.squadrons.views import describe_ship


def describe_navies(ships: Sequence[Warship], characters: Mapping[str, str]) -> list[Navy]:
    navies: list[Navy] = []
    for name, line in standard_squadrons(ships).items():
        navy, era = line[0].navy, line[0].era
        reserve = [ship for ship in ships if (ship.navy, ship.era, ship.role) == (navy, era, "reserve")]
        navies.append(
            {
                "name": name,
                "navy": navy,
                "era": era,
                "character": characters.get(name, ""),
                "line": [describe_ship(ship) for ship in line],
                "reserve": [describe_ship(ship) for ship in reserve],
                "points": sum(ship.points for ship in line),
            }
        )
    return navies


def _menu(rules: Squadrons, choosers: Sequence[str]) -> Menu:
    setup = rules.setup
    ships, offered = ships_available(setup), _on_offer(setup, choosers)
    is_built_in = ships == editions.ships_of(setup.edition)
    navies = describe_navies(ships, editions.characters_of(setup.edition) if is_built_in else {})
    return {"navies": [navy for navy in navies if navy["name"] in offered]}


def _on_offer(setup: Setup, choosers: Collection[str]) -> dict[str, str]:
    """The era of each navy that has no ship in a squadron that the table's maker has fixed."""
    ships = ships_available(setup)
    fixed = [squadron for squadron in setup.squadrons if squadron.seat not in choosers]
    sailing = {_identity(ship) for squadron in fixed for ship in squadron.line}
    return {
        name: line[0].era
        for name, line in standard_squadrons(ships).items()
        if sailing.isdisjoint(map(_identity, line))
    }


def _identity(ship: Warship) -> Warship:
    """The same in a squadron, which drops a name's needless bracket, as in the ships file."""
    return ship._replace(name=without_bracket(ship.name))


def _check(rules: Squadrons, seat: str, choices: Choices) -> list[str]:
    offered = {spelling(name): name for name in _on_offer(rules.setup, choices)}
    wishes = []
    for text in choices[seat]:
        if spelling(text) not in offered:
            raise WardroomError(f"{quoted(text)} is not on offer. Choose {one_of(offered.values())}.", "2.1")
        wishes.append(offered[spelling(text)])
    for rival, choice in choices.items():
        if rival != seat and list(choice[:1]) == wishes[:1]:
            raise WardroomError(f"{rival} has chosen {wishes[0]}, which can sail only once.", "2.1")
    return list(dict.fromkeys(wishes))


def _settle(rules: Squadrons, choices: Choices) -> Squadrons:
    setup = rules.setup
    navies = {squadron.seat: squadron.written for squadron in setup.squadrons} | _allotted(setup, choices)
    others = [Setting(name, value) for name, value in write_setup(setup, secrets=True) if name != "squadron"]
    lines = [Setting("squadron", f"{seat} {navy}") for seat, navy in navies.items()]
    return Squadrons(read_setup([*others, *lines]))


def _allotted(setup: Setup, choices: Choices) -> dict[str, str]:
    """First choices go to whoever made them first, then second choices, and so on.

    A seat that gets none of its choices has its default, or else a free navy. Either is of the era that it wished for.
    """
    eras = _on_offer(setup, choices)
    free, allotted = list(eras), {}
    defaults = {squadron.seat: squadron.written for squadron in setup.squadrons}
    for rank in range(max(map(len, choices.values()))):
        for seat, wished in choices.items():
            if seat not in allotted and rank < len(wished) and wished[rank] in free:
                allotted[seat] = wished[rank]
                free.remove(wished[rank])
    for seat in [seat for seat in choices if seat not in allotted]:
        if not free:
            raise WardroomError("There are too few navies for each player to choose one.", "2.1")
        era = eras.get(choices[seat][0] if choices[seat] else defaults[seat])
        alike = [navy for navy in free if eras[navy] == era] or free
        allotted[seat] = defaults[seat] if defaults[seat] in alike else alike[0]
        free.remove(allotted[seat])
    return allotted


def _chosen(rules: Squadrons) -> dict[str, Chosen]:
    return {
        squadron.seat: {"choice": [squadron.written], "text": squadron.written.rstrip(",")}
        for squadron in rules.setup.squadrons
    }


CHOOSING = Choosing(menu=_menu, check=_check, settle=_settle, chosen=_chosen)
