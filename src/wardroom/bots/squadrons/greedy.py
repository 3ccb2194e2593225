"""The bot `greedy`: it takes what looks best now, and never looks ahead."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardroom.core.orders import Order
from wardroom.core.rules import Json


@dataclass(frozen=True)
class Greedy:
    seed: int = 0

    def choose(self, view: Json, legal: Sequence[Order]) -> str:
        hits = {each["card"]: each["hits"] for each in view["hand"]}

        def worth(order: Order) -> float:
            if order.verb in ("salvo", "torpedo"):
                card, ship, target, critical = order.args
                hull = view["ships"][target]
                share = min(1, hits[card] / (hull["hit_points"] - hull["hits"]))
                return float(2 + share + bool(critical) - view["fleet"][ship]["calibre"] / 100)
            if order.verb == "discard":
                return len(order.args) / 10
            return {"reinforce": 9, "extinguish": 8, "repair": 7, "react": 1, "pass": 0}.get(order.verb, -1)

        return max(legal, key=worth)
