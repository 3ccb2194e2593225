"""What might have followed in the Olympics: orders played on a game rebuilt from a view, with fresh dice."""

from collections.abc import Sequence

from wardroom.core.game import Game
from wardroom.core.search import Lookahead
from wardroom.core.shapes import seat_of
from wardroom.core.state import Given
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink
from wardroom.olympics.view.imagine import imagine


def as_advised(view: View, seed: int, script: Sequence[Given], order: str) -> Game:
    """The game after the coach's order, followed for as long as the player's script lasted."""
    game = _rehearsal(view, seed, script)
    game.apply(seat_of(view), order)
    _await_seat(game, seat_of(view))
    game.state.plans.clear()
    return game


def as_played(view: View, seed: int, script: Sequence[Given]) -> Game:
    """The game after the player's orders. Where other dice make one impossible, the default stands in."""
    game, left = _rehearsal(view, seed, script), list(script)
    while unit := _await_seat(game, seat_of(view)):
        now, decision = (game.state.turn, game.state.impulse), game.decision
        left = [given for given in left if (given.turn, given.impulse) >= now]
        if not left:
            break
        asked = (*now, unit, decision.question)
        due = next(
            (given for given in left if (given.turn, given.impulse, given.unit, given.question) == asked),
            None,
        )
        if due:
            left.remove(due)
        game.answer(unit, due.order if due and game.allows(unit, due.order) else decision.default)
        game.run()
    return game


def _rehearsal(view: View, seed: int, script: Sequence[Given]) -> Lookahead[Rink]:
    """Its plans stop with the moment of the script's last order, so that two lines of play end side by side."""
    rules, rink = imagine(view, seed)
    return Lookahead(rules, rink, plans_end=(script[-1].turn, script[-1].impulse))


def _await_seat(game: Lookahead[Rink], seat: str) -> str | None:
    """Rivals give their defaults until the seat is asked. Returns its unit, or None at the game's end."""
    while not game.over and game.asked(seat) is None:
        game.answer(game.decision.unanswered[0], game.decision.default)
        game.run()
    return game.asked(seat)
