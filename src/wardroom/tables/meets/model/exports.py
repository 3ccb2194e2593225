"""A meet's standings as CSV."""

from wardroom.tables.hall.exports import BYTE_ORDER_MARK, as_text, csv_lines
from wardroom.tables.meets.model import view
from wardroom.tables.meets.model.meet import Meet

COLUMNS = ("event", "rank", "name", "score", "medal", "tiebreak", "place in final", "entrant")


def standings_csv(meet: Meet) -> str:
    """One row for each entrant in each event that the meet's page shows. An organiser may have named the events."""
    event_names = {event["id"]: event["name"] for event in view.events(meet)}
    rows = [
        (
            as_text(event_names[event]),
            row["rank"],
            as_text(row["name"]),
            row["score"],
            row["medal"],
            row["tiebreak"],
            row["final_place"],
            row["entrant"],
        )
        for event, standings in view.public_standings(meet).items()
        for row in standings
    ]
    return BYTE_ORDER_MARK + csv_lines([COLUMNS, *rows])
