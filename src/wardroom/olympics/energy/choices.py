"""Which allocations a ship may make: checking one, repeating one, and a spread of useful ones."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.damage import repair
from wardroom.olympics.energy.allocation import (
    BOTH_WARP_ENGINES,
    NO_SHIELDS,
    Allocation,
    Arming,
    energy_order,
)
from wardroom.olympics.energy.budget import Budget, Plant, balance, plant_of
from wardroom.olympics.energy.plot import (
    UNCONTROLLED,
    braking,
    check_plot,
    first_free_impulse,
    plot_of,
    speed_limit,
    speeds_before,
)
from wardroom.olympics.movement import craft
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems.catalog import systems_of

_NO_BUDGET = Budget((), 0, 0, 0, 0, 0, 0, 0, (), 0)
_SAVINGS: tuple[dict[str, Any], ...] = (
    {},
    {"hold": 0},
    {"hold": 0, "shields": "minimum"},
    {"hold": 0, "shields": "minimum", "fire_control": False},
    {"hold": 0, "shields": "off", "fire_control": False},
)
"""What a ship short of power gives up, step by step. The last is always within its means."""


def check_allocation(rink: Rink, ship: Ship, wanted: Allocation) -> Budget:
    if ship.sheet.craft:
        craft.check_speed(rink, ship, wanted)
        return _NO_BUDGET
    reversals = check_plot(rink, ship, plot_of(wanted.speed, wanted.changes))
    for number, points in enumerate(wanted.reinforce):
        if points and not ship.shields[number]:
            raise IllegalOrder(
                f"Shield {number + 1} is down, so only general reinforcement covers it.", "shields"
            )
    if wanted.repair or wanted.repair_shields != NO_SHIELDS:
        repair.check_orders(ship, wanted)
    braking_hexes = sum(hexes for _, hexes in reversals) if reversals else 0
    budget = balance(plant_of(rink, ship), wanted, braking_hexes)
    if wanted.systems:
        for system in systems_of(ship.sheet):
            system.check_energy(rink, ship, wanted)
    if budget.shortfall and ship.helm.uncontrolled:
        raise IllegalOrder(f"{ship.name} must brake in full: {UNCONTROLLED}.", "uncontrolled")
    if budget.shortfall and rink.now + reversals[0][0] - ship.helm.last_het < 8:
        raise IllegalOrder("A quick reverse cannot come within 8 impulses of a high-energy turn.", "reverse")
    return budget


def is_legal(rink: Rink, ship: Ship, wanted: Allocation) -> bool:
    try:
        check_allocation(rink, ship, wanted)
    except IllegalOrder:
        return False
    return True


def as_far_as_legal(rink: Rink, ship: Ship, wanted: Allocation) -> Allocation:
    """As much of an allocation as the ship can have now: upkeep and systems first, then speed, then the rest."""
    if is_legal(rink, ship, wanted):
        return wanted

    def first_legal(candidates: Iterable[Allocation], otherwise: Allocation) -> Allocation:
        return next((candidate for candidate in candidates if is_legal(rink, ship, candidate)), otherwise)

    upkeep = Allocation(
        double=wanted.double if ship.sheet.doubles else (),
        shields=wanted.shields,
        fire_control=wanted.fire_control,
        hold=wanted.hold,
    )
    kept = first_legal((upkeep._replace(**saving) for saving in _SAVINGS), upkeep)
    for held in wanted.systems:
        kept = first_legal([kept._replace(systems=(*kept.systems, held))], kept)
    kept = first_legal((kept._replace(speed=speed) for speed in _toward_zero(wanted.speed)), kept)
    for impulse, speed in wanted.changes:
        nearest = sorted(range(-31, 32), key=lambda other: (other * speed < 0, abs(other - speed)))
        kept = first_legal(
            (kept._replace(changes=(*kept.changes, (impulse, speed_then))) for speed_then in nearest), kept
        )
    for name in (
        "reinforce",
        "general",
        "tractor",
        "hets",
        "het_part",
        "tacs",
        "reserve",
        "recharge",
        "repair_shields",
        "capacitor",
    ):
        value = getattr(wanted, name)
        for number in range(6) if isinstance(value, tuple) else [None]:
            amounts: Iterable[Any] = (
                _toward_zero(value)
                if number is None
                else (added(getattr(kept, name), number, smaller) for smaller in _toward_zero(value[number]))
            )
            kept = first_legal((kept._replace(**{name: amount}) for amount in amounts), kept)
    for part in wanted.arm:
        fewer = (part._replace(number=smaller) for smaller in _toward_zero(part.number))
        kept = first_legal((kept._replace(arm=(*kept.arm, smaller)) for smaller in fewer), kept)
    for name in ("impulse_tac", "repair", "lose"):
        kept = first_legal([kept._replace(**{name: getattr(wanted, name)})], kept)
    return kept


def _toward_zero(number: int) -> range:
    return range(number, 0, -1 if number > 0 else 1)


def free_reinforcement(plant: Plant, shields: Sequence[int | bool]) -> dict[str, Any]:
    """Rule 1.4's free points, spent on the bow, where walls and poles hit, if those shields are up."""
    points, side = plant.free_reinforcement, plant.free_reinforcement // 4
    if shields[0] and shields[1] and shields[5]:
        return {"reinforce": (points - 2 * side, side, 0, 0, 0, side)}
    return {"general": points} if any(plant.sheet.shields) else {}


def weapons_free(plant: Plant) -> dict[str, Any]:
    """A full capacitor, and every heavy weapon armed."""
    kinds = Counter(plant.sheet.weapon_of(gun).id for gun in plant.guns)
    return {
        "capacitor": -(-plant.capacitor_room // POINT),
        "arm": tuple(Arming(*kind_and_count) for kind_and_count in kinds.items()),
    }


def spread(rink: Rink, ship: Ship) -> tuple[Order, ...]:
    """Every forward speed in reach, and the fastest with each of a few useful extras."""
    if ship.sheet.craft:
        return _every_speed(Allocation(craft.speed_in_reach(rink, ship)))
    recent = speeds_before(rink, ship, plot_of(1), 1)
    limit = speed_limit(recent) if first_free_impulse(rink, ship) == 1 else 0
    has_contact = rink.setup.has_contact
    orders = _spread(
        plant_of(rink, ship), limit, braking(recent), tuple(map(bool, ship.shields)), has_contact
    )
    if not has_contact:
        return orders
    return tuple(
        order for order in orders if not order.args[0].systems or is_legal(rink, ship, order.args[0])
    )


@lru_cache(maxsize=2048)
def _spread(
    plant: Plant, limit: int, braking_hexes: int, shields_up: tuple[bool, ...], has_contact: bool
) -> tuple[Order, ...]:
    def fastest(allocation: Allocation, top: int) -> Iterator[Allocation]:
        """The allocation at the highest speed that it can pay for, if there is one."""
        for speed in range(top, -1, -1):
            try:
                balance(plant, allocation._replace(speed=speed), braking_hexes if speed else 0)
            except IllegalOrder:
                continue
            yield allocation._replace(speed=speed)
            return

    guard = free_reinforcement(plant, shields_up)
    plains = (
        Allocation(**saving, **({} if saving.get("shields") == "off" else guard)) for saving in _SAVINGS
    )
    plain = next(best for frugal in plains for best in fastest(frugal, limit))
    extras: list[tuple[dict[str, Any], int]] = [
        ({"tractor": 1}, limit),
        ({"hets": 1}, limit),
        ({"hets": 1, "tractor": 1}, limit // 2),
        ({"reserve": plant.batteries}, limit // 2),
        ({"tacs": 4, "impulse_tac": True}, 0),
    ]
    if plant.sheet.doubles:
        extras.append(({"double": BOTH_WARP_ENGINES, "hets": 2, "tractor": 1}, limit))
    if has_contact:
        extras += [(weapons_free(plant) | more, limit) for more in ({}, {"tractor": 3})]
        parts = [part for system in systems_of(plant.sheet) for part in system.suggestions(plant.sheet)]
        extras += [({"systems": (part,)}, limit) for part in parts]
    richer = [best for extra, top in extras for best in fastest(plain._replace(**extra), top)]
    return tuple(dict.fromkeys([*_every_speed(plain), *map(_order, richer)]))


_order = lru_cache(maxsize=2048)(energy_order)


@lru_cache(maxsize=512)
def _every_speed(fastest: Allocation) -> tuple[Order, ...]:
    return tuple(_order(fastest._replace(speed=speed)) for speed in range(fastest.speed + 1))
