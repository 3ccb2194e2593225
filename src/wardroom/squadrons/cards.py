"""The cards, what each does, and the deck file that lists them."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.core.words import counted, one_of, quoted, whole
from wardroom.squadrons.tabular import Row, built_in, number_in, read_table, skipped_columns

ATTACKS = ("salvo", "torpedo")
CRITICALS = ("bridge", "fire")
REACTIONS = ("evade", "smoke", "dud", "confusion", "damage-control")
NAMED = (*CRITICALS, *REACTIONS, "reinforcement")
UNKNOWN = "?"
"""In a seat's own record, a card that a rival drew."""

MAX_CARDS = 1000
MAX_KINDS = 200
MAX_CALIBRE = 30
MAX_HITS = 99
RECORD_COLUMNS = ("card", "count", "hits")
_USUAL_HITS = {"evade": 2, "damage-control": 2}
_IN_A_SENTENCE = {
    "bridge": "a bridge hit",
    "fire": "a fire",
    "evade": "an evade",
    "dud": "a dud",
    "damage-control": "damage control",
    "reinforcement": "a reinforcement",
}
_REQUIRED = ("card", "count")
_HEADINGS = {"card": "card", "cards": "card", "name": "card", "hits": "hits"} | dict.fromkeys(
    ("count", "copies", "number", "quantity", "qty"), "count"
)


class Card(NamedTuple):
    id: str
    kind: str
    calibre: int
    hits: int
    """What an attack does, or what `evade` or `damage-control` takes off."""
    copies: int

    def row(self) -> str:
        return f"{self.id}, {self.copies}" + (f", {self.hits}" if self.kind in _USUAL_HITS else "")


def read_card_id(word: str) -> str:
    """The proper spelling of a card's name."""
    return _identify(word)[0]


def read_card_ids(words: Sequence[str]) -> list[str]:
    """A list of cards, in which `damage control` and `torpedo 2` may be two words each."""
    text = re.sub(r"\b(damage(?= control\b)|torpedo(?= [0-9]+\b)) ", r"\1-", " ".join(words).lower())
    return [read_card_id(word) for word in text.split()]


def _identify(word: str) -> tuple[str, str, int, int]:
    text = re.sub("[ _\u2010-\u2015-]+", "-", word.lower())
    if text in NAMED:
        return text, text, 0, 0
    if salvo := re.fullmatch(r'([0-9]+)-?(?:in|inch|"|\u201d)-?([0-9]+)', text):
        calibre, hits = (
            whole(salvo[1], "A calibre", 1, MAX_CALIBRE),
            whole(salvo[2], "A card's hits", 1, MAX_HITS),
        )
        return f"{calibre}in-{hits}", "salvo", calibre, hits
    if torpedo := re.fullmatch("torpedo-?([0-9]+)", text):
        hits = whole(torpedo[1], "A card's hits", 1, MAX_HITS)
        return f"torpedo-{hits}", "torpedo", 0, hits
    raise MalformedOrder(
        f"{quoted(word)} is not a card. A card is a salvo such as 14in-3, a torpedo such as torpedo-2, "
        f"or {one_of(NAMED)}.",
        "2.4",
    )


def read_card(row: Row, earlier: Sequence[Card]) -> Card:
    name, kind, calibre, hits = _identify(row.get("card", ""))
    if kind in _USUAL_HITS:
        hits = number_in(row, "hits", 1, MAX_HITS, _USUAL_HITS[kind])
    elif number_in(row, "hits", 0, MAX_HITS, hits) != hits:
        raise WardroomError(f"The column `hits` is for evade and damage-control. Leave it empty for {name}.")
    card = Card(name, kind, calibre, hits, number_in(row, "count", 0, MAX_CARDS))
    if len(earlier) >= MAX_KINDS:
        raise WardroomError(f"That is too many kinds of card. The limit is {MAX_KINDS}.")
    if any(other.id == name for other in earlier):
        raise WardroomError(f"{name} is listed twice. Give it one row, with the whole count.")
    if card.copies + sum(other.copies for other in earlier) > MAX_CARDS:
        raise WardroomError(f"The deck is too large. The limit is {MAX_CARDS:,} cards.")
    return card


def read_deck(text: str) -> tuple[Card, ...]:
    return read_table(text, "deck file", _HEADINGS, _REQUIRED, read_card)


def deck_warnings(text: str) -> list[str]:
    return skipped_columns(text, "deck file", _HEADINGS, _REQUIRED)


@cache
def standard_deck() -> tuple[Card, ...]:
    """Classic's."""
    return read_deck(built_in("deck.csv"))


def title(card: Card) -> str:
    if card.kind == "salvo":
        return f"{card.calibre}-inch salvo"
    return {"bridge": "Bridge hit"}.get(card.kind, card.kind.replace("-", " ").capitalize())


def in_a_sentence(card_id: str) -> str:
    """Such as `a 3-hit 14-inch salvo`, or `smoke`."""
    _, kind, calibre, hits = _identify(card_id)
    if kind in ATTACKS:
        weapon = f"{calibre}-inch salvo" if kind == "salvo" else "torpedo"
        return f"{article_for(hits)} {hits}-hit {weapon}"
    return _IN_A_SENTENCE.get(kind, kind)


def article_for(number: int) -> str:
    """For a number below 100, as it is spoken."""
    return "an" if number in (8, 11, 18) or number // 10 == 8 else "a"


@lru_cache(maxsize=256)
def explain(card: Card, *, movement: bool) -> str:
    """The rule, as the card's face gives it."""
    hits = counted(card.hits, "hit")
    plunge = " At long range it may sink the ship outright." if movement else ""
    return {
        "salvo": f"{hits}. Any ship with {card.calibre}-inch guns or larger can fire it.",
        "torpedo": f"{hits}. Any ship can launch it{', except at long range' if movement else ''}.",
        "bridge": f"Add to a salvo. If that hits, the ship cannot fire on its next turn.{plunge}",
        "fire": f"Add to a salvo. If that hits, the ship burns for 1 hit each turn until repaired.{plunge}",
        "evade": f"Answer an attack: it does {hits} fewer.",
        "smoke": "Answer an attack: it still lands, but no more salvos can be fired at you this turn.",
        "dud": "Answer an attack: it does nothing.",
        "confusion": "Answer an attack: it falls on another ship of your choice, and the attacker's turn ends.",
        "damage-control": f"On your turn, repair {hits} or put out a fire. Or answer an attack: cancel its critical.",
        "reinforcement": "The next ship of your reserve joins the squadron.",
    }[card.kind] + (" Or discard it to move." if movement and card.kind in REACTIONS else "")
