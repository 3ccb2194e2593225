"""Reading the text of an `energy` order."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from wardroom.core.errors import MalformedOrder, citing
from wardroom.core.orders import Order
from wardroom.core.words import choice, one_of, quoted, whole
from wardroom.olympics.board.chart import IMPULSES, TOP_SPEED
from wardroom.olympics.energy.allocation import (
    BOTH_WARP_ENGINES,
    ENGINES,
    REPEAT,
    Allocation,
    Arming,
    energy_order,
)
from wardroom.olympics.systems.base import Part
from wardroom.olympics.systems.catalog import energy_parts
from wardroom.olympics.text.fire_orders import read_mode, read_weapon

_MOST = 999


def read_energy(text: str) -> Order:
    """Read what follows the word `energy`."""
    text = re.sub(" ?= ?", "=", text.lower())
    if text == "repeat":
        return REPEAT
    found: dict[Any, Any] = {}
    last_name = ""
    for part in re.split("[,;]", text):
        if not (words := part.split()):
            continue
        if "=" in words[0] and last_name:  # `reinforce 1=10, 2=5`
            words.insert(0, last_name)
        last_name = words[0]
        if last_name not in _parts():
            raise MalformedOrder(
                f"{quoted(part.strip())} is not part of an energy order. The parts, with commas between them, "
                f"begin with {one_of(_parts())}.",
                "energy",
            )
        usage, reader = _parts()[last_name]
        if (fields := reader(words[1:])) is None:
            raise MalformedOrder(
                f"Cannot read {quoted(part.strip())}. Write {usage}, then a comma.", "energy"
            )
        for key, value in fields:
            if key in found and _may_be_repeated(key):
                [(_, value)] = reader([*found[key].split(), *words[1:]]) or []
            elif key in found:
                raise MalformedOrder(
                    f"{quoted(part.strip())} sets something that this line sets already.", "energy"
                )
            found[key] = value
    if not found:
        raise MalformedOrder("An energy order needs at least a speed, such as `energy speed 20`.", "energy")
    return energy_order(_assemble(found))


def _may_be_repeated(key: Any) -> bool:
    """A part that takes a number for each of several things may be named once for each."""
    return key[0] == "system" and energy_parts()[key[1]][1].times > 1


def _assemble(found: dict[Any, Any]) -> Allocation:
    """Keys that are pairs name one entry of a field with several."""
    return Allocation(
        changes=tuple((n, found["from", n]) for n in range(2, IMPULSES + 1) if ("from", n) in found),
        double=tuple(engine for engine in ENGINES if ("double", engine) in found),
        reinforce=tuple(found.get(("reinforce", n), 0) for n in range(1, 7)),
        repair_shields=tuple(found.get(("repair", n), 0) for n in range(1, 7)),
        arm=tuple(value for key, value in found.items() if key[0] == "arm" and value.number),
        systems=tuple(sorted((key[1], value) for key, value in found.items() if key[0] == "system")),
        **{key: value for key, value in found.items() if isinstance(key, str)},
    )


Fields = list[tuple[Any, Any]] | None


@citing("speed")
def read_speed(words: list[str]) -> int | None:
    """`10`, `10 reverse` or `-10`."""
    match words:
        case [number] if not number.startswith("-"):
            return whole(number, "A ship's speed", 0, TOP_SPEED)
        case [number] | [number, "reverse"] | ["reverse", number]:
            return -whole(number.removeprefix("-"), "A ship's speed", 0, TOP_SPEED)
    return None


def _speed(words: list[str]) -> Fields:
    impulse = 1
    if words[-2:-1] == ["from"]:
        impulse, words = whole(words[-1], "The impulse", 1, IMPULSES), words[:-2]
    speed = read_speed(words)
    return None if speed is None else [("speed" if impulse == 1 else ("from", impulse), speed)]


def _double(words: list[str]) -> Fields:
    engines = [choice(word, "An engine", ("warp", *ENGINES)) for word in words or ["warp"]]
    return [
        (("double", engine), True)
        for word in engines
        for engine in (BOTH_WARP_ENGINES if word == "warp" else [word])
    ]


def _number(field: str, what: str) -> Callable[[list[str]], Fields]:
    return lambda words: [(field, whole(words[0], what, 0, _MOST))] if len(words) == 1 else None


def _het(words: list[str]) -> Fields:
    if words[:1] == ["part"]:
        return _number("het_part", "The warp toward a high-energy turn")(words[1:])
    return _number("hets", "The number of high-energy turns")(words)


def _tac(words: list[str]) -> Fields:
    return (
        [("impulse_tac", True)] if words == ["impulse"] else _number("tacs", "The number of maneuvers")(words)
    )


def _shares(name: str, words: list[str]) -> Fields:
    if not words or not all("=" in word for word in words):
        return None
    fields: list[tuple[Any, Any]] = []
    for where, _, amount in (word.partition("=") for word in words):
        key = where if (name, where) == ("reinforce", "general") else (name, whole(where, "A shield", 1, 6))
        fields.append((key, whole(amount, "An amount", 0, _MOST)))
    return fields


def _repair(words: list[str]) -> Fields:
    if words and re.fullmatch("[a-z][a-z0-9-]{0,39}", system := "-".join(words)):
        return [("repair", system)]
    return _shares("repair", words)


def _arm(words: list[str]) -> Fields:
    if len(words) < 2:
        return None
    arming = Arming(
        read_weapon(words[0]), whole(words[1], "The number of weapons", 0, 99), read_mode(words[2:])
    )
    return [(("arm", arming.weapon, arming.mode), arming)]


def _lose(words: list[str]) -> Fields:
    return [("lose", tuple(dict.fromkeys(map(read_weapon, words))))] if 0 < len(words) <= 30 else None


def _shields(words: list[str]) -> Fields:
    return [("shields", words[0])] if words in (["full"], ["minimum"], ["off"]) else None


def _fire_control(words: list[str]) -> Fields:
    return [("fire_control", words[1] == "on")] if words in (["control", "on"], ["control", "off"]) else None


_PARTS: dict[str, tuple[str, Callable[[list[str]], Fields]]] = {
    "speed": ("`speed 20`, `speed 10 reverse` or `speed 20 from 9`", _speed),
    "brake": ("`brake ENERGY`", _number("brake", "Braking energy")),
    "double": ("`double`, or `double left right impulse`", _double),
    "het": ("`het COUNT` or `het part POINTS`", _het),
    "tac": ("`tac COUNT` or `tac impulse`", _tac),
    "tractor": ("`tractor POINTS`", _number("tractor", "Tractor energy")),
    "reinforce": ("`reinforce 1=10 2=5 general=4`", lambda words: _shares("reinforce", words)),
    "reserve": ("`reserve POINTS`", _number("reserve", "Reserve warp")),
    "recharge": ("`recharge POINTS`", _number("recharge", "Recharging")),
    "shields": ("`shields full`, `shields minimum` or `shields off`", _shields),
    "fire": ("`fire control on` or `fire control off`", _fire_control),
    "hold": ("`hold COUNT`", _number("hold", "The number of weapons held")),
    "capacitor": ("`capacitor POINTS`", _number("capacitor", "Phaser energy")),
    "arm": ("`arm photon 4` or `arm disruptor 2 overload`", _arm),
    "lose": ("`lose SYSTEM...`, the first to go first", _lose),
    "repair": ("`repair 1=2` for shield boxes, or `repair SYSTEM`", _repair),
}


def _system_part(part: Part, words: list[str]) -> Fields:
    if part.takes == "number" and words and (len(words) == 1 or part.times > 1):
        if len(words) > part.times:
            raise MalformedOrder(f"`{part.name}` takes {part.times} numbers at most.", "energy")
        value = " ".join(str(whole(word, f"The number after `{part.name}`", 0, part.most)) for word in words)
    elif part.takes == "boxes" and 0 < len(words) <= 30:
        value = " ".join(dict.fromkeys(map(read_weapon, words)))
    elif part.takes == "switch" and not words:
        value = ""
    else:
        return None
    return [(("system", part.name), value)]


@cache
def _parts() -> dict[str, tuple[str, Callable[[list[str]], Fields]]]:
    after = {"switch": "", "number": " NUMBER", "boxes": " SYSTEM..."}
    return _PARTS | {
        name: (f"`{name}{after[part.takes]}`", partial(_system_part, part))
        for name, (_, part) in energy_parts().items()
    }
