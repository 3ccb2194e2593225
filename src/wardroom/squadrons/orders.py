"""The orders of this game, and how their text is read."""

import re
from collections.abc import Sequence
from functools import lru_cache

from wardroom.core.errors import MalformedOrder, UnknownOrder, citing
from wardroom.core.orders import PASS, Order
from wardroom.core.words import choice, one_of, quoted
from wardroom.squadrons.cards import read_card_id, read_card_ids
from wardroom.squadrons.fleet import find_ship, spelling, without_bracket
from wardroom.squadrons.ranges import POSTURES

BREAK_OFF = Order("break off")
REINFORCE = Order("reinforce")

_USAGE = {
    "salvo": "`salvo 14in-3 from SHIP at SHIP`, with `with fire` or `with bridge` for a critical",
    "torpedo": "`torpedo 2 from SHIP at SHIP`",
    "react": "`react CARD` with one card, or `react confusion at SHIP`",
    "move": "`move close with CARD`, or medium or long",
    "repair": "`repair SHIP`, or `extinguish SHIP` for a fire",
    "extinguish": "`extinguish SHIP`",
    "reinforce": "`reinforce`",
    "discard": "`discard CARD...`",
    "break": "`break off`",
    "pass": "`pass`",
}
_RULE_OF = {
    "salvo": "2.4",
    "torpedo": "2.4",
    "react": "2.5",
    "move": "1.3",
    "repair": "2.5",
    "extinguish": "2.5",
    "reinforce": "2.7",
    "discard": "2.3",
    "break": "1.7",
    "pass": "2.3",
}
RESERVED_WORDS = frozenset({*_USAGE, "draw", "puck", "snow"})


@lru_cache(maxsize=65536)
def attack(card: str, ship: str, target: str, critical: str | None) -> Order:
    weapon = card.replace("-", " ") if card.startswith("torpedo") else f"salvo {card}"
    return Order(
        f"{weapon} from {ship} at {target}{f' with {critical}' if critical else ''}",
        card,
        ship,
        target,
        critical,
    )


def reaction(card: str, ship: str | None = None) -> Order:
    return Order(f"react {card}{f' at {ship}' if ship else ''}", card, ship)


def move(posture: str, card: str) -> Order:
    return Order(f"move {posture} with {card}", posture, card)


def repair(verb: str, ship: str) -> Order:
    """A `repair` of hits, or an `extinguish`."""
    return Order(f"{verb} {ship}", ship)


def discard(cards: Sequence[str]) -> Order:
    return Order(" ".join(("discard", *sorted(cards))), *sorted(cards))


def _ship(text: str, ships: Sequence[str]) -> str:
    """A game drops a needless bracket from a ship's name, and an order may still have it."""
    short = spelling(without_bracket(text))
    exact = "(" not in text or any(spelling(name) == spelling(text) for name in ships)
    plain = [] if exact else [name for name in ships if spelling(name) == short]
    return plain[0] if plain else find_ship(text, ships)


def read_order(text: str, ships: Sequence[str]) -> Order:
    """A fault cites the rule of the order's first word."""
    with citing(_RULE_OF.get(text.lower().strip().partition(" ")[0])):
        return _read_order(text, ships)


def _read_order(text: str, ships: Sequence[str]) -> Order:
    """`ships` are the names of all the ships of the game."""
    text = " ".join(text.split())
    if shot := re.fullmatch(r"(?:salvo )?(\S+(?: \S+)?) from (.+?) at (.+?)(?: with (.+))?", text.lower()):
        card = read_card_id(re.sub("^torpedo (?=torpedo)", "", shot[1]))
        if shot[4] and re.search(",| and | with ", shot[4]):
            raise MalformedOrder("A salvo takes one critical at most.", "2.6")
        critical = read_card_id(shot[4]) if shot[4] else None
        return attack(card, _ship(shot[2], ships), _ship(shot[3], ships), critical)
    match words := text.lower().replace(",", " ").split():
        case ["pass"]:
            return PASS
        case ["break", "off"] | ["break-off"]:
            return BREAK_OFF
        case ["reinforce"]:
            return REINFORCE
        case ["move", posture, "with", *cards] if cards:
            return move(choice(posture, "A posture", POSTURES), read_card_id(" ".join(cards)))
        case ["react", card, "at", *name] | ["react", "confusion" as card, *name] if name:
            return reaction(read_card_id(card), _ship(" ".join(name), ships))
        case ["react", *cards] if len(played := read_card_ids(cards)) == 1:
            return reaction(played[0])
        case ["repair" | "extinguish" as verb, *name] if name:
            return repair(verb, _ship(" ".join(name), ships))
        case ["discard", *cards]:
            return discard(read_card_ids(cards)) if cards else PASS
        case [verb, *_] if verb in _USAGE:
            raise MalformedOrder(f"Cannot read {quoted(text)}. Write {_USAGE[verb]}.")
    fault = f"{quoted(text)} is not an order" if words else "The order is missing"
    raise UnknownOrder(f"{fault}. An order begins with {one_of(_USAGE)}.")
