"""Section 3: keeping one's footing."""

from enum import StrEnum

from wardroom.core.orders import Order
from wardroom.olympics.state import Rink, Seeker, Ship


class Footing(StrEnum):
    HOLDS = "holds"
    SLIDES = "slides"
    TUMBLES = "tumbles"


def outcome(roll: int) -> Footing:
    if roll <= 3:
        return Footing.HOLDS
    return Footing.SLIDES if roll <= 5 else Footing.TUMBLES


def keep_footing(rink: Rink, unit: Ship | Seeker, maneuver: Order) -> Footing:
    """Rule 3.2: a maneuver that does not follow a straight move may fail."""
    if unit.motion.footing or not rink.setup.options.ice:
        return Footing.HOLDS
    roll = rink.roll("ice", unit.name)
    result = outcome(roll)
    rink.tell(
        "slide" if result is Footing.SLIDES else "ice",
        unit=unit.name,
        order=maneuver,
        roll=roll,
        result=result,
    )
    return result
