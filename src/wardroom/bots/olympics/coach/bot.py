"""The bots `coach`, `coach-medium` and `coach-easy`. Numba is imported only when one has to think."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from wardroom.bots.olympics import fighting
from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.olympics.energy.allocation import energy_order
from wardroom.olympics.previews.suggestion import Adviser
from wardroom.olympics.shapes.view import View
from wardroom.olympics.text.standing import Standing, standing_order
from wardroom.olympics.view.imagine import imagine

SECOND_THOUGHTS = 4
"""Among rivals it is woken often, and then thinks this many times less than at the start of a turn."""
BEFORE_THE_STORM = 4
"""Likewise for its energy, since it searches again when the storm has fallen."""


@dataclass(frozen=True)
class Coach:
    seed: int = 0
    """It has no dice of its own, so this changes nothing."""
    goal: str | None = None
    effort: int | None = None
    usual_effort: ClassVar[int] = 12_000_000
    usual_effort_in_contact: ClassVar[int] = 1_000_000

    def choose(self, view: View, legal: Sequence[Order]) -> str:
        from wardroom.bots.olympics.coach.advising import ROLLS_OUT_FROM, advise

        question = question_of(view)
        effort = self.effort or (self.usual_effort_in_contact if view["crowded"] else self.usual_effort)
        tries_tactics = effort // SECOND_THOUGHTS >= ROLLS_OUT_FROM
        if question["name"] == "energy":
            effort //= BEFORE_THE_STORM
        elif view["crowded"] and view["impulse"] > 1:
            effort //= SECOND_THOUGHTS
        if view["crowded"] and question["name"] not in ("place", "energy"):
            standing = _standing_orders(view, tries_tactics=tries_tactics)
            if view["plans"].get(question["unit"], {}).get("orders") != standing:
                return standing
        return advise(view, legal, effort=effort, goal=self.goal, cut_short=True).order


def _standing_orders(view: View, *, tries_tactics: bool) -> Order:
    """`greedy`'s. A coach that tries its tactics out also names its own bids, and looks up when it is held."""
    _, rink = imagine(view, 0)
    usual: Standing = fighting.standing_orders(rink, rink.ships[question_of(view)["unit"]]).args[0]
    if not rink.gloves:
        usual = usual._replace(rival=fighting.FAR, reinforce=True)
    if tries_tactics and rink.gloves:
        usual = Standing(reinforce=True)
    elif tries_tactics:
        usual = usual._replace(bid=None, wake=(*usual.wake, "tractor"))
    return standing_order(usual)


class MediumCoach(Coach):
    """It takes the energy that the form suggests, for a speed short of the best."""

    usual_effort, usual_effort_in_contact = 60_000, 25_000
    top_speed: ClassVar[int] = 27
    most_hets: ClassVar[int] = 1

    def choose(self, view: View, legal: Sequence[Order]) -> str:
        question = question_of(view)
        if question["name"] == "energy":
            _, rink = imagine(view, 0)
            adviser = Adviser(rink, rink.ships[question["unit"]])
            if not rink.gloves and (usual := adviser.filled_in(min(self.top_speed, adviser.top_speed()))):
                return energy_order(usual._replace(hets=min(usual.hets, self.most_hets)))
        return super().choose(view, legal)


class EasyCoach(MediumCoach):
    """It skates as a careful beginner does: never fast, and with no energy for a HET."""

    usual_effort = usual_effort_in_contact = 8_000
    top_speed, most_hets = 20, 0
