"""A meet's tables: making them, going on without those who have gone, and reading their results."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from wardroom import games
from wardroom.core.orders import RESIGN
from wardroom.core.programme import Sailed
from wardroom.tables.meets.model import formats
from wardroom.tables.meets.model.meet import Meet, Result, plan_of
from wardroom.tables.model import leaving, lobby, making, outcome, seeds
from wardroom.tables.model.entry import Entry
from wardroom.tables.model.table import Change, Table
from wardroom.tables.model.terms import UNTIL_THE_CLOSE, Online

NOBODY = ""  # a heat's maker, so that no player may cancel it or seat a bot there
NO_CONTRIBUTION = "absent"  # stands for the randomness of a player who never said ready


def new_attempt(meet: Meet, ship: str, number: int) -> Change:
    """Everyone's attempt of this number has the same storms. It is not ranked, since those may have been told."""
    setup, table = making.new(
        meet.format.game,
        formats.options_alone(meet.format, ship),
        seed=None,
        practice=False,
        bots=None,
        storm_seed=seeds.mixed(meet.seed, [f"storms {number}"]),
        sealed_until=UNTIL_THE_CLOSE,
    )
    formats.require_on_menu(meet.format, table.game)
    return setup, replace(table, terms=replace(table.terms, meet=meet.id, ranked=False))


def new_heat(meet: Meet, seats: Sequence[str], players: Sequence[str]) -> Change:
    """A waiting room with these players in the first of the seats, each to choose a ship in secret."""
    owners = dict(zip(seats, players, strict=False))
    online = Online(NOBODY, dict.fromkeys(owners, "invite"), clock=meet.format.clock, choices="hidden")
    setup, table = making.new(
        meet.format.game,
        formats.options_for(meet.format, len(players)),
        seed=None,
        practice=False,
        bots=None,
        online=online,
        owners=owners,
    )
    return setup, replace(table, terms=replace(table.terms, meet=meet.id))


def without(table: Table, gone: Collection[str]) -> Change | None:
    """The next entry by which a heat goes on without these seats' players, or None if it needs none.

    Before the start they are marked ready, so that the others can begin, and then they forfeit.
    If fewer than two are left to begin, the heat is a walkover.
    """
    if table.status == "playing":
        return leaving.forfeit(table, gone)
    if table.status != "gathering":
        return None
    staying = [seat for seat in table.people if seat not in gone]
    if len(staying) < 2:
        return table.after_new("cancel", details={"walkover": staying})
    unready = next((seat for seat in gone if seat not in table.roster.ready), None)
    if unready is None:
        return None
    return lobby.ready(table, {unready: table.roster.owners[unready]}, NO_CONTRIBUTION)


def called_off(table: Table) -> Change | None:
    """Cancels a heat that has not begun. One that has may be played out, though it will not count."""
    return table.after_new("cancel") if table.status == "gathering" else None


def results(entry: Entry, table: Table) -> dict[str, Result]:
    """By seat, given the entry that ended the game or cancelled the table."""
    game = table.game
    if (ended := outcome.of_table(table)) is None:
        winners = (entry.details or {}).get("walkover", ())
        return {
            seat: Result(place=1 if seat in winners else None, score=0, events={}, ship="")
            for seat in game.seats
        }
    view = game.view()
    sailed = games.definition(game.name).programme.sailed(view)
    moved = {order.seat for order in table.history.orders() if order.given != RESIGN}
    never_came = table.roster.left.keys() - moved
    return {
        seat: Result(
            place=None if seat in never_came else ended.places.get(seat),
            score=game.scores[seat],
            events=plan_of(game.name).event_scores(view, seat),
            ship=sailed.get(seat, Sailed()).name,
        )
        for seat in game.seats
    }
