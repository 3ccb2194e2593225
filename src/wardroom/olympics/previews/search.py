"""The quickest ways over the ice: a breadth-first search on a track's tables, one move to a layer."""

import gc
from collections.abc import Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from wardroom.core.orders import Order
from wardroom.olympics.movement import snow
from wardroom.olympics.movement.maneuvers import HET_GAP
from wardroom.olympics.previews.track import (
    CAN_SLIP,
    CLEAR,
    COUNT,
    FOOTING,
    GROUNDS,
    MODES,
    NO_SLIP,
    STUCK,
    Leg,
    Move,
    Option,
    Table,
    Track,
    spot_of,
)
from wardroom.olympics.previews.tree import Place, Tree
from wardroom.olympics.text.orders import AHEAD

_NO_BETTER_THAN = tuple(
    sum(
        1 << other
        for other in range(MODES)
        if other // COUNT <= mode // COUNT and not other & ~mode & (CAN_SLIP | FOOTING)
    )
    for mode in range(MODES)
)
"""For each mode, a bit for every mode that allows nothing more."""


class Means(NamedTuple):
    """What a route may resort to."""

    hets: int = 0
    ice_rolls: int = 0
    breakdowns: bool = False
    """Whether it may make a breakdown roll that could fail."""
    drops: bool = False
    walls: bool = False
    poles: bool = True


class Situation(NamedTuple):
    """What a route has done and used up. It changes on few moves."""

    stage: int
    """How far its quest has come."""
    holding: bool
    bonuses: int
    hets: int = 0
    het_wait: int = 0
    """The moves that must go by before another HET."""
    ice_rolls: int = 0
    risks_breakdown: bool = False

    def is_as_good_as(self, other: "Situation") -> bool:
        return (
            (self.stage, self.holding) == (other.stage, other.holding)
            and self.bonuses >= other.bonuses
            and self.hets <= other.hets
            and self.het_wait <= other.het_wait
            and self.ice_rolls <= other.ice_rolls
            and self.risks_breakdown <= other.risks_breakdown
        )

    def price(self) -> tuple[int, ...]:
        """For sorting, with the cheapest first."""
        return self.ice_rolls, self.risks_breakdown, not self.holding, self.hets, -self.bonuses, self.het_wait


@dataclass(slots=True, eq=False)
class Node:
    """The ship at the end of a route."""

    merit: int
    before: "Node | None"
    order: Order
    hex: int
    facing: int
    mode: int
    debt: int
    moves: int
    situation: Situation

    def chain(self) -> list["Node"]:
        """The route's nodes, from its first move to this one."""
        return [] if self.before is None else [*self.before.chain(), self]

    def orders(self) -> list[Order]:
        return [node.order for node in self.chain()]


class Quest:
    """What a search is after. This one goes everywhere; `plotting/quests.py` has those that have an aim."""

    first_stage = 0

    def __init__(self, means: Means) -> None:
        self.means = means

    def means_at(self, stage: int) -> Means:
        return self.means

    def watched(self, stage: int) -> Container[int]:
        """The hexes in which a move may end this stage."""
        return ()

    def stage_after(self, stage: int, node: Node, option: Option, leg: Leg, move: Move) -> int:
        return stage

    def is_hopeless(self, stage: int, at: int, moves_made: int) -> bool:
        return False


class _Lane:
    """All the routes that are in one situation."""

    def __init__(self, situation: Situation, watched: Container[int]) -> None:
        self.situation, self.watched = situation, watched
        self.betters: list[_Lane] = []
        self.seen: dict[int, int] = {}
        """By place, a bit for each mode that is no better than one with which a route has been there."""
        self.found: dict[int, tuple[int, Node, Option, Leg]] = {}
        """By place and mode, the best way there on the move in hand, with its merit."""


class Search:
    """A position is dropped if the ship could have been there sooner, and at least as well off.

    That can lose a way where the ship handles better later in the turn. `thorough` keeps those too, and is slower.
    """

    def __init__(self, track: Track, start: Place, quest: Quest, *, thorough: bool = False) -> None:
        self.track, self.quest = track, quest
        situation = Situation(quest.first_stage, start.holding, start.bonuses)
        self.root = Node(
            0, None, AHEAD, start.hex, start.facing, start.mode, start.debt, start.moves, situation
        )
        self._lanes: dict[Situation, _Lane] = {}
        self._remembers_from = track.steady_from() if thorough else 0

    def layers(self) -> Iterator[list[Node]]:
        """The new positions after each move: the cheapest first, and then those of most merit."""
        frontier = {self.root.situation: [self.root]}
        for number in range(self.root.moves, len(self.track.moves)):
            for situation, nodes in frontier.items():
                self._grow(situation, nodes, number)
            frontier = {}
            for situation in sorted(self._lanes, key=Situation.price):
                if nodes := self._sift(self._lanes[situation], number + 1):
                    frontier[situation] = nodes
            if not frontier:
                return
            if number + 1 < self._remembers_from:
                for lane in self._lanes.values():
                    lane.seen.clear()
            yield [node for nodes in frontier.values() for node in nodes]

    def _lane(self, situation: Situation) -> _Lane:
        if situation not in self._lanes:
            lane = _Lane(situation, self.quest.watched(situation.stage))
            for other in self._lanes.values():
                if other.situation.is_as_good_as(situation):
                    lane.betters.append(other)
                elif situation.is_as_good_as(other.situation):
                    other.betters.append(lane)
            self._lanes[situation] = lane
        return self._lanes[situation]

    def _grow(self, situation: Situation, nodes: list[Node], number: int) -> None:
        track, move, means = self.track, self.track.moves[number], self.quest.means_at(situation.stage)
        waited = situation._replace(het_wait=max(0, situation.het_wait - 1))
        self._try_options(nodes, move, track.table_for(move), waited, means)
        most_hets = min(means.hets, track.hets_paid)
        if situation.hets < most_hets and not situation.het_wait and track.allows_het(move):
            too_soon = [
                later for later in track.moves[number + 1 :] if later.impulse < move.impulse + HET_GAP
            ]
            hets = situation.hets + 1
            spent = situation._replace(hets=hets, het_wait=len(too_soon) if hets < most_hets else 0)
            if strained := self._strained(spent, means):
                unlike = _unlike_for_het(nodes, self._lane(situation).watched)
                self._try_options(unlike, move, track.het_table_for(move), strained, means)

    def _try_options(
        self, nodes: list[Node], move: Move, table: Table, situation: Situation, means: Means
    ) -> None:
        """Nearly all of a search's time goes here, so it calls nothing on an ordinary move."""
        track, holding, no_slip_from = self.track, situation.holding, self.track.no_slip_from
        without_roll, with_roll = self._lane(situation), None
        if situation.ice_rolls < means.ice_rolls:
            with_roll = self._lane(situation._replace(ice_rolls=situation.ice_rolls + 1))
        watched, from_rest = without_roll.watched, move.from_rest
        for node in nodes:
            at, debt = node.hex, node.debt
            ground = STUCK if debt else NO_SLIP if at in no_slip_from else CLEAR
            for option in table[((0 if from_rest else node.mode) * 6 + node.facing) * GROUNDS + ground]:
                lane = with_roll if option.rolls else without_roll
                if lane is None:
                    continue
                if option.direction is None:
                    leg = _lost_move(at, debt, holding)
                else:
                    leg = track[(at * 6 + option.direction) * 2 + holding]
                if leg.eventful or leg.target in watched:
                    lane = self._lane_after(lane, node, option, leg, move, means)
                    if lane is None:
                        continue
                place = leg.spot + option.facing
                if lane.seen.get(place, 0) >> option.mode & 1:
                    continue
                key, merit = place * MODES + option.mode, node.merit + option.merit + leg.merit
                if key not in lane.found or merit > lane.found[key][0]:
                    lane.found[key] = merit, node, option, leg

    def _lane_after(
        self, lane: _Lane, node: Node, option: Option, leg: Leg, move: Move, means: Means
    ) -> _Lane | None:
        """None if the move takes more than the route may resort to."""
        situation = lane.situation
        if (leg.hit_wall and not means.walls) or (leg.hit_pole and not means.poles):
            return None
        if situation.holding != leg.holding:
            if not means.drops:
                return None
            situation = situation._replace(holding=False)
        if leg.debt and snow.impact(self.track.rink.snow, node.hex, leg.target, move.speed) is not None:
            if (strained := self._strained(situation, means)) is None:
                return None
            situation = strained
        if leg.target in lane.watched:
            stage = self.quest.stage_after(situation.stage, node, option, leg, move)
            if stage != situation.stage:
                situation = situation._replace(stage=stage)
        return lane if situation is lane.situation else self._lane(situation)

    def _strained(self, situation: Situation, means: Means) -> Situation | None:
        """After a breakdown roll, or None if the route may not make it."""
        may_fail = self.track.breakdown_chance(situation.bonuses) > 0
        if may_fail and not means.breakdowns:
            return None
        return situation._replace(
            bonuses=max(0, situation.bonuses - 1), risks_breakdown=situation.risks_breakdown or may_fail
        )

    def _sift(self, lane: _Lane, moves_made: int) -> list[Node]:
        """Of what the lane has found on this move, the positions that are worth going on from."""
        situation, seen, is_hopeless = lane.situation, lane.seen, self.quest.is_hopeless
        found, lane.found, kept = lane.found, {}, []
        for merit, before, option, leg in sorted(found.values(), key=lambda way: -way[0]):
            place, mode = leg.spot + option.facing, option.mode
            modes = seen.get(place, 0)
            for better in lane.betters:
                modes |= better.seen.get(place, 0)
            seen[place] = modes | _NO_BETTER_THAN[mode]
            if not modes >> mode & 1 and not is_hopeless(situation.stage, leg.target, moves_made):
                kept.append(
                    Node(
                        merit,
                        before,
                        option.order,
                        leg.target,
                        option.facing,
                        mode,
                        leg.debt,
                        moves_made,
                        situation,
                    )
                )
        return kept


def _unlike_for_het(nodes: list[Node], watched: Container[int]) -> list[Node]:
    """A HET ends the same from any facing and turn count, unless the quest looks at how far it turns."""
    best: dict[tuple[int, int, int, int | None], Node] = {}
    for node in nodes:
        facing = node.facing if node.hex in watched else None
        best.setdefault((node.hex, node.debt, node.mode & FOOTING, facing), node)
    return list(best.values())


@cache
def _lost_move(at: int, debt: int, holding: bool) -> Leg:
    return Leg(at, debt - 1, spot_of(at, debt - 1), holding, direction=0)


def can_keep_off_wall(track: Track, start: Node | Place, *, holding: bool) -> bool:
    """Whether the ship can make all the moves that it has left with no ice roll and no wall hit."""

    @cache
    def is_clear(made: int, at: int, facing: int, mode: int, debt: int, holding: bool) -> bool:
        if made >= track.moves_this_turn:
            return True
        move = track.moves[made]
        for option in track.options(move, at, facing, 0 if move.from_rest else mode, debt):
            if option.direction is None:
                leg = _lost_move(at, debt, holding)
            else:
                leg = track[(at * 6 + option.direction) * 2 + holding]
            if not (option.rolls or leg.hit_wall) and is_clear(
                made + 1, leg.target, option.facing, option.mode, leg.debt, leg.holding
            ):
                return True
        return False

    return is_clear(start.moves, start.hex, start.facing, start.mode, start.debt, holding)


class Grafts:
    """Puts the routes that searches find into a tree, below the node from which they all start."""

    def __init__(self, tree: Tree, start: int = 0) -> None:
        self.tree, self.start = tree, start
        self._numbers: dict[Node, int] = {}

    def add(self, node: Node) -> int:
        """The node's number in the tree."""
        if node.before is None:
            return self.start
        if node not in self._numbers:
            self._numbers[node] = self.tree.add(self.add(node.before), node.order)
        return self._numbers[node]


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """A search makes some 100,000 small objects and no garbage. Looking for it takes a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
