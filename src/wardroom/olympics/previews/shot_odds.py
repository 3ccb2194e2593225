"""What some shots at one target are likely to do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from wardroom.olympics.combat.bearings import Unit
from wardroom.olympics.combat.cover import blur_odds, divided
from wardroom.olympics.combat.gunnery import Firing
from wardroom.olympics.damage.body_checks import CHECK_HARM
from wardroom.olympics.shapes.previews import Effect
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.weapons.catalog import weapon

GUARD = 10
"""A likely amount of reinforcement on one shield. The true amount is the target's secret."""


def outcomes_of(rink: Rink, target: Unit, firing: Firing) -> list[int]:
    """The equally likely amounts that reach the target, past its cloak."""
    divisors = blur_odds(rink, target) if weapon(firing.weapon).harms else [1]
    return [divided(damage, divisor) for divisor in divisors for damage in firing.shot.outcomes]


def effect_of(rink: Rink, target: Unit, firings: Sequence[Firing]) -> Effect:
    shots = [
        outcomes_of(rink, target, firing)
        for firing in firings
        if firing.target == target.name and weapon(firing.weapon).harms
    ]
    odds = _totals(shots)
    if isinstance(target, Seeker):
        needed = flight(target.kind).hit_points(target)
    else:
        needed = target.boxes["centre-hull"] if target.sheet.craft else CHECK_HARM

    guard = GUARD if isinstance(target, Ship) and any(target.sheet.shields) else 0

    def at_least(damage: int) -> float:
        return round(sum(ways for total, ways in odds.items() if total >= damage) / odds.total(), 3)

    return {
        "weapons": sum(firing.target == target.name for firing in firings),
        "expected": round(sum(map(fmean, shots)), 1),
        "chance": at_least(needed),
        "guarded": at_least(needed + guard),
    }


def _totals(dice: Iterable[Sequence[int]]) -> Counter[int]:
    """In how many ways each total can be rolled."""
    ways = Counter({0: 1})
    for faces in dice:
        grown: Counter[int] = Counter()
        for damage, repeats in Counter(faces).items():
            for total, count in ways.items():
                grown[total + damage] += count * repeats
        ways = grown
    return ways
