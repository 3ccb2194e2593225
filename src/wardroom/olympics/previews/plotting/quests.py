"""Searches that have an aim, and so leave out all that could not get there in time."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from wardroom.olympics.board.hexes import HEXES, ON_MAP, neighbour
from wardroom.olympics.previews.search import Means, Node, Quest, Search, can_keep_off_wall
from wardroom.olympics.previews.track import Track
from wardroom.olympics.previews.tree import Place

FAR = 1000
SLACKS = (3, 8, 16, FAR)
"""The moves beyond the fewest that a search allows for. The narrow ones are quick, and usually do."""
_NEIGHBOURS = {at: [beside for way in range(6) if (beside := neighbour(at, way)) in ON_MAP] for at in HEXES}


@dataclass
class Effort:
    """What some searches may still look at, between them."""

    positions: int


class Errand(Quest, ABC):
    """A quest that ends."""

    last_stage: int
    effort: Effort | None = None
    """Once it is spent, no more ways are found."""
    limit = FAR
    """The most moves that it may take."""

    @abstractmethod
    def needs(self, stage: int, at: int) -> int:
        """A count of moves that no route from here to the end can beat."""

    def is_hopeless(self, stage: int, at: int, moves_made: int) -> bool:
        return moves_made + self.needs(stage, at) > self.limit


def arrivals(track: Track, start: Place, errand: Errand, limit: int) -> Iterator[Node]:
    """The ways to the errand's end in at most so many moves, the soonest first."""
    errand.limit = limit
    for layer in Search(track, start, errand).layers():
        yield from (node for node in layer if node.situation.stage == errand.last_stage)
        if errand.effort:
            errand.effort.positions -= len(layer)
            if errand.effort.positions <= 0:
                return


def soonest(track: Track, start: Place, errand: Errand, patience: int = 0) -> Node | None:
    """The quickest way. It takes up to `patience` moves more for one that does not end bound for the wall."""
    fewest, most = errand.needs(errand.first_stage, start.hex), len(track.moves)
    for limit in sorted({min(most, fewest + slack) for slack in SLACKS}) if fewest <= most else ():
        first = None
        for node in arrivals(track, start, errand, limit):
            first = first or node
            if node.moves > first.moves + patience:
                break
            if can_keep_off_wall(track, node, holding=node.situation.holding):
                return node
        if first:
            return first
    return None


def distances_from(hexes: Collection[int]) -> dict[int, int]:
    """For every hex of the rink, how far the nearest of these is."""
    found, ring, hexes_away = dict.fromkeys(hexes, 0), list(hexes), 0
    while ring:
        hexes_away += 1
        ring = list({beside for at in ring for beside in _NEIGHBOURS[at] if beside not in found})
        found.update(dict.fromkeys(ring, hexes_away))
    return found or dict.fromkeys(HEXES, FAR)


class Survey(Quest):
    """For the first way to each of some hexes. A route is given up once none that is left is in its range."""

    last_stage = 0

    def __init__(self, means: Means, wanted: Collection[int], moves: int) -> None:
        super().__init__(means)
        self.wanted, self._moves = set(wanted), moves
        self._to_wanted = distances_from(self.wanted)

    def is_hopeless(self, stage: int, at: int, moves_made: int) -> bool:
        return moves_made + self._to_wanted[at] > self._moves

    def firsts(self, search: Search) -> Iterator[Node]:
        for number, layer in enumerate(search.layers()):
            for node in layer:
                if node.hex in self.wanted and node.situation.stage == self.last_stage:
                    self.wanted.remove(node.hex)
                    yield node
            if not self.wanted:
                return
            if number % 3 == 0:  # stale distances only prune less, and fresh ones take time
                self._to_wanted = distances_from(self.wanted)
