"""Which of a ship's noted hits land together, and in what order (D4.34)."""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter

from wardroom.olympics.state import Hit, Rink, Ship

UNDER_WAY = -99
"""The `order` of the rest of a volley that has begun to land, which nothing may interrupt."""


def take_next_hits(rink: Rink, ship: Ship) -> list[Hit]:
    """Take off the list all that the next volley brings to one shield."""
    hits = ship.damage.hits
    if len(hits) == 1:
        ship.damage.hits = ()
        return [*hits]
    first = min(hits, key=lambda hit: hit.order)
    by_size = rink.setup.rulings.largest_volley_first and not ship.sheet.craft
    if by_size:
        first = _largest(rink, ship, [hit for hit in hits if hit.order == first.order])
    together = [hit for hit in hits if _volley_of(hit) == _volley_of(first) and hit.shield == first.shield]
    ship.damage.hits = tuple(
        hit._replace(order=UNDER_WAY) if by_size and _volley_of(hit) == _volley_of(first) else hit
        for hit in hits
        if hit not in together
    )
    return together


def _volley_of(hit: Hit) -> tuple[str | int, int, bool]:
    """A named volley may come through several shields. Any other is all that hits one."""
    return hit.volley or hit.shield, hit.order, hit.shields_only


def _largest(rink: Rink, ship: Ship, hits: Sequence[Hit]) -> Hit:
    """The first hit of the largest volley. A die settles a tie."""
    sizes: Counter[tuple[str | int, int, bool]] = Counter()
    for hit in hits:
        sizes[_volley_of(hit)] += hit.damage
    most = max(sizes.values())
    tied = [volley for volley, size in sizes.items() if size == most]
    roll = rink.roll("volley", ship.name, sides=len(tied)) if len(tied) > 1 else 1
    first = next(hit for hit in hits if _volley_of(hit) == tied[roll - 1])
    if len(tied) > 1:
        rink.tell("volley", unit=ship.name, volleys=len(tied), amount=most, shield=first.shield + 1)
    return first


def shares_of(rink: Rink, ship: Ship, hits: Sequence[Hit]) -> tuple[tuple[float, int], ...]:
    """Each source's bearing from the bow, with its damage, in the order in which their points land."""
    shares: dict[tuple[str, float], int] = {}
    for hit in hits:
        origin = hit if rink.setup.rulings.largest_volley_first else hits[0]
        key = origin.source, origin.toward
        shares[key] = shares.get(key, 0) + hit.damage
    largest_first = sorted(shares.items(), key=itemgetter(1), reverse=True)
    return tuple([((toward - 60 * ship.facing) % 360, damage) for (_, toward), damage in largest_first])
