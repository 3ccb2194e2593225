"""What happened, in plain words."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from wardroom.core.rules import Facts, Templates
from wardroom.core.state import Happening
from wardroom.core.words import all_of, counted
from wardroom.squadrons.cards import UNKNOWN, article_for, in_a_sentence
from wardroom.squadrons.ranges import PLUNGE_SINKS
from wardroom.squadrons.shapes.view import (
    Drawn,
)

_DRAWN = ("seat", "ship", "target", "card", "critical", "amount", "posture", "range")


def narrate(log: Sequence[Happening], since: int) -> list[Drawn]:
    return [_entry(happening.kind, happening.facts) for happening in log[since:]]


def _entry(kind: str, facts: Facts) -> Drawn:
    rule, telling = _TEMPLATES[kind]
    entry = {
        "text": telling.format_map(facts) if isinstance(telling, str) else telling(facts),
        "rule": rule,
        "dice": [facts["roll"]] if "roll" in facts else [],
        **{name: facts[name] for name in _DRAWN if name in facts},
    }
    return cast(Drawn, entry)


def _listed(cards: Sequence[str]) -> str:
    named = Counter("an unknown card" if card == UNKNOWN else in_a_sentence(card) for card in cards)
    return all_of([name if copies == 1 else f"{name} (×{copies})" for name, copies in named.items()])


def _firing(card: str) -> str:
    """Names the card, whose calibre may be less than the ship's."""
    if card.startswith("torpedo"):
        return "launches a torpedo"
    calibre = card.partition("in")[0]
    return f"fires {article_for(int(calibre))} {calibre}-inch salvo"


def _attack(facts: Facts) -> str:
    weapon = _firing(facts["card"])
    scale = {"close": ", doubled at close range", "long": ", halved at long range"}.get(facts["range"], "")
    critical = f", with a {facts['critical']} critical" if facts["critical"] else ""
    return f"{facts['ship']} {weapon} at {facts['target']} for {counted(facts['amount'], 'hit')}{scale}{critical}."


def _move(facts: Facts, how: str) -> str:
    heading = {"close": "toward the enemy", "medium": "broadside", "long": "away"}[facts["posture"]]
    return f"{facts['seat']} discards {in_a_sentence(facts['card'])} {how} {heading}. The range is {facts['range']}."


def _end(facts: Facts) -> str:
    if facts["ending"] == "break-off" and facts["level"] and len(facts["winners"]) == 1:
        return f"The battle is broken off with the points level, so {facts['winners'][0]} wins for staying."
    result = (
        f"{facts['winners'][0]} wins"
        if len(facts["winners"]) == 1
        else f"{all_of(facts['winners'])} share the win"
    )
    return f"{_ENDINGS[facts['ending']]} {result}."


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
        lambda facts: (
            f"{facts['seat']} draws {counted(facts['count'], 'card')}, leaving {facts['left']} in the deck."
        ),
    ),
    "drawn": ("2.2", lambda facts: f"{facts['seat']} drew {_listed(facts['cards'])}."),
    "turn": ("2.3", "Turn {number}: {seat}."),
    "attack": ("2.4", _attack),
    "react": ("2.5", lambda facts: _REACTIONS[facts["card"]].format_map(facts)),
    "miss": ("2.5", "{ship} is unharmed."),
    "hit": (
        "2.4",
        lambda facts: (
            f"{facts['ship']} takes {counted(facts['amount'], 'hit')}, and has {facts['left']} left."
        ),
    ),
    "burn": ("2.6", "{ship} burns for 1 hit, and has {left} left."),
    "critical": ("2.6", lambda facts: _CRITICALS[facts["card"]].format_map(facts)),
    "plunge": (
        "1.6",
        lambda facts: (
            f"Plunging fire on {facts['ship']} needs {PLUNGE_SINKS} and rolls {facts['roll']}: "
            f"{'the ship blows up' if facts['sinks'] else 'the deck holds'}."
        ),
    ),
    "sunk": ("2.8", "{ship} sinks."),
    "out": ("2.8", "{seat} has no ships left."),
    "move": ("1.3", lambda facts: _move(facts, "to turn")),
    "counter": ("1.4", lambda facts: _move(facts, "in answer, and turns")),
    "repair": (
        "2.5",
        lambda facts: f"Damage control repairs {counted(facts['amount'], 'hit')} on {facts['ship']}.",
    ),
    "extinguish": ("2.5", "Damage control puts out a fire on {ship}."),
    "reinforce": (
        "2.7",
        lambda facts: (
            f"{facts['ship']} joins {facts['seat']}'s squadron."
            if facts["ship"]
            else f"{facts['seat']} draws a reinforcement, but has no ship in reserve."
        ),
    ),
    "discard": ("2.3", lambda facts: f"{facts['seat']} discards {_listed(facts['cards'])}."),
    "pass": ("2.3", "{seat} passes."),
    "break-off": ("1.7", "{seat} breaks off."),
    "resign": ("2.8", "{seat} resigns."),
    "end": ("2.8", _end),
}
