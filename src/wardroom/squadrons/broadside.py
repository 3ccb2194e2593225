"""What a hand could fire in one turn at a given range, if no attack were answered."""

from typing import NamedTuple

from wardroom.squadrons.cards import ATTACKS, CRITICALS, Card
from wardroom.squadrons.ranges import at_range
from wardroom.squadrons.state import Battle


class Broadside(NamedTuple):
    attacks: int
    hits: int
    plunges: int
    """The criticals that could go with its salvos and roll for plunging fire."""


def broadside(battle: Battle, seat: str, distance: str) -> Broadside:
    """For the seat's next turn of fire, in which each ship afloat fires once."""
    known = [battle.setup.cards[card] for card in battle.hands[seat] if card in battle.setup.cards]
    in_reach = [card for card in known if card.kind in ATTACKS and reaches(card, distance)]
    fired = _best_cards(in_reach, [battle.setup.ships[name].calibre for name in _ready(battle, seat)])
    criticals = sum(card.kind in CRITICALS for card in known)
    salvos = sum(card.kind == "salvo" for card in fired)
    return Broadside(
        attacks=len(fired),
        hits=sum(at_range(card.hits, distance) for card in fired),
        plunges=min(criticals, salvos) if distance == "long" else 0,
    )


def reaches(card: Card, distance: str) -> bool:
    """Rule 2.4: a torpedo cannot be used at long range."""
    return card.kind != "torpedo" or distance != "long"


def _ready(battle: Battle, seat: str) -> list[str]:
    """A hit on the bridge lasts to the end of its owner's turn, so it has passed if this turn is the seat's."""
    return [name for name in battle.afloat(seat) if seat == battle.player or not battle.ships[name].bridge]


def _best_cards(cards: list[Card], calibres: list[int]) -> list[Card]:
    """The heaviest cards first, each from the smallest guns that can fire it."""
    free, fired = sorted(calibres), []
    for card in sorted(cards, key=lambda card: -card.hits):
        if guns := next((calibre for calibre in free if calibre >= card.calibre), None):
            free.remove(guns)
            fired.append(card)
    return fired
