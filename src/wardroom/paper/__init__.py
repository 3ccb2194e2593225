"""Sheets to print, for play on a real table."""

from collections.abc import Callable
from typing import NamedTuple

from wardroom.core.rules import Json
from wardroom.core.words import choice
from wardroom.olympics.rink_files import setup_for
from wardroom.olympics.setup.settings import Setup
from wardroom.paper import cards, rink, scores
from wardroom.squadrons.editions import CLASSIC, PURSUIT


class Printout(NamedTuple):
    title: str
    about: str
    pages: Callable[[Setup], list[str]]
    """From a set-up of the Olympics, which gives the rink."""


PRINTOUTS = {
    "rink": Printout("The rink", "On one page, to plot with a pencil.", rink.on_one_page),
    "large-rink": Printout(
        "The rink for counters", "With 16 mm hexes, in pieces to tape together.", rink.in_pieces
    ),
    "scores": Printout("Score sheet", "Who won each event in each turn.", scores.sheet),
    "pursuit-cards": Printout(
        "Squadrons, Pursuit: the deck", "Every card, and the rules in brief.", lambda _: cards.deck(PURSUIT)
    ),
    "pursuit-ships": Printout(
        "Squadrons, Pursuit: the ships", "With a box for each hit.", lambda _: cards.ships(PURSUIT)
    ),
    "cards": Printout(
        "Squadrons, Classic: the deck", "Every card, and the rules in brief.", lambda _: cards.deck(CLASSIC)
    ),
    "ships": Printout(
        "Squadrons, Classic: the ships", "With a box for each hit.", lambda _: cards.ships(CLASSIC)
    ),
}


def pages(kit: str, options: Json | None = None) -> list[str]:
    """Each page as SVG. `options` are those of an Olympics game, for a rink that is not the standard one."""
    chosen = PRINTOUTS[choice(kit, "What to print", PRINTOUTS)]
    return chosen.pages(setup_for(options or {}))
