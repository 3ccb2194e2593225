"""The orders of this game, and how their text is read."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache, partial

from wardroom.core.errors import MalformedOrder, UnknownOrder, citing
from wardroom.core.orders import PASS, Order
from wardroom.core.words import all_of, find_name, one_of, quoted, whole
from wardroom.olympics.board.chart import TOP_SPEED
from wardroom.olympics.board.hexes import LETTERS, NOWHERE, label, read_direction, read_hex
from wardroom.olympics.energy.allocation import BRACED, GENERAL, write_speed
from wardroom.olympics.energy.reading import read_energy, read_speed
from wardroom.olympics.systems.catalog import every_system
from wardroom.olympics.text.fire_orders import USAGE as FIRE_USAGE
from wardroom.olympics.text.fire_orders import read_fire
from wardroom.olympics.text.standing import read_standing

# A turn, slip or tactical maneuver carries its side: -1 for left, 1 for right.
AHEAD = Order("ahead")
LEFT, RIGHT = Order("left", -1), Order("right", 1)
SLIP_LEFT, SLIP_RIGHT = Order("slip left", -1), Order("slip right", 1)
TAC_LEFT, TAC_RIGHT = Order("tac left", -1), Order("tac right", 1)
TAC_LATER = Order("tac later")
"""Puts off the choice of a TAC until the other units have moved."""
HETS = tuple(Order(f"het {letter}", facing) for facing, letter in enumerate(LETTERS))
TUMBLE = Order("tumble")
GRAB = Order("tractor puck", "puck")
RESIST = Order("resist")
BID_ALLOCATED = Order("bid allocated")
DECELERATIONS = (Order("decelerate forward", "forward"), Order("decelerate aft", "aft"))
DECELERATE_GENERAL = Order(f"decelerate {GENERAL}", GENERAL)
COAST = Order("coast")
MAX_ROUTE_ITEMS = 90
LAUNCHED = re.compile("s[1-9][0-9]{0,3}")
"""What follows the dot in a name such as `Red.s1`."""
TARGET = "target"
"""The name of the biathlon's."""

_FIXED = {
    str(order): order
    for order in (
        PASS,
        AHEAD,
        LEFT,
        RIGHT,
        SLIP_LEFT,
        SLIP_RIGHT,
        TAC_LEFT,
        TAC_RIGHT,
        TAC_LATER,
        TUMBLE,
        GRAB,
        RESIST,
        BID_ALLOCATED,
        *DECELERATIONS,
        DECELERATE_GENERAL,
    )
} | {
    "straight": AHEAD,
    "turn left": LEFT,
    "turn right": RIGHT,
    "sideslip left": SLIP_LEFT,
    "sideslip right": SLIP_RIGHT,
    "decelerate": DECELERATIONS[0],
}

_USAGE = {
    "place": "`place HEX FACING`, with `puck HEX` after it to place the puck too",
    "energy": "`energy speed 20, ...`",
    "ahead": "`ahead`, or `route ahead 3` for several moves",
    "left": "`left`",
    "right": "`right`",
    "slip": "`slip left` or `slip right`",
    "het": "`het FACING`",
    "tac": "`tac left`, `tac right` or `tac later`",
    "tumble": "`tumble`",
    "accelerate": "`accelerate SPEED`",
    "decelerate": "`decelerate forward`, `decelerate aft` or `decelerate general`, for the shields that gain, "
    "or with points for each, as in `decelerate forward 6=2 2=3`",
    "tractor": "`tractor puck` or `tractor UNIT`",
    "release": "`release puck DIRECTION SPEED` or `release UNIT`",
    "rotate": "`rotate puck DIRECTION` or `rotate UNIT DIRECTION`",
    "resist": "`resist`",
    "bid": "`bid POINTS` or `bid allocated`",
    "fire": FIRE_USAGE,
    "bump": "`bump DIRECTION SPEED`",
    "reinforce": "`reinforce POINTS`",
    "route": "`route ahead 3, left, slip right`",
    "orders": "`orders default, wake hit, fire photon within 4`",
    "pass": "`pass`",
}
RESERVED_WORDS = frozenset(
    {*_USAGE, "puck", "snow", "coast", "straight", "turn", "all", "seekers", "default", "launch"}
)


@cache
def shot(verb: str, direction: int, speed: int) -> Order:
    """A `bump` or a `release`."""
    return Order(
        f"{'release puck' if verb == 'release' else verb} {LETTERS[direction]} {speed}", direction, speed
    )


def placement(at: int, facing: int, puck: int = NOWHERE) -> Order:
    return Order(
        f"place {label(at)} {LETTERS[facing]}{f' puck {label(puck)}' if puck else ''}", at, facing, puck
    )


@cache
def acceleration(speed: int) -> Order:
    return Order(f"accelerate {write_speed(speed)}", speed)


def tractor(target: str) -> Order:
    return Order(f"tractor {target}", target)


def release(target: str) -> Order:
    return Order(f"release {target}", target)


def rotation(target: str, direction: int) -> Order:
    return Order(f"rotate {target} {LETTERS[direction]}", target, direction)


def bid(points: int) -> Order:
    return Order(f"bid {points}", points)


def reinforcement(points: int) -> Order:
    return Order(f"reinforce {points}", points)


def route(items: Sequence[Order]) -> Order:
    """A plan: these orders in turn, with runs of `ahead` written as one."""
    parts: list[str] = []
    run = 0
    for item in (*items, None):
        if item == AHEAD:
            run += 1
            continue
        if run:
            parts.append(AHEAD if run == 1 else f"ahead {run}")
        if item is not None:
            # Each salvo stands as a step of its own, so that the text reads back.
            parts += [f"fire {salvo}" for salvo in item.args] if item.verb == "fire" else [item]
        run = 0
    return Order("route " + ", ".join(parts), *items)


def read_unit(word: str, ships: Sequence[str]) -> str:
    """The proper spelling of a ship's name, or of one that it launched, such as `Red.s1`."""
    first, dot, launched = word.partition(".")
    if (name := find_name(first, ships)) and (not dot or LAUNCHED.fullmatch(launched.lower())):
        return f"{name}{dot}{launched.lower()}"
    if word.lower() == TARGET:
        return TARGET
    raise MalformedOrder(
        f"Nobody is called {quoted(word)}. A name belongs here, and this game has {all_of(ships)}."
    )


_RULE_OF = {
    "accelerate": "speed",
    "ahead": "impulses",
    "bid": "auctions",
    "bump": "8.2",
    "decelerate": "deceleration",
    "energy": "energy",
    "fire": "fire",
    "het": "hets",
    "left": "turning",
    "orders": "standing",
    "pass": "2.2",
    "place": "1.2",
    "reinforce": "shields",
    "release": "tractors",
    "resist": "auctions",
    "right": "turning",
    "rotate": "tractors",
    "route": "routes",
    "slip": "turning",
    "tac": "tacs",
    "tractor": "tractors",
    "tumble": "3.4",
}


@lru_cache(maxsize=4096)
def read_order(text: str, ships: tuple[str, ...] = ()) -> Order:
    """`ships` are the names in this game. A fault cites the rule of the order's first word."""
    with citing(_rule_of(*text.lower().split()[:2])):
        return _read_order(text, ships)


def _rule_of(verb: str = "", noun: str = "") -> str | None:
    """Of systems that share a verb, such as `launch`, the one whose usage has the next word too."""
    if verb in _RULE_OF:
        return _RULE_OF[verb]
    systems = [system for system in every_system() if verb in system.usage]
    named = [system for system in systems if f"{verb} {noun.partition('-')[0]}" in system.usage[verb]]
    return next((system.rule for system in named or systems), None)


def _read_order(text: str, ships: tuple[str, ...]) -> Order:
    words = text.lower().split()
    unit = partial(read_unit, ships=ships)
    if order := _FIXED.get(" ".join(words)):
        return order
    match words:
        case ["energy", *rest]:
            return read_energy(" ".join(rest))
        case ["route", *rest] if rest:
            return _read_route(" ".join(rest), ships)
        case ["het", facing]:
            return HETS[read_direction(facing)]
        case ["bump", direction, speed] | ["bump" | "release", "puck", direction, speed]:
            return shot(words[0], read_direction(direction), whole(speed, "The puck's speed", 0, TOP_SPEED))
        case ["rotate", target, direction]:
            return rotation(target if target == "puck" else unit(target), read_direction(direction))
        case ["tractor", target]:
            return tractor(unit(target))
        case ["release", target] if target != "puck":
            return release(unit(target))
        case ["bid", points]:
            return bid(whole(points, "A bid", 0, 999))
        case ["fire", *rest] if rest and rest not in (["control", "on"], ["control", "off"]):
            return read_fire(" ".join(rest), unit)
        case ["orders", *rest] if rest:
            return read_standing(" ".join(rest), unit)
        case ["place", at, facing]:
            return placement(read_hex(at), read_direction(facing))
        case ["place", at, facing, "puck", puck]:
            return placement(read_hex(at), read_direction(facing), read_hex(puck))
        case ["accelerate", *rest] if (new_speed := read_speed(rest)) is not None:
            return acceleration(new_speed)
        case ["decelerate", side, *shares] if side in BRACED and "=" in "".join(shares):
            return _read_divided_stop(side, " ".join(shares))
        case ["reinforce", points]:
            return reinforcement(whole(points, "Reinforcement", 1, 99))
        case ["speed", *_]:
            raise MalformedOrder(
                f"{quoted(text)} is not an order. Speed is paid for with {_USAGE['energy']}.", "speed"
            )
    for system in every_system():
        if order := system.read(words, unit):
            return order
    if words and words[0] in usage():
        raise MalformedOrder(f"Cannot read {quoted(text)}. Write {usage()[words[0]]}.")
    fault = f"{quoted(text)} is not an order" if words else "The order is missing"
    raise UnknownOrder(f"{fault}. An order begins with {one_of(usage())}.")


@cache
def usage() -> dict[str, str]:
    """How to write the orders of each verb, with those of the ships' systems."""
    ways = dict(_USAGE)
    for system in every_system():
        for verb, text in system.usage.items():
            ways[verb] = f"{ways[verb]}; or {text}" if verb in ways else text
    return ways


def _read_divided_stop(side: str, text: str) -> Order:
    numbers = [shield + 1 for shield in BRACED[side]]
    shares: dict[int, int] = {}
    for word in re.sub(" ?= ?", "=", text.replace(",", " ")).split():
        where, _, points = word.partition("=")
        number = whole(where, "A shield", 1, 6)
        if number not in numbers or number in shares:
            raise MalformedOrder(
                f"`decelerate {side}` divides among shields {all_of(numbers)}, each named once."
            )
        shares[number] = whole(points, "A shield's points", 0, 99)
    named = [f"{number}={points}" for number, points in sorted(shares.items()) if points]
    if not named:
        return _FIXED[f"decelerate {side}"]
    by_shield = tuple(shares.get(number, 0) for number in range(1, 7))
    return Order(f"decelerate {side} {' '.join(named)}", side, by_shield)


def _read_route(text: str, ships: tuple[str, ...]) -> Order:
    items: list[Order] = []
    for part in text.replace(";", ",").split(","):
        match part.split():
            case []:
                pass
            case ["ahead" | "straight", count]:
                items += [AHEAD] * whole(count, "The number of moves", 1, MAX_ROUTE_ITEMS)
            case ["coast"]:
                items.append(COAST)
            case ["route" | "energy" | "place" | "pass" | "orders" as verb, *_]:
                raise MalformedOrder(f"`{verb}` cannot be part of a route. Write {_USAGE['route']}.")
            case _:
                items.append(read_order(part.strip(), ships))
    if COAST in items[:-1] and items[items.index(COAST) + 1 :] not in ([TAC_LEFT], [TAC_RIGHT]):
        raise MalformedOrder(
            "`coast` runs to the end of the turn, so it comes last in a route. Only a `tac` may follow, for impulse 32."
        )
    if not 0 < len(items) <= MAX_ROUTE_ITEMS:
        raise MalformedOrder(f"A route has from 1 to {MAX_ROUTE_ITEMS} steps, such as {_USAGE['route']}.")
    return route(items)
