"""The ways to arm and fire a weapon, in a player's words."""

from wardroom.olympics.shapes.catalog import ArmingModes
from wardroom.olympics.shapes.previews import ModeView
from wardroom.olympics.systems.catalog import every_system
from wardroom.olympics.weapons.base import ModeWords, Weapon
from wardroom.olympics.weapons.catalog import kinds, weapon

_SHARED = {"": ModeWords("Standard", ""), "overload": ModeWords("Overload", "More damage, to 8 hexes")}
_WITH_AMOUNT = {"overload": "Overload by {}", "energy": "Only {} energy"}


def describe_mode(kind: Weapon, mode: str) -> ModeView:
    """A mode that has no words goes by its own name."""
    word, _, amount = mode.partition("=")
    if amount:
        return {"mode": mode, "label": _WITH_AMOUNT.get(word, f"{word} {{}}").format(amount), "about": ""}
    known = {**_SHARED, **kind.mode_words}
    for system in every_system():
        known |= system.mode_words
    label, about = known.get(mode, (mode.capitalize(), ""))
    return {"mode": mode, "label": label, "about": about}


def describe_arming(version: int) -> dict[str, ArmingModes]:
    """Each kind of weapon that is armed, with its modes."""
    return {
        kind.id: {"name": kind.name, "modes": [describe_mode(kind, mode) for mode in kind.arming_modes]}
        for kind in (weapon(name, version) for name in kinds())
        if kind.arming_modes
    }
