"""The bots `coach`, `coach-medium` and `coach-easy`. Numba is imported only when one has to think."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from wardroom.bots.olympics import fighting
from wardroom.bots.olympics.greedy import Greedy
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.standing import Standing, standing_order
from wardroom.olympics.view.imagine import imagine

SECOND_THOUGHTS = 8
"""Among rivals it is woken often, and then thinks this many times less than at the start of a turn."""


@dataclass(frozen=True)
class Coach:
    seed: int = 0
    """It has no dice of its own, so this changes nothing."""
    goal: str | None = None
    effort: int | None = None
    usual_effort: ClassVar[int] = 2_000_000

    def choose(self, view: View, legal: Sequence[Order]) -> str:
        from wardroom.bots.olympics.coach.advising import advise, is_reaction
        from wardroom.bots.olympics.coach.danger import WATCH

        question, effort = question_of(view), self.effort or self.usual_effort
        if view["crowded"] and question["name"] not in ("place", "energy"):
            _, rink = imagine(view, 0)
            usual: Standing = fighting.standing_orders(rink, rink.ships[question["unit"]]).args[0]
            standing = standing_order(usual if rink.gloves else usual._replace(rival=WATCH, reinforce=True))
            if view["plans"].get(question["unit"], {}).get("orders") != standing:
                return standing
            if view["impulse"] > 2:
                effort //= SECOND_THOUGHTS
        if is_reaction(view):
            return Greedy().answer(view, legal)
        return advise(view, legal, effort=effort, goal=self.goal, cut_short=True).order


class MediumCoach(Coach):
    usual_effort = 60_000


class EasyCoach(Coach):
    usual_effort = 4_000
