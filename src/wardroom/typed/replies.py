"""What a line typed in the page comes to: an order to give, or something to read. It changes nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from wardroom.core import referee
from wardroom.core.errors import UnknownOrder, WardroomError
from wardroom.core.game import Game
from wardroom.core.orders import PASS, Order, in_brief
from wardroom.core.shapes import BaseView
from wardroom.core.text import tidy_order
from wardroom.core.words import all_of, counted, quoted
from wardroom.typed.dialect import Dialect, dialect_of, list_accounts
from wardroom.typed.menus import Menu


@dataclass(frozen=True, slots=True)
class Reply:
    order: str | None = None
    lines: Sequence[str] = ()
    is_menu: bool = False
    """Whether the lines are choices. To pick one, send the same numbers again with its own after them."""


def reply_to(line: str, game: Game, seat: str | None) -> Reply:
    dialect, view, text = dialect_of(game.name), cast(BaseView, game.view(seat)), tidy_order(line)
    legal = game.legal(seat) if seat else []
    match words := text.lower().split():
        case ["help" | "?"]:
            commands = (
                "`now` repeats what is asked, `legal` lists the open orders, and `score` tells the scores."
            )
            return Reply(lines=[*_unwrapped(dialect.help(view)), list_accounts(dialect), commands])
        case [word, *more] if (account := dialect.accounts.get(word)) and account.takes(more):
            return Reply(lines=account.lines(view, more))
        case ["score" | "scores"]:
            scores = [f"{name} has {counted(f'{score:g}', 'point')}" for name, score in game.scores.items()]
            return Reply(lines=[f"{all_of(scores)}."])
        case ["now" | "legal"] if not legal:
            return Reply(lines=[_why_idle(view)])
        case ["now"]:
            return Reply(lines=list(_asking(dialect, view, legal)))
        case ["legal"]:
            return Reply(lines=[f"You may order {in_brief(legal)}."])
        case [] if line.strip():
            return Reply()  # a comment
    if seat is None:
        raise WardroomError(f"You are only watching. {list_accounts(dialect)}")
    if not words:
        return Reply(dialect.default(view)) if legal else Reply(lines=[_why_idle(view)])
    if legal and "".join(words).isdigit() and (menu := dialect.menu(view, legal)) and menu.choices:
        return _picked(menu.pick(words))
    if game.over:
        raise WardroomError(_why_idle(view))
    try:
        order = dialect.order_for(text, view)
        referee.read_order(game, seat, order)
    except UnknownOrder:
        wanted = dialect.hint(view, legal) if legal else _why_idle(view)
        raise WardroomError(f"{quoted(text)} means nothing now. {wanted} `help` says more.") from None
    return Reply(order)


def _asking(dialect: Dialect, view: BaseView, legal: Sequence[Order]) -> Iterator[str]:
    yield from dialect.brief(view)
    hint, default = dialect.hint(view, legal), dialect.default(view)
    yield hint if default == PASS else f"{hint} Enter gives `{default}`."


def _why_idle(view: BaseView) -> str:
    return "The game is over." if view["over"] else f"Waiting for {all_of(view['waiting'])}."


def _picked(found: str | Menu) -> Reply:
    if isinstance(found, str):
        return Reply(found)
    choices = [f"{number}: {choice.label}." for number, choice in enumerate(found.choices, 1)]
    return Reply(lines=[found.title, *choices, "Type a number, or an empty line to go back."], is_menu=True)


def _unwrapped(text: str) -> list[str]:
    """Help is wrapped and set in columns for a terminal. Here an order and its meaning make one line."""
    joined = re.sub(r"(?<=\S)\n(?=[^\s`])", " ", text)
    rows = [re.split(" {2,}", line.strip()) for line in joined.splitlines() if line.strip()]
    return [": ".join(row[at : at + 2]) for row in rows for at in range(0, len(row), 2)]
