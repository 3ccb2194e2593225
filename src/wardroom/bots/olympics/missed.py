"""What a costly decision on the ice missed, in one sentence that the two lines of play bear out."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from wardroom.bots.olympics.lines import Advise, coached, line_between, orders_between
from wardroom.bots.review.shapes import Idea, Line, LineMark, MarkKind, Missed
from wardroom.bots.work import Work
from wardroom.core.game import Game
from wardroom.core.state import Given
from wardroom.core.words import all_of
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.events.event import FACING_CHANGES, MOVES_LOST
from wardroom.olympics.shapes.view import EventView, View

_ON_AVERAGE = "The coach's line does better on average, though with these dice it earns no more."
_BETTER_PLACED = "The coach's line earns no more in this turn, but it leaves the ship better placed."


class Play(NamedTuple):
    """One side of the comparison."""

    line: Line
    orders: Sequence[Given]

    @classmethod
    def between(cls, start: Game, end: Game, seat: str) -> "Play":
        return cls(line_between(start, end, seat), orders_between(start, end, seat))

    def marked(self, kind: MarkKind) -> list[LineMark]:
        return [mark for mark in self.line["marks"] if mark["kind"] == kind]

    @property
    def won(self) -> list[str]:
        return [mark["event"] for mark in self.marked("point")]

    @property
    def allocation(self) -> Allocation | None:
        """None if the energy was settled before the line began."""
        return next((given.order.args[0] for given in self.orders if given.question == "energy"), None)

    def count(self, verb: str) -> int:
        return sum(given.order.verb == verb for given in self.orders)

    @property
    def snow_hexes(self) -> int:
        units = {given.unit for given in self.orders}
        return sum(entry["kind"] == "snow" and entry.get("unit") in units for entry in self.line["log"])


def explain(start: Game, own_end: Game, seat: str, advise: Advise) -> Work[Missed]:
    """`own_end` is where the player's own orders led from `start`, by the next turn."""
    coach_end = yield from coached(start, seat, own_end, advise)
    advised, taken = Play.between(start, coach_end, seat), Play.between(start, own_end, seat)
    events = cast(View, start.view(seat))["rink"]["events"]
    found = in_this_turn(advised, taken, events)
    if found is None and len(start.seats) == 1 and not (own_end.over or coach_end.over):
        found = yield from _in_the_next_turn(coach_end, own_end, seat, advise, events)
    is_chance = coach_end.over or advised.marked("roll") or advised.line["points"] < taken.line["points"]
    found = found or {"missed": _ON_AVERAGE if is_chance else _BETTER_PLACED, "idea": None}
    return found | {"lines": {"advised": advised.line, "taken": taken.line}}


def in_this_turn(advised: Play, taken: Play, events: Sequence[EventView]) -> Missed | None:
    """Points first, then risks and harm. None if the turn itself shows no fault."""
    if gained := _gained(advised, taken, events):
        idea, means = _means(advised, taken, gained)
        how = " ".join(filter(None, [_outset(advised, taken), means])) or "by another route"
        return {"missed": f"You missed {_names(gained)}, which the coach's line wins {how}.", "idea": idea}
    for kind in ("roll", "mishap"):
        if (marks := taken.marked(kind)) and not advised.marked(kind):
            fault = f"{marks[0]['text'].lower().partition(',')[0]} on impulse {marks[0]['impulse']}"
            return {"missed": f"Your line has {fault}, which the coach's does without.", "idea": None}
    earns_by_snow = any(event.get("measure") == MOVES_LOST and event["id"] in taken.won for event in events)
    if taken.snow_hexes and not advised.snow_hexes and not earns_by_snow:
        return {"missed": "You lost moves in snow that the coach's line steers clear of.", "idea": "snow"}
    return None


def _in_the_next_turn(
    coach_end: Game, own_end: Game, seat: str, advise: Advise, events: Sequence[EventView]
) -> Work[Missed | None]:
    """The coach plays on from the end of each line."""
    plays = []
    for end in (coach_end, own_end):
        later = yield from coached(end, seat, end, advise)
        plays.append(Play.between(end, later, seat))
    from_advised, from_taken = plays
    if not (gained := _gained(from_advised, from_taken, events)):
        return None
    return {
        "missed": f"You did not set up {_names(gained)} for the next turn, as the coach's line does.",
        "idea": None,
    }


def _gained(advised: Play, taken: Play, events: Sequence[EventView]) -> list[EventView]:
    """The events that only the coach wins, unless the player earned as much elsewhere."""
    if advised.line["points"] <= taken.line["points"]:
        return []
    by_id = {event["id"]: event for event in events}
    return [by_id[name] for name in advised.won if name not in taken.won]


def _names(events: Sequence[EventView]) -> str:
    return all_of([event["name"].lower() for event in events])


def _outset(advised: Play, taken: Play) -> str:
    """Where the coach starts, or else its speed, if that is not the player's."""
    starts = [mark["hex"] for mark in advised.marked("start")]
    if starts != [mark["hex"] for mark in taken.marked("start")]:
        return f"from a start in {all_of(starts)}"
    better, own = advised.allocation, taken.allocation
    if better and own and not better.changes and better.speed != own.speed:
        return f"at speed {better.speed}"
    return ""


def _means(advised: Play, taken: Play, gained: Sequence[EventView]) -> tuple[Idea | None, str]:
    """What the coach does on its way to these points, and the player did not. The least obvious comes first."""
    points = [mark for mark in advised.marked("point") if any(mark["event"] == won["id"] for won in gained)]
    for mark, event in zip(points, gained, strict=False):
        if event["kind"] == "nets" and (shot := _shot_that_scored(advised, mark)):
            return shot
    hets = [mark for mark in advised.marked("het") if mark["impulse"] <= points[-1]["impulse"]]
    if hets and not taken.count("het"):
        return "het", f"with a high-energy turn on impulse {hets[0]['impulse']}"
    better, own = advised.allocation, taken.allocation
    if better and own and better.changes and not own.changes:
        impulse, speed = better.changes[0]
        return "speed-change", f"with a change from speed {better.speed} to {speed} on impulse {impulse}"
    if any(event.get("measure") == MOVES_LOST for event in gained):
        return "snow", "by ploughing through snow"
    if taken.snow_hexes and not advised.snow_hexes:
        return "snow", "by steering clear of the snow"
    if any(event["kind"] == "gates" for event in gained) and advised.count("slip") > taken.count("slip"):
        return "slip", "with the help of sideslips"
    if any(event.get("measure") == FACING_CHANGES for event in gained):
        return None, "with more turns before the judges"
    return None, ""


def _shot_that_scored(play: Play, goal: LineMark) -> tuple[Idea, str] | None:
    """None if the puck was carried in."""
    log = play.line["log"]
    scored = next(place for place, entry in enumerate(log) if entry.get("event") == goal["event"])
    touches = [entry for entry in log[:scored] if entry["kind"] in ("grab", "release", "bump")]
    if not touches or touches[-1]["kind"] == "grab":
        return None
    when = f"on impulse {touches[-1]['impulse']}"
    if any(entry["kind"] == "puck-wall" for entry in log[log.index(touches[-1]) : scored]):
        return "rebound", f"with a shot off the wall {when}"
    return "shot", f"with a shot {when}"
