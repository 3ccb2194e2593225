"""Each rival's likely lines, found by the coach's own search from the rival's place and what is public of it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from wardroom.bots.olympics.coach import claims, planning
from wardroom.bots.olympics.coach.claims import Claims
from wardroom.bots.olympics.coach.planning import Effort, Plan
from wardroom.bots.olympics.coach.search import Line, lines_of_this_turn, search
from wardroom.bots.olympics.coach.stakes import set_stakes
from wardroom.bots.olympics.coach.world import Start, World, build
from wardroom.olympics.board.chart import IMPULSES, TOP_SPEED
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.links import REACH

MOST_FORESEEN, MOST_LINES = 3, 3
"""The nearest rivals, and the lines of each. Other rivals are taken to do as rivals usually do."""
TWO_TURNS_FROM = 40_000
"""With this much effort for a rival, it also looks at what the rival would line up for the next turn."""
_EFFORT_FOR_A_RIVAL = 10_000
_TRUST, _TRUST_NEXT_TURN = 0.85, 0.5
"""That a rival takes one of the lines."""
_WHIM = 0.4
"""The points of merit by which a line must lag to be e times less likely."""
_FINISH_BLUR = 1.5
_TUMBLES = 0.5
"""That a rival whose best line ends the game in a tumble really makes it."""
_SPARE_FOR_A_HET = 5
"""A ship this much under the top speed may have paid for a HET."""
_LOST_PUCK, _OWN_PUCK = 0.25, 1.5
"""The multiples of the puck's worth if a rival will reach it first, and if none will: holding it denies it."""
LEAD_PER_POINT = 1.7
"""Points in later turns are denied to rivals too. Without that, a gamble's gain would count for more than its loss."""


class Forecast(NamedTuple):
    rival: Ship
    claims: Claims
    likeliest: Plan | None


def foresee(rink: Rink, ship: Ship, own: World, effort: Effort) -> list[Forecast]:
    """`effort` is for all of the rivals together."""
    rivals = claims.contenders(rink, ship)
    usual = claims.usual_claims(rink, ship, own.events)
    searched = [rival.name for rival in rivals if _can_foresee(rival)][
        : min(MOST_FORESEEN, 1 + effort.positions // _EFFORT_FOR_A_RIVAL)
    ]
    return [
        _forecast(rink, rival, own, habit, effort._replace(positions=effort.positions // len(searched)))
        if rival.name in searched
        else Forecast(rival, habit, None)
        for rival, habit in zip(rivals, usual, strict=True)
    ]


def _can_foresee(rival: Ship) -> bool:
    return bool(rival.hex) and not rival.motion.tumble_end and rival.speed >= 0


def _forecast(rink: Rink, rival: Ship, own: World, usual: Claims, effort: Effort) -> Forecast:
    sight = 2 if effort.positions >= TWO_TURNS_FROM else 1
    world = build(rink, rival, own.events, storm_known=planning.has_stormed(rink), sight=sight, guide=own)
    start = _start(world, rink, rival)
    found = lines_of_this_turn(world, start, effort.positions // sight**2, MOST_LINES, effort.stop)
    shares = [math.exp((merit - found[0][0]) / _WHIM) for merit, _ in found]
    lines = [(share / sum(shares), line) for share, (_, line) in zip(shares, found, strict=True)]
    finished, reached = usual.finished.copy(), usual.reached.copy()
    likely = Claims(finished, reached, usual.threat)
    if world.horizon > 1:
        longer = search(world, start, effort.positions * 3 // 4, threads=effort.threads, stop=effort.stop)
        lines = [(0.5, longer), *((chance / 2, line) for chance, line in lines)]
        _weigh_in(likely, rink, rival, world, 1, [(_TRUST_NEXT_TURN, longer)])
    _weigh_in(likely, rink, rival, world, 0, [(_TRUST * chance, line) for chance, line in lines])
    return Forecast(rival, likely, Plan(world, lines[0][1]))


def _start(world: World, rink: Rink, rival: Ship) -> Start:
    start = planning.start_of(world, rink, rival)
    has_power_to_spare = rival.power.allocation.double or 0 < rival.speed <= TOP_SPEED - _SPARE_FOR_A_HET
    if has_power_to_spare and rival.helm.het_bonuses:
        start.positions["hets"] = 1
    return start


def _weigh_in(
    likely: Claims, rink: Rink, rival: Ship, world: World, turn: int, lines: Sequence[tuple[float, Line]]
) -> None:
    """Each line by its chance, in place of that share of what rivals usually do."""
    for chances in (likely.finished, likely.reached):
        chances[turn] *= 1 - sum(chance for chance, _ in lines)
    for chance, line in lines:
        steps = [step for step in line.steps if step.turn == turn]
        end = steps[-1].position
        for number, event in enumerate(world.events):
            if event.measure:
                so_far, left = (
                    (0, IMPULSES) if turn else (claims.tally_of(rink, event, rival), IMPULSES - rink.impulse)
                )
                tally = max(so_far, int(end["progress"]) >> 8 * number & 255)
                reached = claims.ending_with(event, tally, so_far, left)
                if end["spins"] and number == world.record["spinning"]:
                    spun = claims.ending_with(
                        event, tally + claims.MEAN_SPIN * end["spins"], so_far, IMPULSES
                    )
                    reached = (1 - _TUMBLES) * reached + _TUMBLES * spun
                likely.reached[turn, number] += chance * reached
            elif done := next((step for step in steps if step.position["taken"] >> number & 1), None):
                blur = _FINISH_BLUR * (1 + turn)
                likely.finished[turn, number] += (
                    chance * done.position["odds"] * claims.finishing_on(done.impulse, blur)
                )


def heed(world: World, rink: Rink, ship: Ship, forecasts: Sequence[Forecast]) -> None:
    """Set a new world's stakes by the forecasts."""
    w = world.record
    rivals = [forecast.claims for forecast in forecasts]
    set_stakes(w, rink, world.events, rivals)
    w["rate"] *= LEAD_PER_POINT
    if not rink.puck.hex:
        return
    in_reach_on = math.inf  # a ship that is still to be placed yields to any rival that goes for it
    if ship.hex:
        speed = max(1, int(w["speed"].max()))
        in_reach_on = rink.impulse + max(0, distance(ship.hex, rink.puck.hex) - REACH) * IMPULSES / speed
    is_lost = not rink.puck.held_by and any(_grabs_on(forecast) < in_reach_on for forecast in forecasts)
    w["puck_worth"] = _LOST_PUCK if is_lost else _OWN_PUCK
    for number, event in enumerate(world.events):
        if event.kind == "nets" and is_lost:
            w["stake"][:, number] *= _LOST_PUCK


def _grabs_on(forecast: Forecast) -> float:
    steps = planning.this_turn(forecast.likeliest) if forecast.likeliest else []
    return next((step.impulse for step in steps if step.position["held"]), math.inf)
