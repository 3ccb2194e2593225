"""The energy form: filled in for a speed, or checked as typed, and explained in words."""

from collections.abc import Iterator, Sized
from typing import Any

from wardroom.core.errors import MalformedOrder, WardroomError
from wardroom.core.rules import Json
from wardroom.core.words import all_of, counted
from wardroom.olympics import repair
from wardroom.olympics.amounts import POINT, write_amount
from wardroom.olympics.chart import TOP_SPEED
from wardroom.olympics.energy.allocation import (
    BOTH_WARP_ENGINES,
    ENGINES,
    Allocation,
    energy_order,
    extras_in_words,
)
from wardroom.olympics.energy.budget import FREE_REINFORCEMENT, Budget
from wardroom.olympics.energy.choices import as_far_as_legal, check_allocation, free_reinforcement, is_legal
from wardroom.olympics.energy.plot import CHANGE_IMPULSES, first_free_impulse, hexes_in, plot_of
from wardroom.olympics.hexes import distance
from wardroom.olympics.imagine import imagine
from wardroom.olympics.orders import read_order
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors import beam_cost


def preview_energy(view: Json, arguments: Json) -> Json:
    if not view["question"] or view["question"]["name"] != "energy":
        raise WardroomError("It is not the time to allocate energy.")
    _, rink = imagine(view, 0)
    ship = rink.ships[view["question"]["unit"]]
    top_speed = next(speed for speed in range(TOP_SPEED, -1, -1) if _basic(rink, ship, speed))
    limits = {
        "top_speed": top_speed,
        "free_reinforcement": FREE_REINFORCEMENT,
        "can_double": list(ENGINES) if ship.sheet.doubles else [],
        "batteries": ship.boxes["battery"],
        "loaded": len(ship.loaded),
        "repair_energy": ship.rating("damage-control"),
        "repairable": repair.repairable(ship),
    }
    if "form" in arguments:
        wanted = _read_form(arguments["form"])
    else:
        speed = _typed(arguments.get("speed", top_speed), int, "speed")
        wanted = _filled_in(rink, ship, speed) or Allocation(speed)
    order = energy_order(wanted)
    answer: Json = {"form": _write_form(wanted), "order": str(order), "limits": limits}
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
    holding = rink.puck.held_by == ship.name
    beam = beam_cost(distance(ship.hex, rink.puck.hex)) // POINT if holding else 0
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
        free_reinforcement(ship.shields),
        {"tractor": max(1, chosen.tractor)},
        {"hets": int(speed != 0 and ship.het_bonuses > 0)},
        {"tacs": 0 if speed or ship.tumble_end else 4},
        *({"recharge": points} for points in range(1, ship.boxes["battery"] - ship.battery // POINT + 1)),
        *({"repair_shields": tuple(boxes * (n == worst_shield) for n in range(6))} for boxes in (1, 2)),
        {"repair": ship.repairing if ship.repairing in by_need else next(iter(by_need), None)},
    ]
    for wish in wishes:
        richer = chosen._replace(**wish)
        if is_legal(rink, ship, richer) and check_allocation(rink, ship, richer).charge >= least_charge:
            chosen = richer
    return chosen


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
    if bought := extras_in_words(wanted):
        yield f"It also has {all_of(bought)}."
    if rink.puck.held_by == ship.name and wanted.tractor * POINT < beam_cost(
        distance(ship.hex, rink.puck.hex)
    ):
        yield "The tractor beam is not paid for, so the ship lets go of the puck."
    if wanted.double:
        yield "Each doubled engine burns one of its boxes at the end of the turn."
    if len(ship.loaded[: wanted.hold]) < len(ship.loaded):
        yield "To save power, it unloads weapons."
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


def _write_form(wanted: Allocation) -> Json:
    form = {
        name: list(value) if isinstance(value, tuple) else value for name, value in wanted._asdict().items()
    }
    return form | {"changes": [{"impulse": impulse, "speed": speed} for impulse, speed in wanted.changes]}


def _read_form(form: object) -> Allocation:
    """Only the shapes are checked here. The values go through the order's own text, like a typed one."""
    fields = {}
    for name, value in _typed(form, dict, "form").items():
        if name not in Allocation._fields:
            raise MalformedOrder(f"The energy form has only these fields: {all_of(Allocation._fields)}.")
        default = Allocation._field_defaults[name]
        if name == "changes":
            changes = [_typed(each, dict, name) for each in _typed(value, list, name)]
            value = tuple(
                (_typed(each.get("impulse"), int, name), _typed(each.get("speed"), int, name))
                for each in changes
            )
        elif isinstance(default, tuple):
            value = tuple(
                _typed(each, str if name == "double" else int, name) for each in _typed(value, list, name)
            )
        elif value is not None or default is not None:
            value = _typed(
                value, str if name == "repair" else int if default is None else type(default), name
            )
        fields[name] = value
    return Allocation(**fields)


def _typed(value: Any, kind: type, name: str) -> Any:
    size = abs(value) // 1000 if isinstance(value, int) else len(value) if isinstance(value, Sized) else 0
    if type(value) is not kind or size > 40:
        raise MalformedOrder(f"The energy form's `{name}` does not hold a value of the right kind and size.")
    return value
