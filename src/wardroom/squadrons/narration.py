"""What happened, in plain words."""

from collections.abc import Sequence
from typing import cast

from wardroom.core.rules import Facts, Templates
from wardroom.core.words import all_of, counted
from wardroom.squadrons.cards import UNKNOWN, article_for, in_a_sentence
from wardroom.squadrons.ranges import PLUNGE_SINKS
from wardroom.squadrons.shapes.view import (
    Drawn,
)

_DRAWN = ("seat", "ship", "target", "card", "critical", "amount", "posture", "range")


def narrate(kind: str, facts: Facts) -> Drawn:
    rule, telling = _TEMPLATES[kind]
    entry = {
        "text": telling.format_map(facts) if isinstance(telling, str) else telling(facts),
        "rule": rule,
        "dice": [facts["roll"]] if "roll" in facts else [],
        **{name: facts[name] for name in _DRAWN if name in facts},
    }
    return cast(Drawn, entry)


def _listed(cards: Sequence[str]) -> str:
    return all_of(["an unknown card" if card == UNKNOWN else in_a_sentence(card) for card in cards])


def _firing(card: str) -> str:
    """Names the card, whose calibre may be less than the ship's."""
    if card.startswith("torpedo"):
        return "launches a torpedo"
    calibre = card.partition("in")[0]
    return f"fires {article_for(int(calibre))} {calibre}-inch salvo"


def _attack(f: Facts) -> str:
    weapon = _firing(f["card"])
    scale = {"close": ", doubled at close range", "long": ", halved at long range"}.get(f["range"], "")
    critical = f", with a {f['critical']} critical" if f["critical"] else ""
    return f"{f['ship']} {weapon} at {f['target']} for {counted(f['amount'], 'hit')}{scale}{critical}."


def _move(f: Facts, how: str) -> str:
    heading = {"close": "toward the enemy", "medium": "broadside", "long": "away"}[f["posture"]]
    return f"{f['seat']} discards {in_a_sentence(f['card'])} {how} {heading}. The range is {f['range']}."


def _end(f: Facts) -> str:
    result = f"{f['winners'][0]} wins" if len(f["winners"]) == 1 else f"{all_of(f['winners'])} share the win"
    return f"{_ENDINGS[f['ending']]} {result}."


_ENDINGS = {
    "last squadron": "One squadron is left.",
    "deck": "The deck is empty and the round is done.",
    "break-off": "The battle is broken off.",
    "resignation": "A resignation ends the battle.",
    "turn limit": "The last turn has been played.",
}
_REACTIONS = {
    "evade": "{ship} evades.",
    "smoke": "{seat} lays smoke: no more salvos at its squadron this turn.",
    "dud": "{seat} plays a dud.",
    "confusion": "{seat} sows confusion: the attack falls on {ship}, and the attacker's turn ends.",
    "damage-control": "Damage control on {ship} cancels the critical.",
}
_CRITICALS = {
    "bridge": "{ship} is hit on the bridge, and cannot fire on its next turn.",
    "fire": "{ship} is on fire.",
}

_TEMPLATES: Templates = {
    "first-discards": ("1.1", "{count} cards go to the discard pile unseen."),
    "draw": (
        "2.2",
        lambda f: f"{f['seat']} draws {counted(f['count'], 'card')}, leaving {f['left']} in the deck.",
    ),
    "drawn": ("2.2", lambda f: f"{f['seat']} drew {_listed(f['cards'])}."),
    "turn": ("2.3", "Turn {number}: {seat}."),
    "attack": ("2.4", _attack),
    "react": ("2.5", lambda f: _REACTIONS[f["card"]].format_map(f)),
    "miss": ("2.5", "{ship} is unharmed."),
    "hit": ("2.4", lambda f: f"{f['ship']} takes {counted(f['amount'], 'hit')}, and has {f['left']} left."),
    "burn": ("2.6", "{ship} burns for 1 hit, and has {left} left."),
    "critical": ("2.6", lambda f: _CRITICALS[f["card"]].format_map(f)),
    "plunge": (
        "1.6",
        lambda f: (
            f"Plunging fire on {f['ship']} needs {PLUNGE_SINKS} and rolls {f['roll']}: "
            f"{'the ship blows up' if f['sinks'] else 'the deck holds'}."
        ),
    ),
    "sunk": ("2.8", "{ship} sinks."),
    "out": ("2.8", "{seat} has no ships left."),
    "move": ("1.3", lambda f: _move(f, "to turn")),
    "counter": ("1.4", lambda f: _move(f, "in answer, and turns")),
    "repair": ("2.5", lambda f: f"Damage control repairs {counted(f['amount'], 'hit')} on {f['ship']}."),
    "extinguish": ("2.5", "Damage control puts out a fire on {ship}."),
    "reinforce": (
        "2.7",
        lambda f: (
            f"{f['ship']} joins {f['seat']}'s squadron."
            if f["ship"]
            else f"{f['seat']} draws a reinforcement, but has no ship in reserve."
        ),
    ),
    "discard": ("2.3", lambda f: f"{f['seat']} discards {_listed(f['cards'])}."),
    "pass": ("2.3", "{seat} passes."),
    "break-off": ("1.7", "{seat} breaks off."),
    "resign": ("2.8", "{seat} resigns."),
    "end": ("2.8", _end),
}
