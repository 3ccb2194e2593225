"""Squadrons as the core sees it."""

from collections.abc import Iterator, Mapping, Sequence

from wardroom.core.chance import Dice
from wardroom.core.rules import Planner, Question, Step, schedule
from wardroom.squadrons import damage, hands, movement, narration, scoring, turns, views
from wardroom.squadrons.notation import BattleNotation
from wardroom.squadrons.setup import Setup
from wardroom.squadrons.shapes.view import Frame, View
from wardroom.squadrons.state import Battle

SET_UP = ("deal",)
TURN = ("begin", "fires", "play", "range", "end")


def _work(setup: Setup) -> Iterator[tuple[str, Step[Battle]]]:
    yield "deal", hands.deal
    yield "begin", turns.begin_turn
    if setup.options.criticals:
        yield "fires", damage.burn
    yield "play", turns.ask_player
    if setup.options.movement:
        yield "range", movement.count_long_range
    yield "end", turns.end_turn


class Squadrons:
    name = "squadrons"
    version = 1
    sequence_rule, ending_rule = "2.3", "2.8"
    planner: Planner[Battle] | None = None

    why_not = staticmethod(turns.why_not)
    resign = staticmethod(scoring.resign)
    scores = staticmethod(scoring.scores)
    winners = staticmethod(scoring.winners)
    summary = staticmethod(views.summary)
    view = staticmethod(views.view)
    narrate = staticmethod(narration.narrate)

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.standard = setup.standard
        self.seats: Mapping[str, str] = {seat: seat for seat in setup.seats}
        self.questions: Mapping[str, Question[Battle]] = {
            question.name: question for question in (turns.TURN, turns.REACTION, movement.COUNTER)
        }
        self.notation = BattleNotation(setup)
        self._before_play, self._each_turn = schedule(SET_UP, _work(setup)), schedule(TURN, _work(setup))

    def __reduce__(self) -> tuple[type, tuple[Setup]]:
        return Squadrons, (self.setup,)

    def start(self, seed: int) -> Battle:
        setup = self.setup
        deck = tuple(card.id for card in setup.deck for _ in range(card.copies))
        battle = Battle(
            dice=Dice(seed),
            setup=setup,
            unseen=deck,
            deck=len(deck),
            hands=dict.fromkeys(setup.seats, ()),
            postures=dict.fromkeys(setup.seats, "medium"),
            long_turns=dict.fromkeys(setup.seats, 0),
        )
        for squadron in setup.squadrons:
            for ship in squadron.line:
                battle.join(squadron.seat, ship.name)
        return battle

    def steps(self, state: Battle) -> Sequence[Step[Battle]]:
        return self._each_turn if state.turn else self._before_play

    def skip_idle(self, state: Battle) -> None:
        """Every turn has work."""

    def next_moment(self, state: Battle) -> None:
        state.turn += 1

    def draw(self, view: View, frames: Sequence[Frame] = ()) -> str:
        from wardroom.squadrons.drawing import draw  # play and replays never need it

        return draw(view)

    def frame(self, state: Battle) -> Frame | None:
        return views.summary(state) if state.turn else None
