"""Taking a seat by a link, or entering a meet, and playing until nothing is left to play. Either can be begun again."""

from time import sleep

from wardroom.cli.remote.links import Link
from wardroom.cli.remote.seats import NO_LOG, Entrant, Seat
from wardroom.core.errors import WardroomError
from wardroom.core.programme import ALL_AROUND
from wardroom.core.rules import Json
from wardroom.server.limits import KEEP_ALIVE_SECONDS

MEET_POLL_SECONDS = 3.0


def play_table(entrant: Entrant, link: Link) -> None:
    seat = Seat(entrant, link.id, entrant.make_bot())
    view = entrant.client.post(f"tables/{link.id}/sit", {"invitation": link.invitation}, **NO_LOG)
    if view["seat"]:
        entrant.tell(
            f"{view['players'][view['seat']]['name']} plays {view['seat']} at {link.site}/#/table/{link.id}"
        )
    while not seat.is_done:
        seat.follow(quiet_seconds=3 * KEEP_ALIVE_SECONDS)


def play_meet(entrant: Entrant, link: Link) -> None:
    """Until it closes, or in solitaire until the attempts are used."""
    client, path = entrant.client, f"meets/{link.id}"
    meet = client.get(path)
    if meet["status"] == "open" and (meet["me"] is None or meet["me"]["state"] != "entered"):
        if link.invitation is None:
            raise WardroomError(
                "This link lacks the meet's invitation. Ask its organiser for the whole link."
            )
        client.post(f"{path}/join", {"invitation": link.invitation, "choice": list(entrant.choice) or None})
    entrant.tell(f"Playing in {meet['name']}, at {link.site}/#/meet/{link.id}")
    seats: dict[str, Seat] = {}
    while not (ending := _ending(meet := client.get(path))):
        own = meet["me"]
        for table_id in own["tables"]:
            if table_id not in seats:
                seats[table_id] = Seat(entrant, table_id, entrant.make_bot())
        if playing := [seats[table_id] for table_id in own["tables"] if not seats[table_id].is_done]:
            for seat in playing:
                seat.follow(quiet_seconds=MEET_POLL_SECONDS)
        elif own["can_attempt"]:
            number = meet["format"]["attempts"] - own["attempts_left"] + 1
            ship = (entrant.choice or meet["format"]["usual_choice"])[0]
            client.post(f"{path}/attempts", {"ship": ship, "number": number})
        else:
            sleep(MEET_POLL_SECONDS)
    entrant.tell(ending)


def _ending(meet: Json) -> str | None:
    """Why there is no more to do in this meet, if there is not."""
    own = meet["me"]
    if meet["status"] == "closed":
        return f"The meet is closed. {_standing(meet)}"
    if own["state"] != "entered":
        return f"The bot has been {own['state']} from the meet."
    if meet["format"]["kind"] == "solitaire" and not (own["attempts_left"] or own["tables"]):
        return "The bot has used all its attempts."
    return None


def _standing(meet: Json) -> str:
    rows = meet["standings"][ALL_AROUND]
    own = next((row for row in rows if meet["me"] and row["entrant"] == meet["me"]["entrant"]), None)
    if own is None:
        return "The bot has no place in it."
    medal = f", with {own['medal']}" if own["medal"] else ""
    return f"The bot is number {own['rank']} of {len(rows)}{medal}."
