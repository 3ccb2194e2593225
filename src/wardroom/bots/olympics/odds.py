"""A quick estimate of what a volley does."""

from collections.abc import Iterable
from statistics import NormalDist

from wardroom.olympics.combat.gunnery import Firing
from wardroom.olympics.weapons.catalog import weapon


def damage_of(firings: Iterable[Firing]) -> NormalDist:
    mean, variance = 0.0, 0.01
    for shot in (firing.shot for firing in firings if weapon(firing.weapon).harms):
        middle, outcomes = shot.mean, shot.outcomes
        mean += middle
        variance += sum((damage - middle) ** 2 for damage in outcomes) / len(outcomes)
    return NormalDist(mean, variance**0.5)


def at_least(damage: NormalDist, points: int) -> float:
    return round(1 - damage.cdf(points - 0.5), 2)
