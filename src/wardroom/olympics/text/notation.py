"""How this game's moments, settings and dice are written in a record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from wardroom.core.chance import Moment
from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.core.orders import Order
from wardroom.core.words import choice, counted, quoted, whole
from wardroom.olympics.board import chart
from wardroom.olympics.board.hexes import EDGE, SNOW_GRID, label
from wardroom.olympics.movement.snow import MOST_SNOWBALLS
from wardroom.olympics.setup.settings import Setup, read_snowballs, write_setup
from wardroom.olympics.state import PUCK
from wardroom.olympics.systems.catalog import every_system
from wardroom.olympics.text import orders

ROLLS = (
    "ice",
    "facing",
    "tumble",
    "breakdown",
    "check",
    "away",
    "volley",
    "damage",
    "lock",
    "place",
    "order",
    "fire",
)
MOST_EXTRA_TURNS = 200
"""Enough for the longest tie-break."""
_MOMENT = re.compile(r"([0-9]{1,6})\.([0-9]{1,2})")


@dataclass(frozen=True, slots=True)
class OlympicNotation:
    setup: Setup
    in_order: ClassVar[bool] = False

    @property
    def _ships(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self.setup.entrants)

    def settings(self, *, secrets: bool) -> list[tuple[str, str]]:
        return write_setup(self.setup, secrets=secrets)

    def read_moment(self, word: str) -> Moment:
        if not (match := _MOMENT.fullmatch(word)):
            raise WardroomError(
                f"{quoted(word)} is not a moment. Write TURN.IMPULSE, such as 1.04, then a space."
            )
        turn, impulse, turns = int(match[1]), int(match[2]), self.setup.options.turns
        if impulse > (chart.IMPULSES if turn else 0):
            raise WardroomError(
                f"There is no {word}. Set-up is 0.00, and a turn runs from impulse 00 to 32.", "2.1"
            )
        if turn > turns + (MOST_EXTRA_TURNS if self.setup.contested else 0):
            raise WardroomError(
                f"There is no {word}. This game has {counted(turns, 'turn')}; the setting `turns:` changes that.",
                "1.5",
            )
        return turn, impulse

    def write_moment(self, turn: int, impulse: int) -> str:
        return chart.write_moment(turn, impulse)

    def read_order(self, text: str) -> Order:
        order = orders.read_order(text, self._ships)
        if order.verb == "orders" and not self.setup.has_contact:
            raise MalformedOrder(
                "Standing orders are for games with several ships. A route does it all here.", "standing"
            )
        return order

    def read_chance(self, words: Sequence[str]) -> tuple[str, str, Sequence[Any]] | None:
        if words[0].lower() == "snow":
            return "snow", "", self._read_storm(" ".join(words[1:]))
        if words[0].lower() != "roll":
            return None
        numbers = " ".join(words[3:]).replace(",", " ").split()
        if not numbers:
            raise WardroomError("A roll is `roll KIND UNIT N...`, such as `roll ice Red 4`.")
        unit = PUCK if words[2].lower() == PUCK else orders.read_unit(words[2], self._ships)
        rolls = [whole(word, "A roll", 1, len(EDGE)) for word in numbers]
        kinds = [*ROLLS, *(kind for system in every_system() for kind in system.rolls)]
        return choice(words[1], "The kind of roll", kinds), unit, rolls

    def _read_storm(self, text: str) -> list[tuple[int, ...]]:
        """With `setup: free` a record may state a storm that no dice could bring."""
        options = self.setup.options
        if not text:
            raise WardroomError("A storm is `snow HEX...` or `snow none`.", "6.1")
        centres = read_snowballs(text)
        if not options.storms:
            if centres:
                raise WardroomError(
                    "Storms are off in this game. For lying snow, use the setting `snow:`.", "6.1"
                )
            return []
        if options.setup == "standard":
            if len(centres) > MOST_SNOWBALLS:
                raise WardroomError(f"A storm brings {MOST_SNOWBALLS} snowballs at most.", "6.1")
            if options.snowballs == "grid" and (
                stray := next((at for at in centres if at not in SNOW_GRID), None)
            ):
                raise WardroomError(
                    f"No snowball falls on {label(stray)}. Its column is 06, 12... or 36 and its row 04, 08... "
                    "or 24, unless the game has `snowballs: anywhere`.",
                    "6.1",
                )
        return [centres]

    def write_chance(self, kind: str, unit: str, outcomes: Sequence[Any]) -> str:
        if kind == "snow":
            return f"snow {' '.join(map(label, outcomes[0])) or 'none'}"
        return f"roll {kind} {unit} {' '.join(map(str, outcomes))}"
