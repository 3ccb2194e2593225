"""Hard targets: what being small and far away, or tumbling, adds to a target's jamming (E1.7, C6.553)."""

from enum import IntEnum, auto

from wardroom.olympics.combat.bearings import Spot, Unit
from wardroom.olympics.state import Ship

FAR, VERY_FAR, TUMBLING = 2, 4, 4


class Profile(IntEnum):
    PLAIN = auto()
    DRONE_OR_FIGHTER = auto()
    SHUTTLE = auto()
    TUMBLING_SHIP = auto()


_OF_SEEKERS = {"drone": Profile.DRONE_OR_FIGHTER, "shuttle": Profile.SHUTTLE}
_FAR_FROM = {Profile.DRONE_OR_FIGHTER: (10, 20), Profile.SHUTTLE: (12, 25)}
"""The effective ranges from which a small target is far, and very far."""


def profile_of(target: Unit | Spot, mark: str) -> Profile:
    """A fighter is a craft that can make a HET. Plasma and the biathlon's target are plain."""
    if not isinstance(target, Ship):
        return _OF_SEEKERS.get(mark, Profile.PLAIN)
    if craft := target.sheet.craft:
        return Profile.DRONE_OR_FIGHTER if craft.hets else Profile.SHUTTLE
    return Profile.TUMBLING_SHIP if target.motion.tumble_end else Profile.PLAIN


def jamming_of(profile: Profile, effective_range: int) -> int:
    if profile not in _FAR_FROM:
        return TUMBLING if profile is Profile.TUMBLING_SHIP else 0
    far, very_far = _FAR_FROM[profile]
    if effective_range >= very_far:
        return VERY_FAR
    return FAR if effective_range >= far else 0
