"""A game rebuilt from one seat's view, with fresh dice. Previews and bots work on this, never the real one."""

import random
from functools import lru_cache
from typing import Any

from wardroom.core.rules import Json
from wardroom.core.settings import Setting
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import NOWHERE
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.energy.plot import plot_of
from wardroom.olympics.fleet.sheets import sheet
from wardroom.olympics.rules import Olympics
from wardroom.olympics.setup.settings import Entrant, Setup, read_setup
from wardroom.olympics.shapes.reading import ship_named
from wardroom.olympics.shapes.view import View
from wardroom.olympics.state import (
    Blow,
    Hit,
    Link,
    Motion,
    Point,
    Power,
    Pull,
    Rink,
    Seeker,
    Ship,
    Source,
    Web,
)
from wardroom.olympics.state.visibility import Mark, marked, names_marked
from wardroom.olympics.weapons.base import Gun


@lru_cache(maxsize=64)
def _setup(settings: tuple[tuple[str, str], ...], version: int) -> Setup:
    return read_setup([Setting(*setting) for setting in settings], version)


def imagine(view: View, seed: int) -> tuple[Olympics, Rink]:
    books = view["books"]
    rules = Olympics(_setup(_frozen(books["settings"]), view["rules"]))
    rules.standard = view["standard"]
    read_order = rules.notation.read_order
    rink = rules.start(seed)
    rink.turn, rink.impulse, rink.over = view["turn"], view["impulse"], view["over"]
    rink.resigned = tuple(view["resigned"])
    rink.step, rink.unit = books["rink"]["step"], books["rink"]["unit"]
    _restore(rink, books["rink"], Mark.PUBLIC)
    rink.links, rink.pulls = tuple(map(Link._make, rink.links)), tuple(map(Pull._make, rink.pulls))
    rink.webs = tuple(map(Web._make, rink.webs))
    for name, kind in books["craft"].items():
        craft = Entrant(name, kind, NOWHERE, 0, rules.seats[name])
        rink.ships[name] = Ship.enter(craft, sheet(kind, rules.version))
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

    _restore(rink.puck, books["puck"], Mark.PUBLIC)
    rink.seekers = {seen["name"]: _seeker(seen) for seen in books["seekers"]}
    for name, ship in rink.ships.items():
        _restore(ship, books["ships"][name], Mark.PUBLIC)
        _name_damage(ship)
        if own := books["own"].get(name):
            _restore(ship, own["ship"], Mark.OWNERS)
            _restore(ship.power, own["power"], Mark.OWNERS)
            ship.guns = tuple(map(Gun._make, ship.guns))
            for seeker, role in own["roles"].items():
                rink.seekers[seeker].role = tuple(role)
            for seeker, course in own["courses"].items():
                rink.seekers[seeker].course = tuple(course)
            ship.power.allocation = read_order(own["allocation"]).args[0]
            ship.last_allocation = read_order(own["last_allocation"]).args[0]
            rink.alerts |= {name: _frozen(own["alerts"])} if own["alerts"] else {}
        else:
            doubled = () if ship.mother else tuple(ship_named(view, name)["doubled"])
            _guess_secrets(ship, books["guns"][name], doubled, random.Random(f"{seed} {name}"))
            if ship.helm.next_speed is not None:
                ship.power.plot = plot_of(ship.speed, ((rink.impulse + 1, ship.helm.next_speed),))
    return rules, rink


def _guess_secrets(
    ship: Ship, guns: list[list[Any]], doubled: tuple[str, ...], chance: random.Random
) -> None:
    """A rival that keeps its speed, has loaded what it has never fired, and has put its free points anywhere."""
    shields = chance.choices(range(6), k=4)
    ship.last_allocation = allocation = Allocation(speed=ship.speed, double=doubled)
    ship.power = Power(
        allocation=allocation,
        plot=plot_of(0 if ship.motion.tumble_end else ship.speed),
        tractor=chance.randint(0, 3) * POINT,
        reinforcement=tuple(5 * shields.count(number) if ship.shields[number] else 0 for number in range(6)),
    )
    ship.battery = ship.battery_room * POINT
    seen = [Gun(*public_fields) for public_fields in guns]
    ship.guns = tuple(
        gun if gun.used else ship.sheet.weapon_of(gun).loaded(gun)._replace(rounds=gun.rounds) for gun in seen
    )


def _seeker(seen: Json) -> Seeker:
    fields = {name: _frozen(seen[name]) for name in names_marked(Seeker, Mark.PUBLIC)}
    seeker = Seeker(**fields, motion=Motion())
    _restore(seeker.motion, seen, Mark.PUBLIC)
    return seeker


def _name_damage(ship: Ship) -> None:
    """A view holds named tuples as plain lists."""
    ship.damage.hits = tuple(map(Hit._make, ship.damage.hits))
    ship.damage.blows = tuple(
        Blow(size, toward, Source._make(source) if source else None)
        for size, toward, source in ship.damage.blows
    )


def _restore(piece: object, seen: Json, mark: Mark) -> None:
    for part, names in marked(piece, mark):
        for name in names:
            setattr(part, name, _frozen(seen[name]))


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return {key: _frozen(item) for key, item in value.items()} if isinstance(value, dict) else value
