"""Small battles with their own ships and cards, so that no test depends on the tuned data files."""

import pytest

import wardroom
from wardroom.games import watch

SHIPS = """\
ship: Anvil, Ruritania, , BB, 8, 16, 10, 12, line
ship: Arrow, Ruritania, , CA, 8, 11, 5, 6, line
ship: Adder, Ruritania, , CL, 8, 6, 3, 3, line
ship: Aegis, Ruritania, , BB, 8, 14, 7, 8, reserve
ship: Amber, Ruritania, , DD, 4, 6, 2, 2, reserve
ship: Bastion, Borduria, , BB, 8, 16, 20, 12, line
ship: Brand, Borduria, , BC, 8, 14, 4, 6, line
ship: Cutter, Carpania, , BC, 8, 14, 6, 9, line
"""
KINDS = "6in-1 6in-2 6in-3 6in-4 11in-2 14in-3 16in-4 torpedo-3 bridge fire"
KINDS += " evade smoke dud confusion damage-control reinforcement"
DECK = "".join(f"card: {card}, 8\n" for card in KINDS.split())
IDLE = "6in-1 6in-1 6in-1 6in-1 6in-1 6in-1"
"""A whole hand that cannot react, move or repair."""


def record(lines="", red="", blue="", green="", deck=DECK, **settings):
    """`lines` have `;` between them. The first named squadron is Ruritania's, then Borduria's and Carpania's."""
    hands = {"Red": red, "Blue": blue, "Green": green}
    heading = [f"{name.replace('_', '-')}: {value}" for name, value in settings.items()]
    heading += [f"hand: {seat} {hand}" for seat, hand in hands.items() if hand]
    return "\n".join(["game: squadrons", *heading, SHIPS + deck, *map(str.strip, lines.split(";"))])


def state(*arguments, **settings):
    """The public state at the end of the last turn named."""
    return watch(record(*arguments, **settings))[1][-1]


def load(*arguments, **settings):
    return wardroom.load(record(*arguments, **settings))


def hits(state):
    return {name: ship["hits"] for name, ship in state["ships"].items() if ship["hits"]}


def hand(game, seat):
    return sorted(each["card"] for each in game.view(seat)["hand"])


def refused(rule, reason, lines, *arguments, **settings):
    """The last line is refused, by its number, for this reason and under this rule."""
    text = record(lines, *arguments, **settings)
    with pytest.raises(wardroom.RecordError) as refusal:
        wardroom.load(text)
    assert reason in str(refusal.value)
    assert (refusal.value.line, refusal.value.rule) == (len(text.splitlines()), rule)
