"""What can be done with the puck, or by a HET, at one point of a route."""

from collections.abc import Iterator

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import LETTERS, label
from wardroom.olympics.movement.maneuvers import check_maneuver, why_not_het
from wardroom.olympics.previews.plotting.rehearsal import Rehearsal, mark_puck
from wardroom.olympics.previews.reasons import reason_for
from wardroom.olympics.shapes.plans import Chances, PlanOffer, PuckMark, Score
from wardroom.olympics.shapes.previews import BarredStep
from wardroom.olympics.state import PUCK, Rink, Ship
from wardroom.olympics.text.orders import AHEAD, GRAB, LEFT, RIGHT, SLIP_LEFT, SLIP_RIGHT
from wardroom.olympics.tractors import puck
from wardroom.olympics.tractors.beams import why_not_tractor

_STEERING = (LEFT, RIGHT, SLIP_LEFT, SLIP_RIGHT)


def chances_at(point: Rehearsal) -> Chances:
    """A route gives a step at the first question that takes it, so only the first of each name counts."""
    chances: Chances = {"offers": [], "moves": [], "barred": {}}
    asked = set()
    for decision, there in point.questions_ahead():
        is_due = decision.default == AHEAD
        waits_for_move = decision.question == "move" and not is_due and there.ship.speed
        if is_due:
            barred = barred_moves(there.rink, there.ship)
            chances["moves"] = [str(order) for order in (AHEAD, *_STEERING) if order not in barred]
            chances["barred"] |= {order: step["reason"] for order, step in barred.items()}
        if decision.question not in asked and not waits_for_move:
            asked.add(decision.question)
            chances["offers"] += _offers(there)
            chances["barred"] |= _refusals(there, decision.question)
    return chances


def barred_moves(rink: Rink, ship: Ship) -> dict[str, BarredStep]:
    """The turns and slips that the move now due cannot be."""
    barred: dict[str, BarredStep] = {}
    for order in _STEERING:
        try:
            check_maneuver(rink, ship, order)
        except IllegalOrder as refusal:
            barred[str(order)] = {"reason": str(refusal), "rule": refusal.rule}
    return barred


def _refusals(point: Rehearsal, question: str) -> dict[str, str]:
    if question == "move" and (why_not := why_not_het(point.rink, point.ship)):
        return {"het": reason_for(why_not)}
    if question == "activity" and point.rival_has_puck:
        return {"grab": "Another ship holds the puck."}
    if question == "activity" and (why_not := why_not_tractor(point.rink, point.ship, PUCK)):
        return {"grab": reason_for(why_not)}
    return {}


def _offers(point: Rehearsal) -> Iterator[PlanOffer]:
    legal = point.legal()
    fastest = max((order.args[1] for order in legal if order.verb in ("release", "bump")), default=0)
    for order in legal:
        plain: PlanOffer = {
            "kind": "grab",
            "order": str(order),
            "label": "Grab the puck",
            "direction": None,
            "top_speed": None,
            "path": [],
            "goal": None,
        }
        if order.verb == "het":
            facing = LETTERS[order.args[0]]
            yield plain | {"kind": "het", "label": f"HET to {facing}", "direction": facing}
        elif point.rival_has_puck:
            continue
        elif order == GRAB:
            yield plain
        elif order.verb == "rotate":
            yield _swing(point, order, plain)
        elif order.verb in ("release", "bump") and order.args[1] == fastest:
            yield _shot(point, order, plain)


def _swing(point: Rehearsal, order: Order, plain: PlanOffer) -> PlanOffer:
    swung, direction = point.after([order]), LETTERS[order.args[1]]
    return {
        **plain,
        "kind": "swing",
        "label": f"Swing the puck toward {direction}",
        "direction": direction,
        "path": [label(swung.rink.puck.hex)],
        "goal": next(iter(swung.points[len(point.points) :]), None),
    }


def _shot(point: Rehearsal, order: Order, plain: PlanOffer) -> PlanOffer:
    rink, (heading, speed) = point.rink.copy(), order.args
    puck.shoot(rink, rink.ships[point.name], order)
    path, goals = glide_to_rest(rink, has_next_turn=point.has_next_turn)
    is_bump = order.verb == "bump"
    return {
        **plain,
        "kind": "bump" if is_bump else "shoot",
        "label": f"{'Bump' if is_bump else 'Shoot'} toward {LETTERS[heading]}",
        "direction": LETTERS[heading],
        "top_speed": speed,
        "path": [mark["hex"] for mark in path],
        "goal": next(iter(goals), None),
    }


def glide_to_rest(rink: Rink, *, has_next_turn: bool) -> tuple[list[PuckMark], list[Score]]:
    """Run the clock on for the puck alone, from the next impulse. Gives the hexes that it enters, and its goals."""
    path: list[PuckMark] = []
    goals: list[Score] = []
    while rink.puck.speed and (rink.impulse < IMPULSES or has_next_turn):
        if rink.impulse == IMPULSES:
            rink.turn, rink.impulse, rink.taken = rink.turn + 1, 0, {}
        rink.impulse, rink.now = rink.impulse + 1, rink.now + 1
        origin, scored = rink.puck.hex, len(rink.points)
        puck.glide(rink)
        if rink.puck.hex != origin:
            path.append(mark_puck(rink, held=False))
        goals += [
            {"event": point.event, "turn": rink.turn, "impulse": rink.impulse, "hex": label(rink.puck.hex)}
            for point in rink.points[scored:]
        ]
    return path, goals
