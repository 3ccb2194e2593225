"""The energy order that `greedy` gives."""

from collections.abc import Sequence

from wardroom.bots.olympics.fighting import has_torpedoes, rivals
from wardroom.core.orders import Order
from wardroom.olympics.energy.allocation import Allocation, energy_order
from wardroom.olympics.energy.choices import check_allocation
from wardroom.olympics.previews.suggestion import Adviser
from wardroom.olympics.state import Rink, Ship

FIGHTING_SPEED = 16
CLOAKED_SPEEDS = (8, 4)


def energy(rink: Rink, ship: Ship, legal: Sequence[Order]) -> Order:
    """What the energy form suggests. A fight needs less speed and more weapons."""
    adviser = Adviser(rink, ship)
    top_speed = adviser.top_speed()
    if rink.gloves and not ship.sheet.craft:
        wanted = _for_a_fight(rink, ship, min(top_speed, FIGHTING_SPEED))
    else:
        wanted = adviser.filled_in(adviser.cruising_speed(top_speed))
    return energy_order(wanted) if wanted else legal[0]


def _for_a_fight(rink: Rink, ship: Ship, speed: int) -> Allocation | None:
    """It cloaks while all its plasma reloads, and keeps a weasel against a rival's."""
    weasel: dict[str, str | None] = (
        {"weasel": "1"} if any(has_torpedoes(rival) for rival in rivals(rink, ship)) else {}
    )
    plain = Adviser(rink, ship, weasel | {"cloak": None}).filled_in(speed)
    if plain and ship.sheet.cloak and _is_reloading(rink, ship, plain):
        for slower in CLOAKED_SPEEDS:
            cloaked = Adviser(rink, ship, {"cloak": ""}).filled_in(min(speed, slower))
            if cloaked and cloaked.part("cloak") is not None and cloaked.arm:
                return cloaked
    return plain


def _is_reloading(rink: Rink, ship: Ship, wanted: Allocation) -> bool:
    guns = check_allocation(rink, ship, wanted).guns
    armed = [
        kind.is_charged(gun, ship.capacitor)
        for gun in guns
        if (kind := ship.sheet.weapon_of(gun)).launches_torpedo
    ]
    return bool(armed) and not any(armed)
