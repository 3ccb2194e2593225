"""The bot `dummy`, a lesson's rival, which only ever gives the default."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardroom.core.orders import Order
from wardroom.core.rules import Json


@dataclass(frozen=True)
class Dummy:
    seed: int = 0

    def choose(self, view: Json, legal: Sequence[Order]) -> str:
        return str(view["question"]["default"])
