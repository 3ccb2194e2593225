"""An order is its own text, with the meaning attached."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, Self

from wardroom.core.words import one_of


class Order(str):
    """The canonical text of an order. It compares, prints and serialises as that text."""

    verb: str
    args: tuple[Any, ...]

    def __new__(cls, text: str, *args: Any) -> Self:
        order = super().__new__(cls, text)
        order.verb = text.partition(" ")[0]
        order.args = args
        return order


PASS = Order("pass")
RESIGN = Order("resign")
"""In every game, at any time. It answers no question, and is never among the legal orders."""


def in_brief(orders: Sequence[Order]) -> str:
    """The orders as a phrase, with a long run of one verb cut to its two ends."""
    phrases: list[str] = []
    for _, group in groupby(orders, lambda order: order.verb):
        run = [f"`{order}`" for order in group]
        phrases += run if len(run) <= 3 else [f"anything from {run[0]} to {run[-1]}"]
    return one_of(phrases)
