"""Who may enter a meet, make an attempt, or run it. Each `why_not` gives the refusal, or None."""

from datetime import datetime
from secrets import compare_digest

from wardroom.tables.meets.model import formats, rounds
from wardroom.tables.meets.model.meet import Entrant, Meet
from wardroom.tables.model.errors import Conflict, Forbidden, TableError

CLOSED = "This meet is closed."
REMOVED = "The organiser has removed you from this meet."
NOT_ENTERED = "You have not entered this meet."


def require_organiser(meet: Meet, player: str) -> None:
    if player != meet.organiser:
        raise Forbidden("Only the meet's organiser may do that.")


def require_open(meet: Meet, now: datetime) -> None:
    if meet.has_ended(now):
        raise Conflict(CLOSED)


def require_invited(meet: Meet, player: str, invitation: str | None) -> None:
    """The organiser needs no invitation, and nor does someone who has been in the meet."""
    if player == meet.organiser or meet.entrant_for(player):
        return
    if not compare_digest((invitation or "").encode(), meet.invitation.encode()):
        raise Forbidden("That invitation is not for this meet. Ask its organiser for the link.")


def why_not_enter(meet: Meet, entrant: Entrant | None, now: datetime) -> TableError | None:
    """`entrant` is None for a newcomer. One who has withdrawn may come back."""
    if entrant and entrant.state == "removed":
        return Forbidden(REMOVED)
    if meet.has_ended(now):
        return Conflict(CLOSED)
    if entrant:
        return None
    if not rounds.takes_newcomers(meet):
        return Conflict("The last round has been drawn, so it is too late to enter.")
    if len(meet.entrants) >= (limit := formats.most_entrants(meet.format)):
        return Conflict(f"This meet has had {limit:,} entrants, which is the limit.")
    return None


def attempts_left(meet: Meet, entrant: Entrant) -> int:
    """A void attempt stays used, since its player has seen its storms."""
    return max(0, meet.format.attempts - len(meet.games_of(entrant.number)))


def why_not_attempt(meet: Meet, entrant: Entrant, now: datetime) -> TableError | None:
    if meet.format.kind != "solitaire":
        return Conflict("This meet is played in heats, which start by themselves.")
    if meet.has_ended(now):
        return Conflict(CLOSED)
    if entrant.state != "entered":
        return Forbidden(REMOVED if entrant.state == "removed" else "You have withdrawn. Enter again first.")
    if not meet.has_opened(now):
        return Conflict("This meet has not opened yet.")
    if not attempts_left(meet, entrant):
        return Conflict("You have no attempt left.")
    return None
