"""The bot `greedy`: it races for the nearest point and takes good shots, by routes and standing orders."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardroom.bots.olympics import fighting, hockey
from wardroom.bots.olympics.biathlon import Keenness
from wardroom.bots.olympics.goals import best_start
from wardroom.bots.olympics.launching import hide, launches, waits_for_weasel
from wardroom.bots.olympics.powering import energy
from wardroom.bots.olympics.skating import plot_route
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.olympics.rules import Olympics
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.orders import AHEAD, COAST, GRAB, route
from wardroom.olympics.view.imagine import imagine


@dataclass(frozen=True)
class Greedy:
    seed: int = 0
    keenness: Keenness = Keenness.CHASES
    """For the biathlon's target."""

    def choose(self, view: View, legal: Sequence[Order]) -> str:
        question, (rules, rink) = question_of(view), imagine(view, self.seed)
        if view["crowded"] and question["name"] not in ("place", "energy"):
            standing = fighting.standing_orders(rink, rink.ships[question["unit"]])
            if view["plans"].get(question["unit"], {}).get("orders") != standing:
                return standing
        return self._answer(view, rules, rink, legal)

    def answer(self, view: View, legal: Sequence[Order]) -> str:
        """Its order under whatever standing orders are in force."""
        return self._answer(view, *imagine(view, self.seed), legal)

    def _answer(self, view: View, rules: Olympics, rink: Rink, legal: Sequence[Order]) -> str:
        ship = rink.ships[question_of(view)["unit"]]
        match question_of(view)["name"]:
            case "energy":
                return energy(rink, ship, legal)
            case "place":
                return best_start(rink, ship, legal)
            case "auction":
                return fighting.highest_bid(legal)
            case "bump" if rink.pending[-1].about:
                return hockey.best_bump(rink, legal)
            case "fire" if defence := fighting.defensive_fire(rules, rink, ship):
                return defence
            case "rotation" if closer := hockey.draw_in(rink, ship, legal):
                return closer
            case _ if waits_for_weasel(rink, ship):
                return question_of(view)["default"]
        return route(self._route(view, rules, rink, ship))

    def _route(self, view: View, rules: Olympics, rink: Rink, ship: Ship) -> list[Order]:
        """What to do in this impulse, in the order of its steps, and then the way on."""
        decision, grabs = rink.pending[-1], hockey.can_grab(rink, ship)
        if decision.question == "activity":
            if hiding := hide(rink, ship):
                return [hiding]
            moves = plot_route(view, rink, self.keenness, grabbing=grabs)
            shots = [] if fighting.defensive_fire(rules, rink, ship) else fighting.shots(rink, ship)
            grab = [GRAB] if grabs else []
            return [*grab, *launches(rink, ship), *shots, *moves]
        moves = plot_route(view, rink, self.keenness, grabbing=False)
        if decision.default == AHEAD and (hiding := hide(rink, ship)):
            return [AHEAD if moves[0] == COAST else moves[0], hiding]
        if decision.default == AHEAD and len(moves) > 1:
            return [moves[0], GRAB] if grabs else [moves[0], *launches(rink, ship), *moves[1:]]
        shots = fighting.shots(rink, ship) if decision.question == "fire" else []
        return [*shots, *([GRAB] if grabs and decision.default != AHEAD else moves)]
