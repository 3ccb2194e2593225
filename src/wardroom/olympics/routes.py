"""A route is a plan: it gives its orders one after another, and passes every other question."""

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Json
from wardroom.olympics.orders import AHEAD, COAST, route
from wardroom.olympics.sequence import QUESTIONS

_VERBS = {question.name: question.verbs for question in QUESTIONS}


def follow_route(view: Json, plan: Order) -> tuple[Order, Order | None] | None:
    """The next order and the rest of the route, or None if the owner must be asked."""
    question = view["question"]
    verbs = _VERBS[question["name"]]
    if PASS not in verbs:
        return None
    move_is_due = question["default"] == AHEAD
    first, *rest = plan.args
    if first == COAST:
        return AHEAD if move_is_due else PASS, plan
    waits_for_a_move = (
        question["name"] == "move" and not move_is_due and view["units"][question["unit"]]["speed"]
    )
    if first.verb in verbs and not waits_for_a_move and _can_answer(question, first):
        return first, route(rest) if rest else None
    return None if move_is_due else (PASS, plan)


def _can_answer(question: Json, order: Order) -> bool:
    """With no move due, only the maneuvers made in place can."""
    return question["name"] != "move" or question["default"] == AHEAD or order.verb in ("het", "tac")
