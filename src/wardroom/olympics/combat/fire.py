"""The direct fire step: chosen in secret, and rolled for all before any damage is taken."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.board.arcs import bears
from wardroom.olympics.board.hexes import label
from wardroom.olympics.combat.bearings import bearing
from wardroom.olympics.combat.broadside import Broadside
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.combat.gunnery import (
    Gunnery,
    lay_guns,
    mark_of,
    might_fire,
    sights_of,
    targets_of,
)
from wardroom.olympics.combat.seekers import hurt
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order, merge_fire
from wardroom.olympics.weapons.base import Bank


def offer_fire(rink: Rink) -> None:
    if names := [ship.name for ship in rink.lineup if might_fire(rink, ship)]:
        rink.ask("fire", *names)


def _spread(rink: Rink, _: Decision, name: str) -> list[Order]:
    """At each target: everything that can hurt it without the batteries, and each kind of weapon alone."""
    ship, orders = rink.ships[name], [PASS]
    broadside = Broadside(rink, ship)
    if broadside.banks:
        kinds = dict.fromkeys([bank.weapon.id for bank in ship.sheet.banks(ship.guns)])
        for target in targets_of(rink, ship):
            if counts := broadside.counts(target):
                orders.append(_one_salvo(ALL, None, target.name))
                orders += [_one_salvo(kind, counts[kind], target.name) for kind in kinds if kind in counts]
    return orders + [_one_salvo(*salvo) for salvo in _special_salvos(rink, ship, broadside.ready)]


@lru_cache(maxsize=4096)
def _one_salvo(weapon: str, number: int | None, target: str, mode: str = "") -> Order:
    return fire_order([Salvo(weapon, number, target, mode)])


def _special_salvos(rink: Rink, ship: Ship, banks: list[Bank]) -> Iterator[Salvo]:
    """Shots that `fire all` never takes: single ones of weapons that must be named, at hexes, and with sights."""
    for weapon in dict.fromkeys([bank.weapon for bank in banks]):
        tries = [Salvo(weapon.id, 1, label(at), mode) for at, mode in weapon.spots(rink, ship)]
        sighted = next(iter(sights_of(ship, weapon)), None)
        if weapon.marks and (sighted or not weapon.in_broadside):
            units = _in_arc(rink, ship, [bank for bank in banks if bank.weapon is weapon])
            if not weapon.in_broadside:
                tries += [Salvo(weapon.id, 1, name) for name in units]
            if sighted:
                tries += [Salvo(weapon.id, None, name, sighted) for name in units]
        for salvo in dict.fromkeys(tries):
            gunnery = Gunnery(rink, ship)
            gunnery.add(salvo._replace(number=None))
            if gunnery.firings:
                yield salvo


def _in_arc(rink: Rink, ship: Ship, banks: list[Bank]) -> list[str]:
    """The units that one of the banks could be aimed at."""
    return [
        target.name
        for target in targets_of(rink, ship)
        if any(
            mark_of(target) in bank.weapon.marks and bears(bank.arc, bearing(ship, target)) for bank in banks
        )
    ]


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
    for name in dict.fromkeys(firing.target for _, gunnery in laid for firing in gunnery.firings):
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
