"""The rink with the other ships taken off it, on which a route is plotted."""

from dataclasses import replace

from wardroom.core.orders import PASS
from wardroom.core.shapes import question_of
from wardroom.olympics.activity import offer_activity
from wardroom.olympics.energy.allocation import REPEAT
from wardroom.olympics.energy.plot import plot_of
from wardroom.olympics.energy.question import ask_for_energy
from wardroom.olympics.events.scoring import worth
from wardroom.olympics.movement.snow import drifts
from wardroom.olympics.movement.step import move_ships, next_moving_impulse
from wardroom.olympics.rules import Olympics
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink
from wardroom.olympics.tractors.links import group_of
from wardroom.olympics.tractors.rotation import offer_rotation
from wardroom.olympics.tractors.towing import speed_in_force
from wardroom.olympics.view.imagine import imagine

_ASKED_BY = {
    "energy": ask_for_energy,
    "rotation": offer_rotation,
    "bump": move_ships,
    "activity": offer_activity,
    "fire": offer_activity,
}
"""The questions that stay open, each with the step of a lone ship's game after which it stands."""


def alone(view: View) -> tuple[Olympics, Rink]:
    """The game as if the ship that is asked had the rink to itself. A linked ship keeps its pseudo-speed."""
    rules, rink = imagine(view, 0)
    if not rink.setup.has_contact:
        return rules, rink
    ship, open_question = rink.ships[question_of(view)["unit"]], rink.pending[-1]
    moves_now = next_moving_impulse(rink, ship) == rink.impulse
    if len(group_of(rink, ship)) > 1:
        ship.power.plot = plot_of(speed_in_force(rink, ship))
    if rink.puck.held_by != ship.name:
        rink.puck.held_by = None
    own = tuple(entrant for entrant in rink.setup.entrants if entrant.name == (ship.mother or ship.name))
    rink.setup = replace(
        rink.setup,
        entrants=own,
        bare=True,
        options=rink.setup.options._replace(turns=rink.turn, tiebreak="shared"),
    )
    if rink.gloves or not worth(rink, ship):
        rink.taken |= dict.fromkeys((event.id for event in rink.setup.course.events), "")
    rink.snow, rink.webs = dict(drifts(rink, ship.name)), ()  # web is plotted as if it were snow, and lasted
    rules = Olympics(rink.setup)
    rink.lineup, rink.links, rink.pulls, rink.seekers, rink.plans, rink.pending = (ship,), (), (), {}, {}, []
    steps, rink.unit = rules.steps(rink), 0
    if moves_now:
        rink.step = steps.index(move_ships) + 1
        rink.ask("move", ship.name, default=open_question.default)
    else:
        name = open_question.question if open_question.question in _ASKED_BY else "activity"
        rink.step = steps.index(_ASKED_BY[name]) + 1 if _ASKED_BY[name] in steps else len(steps)
        rink.ask(
            name,
            ship.name,
            default=REPEAT if name == "energy" else PASS,
            about=open_question.about if name == "bump" else None,
        )
    return rules, rink
