"""What an event is, once its line has been read."""

from dataclasses import dataclass
from typing import NamedTuple

from wardroom.olympics.board.hexes import HEXES

FACING_CHANGES = "facing changes"
MOVES_LOST = "moves lost"
HEXES_MOVED = "hexes moved"
SIDESLIPS = "sideslips"
MEASURES = (FACING_CHANGES, MOVES_LOST, HEXES_MOVED, SIDESLIPS)

AMONG_RIVALS = "A race goes to the first ship, and a count to the highest or, of equals, the first there."
"""What an event's `goal` leaves unsaid."""

Gates = tuple[tuple[int, int], ...]
"""Each gate's top and bottom pole."""


class Bounds(NamedTuple):
    """An area as it is written: `below` the line between two hexes, or `within` the box of which they are corners."""

    shape: str
    left: int
    right: int

    def hexes(self) -> frozenset[int]:
        if self.shape == "within":
            rows = range(self.left % 100, self.right % 100 + 1)
            return frozenset(at for at in HEXES if self.left <= at <= self.right and at % 100 in rows)

        def centre(at: int) -> tuple[int, int]:
            """Column, and depth in half hexes."""
            return at // 100, 2 * (at % 100) + (at // 100 + 1) % 2

        (x1, y1), (x2, y2) = centre(self.left), centre(self.right)
        centres = ((at, *centre(at)) for at in HEXES)
        return frozenset(
            at for at, x, y in centres if x1 <= x <= x2 and (y - y1) * (x2 - x1) >= (y2 - y1) * (x - x1)
        )


@dataclass(frozen=True, slots=True, eq=False)
class Event:
    id: str
    name: str
    kind: str
    line: str
    """In the one spelling that a record keeps."""
    rule: str
    goal: str
    gates: Gates = ()
    ordered: bool = False
    measure: str | None = None
    least: int = 0
    bounds: Bounds | None = None
    area: frozenset[int] | None = None
    """The hexes within `bounds`. None is the whole rink."""
    shortest_run: int = 0
    """For the kind `targets`: the fewest hexes of rink that a target crosses. `least` is the damage that scores."""

    def judges(self, at: int) -> bool:
        return self.area is None or at in self.area

    def awaits(self, passed: int, gate: int) -> bool:
        """Whether this gate counts for a ship that has passed some, given as a bit for each."""
        return passed + 1 == 1 << gate if self.ordered else not passed >> gate & 1
