"""The quickest safe way to an event's point in this turn, or the reason why there is none."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from functools import cache

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.words import counted
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.board.hexes import ON_MAP, distance, hexsides, read_hex
from wardroom.olympics.events.event import FACING_CHANGES, HEXES_MOVED, MOVES_LOST, SIDESLIPS, Event
from wardroom.olympics.events.scoring import next_nets
from wardroom.olympics.previews.plotting.offers import chances_at
from wardroom.olympics.previews.plotting.quests import Errand, arrivals, distances_from, soonest
from wardroom.olympics.previews.plotting.rehearsal import Rehearsal
from wardroom.olympics.previews.search import Means, Node
from wardroom.olympics.previews.track import Leg, Move, Option
from wardroom.olympics.previews.tree import Tree
from wardroom.olympics.text.orders import GRAB, read_order
from wardroom.olympics.tractors.beams import beam_cost
from wardroom.olympics.tractors.links import REACH

PATIENCE = 4
"""The moves that it is worth to end where the ship can still keep off the wall."""


def way_to_earn(point: Rehearsal, event: Event) -> list[Order]:
    """Raises IllegalOrder with the reason if it finds none."""
    tree = point.tree()
    left = counted(len(tree.track.moves), "move")

    def refusal(reason: str) -> IllegalOrder:
        return IllegalOrder(f"{event.name}: {reason}.", event.rule)

    if any(score["event"] == event.id for score in point.points):
        return []
    if point.has_secured(event.id):
        raise refusal("this turn's point is decided already")
    if event.kind == "targets":
        raise refusal("it is won by firing, which no route can promise")
    if event.kind == "nets":
        if point.rival_has_puck:
            raise refusal("another ship holds the puck")
        if (orders := _way_to_goal(point, event)) is not None:
            return orders
        first = "" if point.holding else "to the puck and then "
        raise refusal(f"no safe way was found {first}to a goal in the {left} left")
    if event.measure == MOVES_LOST and not any(map(event.judges, point.rink.snow)):
        raise refusal("no snow lies on the rink" if event.area is None else "no snow lies in its area")
    errand_of = _Gates if event.kind == "gates" else _Tally
    for means in _safe_means(tree, may_drop=point.holding):
        errand = errand_of(tree, event, means)
        if (fewest := errand.needs(errand.first_stage, point.ship.hex)) > len(tree.track.moves):
            raise refusal(f"it takes at least {counted(fewest, 'move')} from there, with {left} left")
        if end := soonest(tree.track, tree.places[0], errand, PATIENCE):
            return end.orders()
    raise refusal(f"no way in the {left} left avoids both the wall and a roll that could fail")


def _safe_means(tree: Tree, *, may_drop: bool) -> Iterator[Means]:
    """The mildest first."""
    hets = tree.track.hets_paid
    yield Means(poles=False)
    yield Means()
    if hets:
        yield Means(hets=hets)
    if may_drop:
        yield Means(hets=hets, drops=True)


class _Gates(Errand):
    """Its stage has a bit for each gate passed."""

    def __init__(self, tree: Tree, event: Event, means: Means) -> None:
        super().__init__(means)
        self._course, self._event = tree.course, event
        self.first_stage, self.last_stage = tree.places[0].progress[event.id], (1 << len(event.gates)) - 1
        self._spans = [range(top, bottom + 1) for top, bottom in event.gates]
        self._to_gate = [distances_from(span) for span in self._spans]
        self._needs = cache(self._fewest_moves)

    def watched(self, stage: int) -> Container[int]:
        return self._course.gates_at

    def stage_after(self, stage: int, node: Node, option: Option, leg: Leg, move: Move) -> int:
        for event, gate in self._course.gates_passed(node.hex, leg.target, "gates"):
            if event is self._event and event.awaits(stage, gate):
                return stage | 1 << gate
        return stage

    def needs(self, stage: int, at: int) -> int:
        return self._needs(stage, (at,))

    def _fewest_moves(self, stage: int, hexes: Sequence[int]) -> int:
        """From the best placed of these hexes."""
        return min(
            (
                min(self._to_gate[gate][at] for at in hexes) + self._needs(stage | 1 << gate, span)
                for gate, span in enumerate(self._spans)
                if self._event.awaits(stage, gate)
            ),
            default=0,
        )


class _Tally(Errand):
    """Its stage is the count so far."""

    def __init__(self, tree: Tree, event: Event, means: Means) -> None:
        super().__init__(means)
        self._event = event
        self.first_stage, self.last_stage = tree.places[0].progress[event.id], tree.to_win[event.id]
        counts_in = event.area or ON_MAP
        self._leeway = 1  # the move that enters a hex may count there
        if event.measure == MOVES_LOST:
            counts_in = frozenset(tree.track.rink.snow)
            self._leeway = REACH if tree.places[0].holding else 0  # a puck in snow holds its carrier too
        self._to_area = distances_from(counts_in)

    def watched(self, stage: int) -> Container[int]:
        return ON_MAP

    def stage_after(self, stage: int, node: Node, option: Option, leg: Leg, move: Move) -> int:
        measure, at = self._event.measure, node.hex
        if measure == FACING_CHANGES:
            amount = hexsides(node.facing, option.facing)
        elif measure == HEXES_MOVED:
            amount, at = (1 if leg.target != at else 0), leg.target
        elif measure == SIDESLIPS:
            amount = 1 if option.order.verb == "slip" else 0
        else:
            amount = 1 if option.direction is None else 0
        return min(stage + amount, self.last_stage) if amount and self._event.judges(at) else stage

    def needs(self, stage: int, at: int) -> int:
        if stage == self.last_stage:
            return 0
        lacking = 1 if self._event.measure == FACING_CHANGES else self.last_stage - stage
        return max(0, self._to_area[at] - self._leeway) + lacking


# Hockey


def way_to_carry(point: Rehearsal, event: Event) -> list[Order]:
    """Through a net with the puck in tow, and no shot. It is empty if there is no safe way."""
    tree = point.tree()
    for means in (
        _safe_means(tree, may_drop=False) if point.holding and not point.has_secured(event.id) else ()
    ):
        if end := soonest(tree.track, tree.places[0], _Goal(tree, event, means, may_shoot=False), PATIENCE):
            return end.orders()
    return []


def _way_to_goal(point: Rehearsal, event: Event) -> list[Order] | None:
    if not point.holding:
        left_alone = point.copy()
        left_alone.coast()
        if left_alone.has_secured(event.id):
            return []
    if shot := _scoring_shot(point, event):
        return [shot]
    for means in _safe_means(point.tree(), may_drop=False):
        for approach in [[]] if point.holding else _approaches(point, means):
            with suppress(IllegalOrder):  # a beam that is not ready, or snow in its way
                if (finish := _finish(point.after(approach), event, means)) is not None:
                    return [*approach, *finish]
    return None


def _finish(point: Rehearsal, event: Event, means: Means) -> list[Order] | None:
    """From where the ship holds the puck, or may be able to bump or grab it."""
    if shot := _scoring_shot(point, event):
        return [shot]
    if not point.holding:
        finish = _finish(point.after([GRAB]), event, means)
        return None if finish is None else [GRAB, *finish]
    tree = point.tree()
    if (end := soonest(tree.track, tree.places[0], _Goal(tree, event, means), PATIENCE)) is None:
        return None
    there = point.after(end.orders())
    if there.has_secured(event.id):
        return end.orders()
    shot = _scoring_shot(there, event)
    return [*end.orders(), shot] if shot else None


def _scoring_shot(point: Rehearsal, event: Event) -> Order | None:
    """The shot, bump or swing that scores soonest in this turn."""
    goals = {
        offer["order"]: goal["impulse"]
        for offer in chances_at(point)["offers"]
        if (goal := offer["goal"]) and (goal["event"], goal["turn"]) == (event.id, point.turn)
    }
    return read_order(min(goals, key=goals.__getitem__)) if goals else None


def _approaches(point: Rehearsal, means: Means) -> Iterator[list[Order]]:
    """No move at all; the first way within the beam's reach with each facing; and the same into the puck's hex."""
    yield []
    tree, ship = point.tree(), point.ship
    affordable = [
        hexes for hexes in range(REACH + 1) if beam_cost(hexes) <= ship.power.tractor + ship.battery
    ]
    for reach in dict.fromkeys((max(affordable, default=0), 0)):
        facings = set()
        for node in arrivals(tree.track, tree.places[0], _Fetch(point, reach, means), len(tree.track.moves)):
            if node.facing not in facings:
                facings.add(node.facing)
                yield node.orders()


class _Fetch(Errand):
    """To come within some hexes of the loose puck, wherever it has glided to by then."""

    last_stage = 1

    def __init__(self, point: Rehearsal, reach: int, means: Means) -> None:
        super().__init__(means)
        left_alone = point.copy()
        left_alone.coast()
        marks = left_alone.puck_path[len(point.puck_path) :]
        entered = {mark["impulse"]: read_hex(mark["hex"]) for mark in marks}
        self._puck_on = [point.rink.puck.hex]
        for impulse in range(1, IMPULSES + 1):
            self._puck_on.append(entered.get(impulse, self._puck_on[-1]))
        self._reach, self._to_path = reach, distances_from(set(self._puck_on))

    def watched(self, stage: int) -> Container[int]:
        return {at for at, hexes in self._to_path.items() if hexes <= self._reach}

    def stage_after(self, stage: int, node: Node, option: Option, leg: Leg, move: Move) -> int:
        return 1 if distance(leg.target, self._puck_on[move.impulse]) <= self._reach else stage

    def needs(self, stage: int, at: int) -> int:
        return max(0, self._to_path[at] - self._reach)


class _Goal(Errand):
    """To carry the puck through a net that counts, or to where a shot would go through in this turn."""

    last_stage = 1

    def __init__(self, tree: Tree, event: Event, means: Means, *, may_shoot: bool = True) -> None:
        super().__init__(means)
        self._track, self._event = tree.track, event
        rink = tree.track.rink
        self._nets, self._glide = next_nets(rink, event), rink.setup.options.glide if may_shoot else 0
        spans = [range(event.gates[net][0], event.gates[net][1] + 1) for net in self._nets]
        self._to_net = distances_from([at for span in spans for at in span])
        self._moves_to_goal = cache(self._count_moves_to_goal)
        self._moves_of_shot = {
            move: sum(MOVES_ON[abs(move.speed)][move.impulse + 1 : move.impulse + 1 + self._glide])
            for move in tree.track.moves
        }

    def watched(self, stage: int) -> Container[int]:
        return () if stage else ON_MAP

    def stage_after(self, stage: int, node: Node, option: Option, leg: Leg, move: Move) -> int:
        if leg.puck and self._scores(*leg.puck):
            return 1
        if not self._glide or leg.target == node.hex:
            return 0
        puck, ways = self._track.towed_to(leg.target), [(leg.direction + side) % 6 for side in (-1, 0, 1)]
        moves = self._track.rink.snow.get(puck, 0) + min(self._moves_to_goal(puck, way) for way in ways)
        return 1 if moves <= self._moves_of_shot[move] else 0

    def needs(self, stage: int, at: int) -> int:
        return 0 if stage else max(0, self._to_net[at] - REACH - self._glide)

    def is_hopeless(self, stage: int, at: int, moves_made: int) -> bool:
        """Carried or shot, the puck goes one hex an impulse at most."""
        impulses_left = IMPULSES - self._track.moves[moves_made - 1].impulse
        is_too_far = not stage and self._to_net[at] - REACH > impulses_left
        return is_too_far or super().is_hopeless(stage, at, moves_made)

    def _scores(self, origin: int, target: int) -> bool:
        passed = self._track.rink.setup.course.gates_passed(origin, target, "nets")
        return any(event is self._event and net in self._nets for event, net in passed)

    def _count_moves_to_goal(self, at: int, direction: int) -> int:
        """With those that the puck loses to snow. More than a turn holds, if it misses."""
        moves = 0
        while moves < self._glide:
            origin, (at, _) = at, wall.step(at, direction)
            moves += 1
            if self._scores(origin, at):
                return moves
            moves += self._track.rink.snow.get(at, 0) if at != origin else 0
        return IMPULSES + 1
