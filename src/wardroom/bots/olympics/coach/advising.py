"""The coach's answer to any question: by search where its model applies, and otherwise by `greedy`'s rules."""

from collections.abc import Callable, Sequence
from math import isqrt
from typing import cast

from wardroom.bots.advice import Advice
from wardroom.bots.olympics import fighting, hockey, launching
from wardroom.bots.olympics.biathlon import SHOOT
from wardroom.bots.olympics.coach import danger, planning, reasons
from wardroom.bots.olympics.coach.claims import usual_claims
from wardroom.bots.olympics.coach.contact import contest, remarks, tiebreak
from wardroom.bots.olympics.coach.contact.contest import Choice
from wardroom.bots.olympics.coach.forecast import LEAD_PER_POINT
from wardroom.bots.olympics.coach.planning import Effort, Plan
from wardroom.bots.olympics.coach.search import judged_afresh
from wardroom.bots.olympics.coach.stakes import forbid_tumbles, set_stakes
from wardroom.bots.olympics.coach.tasks import playable
from wardroom.bots.olympics.coach.world import World, build
from wardroom.bots.olympics.greedy import Greedy
from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.programme import ALL_AROUND
from wardroom.core.search import Lookahead
from wardroom.core.shapes import question_of
from wardroom.games import new
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.energy.allocation import energy_order
from wardroom.olympics.events.event import Event
from wardroom.olympics.events.scoring import worth
from wardroom.olympics.movement.maneuvers import VERBS as MOVE_VERBS
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.rules import Olympics
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text import orders
from wardroom.olympics.view.imagine import imagine

ROLLS_OUT_FROM = 100_000
"""The least effort at which it searches its rivals' lines and tries its tactics out."""
FEWEST_ROLLOUTS, MOST_ROLLOUTS = 9, 90
SHORT_LOOK, LONG_LOOK = 6, 12
"""Among rivals, the orders of a route that the bot trusts: with one of them or a seeker near, and without."""
_DAMAGE_UNFORESEEN = 0.02
"""In points, for each point of damage from a wall or a pole."""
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
    rollouts = _rollouts_for(rink, effort)
    if rollouts and rink.gloves and not ship.sheet.craft and question != "bump":
        return tiebreak.fight(view, rules, rink, ship, legal, rollouts, stop)
    if not _can_search(rink, ship, events):
        return Advice(str(Greedy().answer(view, legal)), score, _PLAIN_REASONS.get(question, _NO_SEARCH))
    world, work = (
        build(rink, ship, events, storm_known=planning.has_stormed(rink)),
        Effort(effort, threads, stop),
    )
    if rollouts:
        choice = contest.choose(view, world, legal, rink, work, rollouts)
    else:
        if rink.setup.contested:
            _play_it_safe(world)
        choice = Choice(planning.plan(world, rink, ship, legal, work), (), None)
    found = _for_its_own_points(choice, rink, ship, is_by_forecasts=bool(rollouts))
    order, reason = _order(view, rules, rink, legal, choice._replace(found=found), cut_short=cut_short)
    if rink.setup.contested:
        reason = " ".join([reason, *remarks.on_rivals(choice, rink)])
    expected = score + worth(rink, ship) * reasons.points_to_come(found, rink)
    return Advice(str(order), expected, reason, planning.path_of(found), found.line.positions)


def _play_it_safe(world: World) -> None:
    """With no foresight it keeps its shields for the fights to come, and does not tumble on into a tie-break."""
    world.record["damage_cost"] = max(world.record["damage_cost"], _DAMAGE_UNFORESEEN)
    forbid_tumbles(world.record)


def _rollouts_for(rink: Rink, effort: int) -> int:
    """They grow with the root of the effort, and each takes longer with more ships."""
    if not rink.setup.contested or effort < ROLLS_OUT_FROM:
        return 0
    return min(MOST_ROLLOUTS, max(FEWEST_ROLLOUTS, isqrt(effort) // 12 // len(rink.setup.entrants)))


def _for_its_own_points(choice: Choice, rink: Rink, ship: Ship, *, is_by_forecasts: bool) -> Plan:
    """The search counts the points that a line denies to rivals too, which are no part of the score."""
    world, line = choice.found
    if not rink.setup.contested:
        return choice.found
    rivals = [forecast.claims for forecast in choice.forecasts] or usual_claims(rink, ship, world.events)
    set_stakes(world.record, rink, world.events, [rival._replace(threat=0) for rival in rivals])
    if is_by_forecasts:
        world.record["rate"] /= LEAD_PER_POINT
    return Plan(world, judged_afresh(world.record, line))


def _order(
    view: View, rules: Olympics, rink: Rink, legal: Sequence[Order], choice: Choice, *, cut_short: bool
) -> tuple[Order, str]:
    found, outcome = choice.found, choice.outcome
    ship, question = rink.ships[question_of(view)["unit"]], question_of(view)["name"]
    tried = outcome.pilot.given if outcome else []
    if question == "place":
        return planning.placement_of(found, rink), reasons.reason(found, "This start")
    if question == "energy":
        order = tried[0] if tried else energy_order(planning.allocation_of(found, rink, ship))
        costs = reasons.sacrifices(rink, ship, order.args[0]) if rink.setup.contested else ()
        return order, " ".join([reasons.reason(found, "This energy"), *costs])
    if is_reaction(view):
        if tried:
            return tried[0], "To win this auction is not worth the energy."
        return Order(Greedy().answer(view, legal)), _PLAIN_REASONS[question]
    route = planning.route_of(found, to_first_roll=cut_short)
    if cut_short and rink.setup.contested:
        route = route[: SHORT_LOOK if _is_pressed(rink, ship) else LONG_LOOK]
        if choice.moves_to_contact:
            route = _up_to_move(route, choice.moves_to_contact)
    order = orders.route(_with_contact(rules, rink, ship, choice, route))
    if not _can_begin(rules, rink, ship, order):
        return rink.pending[-1].default, "Nothing is worth doing in this step."
    return order, reasons.reason(found, "This route")


def _up_to_move(route: list[Order], moves: int) -> list[Order]:
    """So that the bot is asked again when the time to strike has come."""
    places = [place for place, order in enumerate(route) if order.verb in MOVE_VERBS]
    return route[: places[moves - 1] + 1] if moves < len(places) else route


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


def _with_contact(rules: Olympics, rink: Rink, ship: Ship, choice: Choice, route: list[Order]) -> list[Order]:
    """The route, after whatever is worth doing to a rival or the target in this impulse."""
    question, found = rink.pending[-1].question, choice.found
    now, is_time = route[:1] if found.line.steps[0].position["deed"] else [], planning.shot_in(found) == -1
    if not rink.setup.has_contact or question not in ("activity", "fire"):
        return [*now, SHOOT, *route[len(now) :]] if is_time else route
    if question == "fire":
        now = []
    if choice.outcome:
        acts = [order for order in choice.outcome.pilot.given if order.verb != "fire"]
        shots = [order for order in choice.outcome.pilot.given if order.verb == "fire"]
    else:
        acts, shots = _by_rule_of_thumb(rink, ship, found, handles_puck=bool(now))
    defence = fighting.defensive_fire(rules, rink, ship)
    if defence and not (choice.outcome and shots):
        shots = [defence] if question == "fire" else []
    elif not shots and is_time:
        shots = [SHOOT]
    if question == "fire":
        return [*shots, *(route if rink.impulse < IMPULSES else [orders.COAST])]
    return [*now, *acts, *shots, *route[len(now) :]]


def _by_rule_of_thumb(
    rink: Rink, ship: Ship, found: Plan, *, handles_puck: bool
) -> tuple[list[Order], list[Order]]:
    """What `greedy` would do with its beams and launchers, and what it would fire."""
    wants_puck = any(event.kind == "nets" for event in found.world.events)
    contests = wants_puck and not handles_puck and rink.puck.held_by and hockey.can_grab(rink, ship)
    return [*([orders.GRAB] if contests else []), *launching.launches(rink, ship)], fighting.shots(rink, ship)
