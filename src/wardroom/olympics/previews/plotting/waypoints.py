"""The way through a list of waypoints, with the facing at each chosen for the whole list."""

from collections.abc import Collection, Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wardroom.olympics.board.hexes import distance
from wardroom.olympics.events.scoring import is_open
from wardroom.olympics.previews.plotting.quests import Effort, Errand, Survey, soonest
from wardroom.olympics.previews.search import Means, Node
from wardroom.olympics.previews.track import Leg, Move, Option, Track
from wardroom.olympics.previews.tree import Tree

DETOUR = 6
"""On a map of the ways onward, how many moves later the last waypoint may be passed."""
FIRST_EFFORT, EFFORT = 60_000, 200_000
"""The positions to look at for the whole list as it stands, and then for one waypoint after another."""


class Waypoint(NamedTuple):
    hex: int
    facing: int | None = None
    means: Means = Means()
    """For the way there. Its HETs and ice rolls count from the first waypoint's way on."""
    through_gate: bool = False
    next_turn: bool = False
    """Whether it may be reached only then."""


class Tour(Errand):
    """Its stage is the number of waypoints passed."""

    def __init__(self, track: Track, waypoints: Sequence[Waypoint], effort: Effort | None = None) -> None:
        super().__init__(waypoints[-1].means if waypoints else Means())
        self.effort = effort
        self.waypoints, self.last_stage, self._course = waypoints, len(waypoints), track.rink.setup.course
        gaps = [distance(one.hex, other.hex) for one, other in pairwise(waypoints)]
        self._beyond = [sum(gaps[stage:]) for stage in range(len(waypoints))]
        in_this_turn = sum(not waypoint.next_turn for waypoint in waypoints)
        self._due = [
            track.moves_this_turn - sum(gaps[stage : in_this_turn - 1]) for stage in range(in_this_turn)
        ]
        """The last move on which each can be passed, so that those of this turn all are."""

    def means_at(self, stage: int) -> Means:
        return self.waypoints[stage].means if stage < self.last_stage else self.means

    def watched(self, stage: int) -> Container[int]:
        return (self.waypoints[stage].hex,) if stage < self.last_stage else ()

    def stage_after(self, stage: int, node: Node, option: Option, leg: Leg, move: Move) -> int:
        waypoint = self.waypoints[stage]
        if waypoint.facing not in (None, option.facing):
            return stage
        if waypoint.through_gate and not self._course.gates_passed(node.hex, leg.target, "gates"):
            return stage
        if stage < len(self._due) and node.moves >= self._due[stage]:
            return stage
        return stage + 1

    def needs(self, stage: int, at: int) -> int:
        return distance(at, self.waypoints[stage].hex) + self._beyond[stage] if stage < self.last_stage else 0

    def is_hopeless(self, stage: int, at: int, moves_made: int) -> bool:
        if stage == self.last_stage:
            return moves_made > self.limit
        there = moves_made + distance(at, self.waypoints[stage].hex)
        return there + self._beyond[stage] > self.limit or (
            stage < len(self._due) and there > self._due[stage]
        )


class Onward(Survey):
    """For the first way to each hex after the waypoints, which `passed_by` moves are enough for."""

    def __init__(
        self,
        track: Track,
        waypoints: Sequence[Waypoint],
        passed_by: int,
        means: Means,
        wanted: Collection[int],
    ) -> None:
        super().__init__(means, wanted, track.moves_this_turn)
        self._tour, self.last_stage = Tour(track, _with_hets(waypoints, means.hets)), len(waypoints)
        self._tour.limit = passed_by + DETOUR

    def means_at(self, stage: int) -> Means:
        return self.means if stage == self.last_stage else self._tour.means_at(stage)

    def watched(self, stage: int) -> Container[int]:
        return self._tour.watched(stage)

    def stage_after(self, stage: int, node: Node, option: Option, leg: Leg, move: Move) -> int:
        return self._tour.stage_after(stage, node, option, leg, move)

    def is_hopeless(self, stage: int, at: int, moves_made: int) -> bool:
        if stage < self.last_stage:
            return self._tour.is_hopeless(stage, at, moves_made)
        return moves_made + self._to_wanted[at] > self._moves


class Wish(NamedTuple):
    """A waypoint as the player gives it."""

    hex: int
    facing: int | None
    by: str | None


class Way(NamedTuple):
    waypoints: Sequence[Waypoint] = ()
    """Those that it passes, each with the means that it took."""
    end: Node | None = None
    gave_up: bool = False
    """Whether the search ran out of effort, so that the next waypoint may be in reach after all."""


def means_after(waypoints: Sequence[Waypoint], by: str | None = None) -> Means:
    """For one more waypoint: what the earlier ones were allowed, and what the player allows for this one."""
    earlier = waypoints[-1].means if waypoints else Means()
    return Means(
        hets=earlier.hets + (1 if by == "het" else 0),
        ice_rolls=earlier.ice_rolls + (1 if by == "risky" else 0),
        breakdowns=by is not None,
    )


def find_way(tree: Tree, wishes: Sequence[Wish]) -> Way:
    """Through as many of the waypoints as it can. Each takes the mildest means that will get the ship there."""
    track, start = tree.track, tree.places[0]
    as_wished: list[Waypoint] = []
    for wish in wishes:
        as_wished = _extended(track, as_wished, wish)
    if len(wishes) > 1 and (end := soonest(track, start, Tour(track, as_wished, Effort(FIRST_EFFORT)))):
        return Way(as_wished, end)
    way, effort = Way(), Effort(EFFORT)
    for wish in wishes:
        for waypoints in _resorts(track, _extended(track, way.waypoints, wish)):
            if end := soonest(track, start, Tour(track, waypoints, effort)):
                way = Way(waypoints, end)
                break
        else:
            return way._replace(gave_up=effort.positions <= 0)
    return way


def _extended(track: Track, waypoints: Sequence[Waypoint], wish: Wish) -> list[Waypoint]:
    rink, means = track.rink, means_after(waypoints, wish.by)
    events = [event for event, _ in rink.setup.course.gates_at.get(wish.hex, ())]
    last = Waypoint(
        wish.hex,
        wish.facing,
        means,
        through_gate=any(event.kind == "gates" and is_open(rink, event) for event in events),
        next_turn=any(waypoint.next_turn for waypoint in waypoints),
    )
    return [*_with_hets(waypoints, means.hets), last]


def _with_hets(waypoints: Sequence[Waypoint], hets: int) -> list[Waypoint]:
    """A HET for a later waypoint's sake may have to come before an earlier one."""
    return [waypoint._replace(means=waypoint.means._replace(hets=hets)) for waypoint in waypoints]


def _resorts(track: Track, waypoints: list[Waypoint]) -> Iterator[list[Waypoint]]:
    """The list as it is, and then with ever harsher means to its last waypoint."""
    *earlier, last = waypoints
    dropping = last._replace(means=last.means._replace(drops=True))
    holds_puck = track.rink.puck.held_by == track.ship.name
    must_drop = holds_puck and not track.can_tow_to(last.hex)
    if not must_drop or any(waypoint.means.drops for waypoint in earlier):
        yield waypoints
        if last.through_gate:
            yield [*earlier, last._replace(through_gate=False)]
        if last.means.hets < track.hets_paid and not last.next_turn:
            yield _with_hets(waypoints, last.means.hets + 1)
    if holds_puck:
        yield [*earlier, dropping]
        if last.means.hets < track.hets_paid and not last.next_turn:
            yield _with_hets([*earlier, dropping], last.means.hets + 1)
    if len(track.moves) > track.moves_this_turn and not last.next_turn:
        yield [*earlier, last._replace(next_turn=True)]
        if holds_puck:
            yield [*earlier, dropping._replace(next_turn=True)]
    yield [*earlier, last._replace(means=dropping.means._replace(walls=True), through_gate=False)]
