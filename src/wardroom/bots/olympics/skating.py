"""The route that `greedy` plots: a beam search over the moves that take no ice roll."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from wardroom.bots.olympics.biathlon import SHOOT, Keenness, Sights
from wardroom.bots.olympics.fighting import FAR, NEAR, looks_far, rivals
from wardroom.bots.olympics.goals import Goals, moves_to
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import NOWHERE, distance
from wardroom.olympics.ending import PERIOD
from wardroom.olympics.events.event import FACING_CHANGES, HEXES_MOVED, MOVES_LOST, SIDESLIPS
from wardroom.olympics.events.scoring import worth
from wardroom.olympics.previews.alone import alone
from wardroom.olympics.previews.track import CAN_SLIP, COUNT, Move, Track
from wardroom.olympics.previews.tree import TAKEN, Place, Tree
from wardroom.olympics.shapes.previews import MoveNotes
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink
from wardroom.olympics.text.orders import COAST, GRAB
from wardroom.olympics.tractors.beams import beam_cost
from wardroom.olympics.tractors.links import REACH

WIDTH = 24
"""The routes that are kept after each move."""
POINT_WORTH, PUCK_WORTH, DAMAGE_COST, CRASH_COST = 100, 70, 3, 60
LEAD_WORTH = 8
"""Each count beyond what would win a judged event now, since rivals may yet do more."""
PROMISE, MOVE_COST = 90, 2
"""A point that is some moves away is worth PROMISE, less MOVE_COST for each."""
SHORT_LOOK = 3
"""The moves between looks at a rival that is closing, for a ship whose moment comes before that one is near."""

Verdict = tuple[float, float, bool]


class Line(NamedTuple):
    """A route so far."""

    worth: float
    earned: float
    node: int
    grab: int
    """The node after which it takes the puck, or 0."""
    shot: int = 0
    """The node after which it fires at the target."""
    chance: float = 0
    """Of that shot, or 0 if there is none."""


def plot_route(view: View, rink: Rink, keenness: Keenness, *, grabbing: bool) -> list[Order]:
    """The rest of the turn, or as far as the next thing worth a fresh look: the puck, a shot, or a rival."""
    _, clear = alone(view)
    ship = clear.ships[question_of(view)["unit"]]
    if grabbing:
        clear.puck.held_by = ship.name
    others = rivals(rink, ship)
    hunts = others and (rink.gloves or not worth(rink, ship) or not rink.setup.course.events)
    search = (Chase if hunts else Race)(Tree(Track(clear, ship)), rink)
    if keenness != Keenness.IGNORES:
        search.take_aim(rink, POINT_WORTH if keenness == Keenness.CHASES else 0)
    best = search.best()
    stops = [(best.grab, GRAB)] if best.grab else []
    if best.chance:
        stops.append((best.shot, SHOOT))
    (node, last), moves = min(stops, default=(best.node, None)), []
    while node:
        node, order, *_ = search.tree.rows[node]
        moves.append(order)
    moves.reverse()
    is_closing = others and looks_far(ship) and NEAR < distance(ship.hex, others[0].hex) <= FAR
    if is_closing and len(moves) > SHORT_LOOK:
        return moves[:SHORT_LOOK]
    if last:
        return [*moves, last]
    return moves if len(moves) < len(search.tree.track.moves) else [*moves, COAST]


class Search(ABC):
    def __init__(self, tree: Tree) -> None:
        self.tree, self.track, self.moves = tree, tree.track, tree.track.moves
        self.sights: Sights | None = None
        self.prize, self.first = 0, Line(0, 0, 0, 0)

    def take_aim(self, rink: Rink, prize: int) -> None:
        """Note each route's best shot at the target. A sure one adds `prize` to the route's worth."""
        self.sights, self.prize = Sights.of(rink, rink.ships[self.track.ship.name]), prize
        if self.sights and rink.pending[-1].question in ("activity", "fire"):
            self.first = self.first._replace(chance=self.sights.now)

    def best(self) -> Line:
        beam = [self.first]
        for move in self.moves:
            unlike: dict[tuple[int, int, int], Line] = {}
            for line in sorted(self._grow(beam, move), key=attrgetter("worth"), reverse=True):
                place = self.tree.places[line.node]
                unlike.setdefault((place.hex, place.facing, place.mode // COUNT), line)
            beam = list(unlike.values())[:WIDTH]
        return beam[0]

    def _grow(self, beam: list[Line], move: Move) -> Iterator[Line]:
        tree = self.tree
        for line in beam:
            before = tree.places[line.node]
            mode = 0 if move.from_rest else before.mode
            for option in self.track.options(move, before.hex, before.facing, mode, before.debt):
                if option.rolls:
                    continue
                node = tree.add(line.node, option.order)
                place, notes = tree.places[node], tree.rows[node][5] or {}
                gain, outlook, grabs = self._judge(before, place, notes, has_grabbed=bool(line.grab))
                earned = line.earned + gain + option.merit / 4 - (_harm(notes) if notes else 0)
                # It must be able to turn before the wall, in this turn or the next.
                wait = max(1, move.turn_mode - place.mode // COUNT + 1)
                outlook -= CRASH_COST * cornered(place.hex, place.facing, wait, move.turn_mode)
                grown = Line(earned + outlook, earned, node, node if grabs else line.grab, *line[-2:])
                yield self._aimed(self.sights, grown, place, move) if self.sights else grown

    def _aimed(self, sights: Sights, line: Line, place: Place, move: Move) -> Line:
        if (chance := sights.chance(place.hex, place.facing, move.impulse)) > line.chance:
            line = line._replace(shot=line.node, chance=chance)
        hope = 0.0
        if self.prize and line.chance < sights.at_best:
            way = sights.moves_to_meet(place.hex, place.facing, move.impulse, move.speed, move.turn_mode)
            hope = 0 if way is None else (sights.at_best - line.chance) * (PROMISE - MOVE_COST * way)
        return line._replace(worth=line.worth + self.prize * line.chance + hope)

    @abstractmethod
    def _judge(self, before: Place, place: Place, notes: MoveNotes, *, has_grabbed: bool) -> Verdict:
        """What one more move earns, what is in view after it, and whether to take the puck there."""


class Race(Search):
    """For points, and towards those that there are moves enough to get: the nearer the better."""

    def __init__(self, tree: Tree, rink: Rink) -> None:
        super().__init__(tree)
        ship, puck = self.track.ship, rink.puck
        self.goals, self.contested = Goals(tree), rink.setup.contested
        energy = ship.power.tractor + ship.battery
        self.reach = max((hexes for hexes in range(REACH) if beam_cost(hexes) <= energy), default=-1)
        lies_free = not (tree.places[0].holding or puck.held_by or puck.speed or puck.hex in rink.snow)
        self.loose_puck = puck.hex if lies_free and self.reach >= 0 and ship.boxes["tractor"] else NOWHERE

    def _judge(self, before: Place, place: Place, notes: MoveNotes, *, has_grabbed: bool) -> Verdict:
        left = len(self.moves) - place.moves
        gain = (POINT_WORTH + left) * len(notes.get("points", ()))
        if "drops" in notes:
            gain -= PUCK_WORTH
        if self.contested:
            for measure, at in _measured(before, place, notes):
                events = self.tree.course.measuring[measure]
                gain += LEAD_WORTH * sum(
                    before.progress[event.id] == TAKEN and event.judges(at) for event in events
                )
        puck = self.track.towed_to(place.hex) if place.holding else NOWHERE
        outlook, grabs = 0.0, False
        if self.loose_puck and not has_grabbed:
            puck = self.loose_puck
            if grabs := distance(place.hex, puck) <= self.reach:
                gain += PUCK_WORTH + left
            else:
                outlook = PUCK_WORTH / 2 - moves_to(place.hex, place.facing, puck, self.track.cap)
        outlook += sum(PROMISE - MOVE_COST * need for need in self.goals.needs(place, puck) if need <= left)
        return gain, outlook, grabs


class Chase(Search):
    """With no point to race for: bow on to where the nearest rival will be if it goes straight."""

    def __init__(self, tree: Tree, rink: Rink) -> None:
        super().__init__(tree)
        self.moves = [move for move in self.moves if move.impulse <= self.moves[0].impulse + PERIOD]
        self.quarry = []
        for rival in rivals(rink, self.track.ship)[:1]:
            at, made = rival.hex, 0
            for move in self.moves:
                while made < abs(rival.speed) * (move.impulse - rink.impulse) // IMPULSES:
                    at, made = wall.step(at, rival.aim)[0], made + 1
                self.quarry.append(at)

    def _judge(self, before: Place, place: Place, notes: MoveNotes, *, has_grabbed: bool) -> Verdict:
        return -moves_to(place.hex, place.facing, self.quarry[before.moves], self.track.cap), 0, False


def _measured(before: Place, place: Place, notes: MoveNotes) -> Iterator[tuple[str, int]]:
    """What a move counts toward, and in which hex."""
    if "lost" in notes:
        yield MOVES_LOST, before.hex
        return
    if place.facing != before.facing:
        yield FACING_CHANGES, before.hex
    elif not place.mode & CAN_SLIP:
        yield SIDESLIPS, before.hex
    if place.hex != before.hex:
        yield HEXES_MOVED, place.hex


def _harm(notes: MoveNotes) -> float:
    crashes = notes.get("cause") == "wall" or "breakdown" in notes
    return DAMAGE_COST * notes.get("damage", 0) + (CRASH_COST if crashes else 0)


@lru_cache(maxsize=65536)
def cornered(at: int, facing: int, wait: int, turn_mode: int, turns: int = 2) -> bool:
    """Whether the wall is in the way of turning about, with `wait` hexes to go before the first turn."""
    for _ in range(wait):
        at, hit_wall = wall.step(at, facing)
        if hit_wall:
            return True
    return bool(turns) and all(
        cornered(at, (facing + side) % 6, turn_mode, turn_mode, turns - 1) for side in (-1, 0, 1)
    )
