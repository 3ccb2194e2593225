"""Which tables count for records and ratings, and the hints that stop one from counting."""

from wardroom.tables.model.errors import Forbidden
from wardroom.tables.model.table import Change, Table


def is_ranked(table: Table) -> bool:
    """A bot that stands in for someone leaves the table ranked, or leaving would be a way out of a loss."""
    owners = table.roster.owners.values() if table.roster.started else ()
    one_player_has_two_seats = len(set(owners)) < len(owners)
    if table.roster.called_off or one_player_has_two_seats:
        return False
    return table.terms.ranked and not (table.history.hinted or table.first_bots)


def allows_hints(table: Table) -> bool:
    """A ranked game between people has none, since whoever was losing could unrank it with one."""
    between_people = table.terms.online is not None and len(table.game.seats) > 1
    return not (table.sealed or table.terms.meet or (between_people and is_ranked(table)))


def mark_hinted(table: Table, seat: str) -> Change:
    """The entry that marks the seat as helped, and the table after it. It uses no decision number."""
    if not allows_hints(table):
        kind = "The daily challenge" if table.sealed else "A ranked game between people"
        raise Forbidden(f"{'A game of a meet' if table.terms.meet else kind} has no hints.")
    return table.after_new("hint", seat)
