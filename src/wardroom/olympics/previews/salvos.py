"""Which weapons a target is worth, and how to name them."""

from collections import Counter
from collections.abc import Sequence

from wardroom.core.words import all_of
from wardroom.olympics.combat.bearings import Unit
from wardroom.olympics.combat.gunnery import Firing, Gunnery
from wardroom.olympics.previews.shot_odds import effect_of
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.contact_narration import shots_in_words
from wardroom.olympics.text.fire_orders import ALL, Salvo
from wardroom.olympics.weapons.catalog import weapon

SURE_KILL = 0.95


def enough_for(rink: Rink, ship: Ship, target: Unit) -> list[Salvo]:
    """Everything at a ship. At anything smaller, the lightest weapons that all but surely destroy it.

    If no weapons could, the light ones do what they can, and the heavy ones are kept for a ship.
    """
    everything = Salvo(ALL, None, target.name)
    gunnery = Gunnery(rink, ship)
    gunnery.add(everything)
    if not gunnery.firings or (isinstance(target, Ship) and not target.sheet.craft):
        return [everything]

    def kills(firings: Sequence[Firing]) -> bool:
        return effect_of(rink, target, firings)["chance"] >= SURE_KILL

    chosen = sorted(gunnery.firings, key=lambda firing: (weapon(firing.weapon).is_heavy, firing.shot.mean))
    if kills(chosen):
        for spare in chosen[::-1]:
            if kills(rest := [firing for firing in chosen if firing is not spare]):
                chosen = rest
    else:
        chosen = [firing for firing in chosen if not weapon(firing.weapon).is_heavy] or chosen[:1]
    kinds = Counter(firing.weapon for firing in chosen)
    return [Salvo(kind, number, target.name) for kind, number in kinds.items()]


def in_words(firings: Sequence[Firing]) -> str:
    """Such as `4 overloaded photons and 2 phaser-1s`."""
    fired = Counter(firing.weapon for firing in firings)
    overloaded = Counter(
        firing.weapon for firing in firings if weapon(firing.weapon).is_overload(firing.shot.load)
    )
    return all_of(shots_in_words(fired[kind], weapon(kind).noun, overloaded[kind]) for kind in fired)
