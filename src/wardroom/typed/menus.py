"""Orders picked by number: a choice is an order, or leads to more choices."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wardroom.core.errors import WardroomError
from wardroom.core.orders import Order
from wardroom.core.words import whole


class Choice(NamedTuple):
    label: str
    then: "str | Menu"


@dataclass(frozen=True)
class Menu:
    title: str
    """What is asked, or with no choices, why there are none."""
    choices: Sequence[Choice]

    def lines(self) -> list[str]:
        return [f"{number:>3}  {choice.label}" for number, choice in enumerate(self.choices, 1)]

    def pick(self, numbers: Sequence[str]) -> "str | Menu":
        """The order or the menu that these numbers lead to, one after another."""
        found: str | Menu = self
        for number in numbers:
            if isinstance(found, str):
                raise WardroomError(f"That is too many numbers: the first ones already make `{found}`.")
            found = found.choices[whole(number, "Your choice", 1, len(found.choices)) - 1].then
            if isinstance(found, Menu) and not found.choices:
                raise WardroomError(found.title)
        return found


def grouped(
    orders: Iterable[Order], label: Callable[[Order], str], then: Callable[[list[Order]], "str | Menu"]
) -> list[Choice]:
    """One choice for all the orders that share a label."""
    groups: dict[str, list[Order]] = {}
    for order in orders:
        groups.setdefault(label(order), []).append(order)
    return [Choice(name, then(group)) for name, group in groups.items()]
