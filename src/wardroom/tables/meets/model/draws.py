"""Who plays whom in a round. Entrants are their numbers, and each table is listed in its order of play."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from math import ceil
from random import Random

Heat = Sequence[int]


def heats(entrants: Sequence[int], earlier: Sequence[Heat], size: int, lots: Random) -> list[Heat]:
    """As few tables as will seat everyone, as even as can be. Each entrant goes where they have met fewest."""
    if len(entrants) < 2:
        return []
    count = ceil(len(entrants) / size)
    smallest, larger = divmod(len(entrants), count)
    room = [smallest + 1] * larger + [smallest] * (count - larger)
    met = _meetings(earlier)
    tables: list[list[int]] = [[] for _ in room]
    for entrant in lots.sample(entrants, len(entrants)):
        with_room = [table for table, seats in zip(tables, room, strict=True) if len(table) < seats]
        repeats = met[entrant]
        chosen = min(with_room, key=lambda table: (sum(repeats[rival] for rival in table), len(table)))
        chosen.append(entrant)
    return list(tables)


def all_against_all(entrants: Sequence[int], earlier: Sequence[Heat]) -> list[Heat]:
    """The next round's pairs, or none once everyone has met everyone. Whoever is left over sits the round out.

    With a steady field this is the circle method, which takes the fewest rounds. After a late entry or a
    withdrawal, it takes the circle's round with most games still to play, and pairs whom else it can.
    """
    met = _meetings(earlier)
    to_play = [[pair for pair in pairs if not met[pair[0]][pair[1]]] for pairs in _circle(entrants)]
    to_play.sort(key=len, reverse=True)
    paired: set[int] = set()
    drawn: list[Heat] = []
    for pairs in to_play:
        for pair in pairs:
            if paired.isdisjoint(pair):
                paired.update(pair)
                drawn.append(list(pair))
    return drawn


def _circle(entrants: Sequence[int]) -> list[list[tuple[int, int]]]:
    """Every pair once, in rounds, so ordered that everyone starts half their games.

    With an even field, the last entrant plays whoever would have sat out.
    """
    circle = entrants if len(entrants) % 2 else entrants[:-1]
    rounds: list[list[tuple[int, int]]] = [[] for _ in circle]
    for (place, one), (other_place, other) in combinations(enumerate(circle), 2):
        pair = (one, other) if (other_place - place) % 2 else (other, one)
        rounds[(place + other_place) % len(circle)].append(pair)
    if len(circle) < len(entrants):
        for place, one in enumerate(circle):
            pair = (one, entrants[-1]) if place % 2 else (entrants[-1], one)
            rounds[2 * place % len(circle)].append(pair)
    return rounds


def _meetings(earlier: Sequence[Heat]) -> defaultdict[int, Counter[int]]:
    """How often each entrant has been drawn with each other."""
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for heat in earlier:
        for one, other in combinations(heat, 2):
            met[one][other] += 1
            met[other][one] += 1
    return met
