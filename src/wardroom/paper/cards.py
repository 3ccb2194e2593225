"""Squadrons' cards and ships, eight to a page, at the size of a playing card."""

from collections.abc import Sequence
from textwrap import wrap

from wardroom.core.svg import COLOURS, INK, PAPER, at, tag, text, text_width
from wardroom.core.words import counted
from wardroom.paper.page import GREY, SQUADRONS, page
from wardroom.squadrons import editions
from wardroom.squadrons.cards import ATTACKS, CRITICALS, REACTIONS, Card, explain, title
from wardroom.squadrons.drawing import silhouette
from wardroom.squadrons.editions import Edition
from wardroom.squadrons.fleet import Warship
from wardroom.squadrons.ranges import PLUNGE_SINKS, TURNS_TO_BREAK_OFF
from wardroom.squadrons.setup import FIRST_DISCARDS

_WIDE, _TALL, _ACROSS, _EACH_PAGE = 63, 88, 4, 8
_FAMILIES = (("Attack", ATTACKS, "red"), ("Critical", CRITICALS, "orange"), ("Reaction", REACTIONS, "blue"))
_ROLES = {"line": "Starts in the line", "reserve": "In reserve: number {} to join", "spare": "Spare"}


def deck(edition_name: str) -> list[str]:
    edition = editions.read_edition(edition_name)
    cards = editions.deck_of(edition)
    faces = [_card(card) for card in cards for _ in range(card.copies)]
    for card in cards:
        if card.kind == "reinforcement":
            note = text("Only with Automatic Reinforcements", _WIDE / 2, 84, 2.8, fill=GREY)
            faces += [_card(card) + note] * edition.automatic_reinforcements
    return _dealt(f"The deck of {edition.title}", [*faces, *_reminders(edition)])


def ships(edition_name: str) -> list[str]:
    edition = editions.read_edition(edition_name)
    fleet = editions.ships_of(edition)
    return _dealt(f"The ships of {edition.title}", [_ship(ship, fleet) for ship in fleet])


def _reminders(edition: Edition) -> list[str]:
    """Two cards with the rules that no other card gives."""
    ties = ", and lose a tie" if edition.break_off_loses_ties else ""
    return [
        _reminder(
            f"{edition.title}: a turn",
            f"Deal {edition.first_hand} cards to the first player, and {edition.other_hands} to each other.",
            "Fire one card from each ship, or move, or discard any cards.",
            editions.drawing_rule(edition, movement=True),
            "Ships sunk give their points, and those half gone give half.",
        ),
        _reminder(
            "Range, for two",
            f"First put {FIRST_DISCARDS} cards aside unseen.",
            "To move, discard a reaction card. Your rival may do so in answer.",
            "Add both postures: bow −1, side 0, stern +1.",
            f"Below 0, hits are doubled. Above 0 they are halved, and a critical sinks on {PLUNGE_SINKS}+ on d100.",
            f"After {TURNS_TO_BREAK_OFF} turns at long range you may break off{ties}.",
        ),
    ]


def _reminder(name: str, *rules: str) -> str:
    parts, y = [_banner(name, INK)], 20.0
    for rule in rules:
        for line in wrap(rule, 33):
            parts.append(text(line, 5, y, 3, "start"))
            y += 4.2
        y += 2
    return "".join(parts)


def _dealt(name: str, faces: Sequence[str]) -> list[str]:
    cut = tag("rect", width=_WIDE, height=_TALL, fill="none", stroke=GREY, stroke_width=0.2)
    hands = [faces[first : first + _EACH_PAGE] for first in range(0, len(faces), _EACH_PAGE)]
    return [
        page(
            f"Squadrons. {name}, page {number} of {len(hands)}",
            SQUADRONS,
            *(
                at(2 + _WIDE * (n % _ACROSS), 3 + _TALL * (n // _ACROSS), cut, face, fill=INK)
                for n, face in enumerate(hand)
            ),
        )
        for number, hand in enumerate(hands, 1)
    ]


def _banner(words: str, colour: str) -> str:
    size = min(5.0, (_WIDE - 10) / text_width(words, 1))
    band = tag("rect", x=3, y=3, width=_WIDE - 6, height=11, rx=2, fill=colour)
    return band + text(words, _WIDE / 2, 8.5, size, fill=PAPER, font_weight="bold")


def _card(card: Card) -> str:
    families = ((name, colour) for name, kinds, colour in _FAMILIES if card.kind in kinds)
    family, colour = next(families, ("Support", "green"))
    figure = str(card.hits) if card.kind in ATTACKS else f"−{card.hits}" if card.hits else title(card)[0]
    rule = wrap(explain(card, movement=True), 30)
    return "".join(
        [
            _banner(title(card), COLOURS[colour]),
            text(family.upper(), _WIDE / 2, 19, 2.8, fill=GREY, letter_spacing=0.6),
            tag("circle", cx=_WIDE / 2, cy=39, r=14, fill="none", stroke=COLOURS[colour], stroke_width=1),
            text(figure, _WIDE / 2, 39, 16, fill=COLOURS[colour], font_weight="bold"),
            *(text(line, _WIDE / 2, 61 + 4.4 * n, 3.2) for n, line in enumerate(rule)),
        ]
    )


def _place(ship: Warship, fleet: Sequence[Warship]) -> int:
    """Rule 2.7: a reserve joins in the order of the ships file."""
    group = ship.navy, ship.era, ship.role
    return [other for other in fleet if (other.navy, other.era, other.role) == group].index(ship) + 1


def _ship(ship: Warship, fleet: Sequence[Warship]) -> str:
    boxes = (
        tag("rect", x=6.5 + 5 * (n % 10), y=58 + 5 * (n // 10), width=5, height=5) for n in range(ship.hits)
    )
    return "".join(
        [
            _banner(ship.name, INK),
            text(f"{ship.navy} · {ship.era} · {ship.type}", _WIDE / 2, 19, 3, fill=GREY),
            at(_WIDE / 2, 38, silhouette(0.4, GREY, burning=False)),
            text(f"{ship.calibre}-inch guns", _WIDE / 2, 46, 4.6, font_weight="bold"),
            text(f"{counted(ship.hits, 'hit')} · {counted(ship.points, 'point')}", _WIDE / 2, 53, 3.6),
            tag("g", *boxes, fill="none", stroke=INK, stroke_width=0.25),
            text(_ROLES[ship.role].format(_place(ship, fleet)), _WIDE / 2, 84, 2.8, fill=GREY),
        ]
    )
