"""The energy form: filled in for a speed, or checked as typed, and explained in words."""

from collections.abc import Iterable, Iterator
from typing import Any

from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json
from wardroom.core.words import all_of, counted
from wardroom.olympics import repair
from wardroom.olympics.amounts import POINT, write_amount
from wardroom.olympics.beams import price
from wardroom.olympics.chart import TOP_SPEED
from wardroom.olympics.energy.allocation import (
    BOTH_WARP_ENGINES,
    ENGINES,
    Allocation,
    energy_order,
    extras_in_words,
)
from wardroom.olympics.energy.budget import Budget, plant_of
from wardroom.olympics.energy.choices import (
    as_far_as_legal,
    check_allocation,
    free_reinforcement,
    is_legal,
    weapons_free,
)
from wardroom.olympics.energy.plot import CHANGE_IMPULSES, first_free_impulse, hexes_in, plot_of
from wardroom.olympics.imagine import imagine
from wardroom.olympics.links import held_by
from wardroom.olympics.orders import read_order
from wardroom.olympics.previews.form import read_form, typed, write_form
from wardroom.olympics.sheets import Sheet
from wardroom.olympics.state import PUCK, Rink, Ship, in_words
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.weapons.base import Gun
from wardroom.olympics.weapons.catalog import weapon

SPARE_FOR_FIGHTING = 5


def preview_energy(view: Json, arguments: Json) -> Json:
    if not view["question"] or view["question"]["name"] != "energy":
        raise WardroomError("It is not the time to allocate energy.")
    _, rink = imagine(view, 0)
    ship = rink.ships[view["question"]["unit"]]
    top_speed = next(speed for speed in range(TOP_SPEED, -1, -1) if _basic(rink, ship, speed))
    limits = {
        "top_speed": top_speed,
        "craft": bool(ship.sheet.craft),
        "free_reinforcement": rink.setup.options.reinforcement * any(ship.sheet.shields),
        "can_double": list(ENGINES) if ship.sheet.doubles else [],
        "batteries": ship.battery_room,
        "loaded": _held(ship.sheet, ship.guns),
        "capacitor": -(-ship.capacitor_room // POINT),
        "armable": [
            {
                "weapon": kind,
                "number": number,
                "modes": [each for each in weapon(kind).arming_modes if "=" not in each],
            }
            for kind, number, _ in weapons_free(plant_of(rink, ship))["arm"]
        ],
        "systems": [
            {**part._asdict(), "rule": system.rule}
            for system in systems_of(ship.sheet)
            if rink.setup.crowded or not system.needs_company
            for part in system.parts
            if not ship.sheet.craft
        ],
        "repair_energy": ship.rating("damage-control"),
        "repairable": repair.repairable(ship),
    }
    if "form" in arguments:
        wanted = read_form(arguments["form"])
    else:
        speed = typed(arguments.get("speed", _cruising_speed(rink, ship, top_speed)), int, "speed")
        wanted = _filled_in(rink, ship, speed) or Allocation(speed)
    order = energy_order(wanted)
    answer: Json = {"form": write_form(wanted), "order": str(order), "limits": limits}
    try:
        budget = check_allocation(rink, ship, read_order(str(order)).args[0])
    except WardroomError as error:
        return answer | {"legal": False, "error": str(error), "rule": error.rule, "words": [], "budget": None}
    return answer | {
        "legal": True,
        "error": None,
        "rule": None,
        "words": list(_in_words(rink, ship, wanted, budget)),
        "budget": _write_budget(ship, budget),
    }


def _held(sheet: Sheet, guns: Iterable[Gun]) -> int:
    return sum(sheet.weapon_of(gun).is_held(gun) for gun in guns)


def _beams(rink: Rink, ship: Ship) -> dict[str, int]:
    """The points that it takes to keep each thing that the ship holds, in the order in which they are paid."""
    return {target: price(rink, ship, target) // POINT for target in held_by(rink, ship.name)}


def _cruising_speed(rink: Rink, ship: Ship, top_speed: int) -> int:
    """Alone, flat out. With rivals, the most that leaves the batteries alone and the weapons half fed."""
    if not rink.setup.contested or ship.sheet.craft:
        return top_speed
    for speed in range(top_speed, 0, -1):
        if basic := _basic(rink, ship, speed):
            budget = check_allocation(rink, ship, basic)
            if (
                budget.power - budget.spent >= (SPARE_FOR_FIGHTING if rink.turn > 1 else 2) * POINT
                and not basic.double
            ):
                return speed
    return min(top_speed, 10)


def _basic(rink: Rink, ship: Ship, speed: int) -> Allocation | None:
    """The least that makes this speed and keeps the puck, if anything does."""
    if abs(speed) > TOP_SPEED:
        return None
    upkeep = as_far_as_legal(rink, ship, Allocation())
    start = first_free_impulse(rink, ship)
    late = {"changes": ((max(start, CHANGE_IMPULSES[0]), speed),)}
    moving = upkeep._replace(**({"speed": speed} if start == 1 or not speed else late))
    if start > CHANGE_IMPULSES[-1] and speed:
        return None
    beam = _beams(rink, ship).get(PUCK, 0)
    candidates = [moving._replace(tractor=beam), moving._replace(tractor=beam, hold=0)]
    if ship.sheet.doubles:
        candidates.append(moving._replace(tractor=beam, double=BOTH_WARP_ENGINES))
    if not speed:
        candidates.append(moving)
    return next((each for each in candidates if is_legal(rink, ship, each)), None)


def _filled_in(rink: Rink, ship: Ship, speed: int) -> Allocation | None:
    """Spend what is left on what a skater most often wants, without draining the batteries for it."""
    chosen = _basic(rink, ship, speed)
    if chosen is None:
        return None
    least_charge = check_allocation(rink, ship, chosen).charge
    worst_shield = max(range(6), key=lambda number: ship.sheet.shields[number] - ship.shields[number])
    by_need = sorted(repair.repairable(ship), key=lambda each: ship.sheet.systems[each].group != "power")
    wishes: list[dict[str, Any]] = [
        free_reinforcement(plant_of(rink, ship), ship.shields),
        {"tractor": max(1, chosen.tractor)},
        *(_wishes_among_rivals(rink, ship, chosen) if rink.setup.crowded else ()),
        {"hets": int(speed != 0 and ship.het_bonuses > 0)},
        {"tacs": 0 if speed or ship.tumble_end else 4},
        *({"recharge": points} for points in range(1, ship.battery_room - ship.battery // POINT + 1)),
        *({"repair_shields": tuple(boxes * (n == worst_shield) for n in range(6))} for boxes in (1, 2)),
        {"repair": ship.repairing if ship.repairing in by_need else next(iter(by_need), None)},
    ]
    for wish in wishes:
        richer = chosen._replace(**wish)
        if is_legal(rink, ship, richer) and check_allocation(rink, ship, richer).charge >= least_charge:
            chosen = richer
    return chosen


def _wishes_among_rivals(rink: Rink, ship: Ship, chosen: Allocation) -> Iterator[dict[str, Any]]:
    """Each one replaces the last of its kind, so the best that the ship can pay for is what stays."""
    everything = weapons_free(plant_of(rink, ship))
    yield {"lose": ship.last_allocation.lose}
    yield from ({"capacitor": points} for points in range(1, everything["capacitor"] + 1))
    for number in range(1, max((each.number for each in everything["arm"]), default=0) + 1):
        yield {"arm": tuple(each._replace(number=min(number, each.number)) for each in everything["arm"])}
    beams = sum(_beams(rink, ship).values())
    yield from ({"tractor": max(beams, chosen.tractor) + points} for points in (0, 2, 3))


def _in_words(rink: Rink, ship: Ship, wanted: Allocation, budget: Budget) -> Iterator[str]:
    plot = plot_of(wanted.speed, wanted.changes)
    if ship.tumble_end:
        yield "The ship is still tumbling, so it can plot no speed this turn."
    elif hexes := hexes_in(plot):
        mode = ship.sheet.turn_modes[max(map(abs, plot))]
        start = "" if plot[1] else f" from impulse {wanted.changes[0][0]}"
        yield f"{counted(hexes, 'move')}{start}, with {counted(mode, 'hex', 'hexes')} between turns."
    else:
        yield "The ship stands still."
    if ship.sheet.craft:
        return
    if bought := extras_in_words(wanted):
        yield f"It also has {all_of(bought)}."
    left = wanted.tractor
    for target, cost in _beams(rink, ship).items():
        if cost <= left:
            left -= cost
        else:
            yield f"The tractor beam is not paid for, so the ship lets go of {in_words(target)}."
    if wanted.double:
        yield "Each doubled engine burns one of its boxes at the end of the turn."
    if _held(ship.sheet, budget.guns) < _held(ship.sheet, ship.guns):
        yield "To save power, it unloads weapons."
    elif rink.setup.contested and (empty := sum(not gun.energy for gun in budget.guns)):
        yield f"{counted(empty, 'heavy weapon')} will not be armed. A lower speed leaves energy for that."
    if budget.shortfall:
        yield f"Braking is underpaid: the ship breaks down on a roll of {min(budget.shortfall, 6)} or less."
    if (stored := budget.charge - ship.battery) < 0:
        yield f"That takes all {write_amount(budget.power)} energy, and {write_amount(-stored)} from the batteries."
    else:
        yield f"{write_amount(budget.power - budget.spent - stored)} of {write_amount(budget.power)} energy is left."


def _write_budget(ship: Ship, budget: Budget) -> Json:
    stored = max(0, budget.charge - ship.battery)
    lines = [*budget.lines, *([("Recharging batteries", stored)] if stored else [])]
    return {
        "lines": [{"name": name, "amount": write_amount(amount)} for name, amount in lines],
        "power": write_amount(budget.power),
        "warp": write_amount(budget.warp),
        "spent": write_amount(budget.spent + stored),
        "left": write_amount(max(0, budget.power - budget.spent - stored)),
    }
