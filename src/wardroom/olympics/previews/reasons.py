"""Why a button is disabled. Where a refusal carries the order that would mend it, the page names its control."""

from wardroom.olympics.remedies import Mendable
from wardroom.olympics.systems.catalog import energy_parts, every_system
from wardroom.olympics.weapons.catalog import weapon


def for_the_page(why_not: str) -> str:
    return why_not.naming(_control_for(why_not.order)) if isinstance(why_not, Mendable) else why_not


def reason_for(why_not: str) -> str:
    """As a sentence of its own."""
    text = for_the_page(why_not)
    return f"{text[0].upper()}{text[1:]}."


def _control_for(order: str) -> str:
    verb, *rest = order.split()
    if verb == "arm":
        return f"Arm {weapon(rest[0]).name}"
    if verb in energy_parts():
        return energy_parts()[verb][1].label
    return next((system.controls[verb] for system in every_system() if verb in system.controls), order)
