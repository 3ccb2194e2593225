"""A game's events and old records, as the hall's pages and exports show them."""

from wardroom import games
from wardroom.core.programme import ALL_AROUND, Records1998
from wardroom.tables.hall.shapes import HallEvent


def events(game: str) -> list[HallEvent]:
    """The total comes first."""
    programme = games.definition(game).programme
    names = {ALL_AROUND: programme.total_name, **programme.events()}
    return [{"id": event, "name": name} for event, name in names.items()]


def records_1998(game: str) -> Records1998 | None:
    return games.definition(game).programme.old_records()
