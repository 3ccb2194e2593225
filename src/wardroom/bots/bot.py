"""What a bot is."""

from collections.abc import Sequence
from typing import Protocol

from wardroom.core.orders import Order
from wardroom.core.shapes import AnyView


class Bot(Protocol):
    def choose(self, view: AnyView, legal: Sequence[Order]) -> str:
        """One order, given what the seat may know and what it may order. `legal` is never empty."""
