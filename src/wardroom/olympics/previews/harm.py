"""What the collisions on a route would cost, once the ship's defences have taken their share."""

from wardroom.olympics.damage.shields import soak_up
from wardroom.olympics.shapes.previews import RouteHit, RouteNode
from wardroom.olympics.state import Rink, Ship


class _Defences:
    """A ship after some hits. Hundreds of routes take the same few, so each is worked out once."""

    def __init__(self, rink: Rink, ship: Ship) -> None:
        self._rink, self._ship = rink, ship
        self._outcomes: dict[tuple[int, int], tuple[int, int, _Defences]] = {}

    def take(self, hit: RouteHit) -> "_Defences":
        """Fill in how far the hit gets, and give the defences that it leaves."""
        blow = hit["shield"] - 1, hit["damage"]
        if blow not in self._outcomes:
            worn = self._ship.copy()
            through, inside = soak_up(self._rink, worn, *blow)
            self._outcomes[blow] = through, inside, _Defences(self._rink, worn)
        hit["through"], hit["inside"], left = self._outcomes[blow]
        return left


def allow_for_defences(rink: Rink, ship: Ship, nodes: list[RouteNode]) -> None:
    """Complete each hit in a tree of moves, whose root is first and whose parents come before their children."""
    after = [_Defences(rink, ship)]
    for parent, _, _, _, _, notes in nodes[1:]:
        defences = after[parent]
        if notes:
            hits = notes.get("hits", ())
            if len(hits) > 1 and rink.setup.rulings.largest_volley_first:
                hits = sorted(hits, key=lambda hit: -hit["damage"])
            for hit in hits:
                defences = defences.take(hit)
        after.append(defences)
