"""Turns a plan's stops into steps, one stretch after another."""

from collections.abc import Sequence
from itertools import takewhile

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import LETTERS, label, read_direction, read_hex
from wardroom.olympics.previews.plotting.earning import way_to_earn
from wardroom.olympics.previews.plotting.rehearsal import Rehearsal
from wardroom.olympics.previews.plotting.stops import orders_in, read_stops
from wardroom.olympics.previews.plotting.waypoints import Way, Wish, find_way
from wardroom.olympics.previews.search import no_garbage_collection
from wardroom.olympics.shapes.plans import Pose, Problem, Stop
from wardroom.olympics.shapes.view import View


class Plot:
    """A plan as far as it can be played. `arguments` are those of the previews `plan` and `reach`."""

    def __init__(self, view: View, arguments: Json) -> None:
        self.points = [Rehearsal(view, arguments.get("energy"))]
        """Before the first step, and after each."""
        self._events = {event.id: event for event in self.end.rink.setup.course.events}
        self.stops = read_stops(arguments.get("stops", []), list(self._events))
        self.stop_numbers: list[int] = []
        """For each step, the stop that it belongs to."""
        self.firm, self.open_way = self.end, Way()
        """The last point that another waypoint would leave as it is, and the way on from there."""
        self.ghost: list[Pose] = []
        self.rest: list[Stop] = []
        self.problem: Problem | None = None
        self._number = 0
        try:
            with no_garbage_collection():
                while self._number < len(self.stops) and not self.rest:
                    self._go_on()
        except IllegalOrder as refusal:
            self.problem = {"stop": self._number, "reason": str(refusal), "rule": refusal.rule}

    @property
    def end(self) -> Rehearsal:
        return self.points[-1]

    def _go_on(self) -> None:
        stop = self.stops[self._number]
        if "steps" in stop:
            self._take_firmly(orders_in(stop["steps"]))
        elif "earn" in stop:
            self._take_firmly(way_to_earn(self.end, self._events[stop["earn"]]))
        elif self._keeps_its_way(stop):
            self._take_firmly(orders_in(stop["way"]))
        else:
            unpinned = takewhile(_is_unpinned_waypoint, self.stops[self._number + 1 :])
            self._take_waypoints([stop, *unpinned])

    def _keeps_its_way(self, stop: Stop) -> bool:
        if "way" not in stop:
            return False
        try:
            ship = self.end.after(orders_in(stop["way"])).ship
        except IllegalOrder:
            return False
        return label(ship.hex) == stop["to"] and stop.get("facing") in (None, LETTERS[ship.facing])

    def _take_firmly(self, orders: Sequence[Order]) -> None:
        """All of the orders, or none."""
        points = [self.end]
        for order in orders:
            points.append(points[-1].after([order]))
        self.points += points[1:]
        self.stop_numbers += [self._number] * len(orders)
        self._number += 1
        self.firm, self.open_way = self.end, Way()

    def _take_waypoints(self, stops: Sequence[Stop]) -> None:
        tree, first = self.end.tree(into_next_turn=True), self._number
        self.firm = self.end
        self.open_way = way = find_way(tree, [_wish(stop) for stop in stops])
        for node in way.end.chain() if way.end else ():
            impulse = tree.track.moves[node.moves - 1].impulse
            if impulse <= IMPULSES:
                self.points.append(self.end.after([node.order]))
                self.stop_numbers.append(self._number)
                self._number = first + node.situation.stage
            else:
                self.rest = self.stops[self._number :]
                self.ghost.append(
                    {
                        "order": str(node.order),
                        "hex": label(node.hex),
                        "facing": LETTERS[node.facing],
                        "impulse": impulse - IMPULSES,
                    }
                )
        if len(way.waypoints) < len(stops):
            self._number = first + len(way.waypoints)
            if way.gave_up:
                raise IllegalOrder("These waypoints wind too much to be searched. Take one away.", "routes")
            when = (
                "this turn or the next" if len(tree.track.moves) > tree.track.moves_this_turn else "this turn"
            )
            raise IllegalOrder(f"{self.stops[self._number]['to']} is out of safe reach {when}.", "turning")


def _is_unpinned_waypoint(stop: Stop) -> bool:
    return "to" in stop and "way" not in stop


def _wish(stop: Stop) -> Wish:
    facing = read_direction(stop["facing"]) if "facing" in stop else None
    return Wish(read_hex(stop["to"]), facing, stop.get("by"))
