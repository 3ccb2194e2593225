"""The bot `greedy`: it takes what looks best now, and does not search."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardroom.bots.squadrons.habits import preferences
from wardroom.core.orders import Order
from wardroom.squadrons.imagine import imagine
from wardroom.squadrons.shapes.view import View


@dataclass(frozen=True)
class Greedy:
    seed: int = 0

    def choose(self, view: View, legal: Sequence[Order]) -> str:
        if len(legal) == 1:
            return legal[0]
        _, battle = imagine(view, self.seed)
        return next((order for order in preferences(battle) if order in legal), legal[0])
