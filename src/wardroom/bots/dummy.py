"""The bot `dummy`, a lesson's rival, which only ever gives the default."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardroom.core.orders import Order
from wardroom.core.shapes import BaseView, question_of


@dataclass(frozen=True)
class Dummy:
    seed: int = 0

    def choose(self, view: BaseView, legal: Sequence[Order]) -> str:
        return question_of(view)["default"]
