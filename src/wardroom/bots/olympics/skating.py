"""The route that `greedy` plots: a beam search over the moves that take no ice roll."""

from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from wardroom.bots.olympics.fighting import rivals
from wardroom.bots.olympics.goals import Goals, moves_to
from wardroom.bots.olympics.hockey import wants_puck
from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.olympics import wall
from wardroom.olympics.beams import beam_cost
from wardroom.olympics.chart import IMPULSES
from wardroom.olympics.ending import PERIOD
from wardroom.olympics.events.course import MOVES_LOST
from wardroom.olympics.hexes import ON_MAP, distance
from wardroom.olympics.links import REACH
from wardroom.olympics.orders import COAST, GRAB
from wardroom.olympics.previews.alone import alone
from wardroom.olympics.previews.track import COUNT, Track, options
from wardroom.olympics.previews.tree import Place, Tree
from wardroom.olympics.state import Rink

WIDTH = 24
"""The routes that are kept after each move."""
POINT_WORTH, PUCK_WORTH, DAMAGE_COST, WALL_COST = 100, 70, 3, 60
PROMISE, MOVE_COST = 90, 2
"""A point that is some moves away is worth PROMISE, less MOVE_COST for each."""


class Line(NamedTuple):
    """A route so far."""

    worth: float
    earned: float
    node: int
    tallies: dict[str, int]
    grab: int
    """The node after which it takes the puck, or 0."""


def plot_route(view: Json, rink: Rink, *, grabbing: bool) -> list[Order]:
    """The rest of the turn, or as far as the next thing worth a fresh look: the puck, or a period of a fight."""
    _, clear = alone(view)
    ship = clear.ships[view["question"]["unit"]]
    if grabbing:
        clear.puck.held_by = ship.name
    search = (Chase if rink.gloves else Race)(Tree(Track(clear, ship)), rink)
    best = search.best()
    node, moves = best.grab or best.node, []
    while node:
        node, order = search.tree.rows[node][:2]
        moves.append(order)
    moves.reverse()
    if best.grab:
        return [*moves, GRAB]
    return moves if len(moves) < len(search.tree.track.moves) else [*moves, COAST]


class Search:
    def __init__(self, tree: Tree, rink: Rink) -> None:
        self.tree, self.track, self.rink = tree, tree.track, rink
        self.moves = self.track.moves

    def best(self) -> Line:
        ship, rink = self.track.ship, self.rink
        tallies = {event.id: rink.tallies.get((event.id, ship.name), 0) for event in rink.setup.course.events}
        beam = [Line(0, 0, 0, tallies, 0)]
        for _ in self.moves:
            lines = sorted(self._grow(beam), key=attrgetter("worth"), reverse=True)
            unlike: dict[tuple[int, int, int], Line] = {}
            for line in lines:
                place = self.tree.places[line.node]
                unlike.setdefault((place.hex, place.facing, place.mode // COUNT), line)
            beam = list(unlike.values())[:WIDTH]
        return beam[0]

    def _grow(self, beam: list[Line]) -> Iterator[Line]:
        tree, track = self.tree, self.track
        move = self.moves[tree.places[beam[0].node].moves]
        table = options(move.turn_mode, 1 if move.speed > 0 else -1, track.ice, track.cap)
        for line in beam:
            before = tree.places[line.node]
            mode = 0 if move.from_rest else before.mode
            for option in table[(mode * 6 + before.facing) * 2 + (before.debt > 0)]:
                if not option.rolls:
                    node = tree.add(line.node, option.order)
                    place, notes = tree.places[node], tree.rows[node][5] or {}
                    earned = line.earned + option.merit / 4
                    if notes:
                        earned -= DAMAGE_COST * notes.get("damage", 0) + WALL_COST * (
                            notes.get("cause") == "wall" or "breakdown" in notes
                        )
                    # It must be able to turn before the wall, in this turn or the next.
                    cornered = _room(place.hex, place.facing) <= move.turn_mode - place.mode // COUNT + 1
                    earned, outlook, tallies, grab = self._judge(line, earned, before, node, notes)
                    yield Line(earned + outlook - WALL_COST / 2 * cornered, earned, node, tallies, grab)

    def _judge(
        self, line: Line, earned: float, before: Place, node: int, notes: Json
    ) -> tuple[float, float, dict[str, int], int]:
        """After one more move: what the route has earned, what it has in view, its tallies and its grab."""
        raise NotImplementedError


class Race(Search):
    """For points, and towards the nearest one that there are moves enough to get."""

    def __init__(self, tree: Tree, rink: Rink) -> None:
        super().__init__(tree, rink)
        ship = self.track.ship
        self.goals = Goals(rink, ship, self.track.cap)
        self.judged = [event for event in self.goals.events if event.measure]
        self.can_grab = (
            wants_puck(rink, ship)
            and not tree.places[0].holding
            and not (rink.puck.held_by or rink.puck.speed)
            and ship.boxes["tractor"] > 0
        )
        energy = ship.power.tractor + ship.battery
        self.reach = max((hexes for hexes in range(REACH) if beam_cost(hexes) <= energy), default=-1)

    def _judge(
        self, line: Line, earned: float, before: Place, node: int, notes: Json
    ) -> tuple[float, float, dict[str, int], int]:
        place, tallies, grab = self.tree.places[node], line.tallies, line.grab
        left = len(self.moves) - place.moves
        if notes:
            earned += (POINT_WORTH + left) * sum(
                each not in self.goals.to_beat for each in notes.get("points", ())
            )
            earned -= PUCK_WORTH * ("drops" in notes)
        if "lost" in notes or place.facing != before.facing:
            for event in self.judged:
                counts = "lost" in notes if event.measure == MOVES_LOST else place.facing != before.facing
                if counts and event.judges(before.hex):
                    tallies = tallies | {event.id: tallies[event.id] + 1}
                    margin = tallies[event.id] - self.goals.to_beat[event.id]
                    earned += POINT_WORTH if margin == 0 else 8 * (margin > 0 and self.rink.setup.contested)
        puck = self.track.towed_to(place.hex) if place.holding else 0
        outlook = 0.0
        if self.can_grab and not grab and self.reach >= 0:
            puck = self.rink.puck.hex
            if distance(place.hex, puck) <= self.reach and puck not in self.rink.snow:
                earned, grab = earned + PUCK_WORTH + left, node
            elif puck not in self.rink.snow:
                outlook = PUCK_WORTH / 2 - moves_to(place.hex, place.facing, puck, self.track.cap)
        for _, need in self.goals.needs(place, puck if puck in ON_MAP else 0, tallies):
            if need <= left:
                outlook = max(outlook, PROMISE - MOVE_COST * need)
        return earned, outlook, tallies, grab


class Chase(Search):
    """In a tie-break: bow on to where the nearest rival will be if it goes straight."""

    def __init__(self, tree: Tree, rink: Rink) -> None:
        super().__init__(tree, rink)
        self.moves = [move for move in self.moves if move.impulse <= self.moves[0].impulse + PERIOD]
        self.quarry = []
        for rival in rivals(rink, self.track.ship)[:1]:
            at, made = rival.hex, 0
            for move in self.moves:
                while made < abs(rival.speed) * (move.impulse - rink.impulse) // IMPULSES:
                    at, made = wall.step(at, rival.aim)[0], made + 1
                self.quarry.append(at)

    def _judge(
        self, line: Line, earned: float, before: Place, node: int, notes: Json
    ) -> tuple[float, float, dict[str, int], int]:
        place = self.tree.places[node]
        gap = moves_to(place.hex, place.facing, self.quarry[before.moves], self.track.cap)
        return earned - gap, 0, line.tallies, 0


@cache
def _room(at: int, facing: int) -> int:
    """The hexes straight ahead before the wall."""
    ahead, hit_wall = wall.step(at, facing)
    return 0 if hit_wall else 1 + _room(ahead, facing)
