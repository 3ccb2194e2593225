"""An event of a player's own, from its `event:` line."""

import re
from collections.abc import Sequence
from itertools import combinations

from wardroom.core.errors import WardroomError
from wardroom.core.text import clean
from wardroom.core.words import all_of, choice, counted, quoted, whole
from wardroom.olympics.events.course import (
    BIATHLON,
    FACING_CHANGES,
    MOVES_LOST,
    Event,
    on_or_below,
    standard_course,
)
from wardroom.olympics.hexes import label, read_hex
from wardroom.olympics.ids import read_id

MAX_OWN_EVENTS = 8
MAX_GATES = 8
MAX_LEAST = 100
_MEASURES = {"facing-changes": FACING_CHANGES, "moves-lost": MOVES_LOST}
_FORMS = (
    "An event is `NAME gates HEX-HEX...`, `NAME nets HEX-HEX...`, or "
    "`NAME most facing-changes|moves-lost LEAST [below HEX-HEX]`, such as `luge gates 1023-1026 1420-1423`."
)


def read_own_event(text: str) -> tuple[Event, str]:
    """The event, and its line in the one spelling that a record keeps."""
    words = re.sub(r"(?<=\d) ?[-\u2013\u2014] ?(?=\d)", "-", clean(text.replace(",", " "))).split()
    if len(words) < 3:
        raise WardroomError(_FORMS)
    event_id = read_id(words[0], "An event's name")
    if event_id in (BIATHLON, "all-around", "all", "none", *(each.id for each in standard_course().events)):
        raise WardroomError(f"The name {event_id} is taken. Choose another for your event.")
    kind = choice(words[1], "The kind of event", ("gates", "nets", "most"))
    name = event_id.replace("-", " ").capitalize()
    event, details = (
        _tally(event_id, name, words[2:]) if kind == "most" else _gated(event_id, name, kind, words[2:])
    )
    return event, f"{event_id} {kind} {details}"


def _gated(event_id: str, name: str, kind: str, words: Sequence[str]) -> tuple[Event, str]:
    if len(words) > MAX_GATES:
        raise WardroomError(f"That is too many {kind}. The limit is {MAX_GATES} in an event.")
    gates = tuple(map(_read_pair, words))
    for top, bottom in gates:
        if top // 100 != bottom // 100 or top == bottom:
            raise WardroomError(
                f"{_written((top, bottom))} is no gate. Its poles are two hexes of one column, such as 1023-1026.",
                "7.2",
            )
    for one, other in combinations(sorted(gates), 2):
        if other[0] <= one[1]:
            raise WardroomError(f"{_written(one)} and {_written(other)} overlap. Move one.", "7.2")
    places = [_written(gate) for gate in gates]
    if kind == "nets":
        rule, goal = "7.4", f"Carry or shoot the puck through the next net: {', then '.join(places)}."
    else:
        rule, goal = "7.3", f"Pass {all_of(places)} in one turn."
    return Event(event_id, name, rule, goal, kind, gates), " ".join(places)


def _tally(event_id: str, name: str, words: Sequence[str]) -> tuple[Event, str]:
    counts = choice(words[0], "What an event counts", _MEASURES)
    if len(words) != 2 and (len(words) != 4 or words[2].lower() != "below"):
        raise WardroomError(_FORMS)
    least = whole(words[1], "The least that scores", 1, MAX_LEAST)
    area, below = None, ""
    if words[2:]:
        left, right = _read_pair(words[3])
        if left // 100 == right // 100:
            raise WardroomError("After `below` come two hexes of different columns, such as 0110-4230.")
        area, below = on_or_below(left, right), f" below {_written((left, right))}"
    if _MEASURES[counts] == FACING_CHANGES:
        rule, goal = "7.5", f"Change facing by at least {counted(least, 'hexside')} in one turn"
    else:
        rule, goal = "7.6", f"Lose at least {counted(least, 'move')} to snow in one turn"
    goal += f", on or{below}." if below else "."
    event = Event(event_id, name, rule, goal, "most", measure=_MEASURES[counts], least=least, area=area)
    return event, f"{counts} {least}{below}"


def _read_pair(word: str) -> tuple[int, int]:
    one, _, other = word.partition("-")
    if not (one and other):
        raise WardroomError(f"Write two hexes with a hyphen between, such as 1023-1026, not {quoted(word)}.")
    first, second = sorted((read_hex(one), read_hex(other)))
    return first, second


def _written(pair: tuple[int, int]) -> str:
    return "-".join(map(label, pair))
