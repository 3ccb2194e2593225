"""A route gives its orders one after another, and passes every other question."""

from itertools import dropwhile, takewhile

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Briefing
from wardroom.core.state import Given, State
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.movement.maneuvers import VERBS as MOVE_VERBS
from wardroom.olympics.text.fire_orders import merge_fire
from wardroom.olympics.text.orders import AHEAD, COAST, route


def next_step(briefing: Briefing, plan: Order) -> tuple[Order, Order | None] | None:
    """The route's own order for this question with the rest of the route, or None if it has none for it."""
    first = plan.args[0]
    if briefing.default == AHEAD and first == COAST:
        return AHEAD, plan
    if first == COAST and plan.args[1:] and briefing.question == "move":
        return (plan.args[1], route([COAST])) if briefing.glance()["impulse"] == IMPULSES else None
    if first.verb not in briefing.verbs:
        return None
    # With no move due, only a ship at rest turns on the spot. One under way saves that for its next move.
    between_moves = briefing.question == "move" and briefing.default == PASS
    if between_moves and (first.verb not in ("het", "tac") or briefing.glance()["speed"]):
        return None
    taken = list(takewhile(lambda item: item.verb == "fire", plan.args)) or [first]
    rest = plan.args[len(taken) :]
    return merge_fire(taken) if first.verb == "fire" else first, route(rest) if rest else None


def steering_of(plan: Order) -> list[Order]:
    """The items that take the ship's scheduled moves, without those that act or fire between them."""
    return [item for item in plan.args if item == COAST or (item.verb in MOVE_VERBS and item.verb != "tac")]


def stranded_action(state: State, unit: str) -> Order | None:
    """The action at which the unit's route has just ended undone, such as a grab at a puck that has gone."""
    if "route" in state.plans.get(unit, ()):
        return None
    plan, given = _last_route(state, unit)
    if plan is None:
        return None
    left = list(plan.args)
    for order in given:
        if not left:
            return None
        if order.verb == left[0].verb == "fire":
            left = list(dropwhile(lambda item: item.verb == "fire", left))
        elif order == left[0]:
            del left[0]
        elif order.verb in MOVE_VERBS:  # the ship has moved on by hand, or is coasting
            return None
    return left[0] if left and left[0] != COAST and left[0].verb not in MOVE_VERBS else None


def _last_route(state: State, unit: str) -> tuple[Order | None, list[Order]]:
    """The last route laid for the unit in this turn, and all but the passes that it has given since."""
    given: list[Order] = []
    for entry in reversed(state.journal):
        if entry.turn != state.turn:
            break
        if isinstance(entry, Given) and entry.unit == unit:
            if entry.order.verb == "route":
                return entry.order, given[::-1]
            if entry.question and entry.order != PASS:
                given.append(entry.order)
    return None, []
