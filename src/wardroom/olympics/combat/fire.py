"""The direct fire step: chosen in secret, and rolled for all before any damage is taken."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import label
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.combat.gunnery import (
    Gunnery,
    lay_guns,
    might_fire,
    ready_mounts,
    sights_of,
    targets_of,
)
from wardroom.olympics.combat.seekers import hurt
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order, merge_fire


def offer_fire(rink: Rink) -> None:
    if names := [ship.name for ship in rink.lineup if might_fire(rink, ship)]:
        rink.ask("fire", *names)


def _spread(rink: Rink, _: Decision, name: str) -> list[Order]:
    """At each target: everything that can hurt it without the batteries, and each kind of weapon alone."""
    ship, orders = rink.ships[name], [PASS]
    kinds = dict.fromkeys(each.id for each in map(ship.sheet.weapon_of, ship.guns) if each.in_broadside)
    for target in targets_of(rink, ship):
        everything = _volley(rink, ship, ALL, target.name)
        if not everything.firings:
            continue
        counts = Counter(each.weapon for each in everything.firings)
        if everything.capacitor < POINT:  # one kind of phaser may have taken what another could use
            counts = Counter({kind: len(_volley(rink, ship, kind, target.name).firings) for kind in kinds})
        salvos = [Salvo(kind, counts[kind], target.name) for kind in kinds if counts[kind]]
        orders += [fire_order([each]) for each in (Salvo(ALL, None, target.name), *salvos)]
    return orders + [fire_order([each]) for each in special_salvos(rink, ship)]


def special_salvos(rink: Rink, ship: Ship) -> Iterator[Salvo]:
    """Shots that `fire all` never takes: single ones of weapons that must be named, at hexes, and with sights."""
    units = [each.name for each in targets_of(rink, ship)]
    for weapon in dict.fromkeys(ready_mounts(rink, ship).values()):
        tries = [Salvo(weapon.id, 1, label(at), mode) for at, mode in weapon.spots(rink, ship)]
        tries += [Salvo(weapon.id, 1, name) for name in units if not weapon.in_broadside]
        tries += [
            Salvo(weapon.id, None, name, mode) for mode in list(sights_of(ship, weapon))[:1] for name in units
        ]
        for salvo in dict.fromkeys(tries):
            gunnery = Gunnery(rink, ship)
            gunnery.add(salvo._replace(number=None))
            if gunnery.firings:
                yield salvo


def _volley(rink: Rink, ship: Ship, weapon: str, target: str) -> Gunnery:
    gunnery = Gunnery(rink, ship)
    gunnery.add(Salvo(weapon, None, target))
    return gunnery


def _check(rink: Rink, _: Decision, name: str, order: Order) -> None:
    if order != PASS:
        lay_guns(rink, rink.ships[name], order.args)


def _resolve(rink: Rink, decision: Decision) -> None:
    orders = [(rink.ships[name], decision.answers[name]) for name in decision.units]
    laid = [(ship, lay_guns(rink, ship, order.args)) for ship, order in orders if order != PASS]
    for ship, gunnery in laid:
        ship.capacitor_room += ship.capacitor - gunnery.capacitor
        ship.battery, ship.power.reserve_warp = gunnery.battery, gunnery.reserve_warp
        for _, firings in groupby(gunnery.firings, lambda each: (each.weapon, each.target)):
            fusillade = Fusillade(rink, ship, list(firings))
            fusillade.weapon.deliver(fusillade)
    for ship, gunnery in laid:
        for system in systems_of(ship.sheet):
            system.fired(rink, ship, gunnery.firings)
    for name in dict.fromkeys(each.target for _, gunnery in laid for each in gunnery.firings):
        if name in rink.seekers:
            hurt(rink, rink.seekers[name], 0, "fire")


FIRE = Question[Rink](
    name="fire",
    verbs=frozenset({"fire", "pass"}),
    prompt=lambda rink, _, name: f"{name} may fire, or pass. All ships choose at once.",
    legal=_spread,
    check=_check,
    resolve=_resolve,
    spread=True,
    merge=merge_fire,
)
