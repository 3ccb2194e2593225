"""The coach's answer to any question: by search where its model applies, and otherwise by `greedy`'s rules."""

from collections.abc import Callable, Sequence
from typing import cast

from wardroom.bots.advice import Advice
from wardroom.bots.olympics import fighting, hockey, launching
from wardroom.bots.olympics.biathlon import SHOOT
from wardroom.bots.olympics.coach import danger, planning, reasons
from wardroom.bots.olympics.coach.planning import Effort, Plan
from wardroom.bots.olympics.coach.tasks import playable
from wardroom.bots.olympics.greedy import Greedy
from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.programme import ALL_AROUND
from wardroom.core.search import Lookahead
from wardroom.core.shapes import question_of
from wardroom.games import new
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.energy.allocation import energy_order
from wardroom.olympics.events.event import Event
from wardroom.olympics.events.scoring import worth
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.rules import Olympics
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text import orders
from wardroom.olympics.view.imagine import imagine

"""A hint is thought out afresh at each of these, for as long as the player looks."""
SHORT_LOOK, LONG_LOOK = 6, 12
"""Among rivals, the orders of a route that the bot trusts: with one of them or a seeker near, and without."""
_PLAIN_REASONS = {
    "auction": "A winner pays no more than it has to, so the highest bid costs nothing extra.",
    "bump": "This sends the puck through a net, or else nearest to the ship.",
}
_NO_SEARCH = "There is nothing here for the coach to search, so this follows a rule of thumb."


def warm_up() -> None:
    """Compile the search, or load it from the disk."""
    game = new("olympics", ships=["orion"], turns=1, seed=0)
    advise(cast(View, game.view("Red")), game.legal("Red"), effort=1000)


def advise(
    view: View,
    legal: Sequence[Order],
    *,
    effort: int,
    goal: str | None = None,
    threads: int = 1,
    stop: Callable[[], bool] | None = None,
    cut_short: bool = False,
) -> Advice:
    """`goal` is the one event that counts. With `cut_short` a route ends at a roll, or sooner among rivals."""
    rules, rink = imagine(view, 0)
    ship, question = rink.ships[question_of(view)["unit"]], question_of(view)["name"]
    counted = [event for event in rink.setup.course.events if goal in (None, ALL_AROUND, event.id)]
    ids = [event.id for event in counted]
    score = sum(point.worth for point in rink.points if point.seat == ship.seat and point.event in ids)
    events = playable(rink, ship, counted)
    if not _can_search(rink, ship, events):
        return Advice(str(Greedy().answer(view, legal)), score, _PLAIN_REASONS.get(question, _NO_SEARCH))
    found = planning.plan(rink, ship, events, legal, Effort(effort, threads, stop))
    if question == "place":
        order, reason = planning.placement_of(found, rink), reasons.reason(found, "This start")
    elif question == "energy":
        order, reason = (
            energy_order(planning.allocation_of(found, rink, ship)),
            reasons.reason(found, "This energy"),
        )
    elif is_reaction(view):
        order, reason = Order(Greedy().answer(view, legal)), _PLAIN_REASONS[question]
    else:
        route = planning.route_of(found, to_first_roll=cut_short)
        if cut_short and rink.setup.contested:
            route = route[: SHORT_LOOK if _is_pressed(rink, ship) else LONG_LOOK]
        order = orders.route(_with_contact(rules, rink, ship, found, route))
        reason = reasons.reason(found, "This route")
        if not _can_begin(rules, rink, ship, order):
            order, reason = rink.pending[-1].default, "Nothing is worth doing in this step."
    expected = score + worth(rink, ship) * reasons.points_to_come(found, rink)
    return Advice(str(order), expected, reason, planning.path_of(found), found.line.positions)


def is_reaction(view: View) -> bool:
    """Whether the question is a bid, or a bump after a check."""
    question, *_, about, _ = view["books"]["pending"][-1]
    return question == "auction" or (question == "bump" and bool(about))


def _can_search(rink: Rink, ship: Ship, events: Sequence[Event]) -> bool:
    """The model knows no tie-break, and no ship that goes astern."""
    goes_astern = rink.pending[-1].question != "energy" and min(ship.power.plot) < 0
    return bool(events and worth(rink, ship) and not rink.gloves and not goes_astern)


def _can_begin(rules: Olympics, rink: Rink, ship: Ship, route: Order) -> bool:
    """The model does not know all that can bar a beam, and some questions are never left to a route."""
    try:
        Lookahead(rules, rink.copy()).lay_plan(ship.name, route)
    except IllegalOrder:
        return False
    return True


def _is_pressed(rink: Rink, ship: Ship) -> bool:
    near = (rival for rival in fighting.rivals(rink, ship) if distance(ship.hex, rival.hex) <= danger.WATCH)
    return any(near) or bool(threats_to(rink, ship))


def _with_contact(rules: Olympics, rink: Rink, ship: Ship, found: Plan, route: list[Order]) -> list[Order]:
    """The route, after whatever is worth doing to a rival or the target in this impulse."""
    question = rink.pending[-1].question
    now, is_time = route[:1] if found.line.steps[0].position["deed"] else [], planning.shot_in(found) == -1
    if not rink.setup.has_contact or question not in ("activity", "fire"):
        return [*now, SHOOT, *route[len(now) :]] if is_time else route
    shots = fighting.shots(rink, ship)
    if not shots and is_time:
        shots = [SHOOT]
    if defence := fighting.defensive_fire(rules, rink, ship):
        shots = [defence] if question == "fire" else []
    if question == "fire":
        return [*shots, *(route if rink.impulse < len(ship.power.plot) - 1 else [orders.COAST])]
    wants_puck = any(event.kind == "nets" for event in found.world.events)
    contests = wants_puck and not now and rink.puck.held_by and hockey.can_grab(rink, ship)
    first = [orders.GRAB] if contests else now
    return [*first, *launching.launches(rink, ship), *shots, *route[len(now) :]]
