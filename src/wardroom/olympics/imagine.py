"""A game rebuilt from one seat's view, with fresh dice. Previews and bots work on this, never the real one."""

from typing import Any

from wardroom.core.rules import Json
from wardroom.olympics.hexes import NOWHERE
from wardroom.olympics.orders import read_order
from wardroom.olympics.rules import Olympics
from wardroom.olympics.setup import Entrant, Options, Setup
from wardroom.olympics.state import Point, Rink


def imagine(view: Json, seed: int) -> tuple[Olympics, Rink]:
    books = view["books"]
    entrants = tuple(
        Entrant(name, view["units"][name]["type"], NOWHERE, 0, view["units"][name]["seat"])
        for name in books["ships"]
    )
    rules = Olympics(Setup(entrants, Options(**view["options"])))
    rules.standard = view["standard"]
    rink = rules.start(seed)
    rink.turn, rink.impulse, rink.over = view["turn"], view["impulse"], view["over"]
    rink.now, rink.step, rink.unit = books["now"], books["step"], books["unit"]
    for question, units, default, about in books["pending"]:
        rink.ask(question, *units, default=read_order(default), about=_frozen(about))

    _restore(rink.puck, books["puck"])
    for name, fields in books["ships"].items():
        _restore(rink.ships[name], fields)
    for name, own in books["own"].items():
        ship = rink.ships[name]
        _restore(ship, own["ship"])
        _restore(ship.power, own["power"])
        ship.power.allocation = read_order(own["allocation"]).args[0]
        ship.last_allocation = read_order(own["last_allocation"]).args[0]

    rink.snowballs = tuple(map(int, view["snowballs"]))
    rink.snow = {int(at): strength for at, strength in view["snow"].items()}
    rink.points = tuple(Point(**point) for point in view["points"])
    rink.taken = {event: each["taken_by"] for event, each in view["progress"].items() if each["taken_by"]}
    rink.next_net = dict(books["next_net"])
    rink.passed = {(event, name): gates for event, name, gates in books["passed"]}
    rink.tallies = {(event, name): count for event, name, count in books["tallies"]}
    return rules, rink


def _restore(piece: object, fields: Json) -> None:
    for name, value in fields.items():
        setattr(piece, name, _frozen(value))


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return dict(value) if isinstance(value, dict) else value
