"""The admiral as an adviser: its order, the chance of winning after it, and why."""

from collections.abc import Sequence
from statistics import fmean

from wardroom.bots.advice import Advice
from wardroom.bots.squadrons.admiral import Admiral, play_out
from wardroom.bots.squadrons.evaluation import outlook
from wardroom.bots.squadrons.explaining import reason_for
from wardroom.bots.squadrons.pursuit.judge import can_judge, chance_after
from wardroom.core.orders import Order
from wardroom.core.search import Lookahead
from wardroom.core.shapes import seat_of
from wardroom.squadrons.imagine import imagine
from wardroom.squadrons.shapes.view import View

HINT_EFFORTS = (600, 6_000)
_POSITIONS_FOR_A_GUESS = 15


def advise(view: View, legal: Sequence[Order], *, effort: int) -> Advice:
    """`expected` is the chance of winning, on other guesses than those that chose the order."""
    order = legal[legal.index(Admiral(0, effort).choose(view, legal))]
    chance = fmean(chances(view, order, max(2, effort // _POSITIONS_FOR_A_GUESS)))
    return Advice(
        order=str(order), expected=chance, reason=reason_for(view, order), path=(), positions=effort
    )


def chances(view: View, order: Order, guesses: int) -> list[float]:
    """The chance of winning after an order, for each guess at the hidden cards. All orders meet the same.

    Pursuit's network needs no guess, and gives one figure.
    """
    _, battle = imagine(view, 0)
    if can_judge(battle):
        return [chance_after(battle, order)]
    found = []
    for guess in range(guesses):
        rules, battle = imagine(view, guess)
        play_out(Lookahead(rules, battle), order)
        found.append(min(1.0, max(0.0, outlook(battle, seat_of(view)))))
    return found
