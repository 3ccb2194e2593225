"""The text of a `fire` order, which holds all that a ship fires in one impulse."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wardroom.core.errors import MalformedOrder
from wardroom.core.orders import Order
from wardroom.core.words import quoted, whole
from wardroom.olympics.board.hexes import label, read_hex

Names = Callable[[str], str]
"""The proper spelling of a unit's name. Raises MalformedOrder."""
ALL = "all"
MOST_PARTS = 16
USAGE = "`fire WEAPON COUNT at TARGET`, such as `fire photon 2 at Blue`, or `fire all at TARGET`"


class Salvo(NamedTuple):
    weapon: str
    """A kind, a mount, or ALL."""
    number: int | None
    """None is as many as can fire without the batteries."""
    target: str
    """A unit or a hex."""
    mode: str = ""

    def __str__(self) -> str:
        what = ALL if self.weapon == ALL else f"{self.weapon} {ALL if self.number is None else self.number}"
        return f"{what} at {self.target} {self.mode}".strip()


def fire_order(salvos: Sequence[Salvo]) -> Order:
    if len(salvos) > MOST_PARTS:
        raise MalformedOrder(f"A ship's fire in one impulse has {MOST_PARTS} parts at most.", "fire")
    return Order("fire " + ", ".join(map(str, salvos)), *salvos)


def merge_fire(orders: Sequence[Order]) -> Order:
    return fire_order([salvo for order in orders for salvo in order.args])


def read_weapon(word: str) -> str:
    """Only the shape is checked here, since a ship's mounts have names of their own."""
    word = re.sub("^ph-?(?=[123g]$)|^phaser(?=[123g]$)", "phaser-", word)
    if not re.fullmatch("[a-z][a-z0-9-]{0,29}", word):
        raise MalformedOrder(f"{quoted(word)} is not a weapon, such as photon or phaser-1.", "fire")
    return {"photons": "photon", "disruptors": "disruptor"}.get(word, word)


def read_mode(words: Sequence[str]) -> str:
    mode = re.sub(" ?= ?", "=", " ".join(words))
    if not re.fullmatch("([a-z][a-z-]{0,11}(=[0-9.]{1,4}| [a-z]{1,12})?)?", mode):
        raise MalformedOrder(
            f"{quoted(' '.join(words))} is not a weapon's mode, such as overload.", "weapons"
        )
    return mode


def read_fire(text: str, names: Names) -> Order:
    """Read what follows the word `fire`."""
    salvos = []
    for part in text.replace(";", ",").split(","):
        match part.strip().removeprefix("fire ").split():
            case ["all", "at", target]:
                salvos.append(Salvo(ALL, None, names(target)))
            case [weapon, count, "at", target, *mode] if weapon != ALL:
                number = None if count == ALL else whole(count, "The number of weapons", 1, 99)
                where = label(read_hex(target)) if target.isdigit() else names(target)
                salvos.append(Salvo(read_weapon(weapon), number, where, read_mode(mode)))
            case [] if salvos:
                pass
            case _:
                raise MalformedOrder(f"Cannot read {quoted(part.strip())}. Write {USAGE}.", "fire")
    return fire_order(salvos)
