"""The toy's kit: a bot that gives the last legal order, and advice to do likewise."""

from wardroom.bots.advice import Advice
from wardroom.bots.kit import Adviser, Kit


class Bold:
    def __init__(self, seed):
        pass

    def choose(self, view, legal):
        return legal[-1]


def advise(view, legal, effort, stop):
    return Advice(Bold(0).choose(view, legal), expected=1.0, reason="Be bold.", positions=effort)


KIT = Kit(
    bots={"bold": Bold},
    stand_in="bold",
    adviser=Adviser(advise=advise, hint_efforts=(1,), own_game_effort=lambda game: 1),
)
