"""The coach's review of a game on the ice.

It first judges each checkpoint. Then, between two of them, it blames a choice only if its own order does
clearly better when both are played to the same moment, on the same fresh dice, and judged alike.
"""

import json
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil, isnan, nan
from statistics import fmean
from typing import cast

from wardroom.bots.advice import Advice
from wardroom.bots.olympics import missed
from wardroom.bots.olympics.rehearsal import as_advised, as_played
from wardroom.bots.review import jobs
from wardroom.bots.review.moments import Moment, moments, positions, turn_from, turn_of
from wardroom.bots.review.report import Checkpoint, costliest, proven_loss, report
from wardroom.bots.review.shapes import Recheck, Review
from wardroom.bots.work import Progress, Work
from wardroom.core.errors import WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.state import Given
from wardroom.olympics.shapes.view import View

EFFORT = 300_000
"""Positions for each judgement. A game with more than the usual work gets less."""
LEAST_LOSS = 0.5
_USUAL_WORK = 100
_IMPULSES_APART = 8
_MOST_ROLLS = 12
"""So many rolls get a checkpoint on each side."""
_FEWEST_TRIALS, _MOST_TRIALS = 3, 16
_JUDGEMENTS_FOR_A_TRIAL = 8
"""Trials go on until they have needed this many. An ice roll has few outcomes, so it gets more trials."""
_CLOSER_LOOK = 10
"""Before it blames a choice, it searches this many times harder for a good way on from it."""
_FIRST_PASS, _SECOND_PASS = 0.35, 0.55
"""Their shares of the work. The rest goes to the coach's lines."""


class _Judge:
    """Remembers its advice, so that equal positions get equal values."""

    def __init__(self, seat: str, effort: int) -> None:
        self.seat, self.effort = seat, effort
        self.known: dict[tuple[str, int], Advice] = {}

    def advice(self, view: View, legal: Sequence[Order], care: int = 1) -> Work[Advice]:
        key = json.dumps(view), care
        if key not in self.known:
            self.known[key] = yield partial(jobs.advise, view, legal, self.effort * care)
        return self.known[key]

    def has_looked_closer(self, point: Checkpoint) -> bool:
        return self.known.get((json.dumps(point.view), _CLOSER_LOOK)) is point.advice

    def value(self, game: Game, care: int = 1) -> Work[float]:
        """The expected score, or NaN where the coach cannot search."""
        if game.over:
            return game.scores[self.seat]
        advice = yield from self.advice(cast(View, game.view(self.seat)), game.legal(self.seat), care)
        return advice.expected if advice.positions else nan


def review(game: Game, seat: str, effort: int | None = None) -> Work[Review]:
    played, result = moments(game, seat), game.scores[seat]
    numbers = _worth_judging(played, alone=len(game.seats) == 1)
    points = yield from _judged(game, seat, played, numbers, result, effort or EFFORT)
    judge, explained = _Judge(seat, effort or EFFORT), {}
    for point in costliest(points):
        start, end = turn_from(game, seat, point.number)
        explained[point.number] = yield from missed.explain(
            start, end, seat, partial(_following, point, judge)
        )
    return report(points, result, explained, digits=1)


def recheck(game: Game, seat: str, number: int, effort: int | None = None) -> Work[Recheck]:
    """Reviews the play from one moment to the end of its turn."""
    start, end = turn_from(game, seat, number)
    if not end.over and turn_of(end) == turn_of(start):
        raise WardroomError(f"Play to the end of turn {turn_of(start)} first.")
    played = [moment for moment in moments(game, seat) if moment.given.turn <= turn_of(start)]
    later = [judged for judged in _worth_judging(played, alone=len(game.seats) == 1) if judged > number]
    reached = (yield from _Judge(seat, effort or EFFORT).value(end)) if seat in end.waiting else nan
    result = end.scores[seat] if isnan(reached) else reached
    points = yield from _judged(game, seat, played, [number, *later], result, effort or EFFORT)
    return {"loss": round(sum(point.loss for point in points), 1)}


def _following(point: Checkpoint, judge: _Judge, view: View, legal: Sequence[Order]) -> Work[Advice]:
    """The coach's line begins with the very order by which the player's was blamed."""
    return point.advice if view == point.view else (yield from judge.advice(view, legal))


def _judged(
    game: Game, seat: str, played: list[Moment], numbers: Sequence[int], result: float, effort: int
) -> Work[list[Checkpoint]]:
    """A checkpoint at each of `numbers`. `result` is the worth of the game after the last of `played`."""
    spans = {start: played[start:end] for start, end in pairwise([*numbers, len(played)])}
    work = sum(
        _JUDGEMENTS_FOR_A_TRIAL if any(moment.chancy for moment in span) else 2 for span in spans.values()
    )
    judge = _Judge(seat, effort * _USUAL_WORK // max(_USUAL_WORK, work))
    points: list[Checkpoint] = []
    for number, position in enumerate(positions(game, seat)):
        if span := spans.get(number):
            yield Progress(_FIRST_PASS * len(points) / len(spans))
            view, legal = cast(View, position.view(seat)), position.legal(seat)
            advice = yield from judge.advice(view, legal)
            chancy, order = any(moment.chancy for moment in span), str(span[0].given.order)
            if advice.positions or not points:
                points.append(Checkpoint(number, view, legal, chancy, advice, advice.expected, order))
            else:  # a rule of thumb gives no estimate, so the last stretch runs on
                points[-1].chancy |= chancy
                spans[points[-1].number] += span

    # What the player reached with no luck was there to be had, whether or not the coach found it.
    after = result
    for point in reversed(points):
        after = point.expected = point.expected if point.chancy else max(point.expected, after)

    for index, (point, following) in enumerate(zip(points, [*points[1:], None], strict=False)):
        yield Progress(_FIRST_PASS + _SECOND_PASS * index / len(points))
        script = [moment.given for moment in spans[point.number]]
        if point.chancy:
            point.loss, usual = yield from _over_dice(judge, point, script)
            # Against other dice, not against the last estimate, or the coach's caution would pass for luck.
            point.luck = 0.0 if isnan(usual) else (following.advice.expected if following else result) - usual
        else:
            point.loss = yield from _plain_loss(judge, point, script, following, result)
    return points


def _worth_judging(played: Sequence[Moment], *, alone: bool) -> list[int]:
    """Placing, energy and what follows it, every few impulses, and with no rivals each side of a roll."""
    numbers, rolls, last = set(), [], None
    for number, (given, chancy) in enumerate(played):
        if given.question in ("place", "energy"):
            stretch: object = number
        else:
            stretch = given.turn, min(given.impulse, 31) // _IMPULSES_APART
            if chancy and alone:
                rolls.append(number)
        if stretch != last:
            numbers.add(number)
        last = stretch
    for number in rolls[:: ceil(len(rolls) / _MOST_ROLLS) or 1]:
        numbers |= {number, number + 1}
    return sorted(numbers - {len(played)})


def _plain_loss(
    judge: _Judge, point: Checkpoint, script: Sequence[Given], following: Checkpoint | None, reached: float
) -> Work[float]:
    """Nothing was rolled, so a fall is the player's doing, unless a closer look at either side takes it away."""
    if following:
        if point.expected - following.expected >= LEAST_LOSS:
            closer = yield from judge.advice(following.view, following.legal, care=_CLOSER_LOOK)
            if closer.expected > following.expected:
                following.advice, following.expected = closer, closer.expected
        reached = following.expected
    if point.expected - reached < LEAST_LOSS:
        return 0.0
    # An order that only a closer look found needs one to show its worth.
    values, care = [], _CLOSER_LOOK if judge.has_looked_closer(point) else 1
    for seed in range(2 * _FEWEST_TRIALS):
        advised = as_advised(point.view, seed, script, point.advice.order)
        values.append((yield from judge.value(advised, care)))
    return proven_loss([min(fmean(values), point.expected) - reached], LEAST_LOSS)


def _over_dice(judge: _Judge, point: Checkpoint, script: Sequence[Given]) -> Work[tuple[float, float]]:
    """What the player's orders give away on average, whatever the dice then did, and what they lead to."""
    values: list[float] = []
    differences: list[float] = []
    enough = len(judge.known) + _JUDGEMENTS_FOR_A_TRIAL
    for seed in range(_MOST_TRIALS):
        values.append((yield from judge.value(as_played(point.view, seed, script))))
        advised = yield from judge.value(as_advised(point.view, seed, script, point.advice.order))
        differences.append(advised - values[-1])
        if len(values) >= _FEWEST_TRIALS:
            all_differ = len(set(values)) == len(values) > _FEWEST_TRIALS
            if len(judge.known) >= enough or (all_differ and fmean(differences) < LEAST_LOSS / 2):
                break
    return proven_loss(differences, LEAST_LOSS), fmean(values)
