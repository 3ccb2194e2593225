"""What an allocation costs, and whether a ship can pay."""

from functools import lru_cache
from typing import Any, NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import all_of, counted
from wardroom.olympics.board.amounts import POINT, write_amount
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.energy.arming import arm_guns
from wardroom.olympics.energy.plot import hexes_in, paid_wait, plot_of
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.catalog import energy_parts, systems_of
from wardroom.olympics.weapons.base import Gun

HET_HEXES = 5
MOST_WARP_HEXES = 30
MOST_MANEUVERS = 4
BRAKING, WAITING = "Braking", "The wait after its emergency stop"
SHIELD_COST = {"full": 2, "minimum": 1, "off": 0}


class Plant(NamedTuple):
    """All that a price depends on."""

    sheet: Sheet
    left: int
    right: int
    centre: int
    impulse: int
    reactor: int
    batteries: int
    charge: int
    crippled: bool
    guns: tuple[Gun, ...]
    """Those that take arming."""
    capacitor_room: int
    first_turn: bool
    free_reinforcement: int
    waiting: int
    """The impulses of an emergency stop's wait that this turn pays for."""
    hidden: tuple[tuple[str, tuple[Any, ...]], ...]


class Budget(NamedTuple):
    lines: tuple[tuple[str, int], ...]
    power: int
    warp: int
    warp_spent: int
    spent: int
    """Everything but what goes into the batteries."""
    impulse_hexes: int
    charge: int
    """In the batteries afterwards."""
    shortfall: int
    """Hexes' worth of braking left unpaid."""
    guns: tuple[Gun, ...]
    capacitor: int
    """What goes into it."""

    def spent_on(self, line: str) -> int:
        for name, amount in self.lines:
            if name == line:
                return amount
        return 0


def plant_of(rink: Rink, ship: Ship) -> Plant:
    boxes, armed = ship.boxes, ship.sheet.armed_systems
    return Plant(
        ship.sheet,
        boxes["left-warp"],
        boxes["right-warp"],
        boxes["centre-warp"],
        boxes["impulse"],
        boxes["reactor"],
        ship.battery_room,
        ship.battery,
        ship.crippled,
        tuple([gun for gun in ship.guns if gun.system in armed]) if armed else (),
        ship.capacitor_room,
        rink.turn == 1,
        rink.setup.options.reinforcement,
        paid_wait(rink, ship),
        tuple(ship.hidden.items()) if ship.hidden else (),
    )


@lru_cache(maxsize=8192)
def balance(plant: Plant, wanted: Allocation, braking: int) -> Budget:
    """The budget for an allocation that needs `braking` hexes' worth to turn round. Raises IllegalOrder."""
    _check_equipment(plant, wanted)
    double = wanted.double
    warp = POINT * (
        plant.left * (2 if "left" in double else 1)
        + plant.right * (2 if "right" in double else 1)
        + plant.centre
    )
    impulse = plant.impulse * (2 if "impulse" in double else 1)
    power = warp + POINT * (impulse + plant.reactor)

    guns, bill = arm_guns(plant.sheet, plant.guns, wanted.arm, wanted.hold, first_turn=plant.first_turn)
    capacitor = min(POINT * wanted.capacitor, plant.capacitor_room)
    systems = systems_of(plant.sheet) if wanted.systems or plant.hidden else ()
    costs = [
        cost
        for system in systems
        for cost in system.costs(plant.sheet, dict(plant.hidden), wanted, first_turn=plant.first_turn)
    ]
    arming = bill.warp + sum(cost.energy for cost in costs if cost.warp)
    motion, warp_spent, impulse_hexes, shortfall = _motion(plant, wanted, braking, warp, impulse, arming)
    lines = (
        ("Life support", 0 if plant.crippled else POINT),
        ("Fire control", POINT if wanted.fire_control else 0),
        ("Shields", POINT * SHIELD_COST[wanted.shields]),
        ("Holding loaded weapons", bill.holding),
        ("Arming weapons", bill.arming),
        ("Phaser capacitor", capacitor),
        *(cost[:2] for cost in costs),
        *motion,
        ("Tractor beams", POINT * wanted.tractor),
        (
            f"Reinforcement beyond the free {plant.free_reinforcement}",
            POINT * max(0, sum(wanted.reinforce) + wanted.general - plant.free_reinforcement),
        ),
        ("Shield repair", 2 * POINT * sum(wanted.repair_shields)),
    )
    spent = sum(amount for _, amount in lines)

    # Batteries make up any shortage. Reserve warp is charge too: draining and refilling one is legal.
    least_charge = POINT * wanted.reserve
    if wanted.recharge:
        least_charge = max(least_charge, min(plant.charge + POINT * wanted.recharge, POINT * plant.batteries))
    if spent + least_charge > power + plant.charge:
        raise IllegalOrder(
            f"This needs {write_amount(spent + least_charge)} energy"
            f"{', with what stays in the batteries' if least_charge else ''}, and the ship has "
            f"{write_amount(power)} and {write_amount(plant.charge)} in batteries. Slow down or pay for less.",
            "energy",
        )
    charge = min(max(plant.charge, least_charge), power + plant.charge - spent)
    return Budget(
        tuple(line for line in lines if line[1]),
        power,
        warp,
        warp_spent,
        spent,
        impulse_hexes,
        charge,
        shortfall,
        guns,
        capacitor,
    )


def _motion(
    plant: Plant, wanted: Allocation, braking: int, warp: int, impulse: int, arming: int
) -> tuple[list[tuple[str, int]], int, int, int]:
    """The lines that need engine power, the warp that they take, hexes bought by impulse, unpaid braking."""
    cost = plant.sheet.move_cost
    plot = plot_of(wanted.speed, wanted.changes)
    hexes, peak = hexes_in(plot), max(max(plot), -min(plot))
    hets, tacs = wanted.hets * HET_HEXES * cost + wanted.het_part * POINT, wanted.tacs * cost
    waiting = peak * plant.waiting // IMPULSES * cost  # as if moved at the turn's highest speed (C8.412)
    brake = braking * cost if wanted.brake is None else min(braking * cost, wanted.brake * POINT)
    shortfall = braking - brake // cost
    others = hets + tacs + brake + waiting + wanted.reserve * POINT + arming
    if plant.sheet.rulings.one_impulse_point:
        impulse = min(impulse, 1)
    if wanted.impulse_tac:
        impulse -= 1
    if impulse < 0:
        raise IllegalOrder("An impulse maneuver needs an impulse engine, and the ship has none left.", "tacs")

    # What impulse power is left may pay for one hex of movement, or of braking. It does where warp would not do.
    headroom = HET_HEXES if wanted.hets or wanted.het_part or wanted.reserve else 0
    stretched = (
        max(hexes, peak) > MOST_WARP_HEXES or hexes * cost + others > warp or (peak + headroom) * cost > warp
    )
    impulse_hexes = int(hexes > 0 and impulse > 0 and stretched)
    if max(hexes, peak) - impulse_hexes > MOST_WARP_HEXES:
        taken = ", and `tac impulse` takes the last that it may use" if wanted.impulse_tac else ""
        raise IllegalOrder(
            f"Warp buys 30 hexes at most. The 31st needs a point of impulse power{taken}.", "speed"
        )
    warp_spent = (hexes - impulse_hexes) * cost + others
    if warp_spent > warp and brake >= cost and impulse > impulse_hexes:
        warp_spent -= cost
        brake += POINT - cost
    needed = max(warp_spent, (peak - impulse_hexes) * cost)
    if needed > warp:
        can_double = plant.sheet.doubles and not {"left", "right"} <= set(wanted.double)
        raise IllegalOrder(
            f"This needs {write_amount(needed)} warp energy and the engines make {write_amount(warp)}. "
            f"Speed, braking, high-energy turns, photons and reserve warp all draw on it. "
            f"Ask for less{', or add `double`' if can_double else ''}.",
            "energy",
        )
    lines = [
        ("Movement", (hexes - impulse_hexes) * cost + impulse_hexes * POINT),
        (WAITING, waiting),
        (BRAKING, brake),
        ("High-energy turns", hets),
        ("Tactical maneuvers", tacs + POINT if wanted.impulse_tac else tacs),
    ]
    return lines, warp_spent, impulse_hexes, shortfall


def largest_het_part(sheet: Sheet) -> int:
    """The most whole points that fall short of a HET's price, where one may be paid in part."""
    return max(0, HET_HEXES * sheet.move_cost - 1) // POINT if sheet.rulings.part_paid_hets else 0


def _check_het_part(sheet: Sheet, points: int) -> None:
    if not sheet.rulings.part_paid_hets:
        raise IllegalOrder("Under this game's rules a high-energy turn cannot be paid for in part.", "hets")
    if points > largest_het_part(sheet):
        raise IllegalOrder(
            f"A whole high-energy turn costs this ship {write_amount(HET_HEXES * sheet.move_cost)} warp, "
            f"so a part is {largest_het_part(sheet)} at most.",
            "hets",
        )


def _check_equipment(plant: Plant, wanted: Allocation) -> None:
    if wanted.double and not plant.sheet.doubles:
        raise IllegalOrder("This ship cannot double its engines. Leave out `double`.", "doubling")
    for name, _ in wanted.systems:
        if (system := energy_parts()[name][0]) not in systems_of(plant.sheet):
            raise IllegalOrder(f"This ship has nothing for `{name}` to power. Leave it out.", system.rule)
    if wanted.general and not any(plant.sheet.shields):
        raise IllegalOrder("This ship has no shields, so it cannot use reinforcement.", "shields")
    for name in wanted.lose:
        if not any(name in (box.id, box.kind) for box in plant.sheet.systems.values()):
            raise IllegalOrder(
                f"The ship has no `{name}` to lose. It has {all_of(plant.sheet.systems)}.", "internals"
            )
    if wanted.het_part:
        _check_het_part(plant.sheet, wanted.het_part)
    if wanted.hets + (1 if wanted.het_part else 0) > MOST_MANEUVERS:
        raise IllegalOrder(
            "High-energy turns are 8 impulses apart, so a turn has room for 4 at most.", "hets"
        )
    if wanted.tacs > MOST_MANEUVERS:
        raise IllegalOrder("A turn has room for 4 warp tactical maneuvers at most.", "tacs")
    if wanted.reserve > plant.batteries:
        batteries = counted(plant.batteries // plant.sheet.battery_size, "battery", "batteries")
        each = "a point" if plant.sheet.battery_size == 1 else f"{plant.sheet.battery_size} points"
        raise IllegalOrder(
            f"Reserve warp is kept in batteries, {each} in each. The ship has {batteries}.", "energy"
        )
    if wanted.shields == "off" and (wanted.general or any(wanted.reinforce)):
        raise IllegalOrder("Reinforcement needs the shields on, at minimum power or more.", "shields")
