"""The bot `greedy`: it races for the nearest point and takes good shots, by routes and standing orders."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardroom.bots.olympics import fighting, hockey
from wardroom.bots.olympics.goals import best_start
from wardroom.bots.olympics.skating import plot_route
from wardroom.core.orders import Order
from wardroom.core.rules import Json
from wardroom.olympics.imagine import imagine
from wardroom.olympics.orders import AHEAD, GRAB, route
from wardroom.olympics.previews.energy import preview_energy
from wardroom.olympics.state import Rink, Ship


@dataclass(frozen=True)
class Greedy:
    seed: int = 0

    def choose(self, view: Json, legal: Sequence[Order]) -> str:
        question = view["question"]
        if len(view["seats"]) > 1 and question["name"] not in ("place", "energy"):
            standing = fighting.BRAWLING if view["gloves"] else fighting.RACING
            if view["plans"].get(question["unit"], {}).get("orders") != standing:
                return standing
        return self.answer(view, legal)

    def answer(self, view: Json, legal: Sequence[Order]) -> str:
        """Its order under whatever standing orders are in force."""
        question = view["question"]
        if question["name"] == "energy":
            return _energy(view, legal)
        _, rink = imagine(view, self.seed)
        ship = rink.ships[question["unit"]]
        match question["name"]:
            case "place":
                return best_start(rink, ship, legal)
            case "auction":
                return fighting.highest_bid(legal)
            case "bump" if rink.pending[-1].about:
                return hockey.best_bump(rink, legal)
            case "fire" if defence := fighting.under_threat(rink, ship, legal):
                return defence
            case "rotation" if closer := hockey.draw_in(rink, ship, legal):
                return closer
        return route(_route(view, rink, ship))


def _energy(view: Json, legal: Sequence[Order]) -> str:
    """What the energy form suggests. A fight needs less speed and more weapons."""
    form = preview_energy(view, {})
    if view["gloves"] and form["form"]["speed"] > fighting.SPEED:
        form = preview_energy(view, {"speed": fighting.SPEED})
    return str(form["order"]) if form["legal"] else legal[0]


def _route(view: Json, rink: Rink, ship: Ship) -> list[Order]:
    """What to do in this impulse, in the order of its steps, and then the way on."""
    decision, grabs = rink.pending[-1], hockey.can_grab(rink, ship)
    if decision.question == "activity":
        moves = plot_route(view, rink, grabbing=grabs)
        return [*[GRAB] * grabs, *fighting.launches(rink, ship), *fighting.shots(rink, ship), *moves]
    moves = plot_route(view, rink, grabbing=False)
    if decision.default == AHEAD and len(moves) > 1:
        return [moves[0], GRAB] if grabs else [moves[0], *fighting.launches(rink, ship), *moves[1:]]
    shots = fighting.shots(rink, ship) if decision.question == "fire" else []
    return [*shots, *([GRAB] if grabs and decision.default != AHEAD else moves)]
