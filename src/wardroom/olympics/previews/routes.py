"""The route map: how to reach every hex in the rest of this turn, after the moves plotted so far."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from wardroom.core.chance import LuckyDice
from wardroom.core.errors import IllegalOrder, MalformedOrder, WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.rules import Json
from wardroom.core.shapes import question_of, seat_of
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import LETTERS, label
from wardroom.olympics.movement import ice
from wardroom.olympics.previews.alone import alone
from wardroom.olympics.previews.harm import allow_for_defences
from wardroom.olympics.previews.plotting.offers import barred_moves
from wardroom.olympics.previews.search import Grafts, Means, Quest, Search, no_garbage_collection
from wardroom.olympics.previews.track import Track
from wardroom.olympics.previews.tree import Tree
from wardroom.olympics.shapes.previews import BarredStep, IceOdds, RouteMap
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.orders import AHEAD, TUMBLE, read_order

ODDS = {str(result): round(count / 6, 3) for result, count in Counter(map(ice.outcome, range(1, 7))).items()}


def preview_routes(view: View, arguments: Json) -> RouteMap:
    if not view["question"] or view["question"]["name"] in ("place", "energy"):
        raise WardroomError("There is no route to plot until the turn's energy is allocated.")
    via = _read_via(arguments.get("via", []))
    next_orders, barred = _orders_after(view, via)
    _, rink = alone(view)
    tree = Tree(Track(rink, rink.ships[view["question"]["unit"]]))
    start = 0
    for order in via:
        start = tree.add(start, order)
    moves_left = len(tree.track.moves) - len(via) if next_orders else 0
    coast = start
    for _ in range(moves_left):
        coast = tree.add(coast, AHEAD)
    steps: dict[str, int] = {order: tree.add(start, order) for order in next_orders}
    with no_garbage_collection():
        ends, best = _reach(tree, start, risky=bool(arguments.get("risky"))) if moves_left else ({}, {})
    allow_for_defences(rink, tree.track.ship, tree.rows)
    return {
        "nodes": tree.rows,
        "start": start,
        "moves_left": moves_left,
        "ends": ends,
        "best": best,
        "steps": steps,
        "barred": barred,
        "coast": coast if moves_left else None,
        "odds": cast(IceOdds, dict(ODDS)),
    }


def _read_via(via: object) -> list[Order]:
    if not isinstance(via, list) or len(via) > IMPULSES:
        raise MalformedOrder(f"`via` is a list of at most {IMPULSES} moves.")
    if not all(isinstance(step_text, str) and len(step_text) <= MAX_ORDER_CHARS for step_text in via):
        raise MalformedOrder("Each move in `via` is an order's text, such as `slip left`.")
    return [read_order(step_text) for step_text in via]


def _orders_after(view: View, via: Sequence[Order]) -> tuple[list[Order], dict[str, BarredStep]]:
    """The engine's word on whether these moves are legal, on what may follow them, and on what may not."""
    rules, rink = alone(view)
    rink.dice = LuckyDice(0)
    game, seat = Game(rules, rink), seat_of(view)

    def next_move() -> list[Order]:
        while rink.turn == view["turn"] and rink.pending:
            if rink.pending[-1].default == AHEAD:
                return [order for order in game.legal(seat) if order != TUMBLE]
            game.apply(seat, rink.pending[-1].default)
        return []

    for order in via:
        offered = next_move()
        if offered and order not in offered:
            game.apply(seat, order)  # for the engine's own refusal
        if order not in offered:
            raise IllegalOrder(f"`{order}` is not a move that this route can go on with.", "routes")
        game.apply(seat, order)
    offered = next_move()
    return offered, barred_moves(rink, rink.ships[question_of(view)["unit"]]) if offered else {}


def _reach(tree: Tree, start: int, *, risky: bool) -> tuple[dict[str, dict[str, int]], dict[str, int]]:
    """The first route to each hex and facing. It hits the wall or drops the puck only if the ship must."""
    track, place, grafts = tree.track, tree.places[start], Grafts(tree, start)
    means = Means(ice_rolls=1 if risky else 0, breakdowns=True)
    found = list(Search(track, place, Quest(means)).layers())
    if len(found) < len(track.moves) - place.moves or all(node.situation.ice_rolls for node in found[-1]):
        found += Search(track, place, Quest(means._replace(drops=True, walls=True))).layers()

    ends: dict[str, dict[str, int]] = {}
    best: dict[str, int] = {}
    reached: dict[int, int] = {}
    for layer in found:
        for node in layer:
            facings = reached.get(node.hex, 0)
            if not facings >> node.facing & 1:
                reached[node.hex] = facings | 1 << node.facing
                if node.situation.ice_rolls == means.ice_rolls:
                    number = grafts.add(node)
                    ends.setdefault(label(node.hex), {})[LETTERS[node.facing]] = number
                    if not facings:
                        best[label(node.hex)] = number
    return ends, best
