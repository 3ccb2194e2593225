"""Rates and means from a sample of games, with 95% confidence intervals."""

from collections.abc import Sequence
from functools import cache
from math import atan, cos, inf, pi, sin, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + _CONFIDENCE) / 2)
_LARGE_SAMPLE = 1000
"""From here on Student's t is within 0.2% of the normal curve."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def share_of_win(seat: str, winners: Sequence[str]) -> float:
    """A tie is shared."""
    return 1 / len(winners) if seat in winners else 0.0


def rate(outcomes: Sequence[float]) -> Estimate:
    """Of outcomes from 0 to 1, by Wilson's score interval."""
    share, pull = fmean(outcomes), _Z**2 / len(outcomes)
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Estimate(share, max(0.0, centre - reach), min(1.0, centre + reach))


def mean(values: Sequence[float], *, least: float = -inf) -> Estimate:
    """By Student's t, which holds for a small sample too. The interval stops at `least`."""
    middle = fmean(values)
    reach = _students_t(len(values) - 1) * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(middle, max(least, middle - reach), middle + reach)


@cache
def _students_t(freedom: int) -> float:
    """The half-width, in standard errors, that holds the confidence's share of the distribution."""
    if freedom >= _LARGE_SAMPLE:
        return _Z
    low, high = _Z, 13.0
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if _share_within(middle, freedom) < _CONFIDENCE else (low, middle)
    return high


def _share_within(t: float, freedom: int) -> float:
    """The finite series in the angle whose tangent is t over the root of the degrees of freedom."""
    angle, is_odd = atan(t / sqrt(freedom)), freedom % 2 == 1
    term, total = cos(angle) if is_odd else 1.0, 0.0
    for power in range(freedom % 2, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return 2 / pi * (angle + sin(angle) * total) if is_odd else sin(angle) * total
