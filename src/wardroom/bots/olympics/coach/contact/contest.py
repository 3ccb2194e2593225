"""A decision among rivals: the search proposes lines, and rollouts rank them with fire, launches, beams and bids."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wardroom.bots.olympics import fighting
from wardroom.bots.olympics.coach import danger, planning
from wardroom.bots.olympics.coach.contact import arming, options
from wardroom.bots.olympics.coach.contact.pilot import Tactic
from wardroom.bots.olympics.coach.contact.rollouts import Outcome, Rollouts
from wardroom.bots.olympics.coach.forecast import Forecast, foresee, heed
from wardroom.bots.olympics.coach.planning import Effort, Plan
from wardroom.bots.olympics.coach.world import World, build
from wardroom.core.orders import Order
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.energy.allocation import Allocation, energy_order
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.links import held_by, holders_of

_FORESIGHT, _MAIN_LINE, _OTHER_LINE = 0.25, 0.75, 0.3
"""Shares of the effort."""
_BOLD, _WARY = -1.5, 4.0
"""The multiples of the usual fear of rivals with which other lines are searched."""
_OTHER_LINES_FROM = 18
"""The fewest rollouts with which other lines are tried."""
_PATIENCE = 3
"""The moves after which it weighs again what it has just decided against."""
_HURT = 0.25
"""The points that a fight must cost for a warier line to be sought."""
_SURELY_BETTER = 0.15
"""What another line must gain, since it leans on the rival's taking the line that is foreseen."""


class Choice(NamedTuple):
    found: Plan
    forecasts: Sequence[Forecast]
    outcome: Outcome | None
    """Of the best tactic, or None if none was tried."""
    moves_to_contact: int | None = None
    """After so many, it should look again at what to do to a rival."""


class Contest:
    def __init__(
        self, view: View, rink: Rink, ship: Ship, legal: Sequence[Order], effort: Effort, most: int
    ) -> None:
        """`most` is the number of rollouts that it may play."""
        self.view, self.rink, self.ship, self.legal, self.effort, self.most = (
            view,
            rink,
            ship,
            legal,
            effort,
            most,
        )
        self.question = rink.pending[-1].question

    def choose(self, world: World) -> Choice:
        rink, ship = self.rink, self.ship
        self.forecasts = foresee(rink, ship, world, self.effort.share(_FORESIGHT).positions)
        self.paths = {
            forecast.rival.name: planning.hexes_of(forecast.likeliest)
            for forecast in self.forecasts
            if forecast.likeliest
        }
        found = self._line(world, 1.0, _MAIN_LINE)
        if not self.most or self.question == "place" or not self._meets_rivals(found):
            return Choice(found, self.forecasts, None)
        rivals = {
            forecast.rival.name: self._tactic(forecast.likeliest, forecast.rival)
            for forecast in self.forecasts
            if forecast.likeliest
        }
        self.rollouts = rollouts = Rollouts(self.view, rivals, self.most, self.effort.stop)
        best = rollouts.play(self._tactic(found, ship))
        if self.most >= _OTHER_LINES_FROM and self.question != "auction" and not self._is_at_close_quarters():
            found, best = self._best_line(found, best)
            rollouts.played //= 2  # the choice of line must not use up those for the weapons
        self.had_options = False
        best = self._refined(best)
        moves = best.pilot.moves_to_contact
        soonest = _PATIENCE if self.had_options else 1
        return Choice(found, self.forecasts, best, None if moves is None else max(soonest, moves))

    def _line(self, world: World, fear: float, share: float) -> Plan:
        rink, ship = self.rink, self.ship
        heed(world, rink, ship, self.forecasts)
        if ship.hex:
            near_seekers = danger.near_seekers(rink, ship)
            world.record["danger"] = (
                fear * danger.near_rivals(rink, ship, self.paths) + max(1, fear) * near_seekers
            )
        return planning.plan(world, rink, ship, self.legal, self.effort.share(share))

    def _meets_rivals(self, found: Plan) -> bool:
        rink, ship = self.rink, self.ship
        if self.question == "auction" or threats_to(rink, ship) or holders_of(rink, ship.name):
            return True
        if rink.links and held_by(rink, ship.name):
            return True
        own = {rink.impulse: ship.hex, **planning.hexes_of(found)}
        for rival in fighting.rivals(rink, ship):
            path = self.paths.get(rival.name) or danger.straight_on(rink, rival)
            if any(distance(at, path.get(impulse, rival.hex)) <= danger.WATCH for impulse, at in own.items()):
                return True
        return False

    def _is_at_close_quarters(self) -> bool:
        """Then the rollouts go to the weapons, unless there is a seeker to get away from."""
        rivals = fighting.rivals(self.rink, self.ship)
        is_near = bool(rivals) and distance(self.ship.hex, rivals[0].hex) <= fighting.NEAR + 1
        return is_near and self.question != "energy" and not threats_to(self.rink, self.ship)

    def _tactic(self, found: Plan, ship: Ship) -> Tactic:
        now = (
            (energy_order(planning.allocation_of(found, self.rink, ship)),)
            if self.question == "energy"
            else ()
        )
        return Tactic(tuple(planning.route_of(found, to_first_roll=False)), now)

    def _best_line(self, main: Plan, outcome: Outcome) -> tuple[Plan, Outcome]:
        """A line is worth what the search says of its points, and what the rollouts say that fighting adds."""
        fight = outcome.value - self.rollouts.in_peace(outcome.tactic)
        best, to_beat = (main, outcome), _merit(main) + fight + _SURELY_BETTER
        for found in self._other_lines(main, outcome, fight):
            tactic = self._tactic(found, self.ship)
            if tactic != outcome.tactic:
                tried = self.rollouts.play(tactic)
                if (value := _merit(found) + tried.value - self.rollouts.in_peace(tactic)) > to_beat:
                    best, to_beat = (found, tried), value
        return best

    def _other_lines(self, main: Plan, outcome: Outcome, fight: float) -> Iterator[Plan]:
        rink, ship = self.rink, self.ship
        if self.question == "energy" and not ship.sheet.craft:
            if slower := arming.slower(rink, ship, _allocation(outcome)):
                world = build(
                    rink, ship, main.world.events, storm_known=False, guide=main.world, allocation=slower
                )
                yield self._line(world, 0.0, _OTHER_LINE)
        else:
            yield self._line(main.world, _WARY if fight < -_HURT else _BOLD, _OTHER_LINE)

    def _refined(self, best: Outcome) -> Outcome:
        """One part of the tactic after another, each kept if it does better."""
        rink, ship, rollouts = self.rink, self.ship, self.rollouts
        if self.question == "auction":
            return rollouts.best(best, (best.tactic._replace(now=bid) for bid in options.bids(self.legal)))
        if self.question == "energy":
            return best if ship.sheet.craft else self._armed(best)
        acts = list(options.acts(rink, ship, self.legal)) if self.question == "activity" else []
        volleys = (
            list(options.volleys(rollouts.rules, rink, ship)) if self.question in ("activity", "fire") else []
        )
        self.had_options = bool(acts or volleys)
        if self.had_options and best.pilot.moves_to_contact is not None:
            best = rollouts.best(best, [best.tactic._replace(reach=fighting.NEAR)], margin=0)
        best = rollouts.best(best, (best.tactic._replace(now=volley) for volley in volleys[:3]), margin=0)
        for act in acts:
            # Listed before the volley, since the step for launches comes before the one for fire.
            earlier = [order for order in best.tactic.now if order.verb != "fire"]
            fire = [order for order in best.tactic.now if order.verb == "fire"]
            best = rollouts.best(best, [best.tactic._replace(now=(*earlier, *act, *fire))])
        earlier = [order for order in best.tactic.now if order.verb != "fire"]
        return rollouts.best(best, (best.tactic._replace(now=(*earlier, *volley)) for volley in volleys[3:]))

    def _armed(self, best: Outcome) -> Outcome:
        """Overloads if they pay, and the reinforcement where the rollout's damage fell."""
        rink, ship, rollouts = self.rink, self.ship, self.rollouts
        heavier = arming.overloaded(rink, ship, _allocation(best))
        best = rollouts.best(
            best, [best.tactic._replace(now=(energy_order(heavier),))], margin=_SURELY_BETTER
        )
        losses = np.subtract(ship.shields, best.end.ships[ship.name].shields)
        if losses.max() <= 0:
            return best
        guarded = arming.guarding(rink, ship, _allocation(best), arming.around(int(losses.argmax())))
        return rollouts.best(best, [best.tactic._replace(now=(energy_order(guarded),))])


def _allocation(outcome: Outcome) -> Allocation:
    allocation: Allocation = outcome.tactic.now[0].args[0]
    return allocation


def _merit(found: Plan) -> float:
    """What the line earns by the stakes, and the usual rate after its end."""
    w, end = found.world.record, found.line.steps[-1].position
    return float(end["value"] + end["later_weight"] * w["rate"] * (w["turns_left"] - found.world.horizon))
