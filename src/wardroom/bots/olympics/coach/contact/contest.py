"""A decision among rivals: the search proposes lines, and rollouts rank them with fire, launches, beams and bids."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wardroom.bots.olympics import fighting
from wardroom.bots.olympics.coach import danger, planning
from wardroom.bots.olympics.coach.contact import arming
from wardroom.bots.olympics.coach.contact.pilot import Tactic
from wardroom.bots.olympics.coach.contact.rollouts import Outcome, Rollouts
from wardroom.bots.olympics.coach.contact.tactics import refine
from wardroom.bots.olympics.coach.forecast import Forecast, foresee, heed
from wardroom.bots.olympics.coach.planning import Effort, Plan
from wardroom.bots.olympics.coach.world import World, build
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.energy.allocation import energy_order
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


def choose(view: View, world: World, legal: Sequence[Order], rink: Rink, effort: Effort, most: int) -> Choice:
    """`most` is the number of rollouts that it may play."""
    ship, question = rink.ships[question_of(view)["unit"]], question_of(view)["name"]
    forecasts = foresee(rink, ship, world, effort.share(_FORESIGHT))
    lines = _Lines(rink, ship, legal, effort, forecasts)
    heed(world, rink, ship, forecasts)
    found = lines.search(world, 1.0, _MAIN_LINE)
    if question == "place" or not lines.meets_rivals(found):
        return Choice(found, forecasts, None)
    rivals = {
        forecast.rival.name: _tactic(forecast.likeliest, rink, forecast.rival)
        for forecast in forecasts
        if forecast.likeliest
    }
    rollouts = Rollouts(view, rivals, most, effort.stop)
    best = rollouts.play(_tactic(found, rink, ship))
    if most >= _OTHER_LINES_FROM and question != "auction" and not _is_at_close_quarters(rink, ship):
        found, best = lines.best(rollouts, found, best)
        rollouts.played //= 2  # the choice of line must not use up those for the weapons
    return Choice(found, forecasts, *refine(rollouts, best, rink, ship, legal))


def _is_at_close_quarters(rink: Rink, ship: Ship) -> bool:
    """Then the rollouts go to the weapons, unless there is a seeker to get away from."""
    rivals = fighting.rivals(rink, ship)
    is_near = bool(rivals) and distance(ship.hex, rivals[0].hex) <= fighting.NEAR + 1
    return is_near and rink.pending[-1].question != "energy" and not threats_to(rink, ship)


def _tactic(found: Plan, rink: Rink, ship: Ship) -> Tactic:
    route = tuple(planning.route_of(found, to_first_roll=False))
    if rink.pending[-1].question != "energy":
        return Tactic(route)
    return Tactic(route, (energy_order(planning.allocation_of(found, rink, ship)),))


class _Lines:
    """The search's proposals, given what the rivals are likely to do."""

    def __init__(
        self, rink: Rink, ship: Ship, legal: Sequence[Order], effort: Effort, forecasts: Sequence[Forecast]
    ) -> None:
        self.rink, self.ship, self.legal = rink, ship, legal
        self.effort, self.forecasts, self.question = effort, forecasts, rink.pending[-1].question
        self.paths = {
            forecast.rival.name: planning.hexes_of(forecast.likeliest)
            for forecast in forecasts
            if forecast.likeliest
        }

    def search(self, world: World, fear: float, share: float) -> Plan:
        rink, ship = self.rink, self.ship
        if ship.hex:
            near_seekers = danger.near_seekers(rink, ship)
            world.record["danger"] = (
                fear * danger.near_rivals(rink, ship, self.paths) + max(1, fear) * near_seekers
            )
        return planning.plan(world, rink, ship, self.legal, self.effort.share(share))

    def meets_rivals(self, found: Plan) -> bool:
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

    def best(self, rollouts: Rollouts, main: Plan, outcome: Outcome) -> tuple[Plan, Outcome]:
        """A line is worth what the search says of its points, and what the rollouts say that fighting adds."""
        fight = outcome.value - rollouts.in_peace(outcome.tactic)
        best, to_beat = (main, outcome), _merit(main) + fight + _SURELY_BETTER
        for found in self._other_lines(main, outcome, fight):
            tactic = _tactic(found, self.rink, self.ship)
            if tactic != outcome.tactic:
                tried = rollouts.play(tactic)
                if (value := _merit(found) + tried.value - rollouts.in_peace(tactic)) > to_beat:
                    best, to_beat = (found, tried), value
        return best

    def _other_lines(self, main: Plan, outcome: Outcome, fight: float) -> Iterator[Plan]:
        rink, ship = self.rink, self.ship
        if self.question == "energy" and not ship.sheet.craft:
            if slower := arming.slower(rink, ship, outcome.tactic.allocation):
                world = build(
                    rink, ship, main.world.events, storm_known=False, guide=main.world, allocation=slower
                )
                heed(world, rink, ship, self.forecasts)
                yield self.search(world, 0.0, _OTHER_LINE)
        else:
            yield self.search(main.world, _WARY if fight < -_HURT else _BOLD, _OTHER_LINE)


def _merit(found: Plan) -> float:
    """What the line earns by the stakes, and the usual rate after its end."""
    w, end = found.world.record, found.line.steps[-1].position
    return float(end["value"] + end["later_weight"] * w["rate"] * (w["turns_left"] - found.world.horizon))
