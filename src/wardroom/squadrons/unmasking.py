"""Deals the cards that a seat's own record leaves unknown, so that its game can be played on."""

from dataclasses import replace
from random import SystemRandom

from wardroom.core.errors import WardroomError
from wardroom.core.state import Drawn, Given
from wardroom.squadrons.cards import UNKNOWN
from wardroom.squadrons.state import Battle


def unmasked(battle: Battle) -> list[Given | Drawn]:
    """The journal with a card for each unknown draw: first those that its seat has since shown, then any unseen."""
    is_played_at_once = battle.setup.options.auto_reinforcements
    pool = [card for card in battle.unseen if not (is_played_at_once and card == "reinforcement")]
    SystemRandom().shuffle(pool)
    shown = {seat: [card for owner, card in battle.shown_unknowns if owner == seat] for seat in battle.hands}

    def known(seat: str, card: str) -> str:
        if card != UNKNOWN:
            return card
        if not (shown[seat] or pool):
            raise WardroomError("The deck has too few cards left for those that this record leaves unknown.")
        return shown[seat].pop(0) if shown[seat] else pool.pop()

    return [
        replace(entry, outcome=tuple(known(entry.unit, card) for card in entry.outcome))
        if isinstance(entry, Drawn) and entry.kind == "draw"
        else entry
        for entry in battle.journal
    ]
