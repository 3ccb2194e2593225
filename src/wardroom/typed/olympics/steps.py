"""In full contact, an order typed at any question goes to its own step, and the route is kept."""

from itertools import takewhile

from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.olympics import activity
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.movement import maneuvers
from wardroom.olympics.previews.shots import preview_shots
from wardroom.olympics.shapes.reading import ship_named, ships_of
from wardroom.olympics.shapes.view import (
    View,
)
from wardroom.olympics.text.orders import AHEAD, read_order, route

ACTIONS = activity.question().verbs - {"pass"} | {"fire"}
ON_A_ROUTE = ("move", "activity", "fire")
"""The questions that a route answers as a matter of course."""


def ships_in(view: View) -> tuple[str, ...]:
    """Those that began the game, without the craft that they have launched."""
    return tuple(name for name, ship in ships_of(view).items() if not ship["mother"])


def unit_in_focus(view: View) -> str | None:
    """The viewer's own ship, or of several units the one that is asked."""
    return view["question"]["unit"] if view["question"] else next(iter(view["own"]), None)


def route_left(view: View, unit: str) -> str | None:
    return view["plans"].get(unit, {}).get("route")


def at_its_step(typed: str, view: View) -> str:
    """A line that begins with one of ACTIONS. If it holds more steps than one, it is a whole new route."""
    question, ships = question_of(view), ships_in(view)
    try:
        order = read_order(typed, ships)
    except MalformedOrder:
        if "," in typed:
            return f"route {typed}"
        raise
    is_fire = order.verb == "fire"
    if question["name"] == ("fire" if is_fire else "activity"):
        return order
    if question["name"] not in (*ON_A_ROUTE, "rotation"):
        raise WardroomError(f"Answer this question first. Then `{order}` can be typed.")
    left = route_left(view, question["unit"])
    done: list[Order] = []
    steps: list[Order] = list(read_order(left, ships).args) if left else []
    if _move_comes_first(view):
        done, steps = (
            ([steps[0]], steps[1:]) if steps and steps[0].verb in maneuvers.VERBS else ([AHEAD], steps)
        )
    elif is_fire and question["name"] == "activity":
        shot = preview_shots(view, {"order": str(order)})["order"]
        if not shot["legal"]:
            raise WardroomError(shot["error"])
    actions = list(takewhile(lambda step: step.verb in ACTIONS, steps))
    in_order = sorted([*actions, order], key=lambda step: step.verb == "fire")
    return route([*done, *in_order, *steps[len(actions) :]])


def _move_comes_first(view: View) -> bool:
    """At the fire question, tractors and launches belong to the next impulse."""
    question = question_of(view)
    if question["name"] != "fire":
        return question["default"] == AHEAD
    if view["impulse"] == IMPULSES:
        raise WardroomError("That step is past, and this is the last impulse of the turn.")
    return bool(MOVES_ON[ship_named(view, question["unit"])["speed"]][view["impulse"] + 1])
