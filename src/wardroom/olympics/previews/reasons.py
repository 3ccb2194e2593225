"""Why a button is disabled. The engine's refusals quote typed orders, and the page has controls for those."""

import re

from wardroom.olympics.systems.catalog import energy_parts, every_system
from wardroom.olympics.weapons.catalog import weapon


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
    return next((system.controls[verb] for system in every_system() if verb in system.controls), order)
