"""Games that are rebuilt from a view, for looking ahead. They hold no real secret, so any bot may have one."""

from collections.abc import Mapping
from typing import Any, Generic, NoReturn, Self, cast

from wardroom.core.chance import Moment
from wardroom.core.errors import IllegalOrder, WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import Order
from wardroom.core.rules import Definition, Rules, S
from wardroom.core.state import Decision


class Imagined(Game):
    """What `wardroom.imagine` gives. It plays like any game, but has no past."""

    __slots__ = ()

    @classmethod
    def from_view(cls, definition: Definition, view: Mapping[str, Any], seed: int) -> Self:
        """For a view that a user hands in, which may have been cut down or edited."""
        try:
            game = cls(*definition.imagine(cast(Any, view), seed))
            if not game.waiting:  # the view may be of a table that has yet to start
                game._run()
            game.view(view["seat"])
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else "a field has been changed"
            raise WardroomError(
                f"This is not a whole view of {view['game']}: {cause}. "
                "Pass all that `game.view(seat)` or `GET /api/tables/ID` gave."
            ) from error
        return game

    def copy(self) -> Self:
        return type(self)(self._rules, self._state.copy())

    def record(self, seat: str | None = None) -> NoReturn:
        raise WardroomError("An imagined game has no record, since a view does not tell how it came about.")


class Lookahead(Imagined, Generic[S]):
    """An imagined game for the built-in bots, which read its state and skip the checks of `apply`.

    Make one from a game's own `imagine`: `Lookahead(*imagine(view, seed))`.
    """

    __slots__ = ("plans_end",)

    def __init__(self, rules: Rules[S], state: S, plans_end: Moment | None = None) -> None:
        super().__init__(rules, state)
        self.plans_end = plans_end
        """The last moment in which plans answer for their units. With None, they always do."""

    @property
    def state(self) -> S:
        return cast(S, self._state)

    @property
    def decision(self) -> Decision:
        """The open one. There is none once the game is over, nor between the last `answer` and `run`."""
        return self._state.pending[-1]

    def asked(self, seat: str) -> str | None:
        """The first of the seat's units that owes an answer."""
        return self._asked(seat)

    def allows(self, unit: str, order: Order) -> bool:
        """Whether the order is a legal answer to the open decision."""
        try:
            self._check(unit, order)
        except IllegalOrder:
            return False
        return True

    def lay_plan(self, unit: str, plan: Order) -> None:
        """Raises IllegalOrder if the plan should answer the open decision and cannot. It does not run yet."""
        self._adopt(unit, plan)

    def answer(self, unit: str, order: Order) -> None:
        """Give an order that is known to be legal. It takes effect, but play goes no further until `run`."""
        self._answer(unit, order)

    def run(self) -> None:
        """Play on until someone must decide."""
        self._run()

    def copy(self) -> Self:
        return type(self)(self._rules, self.state.copy(), self.plans_end)

    def _answer_by_plan(self, decision: Decision) -> bool:
        if self.plans_end and (self._state.turn, self._state.impulse) > self.plans_end:
            return False
        return super()._answer_by_plan(decision)
