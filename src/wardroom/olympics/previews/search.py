"""The quickest way to every hex and facing: a breadth-first search over a track's tables."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Final

from wardroom.core.orders import Order
from wardroom.olympics.previews.track import (
    CAN_SLIP,
    CLEAR,
    COUNT,
    FOOTING,
    GROUNDS,
    MODES,
    NO_SLIP,
    STUCK,
    Track,
)

Node = tuple[int, "Node | None", Order, int, int, int, int, bool, bool, int]
"""Merit, the node before, the order, hex, facing, mode, debt, holding the puck, whether it has rolled, and a key for
all of those but the first three and the mode."""
BEFORE: Final = 1
ORDER: Final = 2
HEX: Final = 3
FACING: Final = 4
MODE: Final = 5
ROLLED: Final = 8
KEY: Final = 9
"""Places in a Node. It is a plain tuple because a search makes some 100,000 of them."""

_NO_BETTER_THAN = tuple(
    sum(
        1 << other
        for other in range(MODES)
        if other // COUNT <= mode // COUNT and not other & ~mode & (CAN_SLIP | FOOTING)
    )
    for mode in range(MODES)
)


def layers(track: Track, start: Node, first_move: int, *, risky: bool, mishaps: bool) -> Iterator[list[Node]]:
    """The new positions after each move, best first. A risky route makes one ice roll.

    A position is dropped if the ship could have been there sooner with modes at least as good.
    """
    seen: dict[int, int] = {}
    frontier, no_slip_from = [start], track.no_slip_from
    for move in track.moves[first_move:]:
        table = track.table_for(move)
        found: dict[int, Node] = {}
        for node in frontier:
            merit, _, _, at, facing, mode, debt, holding, rolled, _ = node
            if move.from_rest:
                mode = 0
            ground = STUCK if debt else NO_SLIP if at in no_slip_from else CLEAR
            for order, turned, direction, after, rolls, cost in table[(mode * 6 + facing) * GROUNDS + ground]:
                if rolls and (rolled or not risky):
                    continue
                if direction is None:
                    target, owed, held, gain = at, debt - 1, holding, 0
                else:
                    target, owed, held, _, gain, _, _, mishap = track[(at * 6 + direction) * 2 + holding]
                    if mishap and not mishaps:
                        continue
                risked = rolled or rolls
                place = (((owed * 4400 + target) * 6 + turned) * 2 + held) * 2 + risked
                if seen.get(place, 0) >> after & 1:
                    continue
                key, total = place * MODES + after, merit + cost + gain
                if key not in found or total > found[key][0]:
                    found[key] = total, node, order, target, turned, after, owed, held, risked, place
        if not found:
            return
        frontier = []
        for node in sorted(found.values(), key=itemgetter(0), reverse=True):
            mode, place = node[MODE], node[KEY]
            if not (modes := seen.get(place, 0)) >> mode & 1:
                frontier.append(node)
                seen[place] = modes | _NO_BETTER_THAN[mode]
                if risky:
                    seen[place | 1] = seen.get(place | 1, 0) | _NO_BETTER_THAN[mode]
        yield frontier
