"""A line of play in words, and the score that it leads to."""

from collections.abc import Iterator

from wardroom.bots.olympics.coach.kernel import layout
from wardroom.bots.olympics.coach.kernel.layout import Record
from wardroom.bots.olympics.coach.planning import Plan, has_stormed, shot_in, this_turn
from wardroom.core.words import all_of, counted
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.energy.choices import check_allocation
from wardroom.olympics.events.event import MOVES_LOST, Event
from wardroom.olympics.previews.suggestion import held
from wardroom.olympics.state import Rink, Ship

_CAUTION, _SNOW_TO_COME = 0.08, 0.24
"""The search is wary of storms. Games show that it scores this share of a usual turn more, for each one to come."""
_TO_SHARE, _COUNTED_ALREADY = 1.7, 0.55
"""In usual turns, fitted to games: the search expects too little against one rival, and too much in a crowd."""


def _has_won(found: Plan, p: Record, number: int) -> bool:
    """A judged event's point comes at the end of the turn, and counts here once the tally would win it."""
    if found.world.events[number].measure:
        mark = found.world.record["mark"][found.world.record["plot_turn"][p["plot"]]][number]
        return bool(int(p["progress"]) >> 8 * number & 255 >= mark or p["taken"] >> number & 1)
    if number == found.world.record["shooting"]:
        return int(p["progress"]) >> 8 * number & 255 >= layout.SURE / 2
    return bool(p["taken"] >> number & 1)


def events_won(found: Plan, turn: int) -> list[Event]:
    """In the order in which the line wins them, in a turn counted from the present one."""
    numbers = range(len(found.world.events))
    before = [
        number
        for number in numbers
        if not turn and number != found.world.record["shooting"] and _has_won(found, found.line.root, number)
    ]
    steps = (step for step in found.line.steps if step.turn == turn)
    won = (number for step in steps for number in numbers if _has_won(found, step.position, number))
    is_fresh = found.line.steps[0].moves and not found.line.steps[0].impulse
    return [found.world.events[number] for number in dict.fromkeys(won) if is_fresh or number not in before]


def points_to_come(found: Plan, rink: Rink) -> float:
    """Those of the line by their odds, those that the judges owe already, and the usual rate after its end."""
    w, root, last = found.world.record, found.line.root, found.line.steps[-1].position
    owed = sum(
        min(1, w["worth"][0][number][int(root["progress"]) >> 8 * number & 255])
        for number, event in enumerate(found.world.events)
        if event.measure
    )
    later = int(w["turns_left"]) - found.world.horizon
    points = float(last["value"] + last["later_weight"] * w["rate"] * later)
    turns_unknown = int(w["turns_left"]) - (1 if has_stormed(rink) else 0)
    if rink.setup.options.storms and not rink.setup.contested:
        loves_snow = any(event.measure == MOVES_LOST for event in found.world.events)
        points += turns_unknown * float(w["rate"]) * (_SNOW_TO_COME if loves_snow else _CAUTION)
    if rink.setup.contested:
        seats = len({ship.seat for ship in rink.ships.values()})
        points += turns_unknown * float(w["rate"]) * (_TO_SHARE / seats - _COUNTED_ALREADY)
    return min(max(0.0, float(owed) + points), len(found.world.events) * int(w["turns_left"]))


def _names(events: list[Event]) -> str:
    return all_of([event.name.lower() for event in events])


def _means(found: Plan) -> list[str]:
    steps, means = this_turn(found), []
    if any(step.position["deed"] >= layout.RELEASE and step.position["deed"] % 32 for step in steps):
        means.append("a shot")
    if shot_in(found) is not None:
        means.append("fire at the target")
    if any(step.moves and step.impulse and step.position["maneuver"] >= layout.HET for step in steps):
        means.append("a high-energy turn")
    if steps[-1].position["tumbling"]:
        means.append("a closing tumble")
    return means


def reason(found: Plan, subject: str) -> str:
    now, soon = events_won(found, 0), events_won(found, 1)
    end = this_turn(found)[-1].position
    if now:
        how = f", with {all_of(means)}" if (means := _means(found)) else ""
        words = f"{subject} wins {_names(now)} in this turn{how}"
        words += f", and lines up {_names(soon)} for the next" if soon else ""
    elif soon:
        words = f"{subject} lines up {_names(soon)} for the next turn, and counts on no new point in this one"
    else:
        words = f"No new point is in reach, so {subject.lower()} keeps the ship out of trouble"
    if damage := int(end["damage"]):
        words += f"; it takes {damage} damage from knocks"
    if end["odds"] < 1:
        words += f"; its rolls hold {float(end['odds']):.0%} of the time"
    return f"{words}."


def sacrifices(rink: Rink, ship: Ship, allocation: Allocation) -> Iterator[str]:
    """What an allocation uses up, that a captain among rivals would miss."""
    budget = check_allocation(rink, ship, allocation)
    if (dropped := held(ship.sheet, ship.guns) - held(ship.sheet, budget.guns)) > 0:
        yield f"It gives up {counted(dropped, 'loaded weapon')}, to spend the energy elsewhere."
    if (drawn := (ship.battery - budget.charge) // POINT) > 0:
        yield f"It draws {counted(drawn, 'point')} from the batteries."
