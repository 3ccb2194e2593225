"""How a game looks as numbers. An encoding gets a seat's view and legal orders, and never the game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from wardroom.core.orders import Order
from wardroom.core.shapes import AnyView

T = TypeVar("T")
Draft = tuple[str, ...]
"""The parts chosen so far of an order that takes several actions."""
Features = Iterator[tuple[str, float]]
"""Names and values. A value is cut to lie from -1 to 1."""


class Encoding(Protocol):
    actions: Sequence[str]
    """Their names. The order is public: add new ones only at the end."""

    def choices(self, view: AnyView, legal: Sequence[Order], draft: Draft) -> Mapping[str, str | Draft]:
        """By name, the order that each open action gives, or the longer draft. Names not in `actions` are dropped."""

    def features(self, view: AnyView, draft: Draft) -> Features:
        """The same names in the same order for every view of one set-up."""


def one_hot(name: str, value: object, among: Iterable[object]) -> Features:
    return ((f"{name} {choice}", choice == value) for choice in among)


def under(prefix: str, features: Features, *, present: bool = True) -> Features:
    """Features of one thing. Those of an empty slot are 0."""
    return ((f"{prefix} {name}", value if present else 0) for name, value in features)


def from_own(items: Sequence[T], own: T) -> list[T]:
    """The items in their order, starting at one's own, so that every seat sees the table alike."""
    place = items.index(own)
    return [*items[place:], *items[:place]]
