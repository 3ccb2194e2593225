"""A plan for the turn: the route through its stops, what it earns and costs, and what is on offer along it."""

from collections.abc import Iterator, Sequence
from typing import cast

from wardroom.core.rules import Json
from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.hexes import LETTERS, label
from wardroom.olympics.previews.harm import allow_for_defences
from wardroom.olympics.previews.plotting.kinds import SAFE, TITLES
from wardroom.olympics.previews.plotting.offers import chances_at, glide_to_rest
from wardroom.olympics.previews.plotting.plotter import Plot
from wardroom.olympics.previews.plotting.rehearsal import Rehearsal, Step
from wardroom.olympics.previews.plotting.stops import orders_in
from wardroom.olympics.previews.routes import ODDS
from wardroom.olympics.shapes.plans import Coasting, NotedMove, Plan, PlanStep, PuckMark, Score
from wardroom.olympics.shapes.previews import IceOdds, RouteNode
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.orders import AHEAD, COAST, route


def preview_plan(view: View, arguments: Json) -> Plan:
    plot = Plot(view, arguments)
    start, end = plot.points[0], plot.end
    coasted = end.copy()
    coasted.coast()
    _allow_for_defences(start, coasted.steps)
    path, goals = _glide(end, coasted)
    return {
        "stops": plot.stops,
        "order": str(route([step.order for step in end.steps])) if end.steps else None,
        "start": chances_at(start),
        "steps": list(map(_describe_step, plot.points[1:], plot.stop_numbers)),
        "next_moves": list(_next_moves(end)),
        "moves_left": len(end.tree().track.moves),
        "kind": end.kind,
        "safe": end.kind in SAFE,
        "title": TITLES[end.kind],
        "points": [*end.points, *goals],
        "puck": [*end.puck_path, *path],
        "coast": _describe_coast(end, coasted, goals) if end.decision else None,
        "ghost": plot.ghost,
        "rest": plot.rest,
        "problem": plot.problem,
        "odds": cast(IceOdds, dict(ODDS)),
    }


def _allow_for_defences(start: Rehearsal, steps: Sequence[Step]) -> None:
    root: RouteNode = (-1, AHEAD, "", "", 0, 0)
    rows = [(parent, step.order, "", "", step.impulse, step.notes) for parent, step in enumerate(steps)]
    allow_for_defences(start.rink, start.ship, [root, *rows])


def _next_moves(end: Rehearsal) -> Iterator[NotedMove]:
    chances = chances_at(end)
    hets = [offer["order"] for offer in chances["offers"] if offer["kind"] == "het"]
    for order in orders_in([*chances["moves"], *hets]):
        step = end.after([order]).steps[-1]
        _allow_for_defences(end, [step])
        yield _describe_move(step)


def _describe_move(step: Step) -> NotedMove:
    return {
        "order": str(step.order),
        "hex": label(step.hex),
        "facing": LETTERS[step.facing],
        "impulse": step.impulse,
        "notes": step.notes,
    }


def _describe_step(point: Rehearsal, stop: int) -> PlanStep:
    step = point.steps[-1]
    return {
        **_describe_move(step),
        "stop": stop,
        "is_move": step.is_move,
        "puck": label(point.rink.puck.hex),
        "holding": point.holding,
        "batteries": write_amount(step.batteries) if step.batteries else None,
        "next": chances_at(point),
    }


def _glide(end: Rehearsal, coasted: Rehearsal) -> tuple[list[PuckMark], list[Score]]:
    """Where a loose puck goes after the route's end, and what it scores."""
    if end.holding:
        return [], []
    nets = [event.id for event in end.rink.setup.course.events if event.kind == "nets"]
    goals = [score for score in coasted.points[len(end.points) :] if score["event"] in nets]
    late_path, late_goals = glide_to_rest(coasted.rink.copy(), has_next_turn=end.has_next_turn)
    return [*coasted.puck_path[len(end.puck_path) :], *late_path], goals + late_goals


def _describe_coast(end: Rehearsal, coasted: Rehearsal, counted_already: list[Score]) -> Coasting:
    steps = coasted.steps[len(end.steps) :]
    harms = [
        (step.impulse, hit["through"])
        for step in steps
        for hit in step.notes.get("hits", ())
        if hit["cause"] == "wall" and hit["through"]
    ]
    warning = None
    if harms and end.steps:
        first_impulse, _ = harms[0]
        damage = sum(through for _, through in harms)
        warning = (
            f"Straight on from there, the ship hits the wall from impulse {first_impulse}: {damage} damage."
        )
    return {
        "order": str(route([*(step.order for step in end.steps), COAST])),
        "moves": list(map(_describe_move, steps)),
        "points": [score for score in coasted.points[len(end.points) :] if score not in counted_already],
        "warning": warning,
    }
