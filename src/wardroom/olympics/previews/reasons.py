"""Why a button is disabled. The engine's refusals quote typed orders, and the page has controls for those."""

import re

from wardroom.olympics.systems.catalog import energy_parts
from wardroom.olympics.weapons.catalog import weapon

DROP_SHIELD, ABANDON_WEASEL = "Drop a shield", "Abandon the weasel"
_BUTTONS = {"drop": DROP_SHIELD, "abandon": ABANDON_WEASEL}


def reworded(why_not: str) -> str:
    named = re.sub("`([^`]*)`", lambda quote: f"“{_control_for(quote[1])}”", why_not)
    return named.replace("energy order", "energy form")


def reason_for(why_not: str) -> str:
    """As a sentence of its own."""
    text = reworded(why_not)
    return f"{text[0].upper()}{text[1:]}."


def _control_for(order: str) -> str:
    verb, *rest = order.split()
    if verb == "arm":
        return f"Arm {weapon(rest[0]).name}"
    if verb in energy_parts():
        return energy_parts()[verb][1].label
    return _BUTTONS.get(verb, order)
