"""One table of actions for every ship and setting.

Its lists are written out, and not read from the game's data, so that a new weapon shifts no action's number.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from wardroom.core.orders import Order
from wardroom.core.shapes import question_of
from wardroom.envs.olympics.slots import OBJECTS, SHIPS, slots
from wardroom.olympics.board.hexes import EDGE, LETTERS, label
from wardroom.olympics.energy.allocation import BOTH_WARP_ENGINES, Allocation, energy_order
from wardroom.olympics.energy.budget import plant_of
from wardroom.olympics.energy.choices import is_legal, weapons_free
from wardroom.olympics.shapes.view import View
from wardroom.olympics.view.imagine import imagine

_SPEEDS = range(32)
_MOST_POINTS = 60
_EXTRAS = ("double", "het", "tractor", "arm")
_MIXES = [tuple(filter(None, mix)) for mix in product(*(("", extra) for extra in _EXTRAS))]
_SPECIALS = ("tac", "reserve", "cloak", "panels", "weasel", "suicide")
_PLAIN = (
    "pass", "ahead", "left", "right", "slip left", "slip right", "tac left", "tac right", "tumble",
    "tractor puck", "resist", "bid allocated", "decelerate forward", "decelerate aft", "launch shuttle",
    "launch fighter", "launch weasel", "abandon weasel", "land", "cloak on", "cloak off", "esg off",
)  # fmt: skip
_WEAPONS = (
    "all", "phaser-1", "phaser-2", "phaser-3", "phaser-g", "photon", "disruptor", "fusion", "fighter-fusion",
    "hellbore", "ppd", "particle-cannon", "tr-heavy", "tr-light", "displacement", "anti-drone", "web-caster",
    "web-breaker", "plasma-d", "plasma-f", "plasma-g", "plasma-s", "plasma-r",
)  # fmt: skip
_PLASMAS = ("plasma-d", "plasma-f", "plasma-g", "plasma-s", "plasma-r")
_LAUNCHES = ("drone", "drone-iv", "shuttle", "suicide", "scatter-pack", *_PLASMAS)


def _energy(speed: int, mix: Sequence[str]) -> str:
    return ", ".join((f"energy speed {speed}", *mix))


def _aimed_at(unit: str) -> Iterator[str]:
    yield from (f"{verb} {unit}" for verb in ("tractor", "release", "pilot"))
    yield from (f"rotate {unit} {letter}" for letter in LETTERS)
    yield from (f"fire {weapon} at {unit}" for weapon in _WEAPONS)
    yield from (f"launch {what} at {unit}" for what in _LAUNCHES)
    yield from (f"launch {what} at {unit} pseudo" for what in _PLASMAS)


NAMES = (
    *_PLAIN,
    *(f"{verb} {letter}" for verb, letter in product(("het", "rotate puck"), LETTERS)),
    *(f"{verb} {way} {speed}" for verb, way, speed in product(("release puck", "bump"), LETTERS, _SPEEDS)),
    *(f"accelerate {speed}{way}" for way, speed in product(("", " reverse"), _SPEEDS[1:])),
    *(f"{verb} {points}" for verb, points in product(("bid", "reinforce"), range(1, _MOST_POINTS + 1))),
    *(f"esg {radius}" for radius in range(4)),
    *(_energy(speed, mix) for mix, speed in product(_MIXES, _SPEEDS)),
    *(f"energy for {special}" for special in _SPECIALS),
    *(f"place {label(at)} {way}{puck}" for puck, at, way in product(("", " with puck"), EDGE, LETTERS)),
    *(name for unit in (*SHIPS, *OBJECTS) for name in _aimed_at(unit)),
)


def choices(view: View, legal: Sequence[Order]) -> Mapping[str, str]:
    match question_of(view)["name"]:
        case "energy":
            return dict(_allocations(view, legal))
        case "place" if len(view["seats"]) == 1 and not view["units"]["puck"]["hex"]:
            with_puck = {f"{order} with puck": f"{order} puck {label(order.args[0])}" for order in legal}
            return {**{order: order for order in legal}, **with_puck}
    slot = {name: place for place, name in slots(view).items()}
    return {_name(order, slot): order for order in legal}


def _name(order: Order, slot: Mapping[str, str]) -> str:
    match order.split():
        case ["fire" | "launch" as verb, what, "at", unit, *mode] | [
            "fire" as verb,
            what,
            _,
            "at",
            unit,
            *mode,
        ]:
            return " ".join((verb, what, "at", slot.get(unit, "?"), *mode))
        case ["tractor" | "release" | "rotate" | "pilot" as verb, unit, *rest] if unit != "puck":
            return " ".join((verb, slot.get(unit, "?"), *rest))
    return order


def _allocations(view: View, legal: Sequence[Order]) -> Iterator[tuple[str, Order]]:
    """`legal` is only a spread, so each mix is tried on a game rebuilt from the view."""
    rink = imagine(view, 0)[1]
    ship, plain = rink.ships[question_of(view)["unit"]], legal[0].args[0]
    extras: dict[str, dict[str, Any]] = {}
    if not ship.sheet.craft:
        extras = {"het": {"hets": 1}, "tractor": {"tractor": 1}}
        extras |= {"double": {"double": BOTH_WARP_ENGINES}} if ship.sheet.doubles else {}
        extras |= {"arm": weapons_free(plant_of(rink, ship))} if view["crowded"] else {}
    for mix in filter(set(extras).issuperset, _MIXES):
        mixed = plain._replace(**{field: value for extra in mix for field, value in extras[extra].items()})
        for wanted in (mixed._replace(speed=speed) for speed in _SPEEDS):
            if is_legal(rink, ship, wanted):
                yield _energy(wanted.speed, mix), energy_order(wanted)
    yield from ((f"energy for {special}", order) for order in legal if (special := _special(order.args[0])))


def _special(allocation: Allocation) -> str | None:
    if allocation.systems:
        return allocation.systems[0][0]
    return "tac" if allocation.tacs else "reserve" if allocation.reserve else None
