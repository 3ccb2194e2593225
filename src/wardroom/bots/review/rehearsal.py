"""What might have followed in the Olympics: orders played on a game rebuilt from a view, with fresh dice."""

from collections.abc import Sequence

from wardroom.core.errors import IllegalOrder
from wardroom.core.game import Game
from wardroom.core.rules import Json
from wardroom.core.state import Decision, Given
from wardroom.olympics.view.imagine import imagine


class _Rehearsal(Game):
    """Its plans stop with the moment of the script's last order, so that two lines of play end side by side."""

    def __init__(self, view: Json, seed: int, script: Sequence[Given]) -> None:
        super().__init__(*imagine(view, seed))
        self._horizon = script[-1].turn, script[-1].impulse

    def _answer_by_plan(self, decision: Decision) -> bool:
        return (self._state.turn, self._state.impulse) <= self._horizon and super()._answer_by_plan(decision)

    def await_seat(self, seat: str) -> str | None:
        """Rivals give their defaults until the seat is asked. Returns its unit, or None at the game's end."""
        while not self.over and self._asked(seat) is None:
            decision = self._state.pending[-1]
            self._answer(decision.unanswered[0], decision.default)
            self._run()
        return self._asked(seat)


def as_advised(view: Json, seed: int, script: Sequence[Given], order: str) -> Game:
    """The game after the coach's order, followed for as long as the player's script lasted."""
    game = _Rehearsal(view, seed, script)
    game.apply(view["seat"], order)
    game.await_seat(view["seat"])
    game._state.plans.clear()
    return game


def as_played(view: Json, seed: int, script: Sequence[Given]) -> Game:
    """The game after the player's orders. Where other dice make one impossible, the default stands in."""
    game, left = _Rehearsal(view, seed, script), list(script)
    state = game._state
    while unit := game.await_seat(view["seat"]):
        now, decision = (state.turn, state.impulse), state.pending[-1]
        left = [each for each in left if (each.turn, each.impulse) >= now]
        if not left:
            break
        asked = (*now, unit, decision.question)
        due = next(
            (each for each in left if (each.turn, each.impulse, each.unit, each.question) == asked), None
        )
        order = decision.default
        if due:
            left.remove(due)
            try:
                game._check(unit, due.order)
                order = due.order
            except IllegalOrder:
                pass
        game._answer(unit, order)
        game._run()
    return game
