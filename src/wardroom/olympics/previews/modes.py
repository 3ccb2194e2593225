"""The ways to arm and fire a weapon, in a player's words."""

from wardroom.olympics.shapes.catalog import ArmingModes
from wardroom.olympics.shapes.previews import (
    ModeView,
)
from wardroom.olympics.weapons.base import Weapon
from wardroom.olympics.weapons.catalog import kinds, weapon

_MODES = {
    "": ("Standard", ""),
    "overload": ("Overload", "More damage, to 8 hexes"),
    "proximity": ("Proximity", "Half the damage, and likelier to hit at long range"),
    "enveloping": ("Enveloping", "Twice the warhead, spread over all six shields"),
    "shotgun": ("Shotgun", "A plasma-F at each of several targets"),
    "suicide": ("Suicide overload", "The most damage, but it destroys the weapon"),
    "low": ("Low power", "Fires as a phaser-3, for half the energy"),
    "first": ("Ahead of other fire", "Lands before the other shots, not after them"),
    "direct": ("Direct", "Half the damage, on the facing shield"),
    "uim": ("With the UIM", "Better odds, but the module may burn out"),
    "overload uim": ("Overload with the UIM", "Better odds to 8 hexes, but the module may burn out"),
}
_WITH_AMOUNT = {"overload": "Overload by {}", "energy": "Only {} energy"}


def describe_mode(mode: str) -> ModeView:
    """A mode that has no words here goes by its own name."""
    word, _, amount = mode.partition("=")
    if amount:
        return {"mode": mode, "label": _WITH_AMOUNT.get(word, f"{word} {{}}").format(amount), "about": ""}
    label, about = _MODES.get(mode, (mode.capitalize(), ""))
    return {"mode": mode, "label": label, "about": about}


def title_at_unit(kind: Weapon) -> str:
    """Some weapons go by another name when they fire straight at a unit."""
    if kind.noun.endswith(" bolt"):
        return f"{kind.name} as a bolt"
    return {"web-breaker": "Shield cracker", "web-caster": "Web fist"}.get(kind.id, kind.name)


def describe_arming() -> dict[str, ArmingModes]:
    """Each kind of weapon that is armed, with its modes."""
    return {
        kind.id: {"name": kind.name, "modes": list(map(describe_mode, kind.arming_modes))}
        for kind in map(weapon, kinds())
        if kind.arming_modes
    }
