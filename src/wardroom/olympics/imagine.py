"""A game rebuilt from one seat's view, with fresh dice. Previews and bots work on this, never the real one."""

import random
from typing import Any

from wardroom.core.rules import Json
from wardroom.olympics.amounts import POINT
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.energy.plot import plot_of
from wardroom.olympics.hexes import NOWHERE
from wardroom.olympics.rules import Olympics
from wardroom.olympics.setup import Entrant, Options, Setup
from wardroom.olympics.state import Link, Point, Power, Pull, Rink, Seeker, Ship
from wardroom.olympics.weapons.base import Gun


def imagine(view: Json, seed: int) -> tuple[Olympics, Rink]:
    books, units = view["books"], view["units"]
    entrants = tuple(
        Entrant(
            name,
            units[name]["type"],
            NOWHERE,
            0,
            units[name]["seat"],
            tuple(view["sheets"][units[name]["type"]]["fit"]),
        )
        for name in books["ships"]
    )
    rules = Olympics(Setup(entrants, Options(**view["options"])))
    rules.standard = view["standard"]
    read_order = rules.notation.read_order
    rink = rules.start(seed)
    rink.turn, rink.impulse, rink.over = view["turn"], view["impulse"], view["over"]
    _restore(rink, books["rink"])
    rink.links, rink.pulls = tuple(map(Link._make, rink.links)), tuple(map(Pull._make, rink.pulls))
    for name, rows in books["by_pair"].items():
        setattr(rink, name, {(one, other): value for one, other, value in rows})
    rink.lineup = tuple(rink.ships[name] for name in books["lineup"])
    rink.snow = {int(at): strength for at, strength in view["snow"].items()}
    rink.points = tuple(Point(**point) for point in view["points"])
    rink.plans = {
        name: {verb: read_order(text) for verb, text in laid.items()} for name, laid in view["plans"].items()
    }
    for question, asked, default, about, answered in books["pending"]:
        rink.ask(question, *asked, default=read_order(default), about=_frozen(about))
        rink.pending[-1].answers = dict.fromkeys(
            answered, read_order(default)
        )  # sealed answers are not known

    _restore(rink.puck, books["puck"])
    rink.seekers = {each["name"]: Seeker(**each) for each in books["seekers"]}
    for name, ship in rink.ships.items():
        _restore(ship, books["ships"][name])
        if own := books["own"].get(name):
            _restore(ship, own["ship"])
            _restore(ship.power, own["power"])
            ship.guns = tuple(map(Gun._make, ship.guns))
            ship.power.allocation = read_order(own["allocation"]).args[0]
            ship.last_allocation = read_order(own["last_allocation"]).args[0]
            rink.alerts |= {name: _frozen(own["alerts"])} if own["alerts"] else {}
        else:
            _guess_secrets(
                ship, books["guns"][name], tuple(units[name]["doubled"]), random.Random(f"{seed} {name}")
            )
            if ship.next_speed is not None:
                ship.power.plot = plot_of(ship.speed, ((rink.impulse + 1, ship.next_speed),))
    return rules, rink


def _guess_secrets(
    ship: Ship, guns: list[list[Any]], doubled: tuple[str, ...], chance: random.Random
) -> None:
    """A rival that keeps its speed, has loaded what it has never fired, and has put its free points anywhere."""
    shields = chance.choices(range(6), k=4)
    ship.last_allocation = allocation = Allocation(speed=ship.speed, double=doubled)
    ship.power = Power(
        allocation=allocation,
        plot=plot_of(0 if ship.tumble_end else ship.speed),
        tractor=chance.randint(0, 3) * POINT,
        reinforcement=tuple(5 * shields.count(number) for number in range(6)),
    )
    ship.battery = ship.boxes["battery"] * POINT
    seen = [Gun(*each) for each in guns]
    ship.guns = tuple(
        gun if gun.used else ship.sheet.weapon_of(gun).starting(gun)._replace(rounds=gun.rounds)
        for gun in seen
    )


def _restore(piece: object, fields: Json) -> None:
    for name, value in fields.items():
        setattr(piece, name, _frozen(value))


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return dict(value) if isinstance(value, dict) else value
