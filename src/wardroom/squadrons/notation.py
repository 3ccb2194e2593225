"""How this game's turns, settings, draws and dice are written in a record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from wardroom.core.chance import Moment
from wardroom.core.errors import WardroomError
from wardroom.core.orders import Order
from wardroom.core.script import known_name
from wardroom.core.words import whole
from wardroom.squadrons import orders
from wardroom.squadrons.cards import UNKNOWN, read_card_id
from wardroom.squadrons.scoring import LAST_TURN
from wardroom.squadrons.setup import Setup, write_setup


@dataclass(frozen=True, slots=True)
class BattleNotation:
    setup: Setup
    in_order: ClassVar[bool] = True

    def settings(self, *, secrets: bool) -> list[tuple[str, str]]:
        return write_setup(self.setup, secrets=secrets)

    def read_moment(self, word: str) -> Moment:
        return whole(word.rstrip(".:"), "A line's turn", 0, LAST_TURN), 0

    def write_moment(self, turn: int, impulse: int) -> str:
        return str(turn)

    def read_order(self, text: str) -> Order:
        return orders.read_order(text, list(self.setup.ships))

    def read_chance(self, words: Sequence[str]) -> tuple[str, str, Sequence[Any]] | None:
        match [word.lower() for word in words]:
            case ["roll", "plunge", roll]:
                return "plunge", "", [whole(roll, "A plunge roll", 1, 100)]
            case ["roll", *_]:
                raise WardroomError("The one roll of this game is `roll plunge N`, from 1 to 100.", "1.6")
            case ["draw", _, *cards] if cards:
                draws = " ".join(cards).replace(",", " ").split(" then ")
                seat = known_name(words[1], self.setup.seats)
                return "draw", seat, [tuple(map(_read_drawn, draw.split())) for draw in draws]
            case ["draw", *_]:
                raise WardroomError("A draw is `draw SEAT CARD...`.", "2.2")
        return None

    def write_chance(self, kind: str, unit: str, outcomes: Sequence[Any]) -> str:
        if kind == "plunge":
            return f"roll plunge {outcomes[0]}"
        return f"draw {unit} {' then '.join(' '.join(cards) for cards in outcomes)}"


def _read_drawn(word: str) -> str:
    return word if word == UNKNOWN else read_card_id(word)
