"""The energy form: filled in for a speed, or checked as typed, and explained in words."""

from collections import Counter
from collections.abc import Iterator

from wardroom.core.errors import WardroomError
from wardroom.core.rules import Json
from wardroom.core.words import all_of, counted
from wardroom.olympics.board.amounts import POINT, write_amount
from wardroom.olympics.damage import repair
from wardroom.olympics.energy.allocation import (
    ENGINES,
    Allocation,
    energy_order,
    extras_in_words,
)
from wardroom.olympics.energy.budget import HET_HEXES, Budget, largest_het_part, plant_of
from wardroom.olympics.energy.choices import (
    check_allocation,
    weapons_free,
)
from wardroom.olympics.energy.plot import hexes_in, plot_of
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.movement.snowbound import why_snowbound
from wardroom.olympics.previews.form import read_form, typed, write_form
from wardroom.olympics.previews.modes import describe_mode
from wardroom.olympics.previews.suggestion import (
    Adviser,
    beams,
    has_use,
    held,
    is_half_armed,
)
from wardroom.olympics.shapes.previews import Armable, BudgetView, EnergyLimits, EnergyPreview, FormPart
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import Rink, Ship, in_words
from wardroom.olympics.systems.base import Part, ShipSystem
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.text.orders import read_order
from wardroom.olympics.view.imagine import imagine
from wardroom.olympics.weapons.base import Weapon
from wardroom.olympics.weapons.catalog import weapon
from wardroom.olympics.weapons.charged import Stored

_FATES = {
    "idle": "With nothing to shoot at, it does not pay to keep {} loaded.",
    "unloaded": "To save power, it unloads {}.",
    "spoilt": "It gives up arming {}, and loses the energy put in so far.",
    "cooling": "{} must cool for this turn.",
    "empty": "{} will not be armed. A lower speed leaves energy for that.",
    "drained": "{} will have nothing stored.",
}


def preview_energy(view: View, arguments: Json) -> EnergyPreview:
    if not view["question"] or view["question"]["name"] != "energy":
        raise WardroomError("It is not the time to allocate energy.")
    _, rink = imagine(view, 0)
    ship = rink.ships[view["question"]["unit"]]
    adviser = Adviser(rink, ship)
    top_speed = adviser.top_speed()
    limits: EnergyLimits = {
        "top_speed": top_speed,
        "craft": bool(ship.sheet.craft),
        "free_reinforcement": rink.setup.options.reinforcement if any(ship.sheet.shields) else 0,
        "can_double": list(ENGINES) if ship.sheet.doubles else [],
        "batteries": ship.battery_room,
        "het_part": largest_het_part(ship.sheet),
        "loaded": held(ship.sheet, ship.guns),
        "capacitor": -(-ship.capacitor_room // POINT),
        "armable": [
            _describe_armable(ship, weapon(kind, ship.sheet.version), number)
            for kind, number, _ in weapons_free(plant_of(rink, ship))["arm"]
        ],
        "systems": [
            _describe_part(part, system, ship.sheet)
            for system in systems_of(ship.sheet)
            if rink.setup.has_contact or not system.needs_contact
            for part in system.parts_for(ship.sheet)
            if not ship.sheet.craft
        ],
        "repair_energy": ship.rating("damage-control"),
        "repairable": repair.repairable(ship),
    }
    if "form" in arguments:
        wanted = read_form(arguments["form"])
    else:
        asked = arguments["speed"] if "speed" in arguments else adviser.cruising_speed(top_speed)
        speed = typed(asked, int, "speed")
        entered = arguments.get("entered")
        wanted = (
            _around(rink, ship, speed, entered) if entered else adviser.filled_in(speed) or Allocation(speed)
        )
    order = energy_order(wanted)
    answer: EnergyPreview = {
        "form": write_form(wanted),
        "order": str(order),
        "limits": limits,
        "last": write_form(ship.last_allocation) if rink.turn > 1 else None,
        "legal": False,
        "error": None,
        "rule": None,
        "words": [],
        "budget": None,
    }
    try:
        budget = check_allocation(rink, ship, read_order(str(order)).args[0])
    except WardroomError as error:
        return answer | {"error": str(error), "rule": error.rule}
    words = list(_in_words(rink, ship, wanted, budget))
    return answer | {"legal": True, "words": words, "budget": _write_budget(ship, wanted, budget)}


def _around(rink: Rink, ship: Ship, speed: int, entered: object) -> Allocation:
    """A suggestion that keeps the fields that the player has entered. If none is legal, those fields alone."""
    bare = read_form(entered)._replace(speed=speed)
    try:
        (checked,) = read_order(str(energy_order(bare))).args
    except WardroomError:
        return bare
    kept = {name: getattr(checked, name) for name in typed(entered, dict, "entered") if name != "speed"}
    return Adviser(rink, ship, entered=kept).filled_in(speed) or bare


def _describe_armable(ship: Ship, kind: Weapon, number: int) -> Armable:
    guns = [gun for gun in ship.guns if ship.sheet.weapon_of(gun).id == kind.id]
    return {
        "weapon": kind.id,
        "name": kind.name,
        "number": number,
        "loaded": sum(map(kind.is_loaded, guns)),
        "modes": [mode for mode in kind.arming_modes if "=" not in mode],
        "loads": [describe_mode(kind, mode) for mode in kind.arming_modes],
    }


def _in_words(rink: Rink, ship: Ship, wanted: Allocation, budget: Budget) -> Iterator[str]:
    plot = plot_of(wanted.speed, wanted.changes)
    fastest = max(map(abs, plot))
    if ship.motion.tumble_end:
        yield "The ship is still tumbling, so it can plot no speed this turn."
    elif hexes := hexes_in(plot):
        mode = ship.sheet.turn_modes[fastest]
        start = "" if plot[1] else f" from impulse {wanted.changes[0][0]}"
        turning = f"with {counted(mode, 'hex', 'hexes')} between turns" if mode else "free to turn at once"
        yield f"{counted(hexes, 'move')}{start}, {turning}."
    else:
        yield "The ship stands still."
    if too_slow := why_snowbound(rink, ship, fastest):
        yield too_slow
    if ship.sheet.craft:
        return
    if bought := extras_in_words(wanted):
        yield f"It also has {all_of(bought)}."
    yield from _loads_in_words(ship, wanted)
    yield from _overloads_in_words(rink, ship, budget)
    left = wanted.tractor
    for target, cost in beams(rink, ship).items():
        if cost <= left:
            left -= cost
        else:
            yield f"The tractor beam is not paid for, so the ship lets go of {in_words(target)}."
    yield from _maneuvers_in_words(ship, wanted)
    if wanted.double:
        yield "Each doubled engine burns one of its boxes at the end of the turn."
    yield from _weapons_in_words(rink, ship, budget)
    if rink.turn == 1:
        yield from _free_energy_in_words(rink, ship, wanted)
    yield from _systems_in_words(ship, wanted)
    if budget.shortfall:
        yield f"Braking is underpaid: the ship breaks down on a roll of {min(budget.shortfall, 6)} or less."
    if (stored := budget.charge - ship.battery) < 0:
        yield f"That takes all {write_amount(budget.power)} energy, and {write_amount(-stored)} from the batteries."
    else:
        yield f"{write_amount(budget.power - budget.spent - stored)} of {write_amount(budget.power)} energy is left."


def _loads_in_words(ship: Ship, wanted: Allocation) -> Iterator[str]:
    for arming in wanted.arm:
        if arming.number and arming.mode:
            kind = weapon(arming.weapon, ship.sheet.version)
            yield f"{describe_mode(kind, arming.mode)['label']}: {counted(arming.number, kind.common_name)}."


def _overloads_in_words(rink: Rink, ship: Ship, budget: Budget) -> Iterator[str]:
    """Those that were overloaded in an earlier turn, and stay so."""
    kept: Counter[str] = Counter()
    for before, after in zip(plant_of(rink, ship).guns, budget.guns, strict=True):
        kind = ship.sheet.weapon_of(before)
        if all(kind.state(gun).startswith("overloaded") for gun in (before, after)):
            kept[kind.common_name] += 1
    for name, number in kept.items():
        yield f"Still overloaded: {counted(number, name)}."


def _maneuvers_in_words(ship: Ship, wanted: Allocation) -> Iterator[str]:
    if ship.helm.uncontrolled:
        yield "It is uncontrolled: no high-energy turn, change of speed, emergency stop, weasel or beam."
    elif wanted.het_part:
        rest = HET_HEXES * ship.sheet.move_cost - wanted.het_part * POINT
        lacking = "" if wanted.reserve * POINT >= rest else ", and this keeps too little"
        yield f"The part-paid high-energy turn takes {write_amount(rest)} reserve warp when it is made{lacking}."


def _weapons_in_words(rink: Rink, ship: Ship, budget: Budget) -> Iterator[str]:
    fates: Counter[str] = Counter()
    for before, after in zip(plant_of(rink, ship).guns, budget.guns, strict=True):
        kind = ship.sheet.weapon_of(before)
        if kind.state(before) == "cooling":
            fates["cooling"] += 1 if has_use(rink, ship, kind) else 0
        elif after.energy:
            continue
        elif kind.is_held(before):
            fates["unloaded" if has_use(rink, ship, kind) else "idle"] += 1
        elif is_half_armed(kind, before):
            fates["spoilt"] += 1
        elif rink.setup.contested:
            fates["drained" if isinstance(kind, Stored) else "empty"] += 1
    for fate, text in _FATES.items():
        if fates[fate]:
            yield text.format(counted(fates[fate], "heavy weapon"))


def _free_energy_in_words(rink: Rink, ship: Ship, wanted: Allocation) -> Iterator[str]:
    for kind in dict.fromkeys(map(ship.sheet.weapon_of, ship.guns)):
        modes = [part.mode for part in wanted.arm if part.weapon == kind.id for _ in range(part.number)]
        if has_use(rink, ship, kind) and (words := kind.free_energy_in_words(ship.sheet, modes)):
            yield words


def _describe_part(part: Part, system: ShipSystem, sheet: Sheet) -> FormPart:
    return {
        "name": part.name,
        "label": part.label,
        "bought": part.bought,
        "help": part.help.format(sheet=sheet),
        "takes": part.takes,
        "most": part.most,
        "times": part.times,
        "repeats": part.repeats,
        "rule": system.rule,
    }


def _systems_in_words(ship: Ship, wanted: Allocation) -> Iterator[str]:
    for system in systems_of(ship.sheet):
        yield from system.energy_warnings(ship, wanted)


def _write_budget(ship: Ship, wanted: Allocation, budget: Budget) -> BudgetView:
    stored = max(0, budget.charge - ship.battery)
    lines = [*budget.lines, *([("Recharging batteries", stored)] if stored else [])]
    impulse = POINT * ship.boxes["impulse"] * (2 if "impulse" in wanted.double else 1)
    return {
        "lines": [{"name": name, "amount": write_amount(amount)} for name, amount in lines],
        "power": write_amount(budget.power),
        "warp": write_amount(budget.warp),
        "warp_spent": write_amount(budget.warp_spent),
        "impulse": write_amount(impulse),
        "reactors": write_amount(budget.power - budget.warp - impulse),
        "spent": write_amount(budget.spent + stored),
        "left": write_amount(max(0, budget.power - budget.spent - stored)),
    }
