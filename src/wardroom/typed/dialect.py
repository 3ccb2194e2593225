"""What a game provides so that it can be played by typed lines. A dialect sees only a seat's view."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from wardroom.core import lookup
from wardroom.core.errors import WardroomError
from wardroom.core.orders import Order
from wardroom.core.shapes import AnyView
from wardroom.games import definition
from wardroom.typed.menus import Menu


class Account(NamedTuple):
    """Part of the position, in sentences that can be read aloud."""

    about: str
    tell: Callable[[AnyView], Iterable[str]]
    tell_about: Callable[[AnyView, str], Iterable[str]] | None = None
    """For an account that more words may follow, such as a route to try out."""

    def takes(self, words: Sequence[str]) -> bool:
        return not words or self.tell_about is not None

    def lines(self, view: AnyView, words: Sequence[str]) -> list[str]:
        return list(self.tell_about(view, " ".join(words)) if words and self.tell_about else self.tell(view))


class Dialect(Protocol):
    @property
    def accounts(self) -> Mapping[str, Account]:
        """By the word that asks for each. A spectator may ask too."""

    def brief(self, view: AnyView) -> Iterable[str]:
        """The little that a seat should hear before each decision."""

    def help(self, view: AnyView) -> str: ...

    def hint(self, view: AnyView, legal: Sequence[Order]) -> str:
        """What to type now."""

    def menu(self, view: AnyView, legal: Sequence[Order]) -> Menu | None:
        """What a number picks, where things are numbered."""

    def default(self, view: AnyView) -> str:
        """The order that an empty line gives."""

    def order_for(self, typed: str, view: AnyView) -> str:
        """The order that a typed line means."""


def dialect_of(game: str) -> Dialect:
    """A game's dialect is `DIALECT` in `wardroom/typed/GAME/dialect.py`."""
    dialect: Dialect | None = lookup.optional(f"wardroom.typed.{game}.dialect", "DIALECT")
    if dialect is None:
        raise WardroomError(
            f"There are no typed short forms for {definition(game).title}. Give orders in full."
        )
    return dialect


def list_accounts(dialect: Dialect) -> str:
    return (
        "In words: "
        + "; ".join(f"`{word}`, {account.about}" for word, account in dialect.accounts.items())
        + "."
    )
