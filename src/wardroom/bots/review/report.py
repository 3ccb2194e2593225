"""A review's accounts: what was expected at each checkpoint, and what each change is put down to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isnan, sqrt
from statistics import fmean, stdev

from wardroom.bots.advice import Advice
from wardroom.bots.review import jobs
from wardroom.bots.review.shapes import CostlyChoice, Missed, Review, ReviewStep
from wardroom.core.orders import Order
from wardroom.core.shapes import AnyView

COSTLIEST = 3
_STANDARD_ERRORS = 2


@dataclass
class Checkpoint:
    """A moment that the coach has judged, and the play from there to the next."""

    number: int
    view: AnyView
    legal: Sequence[Order]
    chancy: bool
    advice: Advice
    expected: float
    played: str
    loss: float = 0.0
    luck: float = 0.0


def proven_loss(differences: Sequence[float], least: float) -> float:
    """The mean of paired trials, or 0 if it is under `least`, could be noise, or is unknown."""
    if isnan(mean := fmean(differences)):
        return 0.0
    error = stdev(differences) / sqrt(len(differences)) if len(differences) > 1 else 0
    return mean if mean >= max(least, _STANDARD_ERRORS * error) else 0.0


def costliest(checkpoints: Sequence[Checkpoint]) -> list[Checkpoint]:
    blamed = [point for point in checkpoints if point.loss]
    return sorted(blamed, key=lambda point: -point.loss)[:COSTLIEST]


def report(
    checkpoints: Sequence[Checkpoint], result: float, explained: Mapping[int, Missed], digits: int
) -> Review:
    """`explained` has each of the `costliest`, by its moment's number."""
    steps: list[ReviewStep] = [
        {
            "turn": point.view["turn"],
            "impulse": point.view.get("impulse"),
            "expected": round(point.expected, digits),
            "choice": -round(point.loss, digits),
            "luck": round(point.luck, digits),
        }
        for point in checkpoints
    ]
    start = round(checkpoints[0].expected if checkpoints else result, digits)
    luck = round(sum(step["luck"] for step in steps), digits)
    choices = round(sum(step["choice"] for step in steps), digits)
    costly: list[CostlyChoice] = [
        {
            **explained[point.number],
            "step": checkpoints.index(point),
            "moment": point.number,
            "loss": round(point.loss, digits),
            "played": point.played,
            "better": jobs.shown(point.view, point.legal, point.advice),
            "view": point.view,
        }
        for point in costliest(checkpoints)
    ]
    rest = round(result - (start + luck + choices), digits)
    return {
        "start": start,
        "luck": luck,
        "choices": choices,
        "rest": rest,
        "result": result,
        "steps": steps,
        "costly": costly,
    }
