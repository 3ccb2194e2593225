"""The page's route search, for those who write bots."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import TypedDict

from wardroom.core.errors import IllegalOrder, WardroomError
from wardroom.core.search import Lookahead
from wardroom.core.shapes import question_of
from wardroom.olympics.board.hexes import HEXES, LETTERS, distance, label
from wardroom.olympics.previews.plotting.earning import way_to_carry, way_to_earn
from wardroom.olympics.previews.plotting.offers import chances_at
from wardroom.olympics.previews.plotting.quests import Survey
from wardroom.olympics.previews.plotting.rehearsal import Rehearsal, Step
from wardroom.olympics.previews.plotting.stops import orders_in
from wardroom.olympics.previews.search import Grafts, Means, Node, Search, no_garbage_collection
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.orders import COAST, HETS, TAC_LEFT, TAC_RIGHT, route, shot
from wardroom.olympics.view.imagine import imagine


class Route(TypedDict):
    order: str
    hex: str
    facing: str
    impulse: int
    points: list[str]
    damage: int


def safe_routes(view: View) -> list[Route]:
    """One to each hex by the mildest means, and one to each point that takes no shot. The soonest come first."""
    if not view["question"] or view["question"]["name"] in ("place", "energy"):
        raise WardroomError(
            "There are routes only while the seat is asked for an order, after energy.", "routes"
        )
    if not _takes_a_route(view):
        return []
    start = Rehearsal(view)
    moves = len(start.tree().track.moves)
    wanted = {at for at in HEXES if distance(at, start.ship.hex) <= moves}
    found: list[Route] = []
    with no_garbage_collection():
        for point in (start, *_turning_on_the_spot(start), *_letting_go(start)):
            found += _routes_from(point, wanted)
        orders = {way["order"] for way in found}
        found += [way for way in _routes_to_points(start) if way["order"] not in orders]
    return sorted(found, key=lambda way: way["impulse"])


def _takes_a_route(view: View) -> bool:
    """Some questions, such as an auction, must be answered first."""
    try:
        Lookahead(*imagine(view, 0)).lay_plan(question_of(view)["unit"], route([COAST]))
    except IllegalOrder:
        return False
    return True


def _turning_on_the_spot(start: Rehearsal) -> list[Rehearsal]:
    """How a ship at rest can face before it sets off. On ice it has no footing, so it stays as it is."""
    if start.ship.speed or start.rink.setup.options.ice:
        return []
    points, seen = [start], {(start.ship.facing, start.kind)}
    for point in points:  # which grows as it goes
        for order in (TAC_LEFT, TAC_RIGHT, *HETS):
            with suppress(IllegalOrder):
                turned = point.after([order])
                pose = turned.ship.facing, turned.kind
                if turned.kind != "risky" and not turned.steps[-1].is_move and pose not in seen:
                    seen.add(pose)
                    points.append(turned)
    return points[1:]


def _letting_go(start: Rehearsal) -> Iterator[Rehearsal]:
    """A puck in tow sticks in snow that the ship could pass. These put it down at the first chance."""
    if not (start.holding and start.rink.snow):
        return
    points = (
        [start]
        if _can_let_go(start)
        else [start.after([move]) for move in orders_in(chances_at(start)["moves"])]
    )
    for point in points:
        if point.kind != "risky" and _can_let_go(point):
            yield point.after([shot("release", point.ship.aim, 0)])


def _can_let_go(point: Rehearsal) -> bool:
    return any(offer["kind"] == "shoot" for offer in chances_at(point)["offers"])


def _routes_from(point: Rehearsal, wanted: set[int]) -> Iterator[Route]:
    """It takes each hex that it reaches out of `wanted`."""
    tree = point.tree()
    track, grafts, goals = tree.track, Grafts(tree), _goals_of_loose_puck(point)
    if reversal := point.ship.power.quick_reverse:  # that takes a roll which could fail
        track.moves = [move for move in track.moves if move.impulse < reversal]

    @cache
    def step_to(node: Node) -> Step:
        _, order, _, _, impulse, notes = tree.rows[grafts.add(node)]
        return Step(order, impulse, node.hex, node.facing, is_move=True, notes=notes or {})

    hets = track.hets_paid
    harshest = Means(hets=hets, drops=point.holding, walls=True)
    for means in dict.fromkeys((Means(), Means(hets=hets), harshest._replace(walls=False), harshest)):
        survey = Survey(means, wanted, len(track.moves))
        for node in survey.firsts(Search(track, tree.places[0], survey, thorough=means == harshest)):
            way = _describe([*point.steps, *map(step_to, node.chain())], goals)
            if not (way["damage"] and point.ship.sheet.craft) or _is_survived(point, node):
                wanted.remove(node.hex)
                yield way


def _is_survived(point: Rehearsal, node: Node) -> bool:
    """A few knocks destroy a craft, which the search does not know."""
    try:
        return not point.after(node.orders()).ship.destroyed
    except IllegalOrder:
        return False


def _routes_to_points(start: Rehearsal) -> Iterator[Route]:
    goals = _goals_of_loose_puck(start)
    for event in start.rink.setup.course.events:
        with suppress(IllegalOrder):  # there is no safe way
            end = start.after((way_to_carry if event.kind == "nets" else way_to_earn)(start, event))
            if end.steps and end.kind != "risky":
                yield _describe(end.steps, goals)


def _goals_of_loose_puck(point: Rehearsal) -> dict[str, int]:
    """By event, the impulse on which a puck that is gliding will score."""
    if not point.rink.puck.speed:
        return {}
    left_alone = point.copy()
    left_alone.coast()
    nets = [event.id for event in point.rink.setup.course.events if event.kind == "nets"]
    return {score["event"]: score["impulse"] for score in left_alone.points if score["event"] in nets}


def _describe(steps: Sequence[Step], goals: dict[str, int]) -> Route:
    last, points = steps[-1], [event for step in steps for event in step.notes.get("points", ())]
    points += [event for event, impulse in goals.items() if impulse <= last.impulse and event not in points]
    return {
        "order": str(route([step.order for step in steps])),
        "hex": label(last.hex),
        "facing": LETTERS[last.facing],
        "impulse": last.impulse,
        "points": points,
        "damage": sum(step.notes.get("damage", 0) for step in steps),
    }
