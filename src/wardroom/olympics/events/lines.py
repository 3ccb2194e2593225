"""The one reader of events: a player's `event:` lines, and the built-in ones."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from wardroom.core.errors import WardroomError
from wardroom.core.programme import ALL_AROUND
from wardroom.core.text import clean, with_plain_dashes
from wardroom.core.words import all_of, choice, counted, quoted, whole
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import label, read_hex
from wardroom.olympics.board.ids import read_id
from wardroom.olympics.events.event import (
    FACING_CHANGES,
    HEXES_MOVED,
    MEASURES,
    MOVES_LOST,
    SIDESLIPS,
    Bounds,
    Event,
)

MAX_OWN_EVENTS = 8
MAX_GATES = 8
MAX_LEAST = 100
RUNS = (2, IMPULSES)
"""The limits on a target's shortest run. It must leave the rink within the turn."""
USUAL_RUN = 24
MEASURE_WORDS = {measure.replace(" ", "-"): measure for measure in MEASURES}

_RESERVED = (ALL_AROUND, "all", "none")
_FORMS = (
    "An event is `NAME gates HEX-HEX... [in order]`, `NAME nets HEX-HEX...`, "
    "`NAME most MEASURE LEAST [below|within HEX-HEX]` or `NAME targets DAMAGE [run HEXES]`, "
    "such as `luge gates 1023-1026 1420-1423`."
)
_TALLIES = {
    FACING_CHANGES: ("7.5", "Change facing by at least {}", ("hexside",)),
    MOVES_LOST: ("7.6", "Lose at least {} to snow", ("move",)),
    HEXES_MOVED: ("7.9", "Enter at least {}", ("hex", "hexes")),
    SIDESLIPS: ("7.9", "Make at least {}", ("sideslip",)),
}

Details = tuple[str, dict[str, Any]]
"""What follows the kind, in its one spelling, and the event's fields."""


def read_event(text: str) -> Event:
    words = re.sub(r"(?<=\d) ?- ?(?=\d)", "-", with_plain_dashes(clean(text.replace(",", " ")))).split()
    if len(words) < 3:
        raise WardroomError(_FORMS)
    event_id = read_id(words[0], "An event's name")
    if event_id in _RESERVED:
        raise WardroomError(f"The name {event_id} is taken. Choose another for your event.")
    kind = choice(words[1], "The kind of event", _KINDS)
    details, fields = _KINDS[kind]([word.lower() for word in words[2:]])
    name = event_id.replace("-", " ").capitalize()
    return Event(event_id, name, kind, f"{event_id} {kind} {details}", **fields)


def _gated(kind: str, words: Sequence[str]) -> Details:
    tail = next((size for size in (1, 2) if "-".join(words[-size:]) == "in-order"), 0)
    words = words[: len(words) - tail]
    if tail and kind == "nets":
        raise WardroomError("Nets always follow each other as they are written. Leave out `in order`.", "7.4")
    if not words:
        raise WardroomError(_FORMS)
    if any(word in ("in", "order", "ordered", "in-order") for word in words):
        raise WardroomError("For a set order, end the line with `in order`, after the gates.", "7.9")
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
    elif tail:
        rule, goal = "7.9", f"Pass {', then '.join(places)}, all in one turn."
    else:
        rule, goal = "7.3", f"Pass {all_of(places)} in one turn."
    details = " ".join(places) + (" in order" if tail else "")
    return details, {"rule": rule, "goal": goal, "gates": gates, "ordered": bool(tail)}


def _tally(words: Sequence[str]) -> Details:
    if "-".join(words[:2]) in MEASURE_WORDS:  # typed as the scoreboard spells it
        words = ["-".join(words[:2]), *words[2:]]
    counts = choice(words[0], "What an event counts", MEASURE_WORDS)
    if len(words) != 2 and (len(words) != 4 or words[2] not in ("below", "within")):
        raise WardroomError(_FORMS)
    least = whole(words[1], "The least that scores", 1, MAX_LEAST)
    rule, deed, noun = _TALLIES[MEASURE_WORDS[counts]]
    details, goal = f"{counts} {least}", f"{deed.format(counted(least, *noun))} in one turn"
    fields = {"rule": rule, "measure": MEASURE_WORDS[counts], "least": least}
    if not words[2:]:
        return details, fields | {"goal": f"{goal}."}
    bounds = _read_bounds(*words[2:])
    corners = _written((bounds.left, bounds.right))
    goal += f", {'on or below' if bounds.shape == 'below' else 'within the box'} {corners}."
    return f"{details} {bounds.shape} {corners}", fields | {
        "goal": goal,
        "bounds": bounds,
        "area": bounds.hexes(),
    }


def _read_bounds(shape: str, word: str) -> Bounds:
    left, right = _read_pair(word)
    if shape == "within":
        top, bottom = sorted((left % 100, right % 100))
        return Bounds(shape, left // 100 * 100 + top, right // 100 * 100 + bottom)
    if left // 100 == right // 100:
        raise WardroomError("After `below` come two hexes of different columns, such as 0110-4230.")
    return Bounds(shape, left, right)


def _targets(words: Sequence[str]) -> Details:
    if len(words) != 1 and (len(words) != 3 or words[1] != "run"):
        raise WardroomError(_FORMS)
    least = whole(words[0], "The damage that scores", 1, MAX_LEAST)
    run = whole(words[2], "A target's shortest run, in hexes,", *RUNS) if words[1:] else USUAL_RUN
    goal = f"Be the first to do {least} damage to the target that crosses the rink each turn."
    return f"{least} run {run}", {"rule": "7.7", "goal": goal, "least": least, "shortest_run": run}


_KINDS: dict[str, Callable[[Sequence[str]], Details]] = {
    "gates": partial(_gated, "gates"),
    "nets": partial(_gated, "nets"),
    "most": _tally,
    "targets": _targets,
}


def _read_pair(word: str) -> tuple[int, int]:
    one, _, other = word.partition("-")
    if not (one and other):
        raise WardroomError(f"Write two hexes with a hyphen between, such as 1023-1026, not {quoted(word)}.")
    first, second = sorted((read_hex(one), read_hex(other)))
    return first, second


def _written(pair: tuple[int, int]) -> str:
    return "-".join(map(label, pair))
