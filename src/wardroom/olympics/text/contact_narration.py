"""The words for what ships do to each other, and for why a player has been woken."""

from typing import Any

from wardroom.core.rules import Facts, Templates
from wardroom.core.words import all_of, counted
from wardroom.olympics.state import in_words
from wardroom.olympics.text.orders import TARGET


def _auction(f: Facts) -> str:
    bids = all_of(f"{name} {points}" for name, points in f["bids"])
    result = (
        "Equal bids cancel."
        if not f["winner"]
        else f"{f['target']} beats off the beam."
        if f["winner"] == f["target"]
        else f"{f['winner']} wins."
    )
    return f"The auction for {in_words(f['target'])} ends at {bids}. {result}"


def shots_in_words(number: int, noun: str, overloaded: int) -> str:
    if overloaded == number:
        return counted(number, f"overloaded {noun}")
    return f"{counted(number, noun)} ({overloaded} overloaded)" if overloaded else counted(number, noun)


def _fire(f: Facts) -> str:
    weapons = shots_in_words(f["shots"], f["what"], f.get("overloaded", 0))
    shots = f"{weapons} at {f['target']}, range {f['range']}"
    dice = f"and rolls {all_of(f['rolls'])}" if f["rolls"] else "and cannot miss"
    if "shift" in f:
        dice += f", adding {f['shift']} for a hard target"
    if "web" in f:
        dice += f", and its own web takes {f['web']} off each shot"
    return f"{f['unit']} fires {shots}, {dice}: {f['amount'] or 'no'} damage."


def _launch(f: Facts) -> str:
    article = "an" if f["what"][0] in "aeiou" else "a"
    return f"{f['unit']} launches {article} {f['what']}{' at ' if f['target'] else ''}{f['target']}."


def tell_alert(alert: tuple[Any, ...]) -> str:
    """Why a player has been woken. Seekers are told of in `view/threats.py`."""
    match alert:
        case ("rival", name, _, hexes):
            return f"{name} has come within {counted(hexes, 'hex', 'hexes')}."
        case ("puck", holder):
            return f"{holder} has the puck." if holder else "The puck is loose."
        case ("reach",):
            return "The puck is within reach of a beam."
        case ("stranded", action):
            return f'Your route has ended early, with "{action}" not done.'
        case ("lost",):
            return "You have lost the puck."
        case ("tractor", name):
            return f"{name} has you in a tractor beam."
        case ("hit", damage):
            return f"You have been hit for {damage}."
    return ""


CONTACT_TEMPLATES: Templates = {
    "rotate": (
        "tractors",
        lambda f: f"{f['unit']} swings {in_words(f['target'])} one hex toward {f['direction']}.",
    ),
    "order": ("2.2", lambda f: f"Rolling for order: {all_of(map('{} {}'.format, f['names'], f['rolls']))}."),
    "push": ("9.2", "{unit} is pushed one hex toward {direction}."),
    "link": ("tractors", "{unit} takes hold of {target} at range {range}."),
    "let-go": ("tractors", "{unit} lets go of {target}."),
    "unlink": ("tractors", "{unit} loses its hold on {target}: {cause}."),
    "beam-fails": (
        "auctions",
        lambda f: f"{f['unit']}'s beam fails to hold {in_words(f['target'])}: {f['cause']}.",
    ),
    "auction": ("auctions", _auction),
    "deadlock": ("towing", "{unit} and {target} pull opposite ways, and neither moves."),
    "fire": ("fire", _fire),
    "feedback": ("weapons", "So close a hit does {amount} to {unit} itself."),
    "launch": ("drones", _launch),
    "role": ("drones", "Only you know that {unit} is a {what}."),
    "forestalled": ("2.2", "{unit} is too late to {order}: {cause}."),
    "volley": (
        "internals",
        "{volleys} volleys of {amount} reach {unit} together. A die says that the one on shield {shield} lands first.",
    ),
    "enveloped": (
        "shields",
        lambda f: (
            f"{f['amount']} damage wraps round {f['unit']}"
            + (f", and general reinforcement stops {f['absorbed']}." if f["absorbed"] else ".")
        ),
    ),
    "seeker-hit": ("drones", "{unit} strikes {target} for {amount}."),
    "seeker-gone": ("drones", lambda f: f"{'The ' if f['unit'] == TARGET else ''}{f['unit']} {f['cause']}."),
    "explosion": ("explosions", "The explosion of {unit} does {amount} to {target}."),
    "gloves": ("9.4", lambda f: f"{all_of(f['seats'])} are tied, and drop the gloves."),
    "period": (
        "9.4",
        lambda f: f"Damage taken in this period: {all_of(f'{seat} {n}' for seat, n in f['taken'])}.",
    ),
    "out": ("9.4", "{seat} is out."),
}
