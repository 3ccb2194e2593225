"""A route gives its orders one after another, and passes every other question."""

from itertools import takewhile

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Briefing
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
