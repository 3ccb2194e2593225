"""The direct fire step: chosen in secret, and rolled for all before any damage is taken."""

from collections import Counter
from itertools import groupby

from wardroom.core.orders import PASS, Order
from wardroom.core.rules import Json, Question
from wardroom.core.state import Decision
from wardroom.olympics.amounts import POINT
from wardroom.olympics.contact.bearings import shield_facing
from wardroom.olympics.contact.gunnery import Firing, Gunnery, lay_guns, might_fire, targets_of
from wardroom.olympics.contact.seekers import hurt
from wardroom.olympics.fire_orders import ALL, Salvo, fire_order, merge_fire
from wardroom.olympics.hexes import distance
from wardroom.olympics.state import Rink, Seeker, Ship


def offer_fire(rink: Rink) -> None:
    if names := [ship.name for ship in rink.lineup if might_fire(rink, ship)]:
        rink.ask("fire", *names)


def _spread(rink: Rink, _: Decision, name: str) -> list[Order]:
    """At each target: everything that can hurt it without the batteries, and each kind of weapon alone."""
    ship, orders = rink.ships[name], [PASS]
    kinds = dict.fromkeys(ship.sheet.weapon_of(gun).id for gun in ship.guns)
    for target in targets_of(rink, ship):
        everything = _volley(rink, ship, ALL, target.name)
        if not everything.firings:
            continue
        counts = Counter(each.weapon for each in everything.firings)
        if everything.capacitor < POINT:  # one kind of phaser may have taken what another could use
            counts = Counter({kind: len(_volley(rink, ship, kind, target.name).firings) for kind in kinds})
        salvos = [Salvo(kind, counts[kind], target.name) for kind in kinds if counts[kind]]
        orders += [fire_order([each]) for each in (Salvo(ALL, None, target.name), *salvos)]
    return orders


def _volley(rink: Rink, ship: Ship, weapon: str, target: str) -> Gunnery:
    gunnery = Gunnery(rink, ship)
    gunnery.add(Salvo(weapon, None, target))
    return gunnery


def _check(rink: Rink, _: Decision, name: str, order: Order) -> None:
    if order != PASS:
        lay_guns(rink, rink.ships[name], order.args)


def _resolve(rink: Rink, decision: Decision) -> None:
    orders = [(rink.ships[name], decision.answers[name]) for name in decision.units]
    on_seekers: Counter[str] = Counter()
    for ship, gunnery in [
        (ship, lay_guns(rink, ship, order.args)) for ship, order in orders if order != PASS
    ]:
        ship.capacitor_room += ship.capacitor - gunnery.capacitor
        ship.battery, ship.power.reserve_warp = gunnery.battery, gunnery.reserve_warp
        for _, firings in groupby(gunnery.firings, lambda each: (each.weapon, each.target)):
            _roll(rink, ship, list(firings), on_seekers)
    for name, damage in on_seekers.items():
        hurt(rink, rink.seekers[name], damage, "fire")


def _roll(rink: Rink, ship: Ship, firings: list[Firing], on_seekers: Counter[str]) -> None:
    """A die for each weapon of one kind at one target."""
    target = rink.ship_or_seeker(firings[0].target)
    weapon = ship.sheet.weapon_of(ship.guns[firings[0].gun])
    rolls, damage, feedback = [], 0, 0
    for firing in firings:
        ship.replace_gun(firing.gun, weapon.fired(ship.guns[firing.gun], rink.now))
        rolls.append(rink.roll("fire", ship.name))
        if done := firing.shot.damage[rolls[-1] - 1]:
            damage, feedback = damage + done, feedback + firing.shot.feedback
    facts: Json = {
        "unit": ship.name,
        "target": target.name,
        "weapon": weapon.id,
        "what": weapon.name,
        "rolls": tuple(rolls),
    }
    if isinstance(target, Seeker):
        on_seekers[target.name] += damage
    elif damage:
        shield, toward = shield_facing(rink, target, ship)
        target.note_hit(rink.now, shield, damage, toward, (ship.name, ship.name, ship.aim, abs(ship.speed)))
        facts["shield"] = shield + 1
    rink.tell("fire", **facts, amount=damage, range=distance(ship.hex, target.hex))
    if feedback:
        shield, toward = shield_facing(rink, ship, target)
        ship.note_hit(rink.now, shield, feedback, toward)
        rink.tell("feedback", unit=ship.name, shield=shield + 1, amount=feedback)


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
