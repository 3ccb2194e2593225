"""The direct fire step: chosen in secret, and rolled for all before any damage is taken."""

from itertools import groupby

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Question
from wardroom.core.state import Decision
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.combat.gunnery import (
    lay_guns,
    might_fire,
)
from wardroom.olympics.combat.listing import fire_orders
from wardroom.olympics.combat.seekers import hurt
from wardroom.olympics.state import Rink
from wardroom.olympics.systems.catalog import systems_of
from wardroom.olympics.text.fire_orders import merge_fire


def offer_fire(rink: Rink) -> None:
    if names := [ship.name for ship in rink.lineup if might_fire(rink, ship)]:
        rink.ask("fire", *names)


def _check(rink: Rink, _: Decision, name: str, order: Order) -> None:
    if order != PASS:
        lay_guns(rink, rink.ships[name], order.args)


def _resolve(rink: Rink, decision: Decision) -> None:
    orders = [(rink.ships[name], decision.answers[name]) for name in decision.units]
    laid = [(ship, lay_guns(rink, ship, order.args)) for ship, order in orders if order != PASS]
    for ship, gunnery in laid:
        ship.capacitor_room += ship.capacitor - gunnery.capacitor
        ship.battery, ship.power.reserve_warp = gunnery.battery, gunnery.reserve_warp
        for _, firings in groupby(gunnery.firings, lambda firing: (firing.weapon, firing.target)):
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
    legal=lambda rink, _, name: fire_orders(rink, rink.ships[name]),
    check=_check,
    resolve=_resolve,
    spread=True,
    merge=merge_fire,
)
