"""Players' own choices at a table that is gathering: what is on offer, who may see them, and the game that results.

Until the start, the table's game holds only its maker's defaults. A choice is in its `ready` entry and nowhere else.
"""

from collections.abc import Collection

from wardroom import games
from wardroom.core import journal, referee
from wardroom.core.choosing import Choice, Choices, Choosing, Chosen
from wardroom.core.errors import WardroomError
from wardroom.core.shapes import AnyMenu, Summary
from wardroom.tables.model.table import Table


def are_open(table: Table) -> bool:
    """Whether players choose here, and the game has yet to start."""
    online = table.terms.online
    return online is not None and online.choices != "fixed" and not table.roster.started


def menu(table: Table) -> AnyMenu:
    _require_choosing(table)
    return _choosing(table).menu(referee.rules_of(table.game), _choosers(table))


def checked(table: Table, seat: str, choice: Choice) -> list[str]:
    """The choice in its one spelling. No refusal depends on a hidden choice."""
    _require_choosing(table)
    known = {**_known_to(table, [seat]), seat: choice}
    return _choosing(table).check(referee.rules_of(table.game), seat, known)


def default_for(table: Table, seat: str) -> Chosen:
    """What the seat has if it says ready without a choice."""
    return _lineup(table, _known_to(table, [seat]))[seat]


def shown_to(table: Table, own_seats: Collection[str]) -> dict[str, Chosen]:
    """By seat, before the start: what the maker has fixed, and the choices that these seats' player may see."""
    if table.status != "gathering" or games.definition(table.game.name).choosing is None:
        return {}
    if not are_open(table):
        return _choosing(table).chosen(referee.rules_of(table.game))
    known = _known_to(table, own_seats)
    lineup = _lineup(table, known)
    shown = {seat: lineup[seat] for seat in lineup if seat not in known or seat in own_seats}
    made: dict[str, Chosen] = {
        seat: {"choice": list(choice), "text": lineup[seat]["text"]}
        for seat, choice in known.items()
        if choice
    }
    return shown | made


def heading(table: Table) -> str:
    """The record's settings, with every choice in force."""
    rules = _choosing(table).settle(referee.rules_of(table.game), _known_to(table, table.game.seats))
    return journal.heading(referee.start(rules, seed=0))


def summary_for(table: Table, seat: str) -> Summary:
    """For lists. A game's own title may name ships that nobody has chosen."""
    if are_open(table):
        title = games.definition(table.game.name).title
        return {"title": f"A game of {title}", "tallies": {}}
    summary: Summary = table.game.view(seat)["summary"]
    return summary


def _choosers(table: Table) -> list[str]:
    return [seat for seat in table.game.seats if seat not in table.terms.bots]


def _known_to(table: Table, own_seats: Collection[str]) -> Choices:
    hidden = table.terms.online is not None and table.terms.online.choices == "hidden"
    seen = {seat: choice for seat, choice in table.roster.choices.items() if seat in own_seats or not hidden}
    return seen | {seat: () for seat in _choosers(table) if seat not in seen}


def _lineup(table: Table, choices: Choices) -> dict[str, Chosen]:
    choosing = _choosing(table)
    return choosing.chosen(choosing.settle(referee.rules_of(table.game), choices))


def _choosing(table: Table) -> Choosing:
    game = games.definition(table.game.name)
    if game.choosing is None:
        raise WardroomError(f"Players have nothing to choose in {game.title}.")
    return game.choosing


def _require_choosing(table: Table) -> None:
    if not are_open(table):
        raise WardroomError("There is nothing to choose: this table's ships are fixed.")
