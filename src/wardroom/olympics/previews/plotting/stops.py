"""Reads a plan's stops, whether the page sends them or a player types them."""

from collections.abc import Sequence

from wardroom.core.errors import MalformedOrder
from wardroom.core.orders import Order
from wardroom.core.record import MAX_ORDER_CHARS
from wardroom.core.words import all_of, quoted
from wardroom.olympics.board.hexes import LETTERS, label, read_direction, read_hex
from wardroom.olympics.shapes.plans import Stop
from wardroom.olympics.text.orders import COAST, GRAB, MAX_ROUTE_ITEMS, read_order

MAX_STOPS = 64
_SHAPES = "A stop has `to`, with `facing`, `by` and `way` if wanted; or `steps`; or `earn`."


def read_stops(given: object, events: Sequence[str]) -> list[Stop]:
    """`events` are the ids of the game's events."""
    if not isinstance(given, list) or len(given) > MAX_STOPS:
        raise MalformedOrder(f"`stops` is a list of at most {MAX_STOPS} stops.")
    return [_checked(_spelt_out(stop, events) if isinstance(stop, str) else stop, events) for stop in given]


def orders_in(texts: Sequence[str]) -> list[Order]:
    return [read_order(text) for text in texts]


def _spelt_out(typed: str, events: Sequence[str]) -> Stop:
    match words := _text(typed).lower().split():
        case ["to", at, *facing] | [at, *facing] if at.isdigit() and len(facing) <= 1:
            return _waypoint(at, facing)
        case ["risk" | "het" as by, at, *facing] if at.isdigit() and len(facing) <= 1:
            return _waypoint(at, facing) | {"by": "het" if by == "het" else "risky"}
        case ["earn", *name]:
            return {"earn": "-".join(name)}
        case _ if "-".join(words) in events:
            return {"earn": "-".join(words)}
        case ["grab"] | ["grab", "puck"]:
            return {"steps": [GRAB]}
        case ["shoot", "puck", *shot] | ["shoot", *shot]:
            return {"steps": [" ".join(["release puck", *shot])]}
        case ["swing", "puck", *direction] | ["swing", *direction]:
            return {"steps": [" ".join(["rotate puck", *direction])]}
    return {"steps": [typed]}


def _waypoint(at: str, facing: Sequence[str]) -> Stop:
    return {"to": at, "facing": facing[0]} if facing else {"to": at}


def _checked(given: object, events: Sequence[str]) -> Stop:
    if not isinstance(given, dict):
        raise MalformedOrder(_SHAPES)
    fields = {name: value for name, value in given.items() if value is not None}
    if fields.keys() == {"steps"}:
        return {"steps": _steps(fields["steps"])}
    if fields.keys() == {"earn"}:
        if _text(fields["earn"]) not in events:
            raise MalformedOrder(
                f"There is no event {quoted(fields['earn'])}. This game has {all_of(events) or 'none'}."
            )
        return {"earn": fields["earn"]}
    if "to" not in fields or not fields.keys() <= {"to", "facing", "by", "way"}:
        raise MalformedOrder(_SHAPES)
    stop: Stop = {"to": label(read_hex(_text(fields["to"])))}
    if "facing" in fields:
        stop["facing"] = LETTERS[read_direction(_text(fields["facing"]))]
    if "by" in fields:
        if fields["by"] not in ("het", "risky"):
            raise MalformedOrder("A stop's `by` is `het` or `risky`.")
        stop["by"] = fields["by"]
    if "way" in fields:
        stop["way"] = _steps(fields["way"])
    return stop


def _steps(given: object) -> list[str]:
    """One order to an item, so `ahead 3` makes three."""
    if not isinstance(given, list) or len(given) > MAX_ROUTE_ITEMS:
        raise MalformedOrder(f"A stop's `steps` or `way` is a list of at most {MAX_ROUTE_ITEMS} orders.")
    orders = read_order(f"route {', '.join(map(_text, given))}").args if given else ()
    if COAST in orders:
        raise MalformedOrder("`coast` is no stop: it can only follow a whole plan.")
    return [str(order) for order in orders]


def _text(given: object) -> str:
    if not isinstance(given, str) or not given.strip() or len(given) > MAX_ORDER_CHARS:
        raise MalformedOrder("A stop's hexes, facings, orders and events are each written as text.")
    return given
