"""Rates and means from a sample of games, with 95% confidence intervals."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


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
    """By the normal approximation, which wants a few dozen values. The interval stops at `least`."""
    middle = fmean(values)
    reach = _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(middle, max(least, middle - reach), middle + reach)
