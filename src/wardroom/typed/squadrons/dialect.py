"""The short forms of Squadrons' orders, and their help."""

import re
from collections.abc import Iterable, Mapping, Sequence

from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.core.words import whole
from wardroom.squadrons.orders import BREAK_OFF
from wardroom.squadrons.shapes.view import View
from wardroom.typed.dialect import Account
from wardroom.typed.menus import Menu
from wardroom.typed.squadrons import status
from wardroom.typed.squadrons.hand_menu import hand_menu

_GOAL = """\
Sink ships for their points; a ship that is half gone gives up half of them. The game ends when one \
squadron is left, or with the round in which the deck runs out, and the most points win. In a turn, each \
ship may fire one card, or you may discard instead. {drawing} \
Keep reaction cards to answer attacks."""

_MOVEMENT = """

A reaction card can instead be spent to move, as the only card of your turn, and the enemy may spend one to \
answer. The two headings set the range: hits are doubled at close range and halved at long range. After \
{turns} of your turns in a row at long range you may break off, which ends the game."""

_ORDERS = """\
Type a card's number and follow the menus, or several numbers at once: 1 2 1. Or type:

  salvo 14in-3 from Iowa at Kongo     add `with fire` or `with bridge`
  torpedo 2 from Boston at Kongo
  react smoke                         or `react confusion at SHIP`
  repair SHIP, extinguish SHIP        with a damage-control card
  reinforce                           with a reinforcement card
  move close with evade               or medium, or long; `break off`
  discard 6in-1 fire                  or by number: `discard 1 4`
  pass                                end your turn, or do not answer"""


class SquadronsDialect:
    @property
    def accounts(self) -> Mapping[str, Account]:
        return {
            "where": Account("the range and every ship", status.position),
            "hand": Account("your cards", status.hand),
            "cards": Account("the discards, and the cards that you have not seen", status.card_count),
            "ranges": Account("where each move leads, and what your hand can do there", status.ranges),
        }

    def brief(self, view: View) -> Iterable[str]:
        return status.brief(view)

    def help(self, view: View) -> str:
        movement = _MOVEMENT.format(turns=view["turns_to_break_off"]) if view["options"]["movement"] else ""
        if movement and view["edition"]["break_off_loses_ties"]:
            movement += " Whoever breaks off loses a tie."
        return f"{_GOAL.format(drawing=view['drawing_rule'])}{movement}\n\n{_ORDERS}"

    def hint(self, view: View, legal: Sequence[Order]) -> str:
        enter = "Enter ends the turn." if question_of(view)["name"] == "turn" else "Enter passes."
        if len(legal) == 1:
            return f"You have no card for this. {enter}"
        discard = ", or `discard 1 2`" if any(order.verb == "discard" for order in legal) else ""
        break_off = f", or `{BREAK_OFF}`" if BREAK_OFF in legal else ""
        return f"Type a card's number{discard}{break_off}. {enter}"

    def menu(self, view: View, legal: Sequence[Order]) -> Menu:
        return hand_menu(view, legal)

    def default(self, view: View) -> str:
        return question_of(view)["default"]

    def order_for(self, typed: str, view: View) -> str:
        """In a discard, a number stands for that card of the hand, except in `torpedo 2`."""
        words = re.sub(r"(?i)\b(torpedo) (?=\d)", r"\1-", typed).replace(",", " ").split()
        hand = view["hand"]
        if len(words) < 2 or words[0].lower() != "discard":
            return typed
        numbers = {whole(word, "A card's number", 1, len(hand)) for word in words if word.isdigit()}
        named = [word for word in words if not word.isdigit()]
        return " ".join([*named, *(hand[number - 1]["card"] for number in numbers)])


DIALECT = SquadronsDialect()
