"""The Winter Olympics as the core sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from wardroom.core.chance import Dice
from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Planner, Question, Step
from wardroom.core.state import Decision, Happening
from wardroom.olympics import ending, refusals
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.energy.plot import changes_in
from wardroom.olympics.movement import maneuvers
from wardroom.olympics.plans import lookout
from wardroom.olympics.plans.planner import follow
from wardroom.olympics.sequence import is_idle, questions, timetable
from wardroom.olympics.setup.settings import Setup
from wardroom.olympics.shapes.view import Drawn, Frame, OwnFields, View
from wardroom.olympics.state import Puck, Rink, Ship
from wardroom.olympics.text import narration
from wardroom.olympics.text.names import names_on, with_names
from wardroom.olympics.text.notation import OlympicNotation
from wardroom.olympics.text.orders import LAUNCHED
from wardroom.olympics.view import views


class Seats(dict[str, str]):
    """What a ship launches belongs to the ship's seat."""

    def __contains__(self, unit: object) -> bool:
        ship, dot, number = str(unit).partition(".")
        return super().__contains__(ship) and (not dot or bool(LAUNCHED.fullmatch(number)))

    def __missing__(self, unit: str) -> str:
        if unit not in self:
            raise KeyError(unit)
        return self[unit.partition(".")[0]]


def _naming_units(question: Question[Rink]) -> Question[Rink]:
    """The question, with names in its prompt in place of ids."""

    def prompt(rink: Rink, decision: Decision, unit: str) -> str:
        text = question.prompt(rink, decision, unit)
        return with_names(text, names_on(rink)) if ".s" in text else text

    return replace(question, prompt=prompt)


class Olympics:
    name = "olympics"
    sequence_rule, ending_rule = "2.2", "1.5"
    planner: Planner[Rink] | None = Planner(
        verbs=frozenset({"route", "orders"}),
        standing=frozenset({"orders"}),
        ended_by=dict.fromkeys(maneuvers.VERBS - {"pass", "tac"}, "route"),
        glance=lookout.glance,
        follow=follow,
        exists=lambda rink, name: "." not in name or (name in rink.ships and rink.ships[name].in_play),
    )

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.version = setup.version
        self.standard = setup.standard
        self.seats: Mapping[str, str] = Seats({entrant.name: entrant.seat for entrant in setup.entrants})
        self.questions: Mapping[str, Question[Rink]] = {
            question.name: _naming_units(question) for question in questions()
        }
        self.notation = OlympicNotation(setup)
        self._before_play, self._by_impulse = timetable(setup)

    def __reduce__(self) -> tuple[type, tuple[Setup]]:
        return Olympics, (self.setup,)

    def start(self, seed: int) -> Rink:
        setup = self.setup
        return Rink(
            dice=Dice(seed, {} if setup.storm_seed is None else {"snow": setup.storm_seed}),
            setup=setup,
            ships={entrant.name: Ship.enter(entrant, setup.sheet_of(entrant)) for entrant in setup.entrants},
            puck=Puck(setup.puck),
        )

    def steps(self, state: Rink) -> Sequence[Step[Rink]]:
        return self._by_impulse[state.impulse] if state.turn else self._before_play

    def skip_idle(self, state: Rink) -> None:
        if is_idle(state):
            plot, first = state.lineup[0].power.plot, state.impulse
            state.impulse = next((change for change in changes_in(plot) if change > first), IMPULSES)
            state.now += state.impulse - first

    def next_moment(self, state: Rink) -> None:
        if state.turn and state.impulse < IMPULSES:
            state.impulse += 1
            state.now += 1
        else:
            state.turn += 1
            state.impulse = 0

    def why_not(self, state: Rink, unit: str, order: Order) -> IllegalOrder:
        return refusals.why_not(state, unit, order)

    def resign(self, state: Rink, seat: str) -> None:
        ending.resign(state, seat)

    def scores(self, state: Rink) -> dict[str, float]:
        return ending.scores(state)

    def winners(self, state: Rink) -> list[str]:
        return list(state.winners)

    def frame(self, state: Rink) -> Frame | None:
        return views.summary(state) if state.impulse else None

    def summary(self, state: Rink) -> Frame:
        return views.summary(state)

    def view(self, state: Rink, seat: str | None) -> OwnFields:
        return views.view(state, seat)

    def draw(self, view: View, frames: Sequence[Frame] = ()) -> str:
        from wardroom.olympics.drawing.scene import draw  # play and replays never need it

        return draw(view, frames)

    def narrate(self, log: Sequence[Happening], since: int) -> Iterable[Drawn]:
        return narration.narrate(log, since)
