"""How `greedy` keeps watch on its rivals, and what it fires at them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wardroom.bots.olympics.odds import at_least, damage_of
from wardroom.core.orders import PASS, Order
from wardroom.core.plans import consult
from wardroom.olympics.board.hexes import distance, label
from wardroom.olympics.combat.gunnery import Firing, Gunnery, ready_mounts, sights_of, why_not_fire
from wardroom.olympics.damage.body_checks import CHECK_HARM
from wardroom.olympics.plans.lookout import threats_to
from wardroom.olympics.previews.shot_odds import GUARD
from wardroom.olympics.rules import Olympics
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order
from wardroom.olympics.text.standing import FireRule, Standing, standing_order
from wardroom.olympics.weapons.base import OVERLOAD_RANGE, Weapon

NEAR, FAR = 4, 8
CASTING_RANGE = 15
SNARING_RANGE = 3
LIKELY = 0.5
WORTH_THE_BATTERIES = 0.15
"""What overloads must add to the chance of a check."""


def weapons_of(ship: Ship) -> list[Weapon]:
    """Each kind that it has left."""
    return list(dict.fromkeys(map(ship.sheet.weapon_of, ship.guns)))


def has_torpedoes(ship: Ship) -> bool:
    return any(kind.launches_torpedo for kind in weapons_of(ship))


def looks_far(ship: Ship) -> bool:
    """Whether it has something that must be used before a rival is close."""
    return bool(ship.sheet.boxes["fighter"]) or any(kind.used_from_afar for kind in weapons_of(ship))


def standing_orders(rink: Rink, ship: Ship) -> Order:
    """It looks up at a launch, or when a rival or the puck is near. Point-blank shots and bids need no thought."""
    ranges = {kind.id: kind.standing_range for kind in weapons_of(ship) if kind.standing_range}
    fire = (
        *(FireRule(kind, hexes, "") for kind, hexes in sorted(ranges.items())),
        FireRule(ALL, 3 if rink.gloves else 2, ""),
    )
    standing = Standing(fire=fire, defend=True, bid=99, wake=("launch",))
    if rink.gloves:
        return standing_order(standing._replace(rival=FAR, seeker=6, reinforce=True))
    wake = ("reach", "puck", *standing.wake)
    return standing_order(standing._replace(rival=FAR if looks_far(ship) else NEAR, wake=wake))


def highest_bid(legal: Sequence[Order]) -> Order:
    """It bids only for the puck or its own freedom, and a winner pays no more than it has to."""
    return max(legal, key=lambda order: order.args)


def rivals(rink: Rink, ship: Ship) -> list[Ship]:
    """Nearest first."""
    others = [other for other in rink.lineup if other.seat != ship.seat and other.in_play]
    return sorted(others, key=lambda other: distance(ship.hex, other.hex))


def defensive_fire(rules: Olympics, rink: Rink, ship: Ship) -> Order | None:
    """What `defend` would fire now. A ship that has been woken must give that order itself."""
    if why_not_fire(rink, ship) or not threats_to(rink, ship):
        return None
    trial = rink.copy()
    trial.ask("fire", ship.name)
    order, _ = consult(rules, trial, ship.name, {"orders": standing_order(Standing(defend=True))}, ())
    return None if order == PASS else order


def shots(rink: Rink, ship: Ship) -> list[Order]:
    """Web, displacement, and a broadside at the rival likeliest to be checked, if that is likely or frees the puck."""
    if why_not_fire(rink, ship):
        return []
    salvos = laid(rink, ship, (*tricks(rink, ship), *_broadside(rink, ship))).salvos
    return [fire_order(salvos)] if salvos else []


class Laid(NamedTuple):
    salvos: list[Salvo]
    firings: list[Firing]


def laid(rink: Rink, ship: Ship, wanted: Iterable[Salvo]) -> Laid:
    """The salvos, cut down to what can fire."""
    gunnery, salvos = Gunnery(rink, ship), []
    for salvo in wanted:
        before = len(gunnery.firings)
        gunnery.add(salvo)
        if fired := len(gunnery.firings) - before:
            salvos.append(salvo._replace(number=salvo.number and fired))
    return Laid(salvos, gunnery.firings)


class _Volley(NamedTuple):
    merit: tuple[float, ...]
    """Compared in order: whether it is at the puck's carrier, whether at a ship, its chance and its damage."""
    salvos: list[Salvo]


def _broadside(rink: Rink, ship: Ship) -> list[Salvo]:
    worth = []
    for rival in rivals(rink, ship):
        has_puck = rink.puck.held_by == rival.name and not rink.gloves
        for salvos in volleys(rink, ship, rival):
            gunnery = Gunnery(rink, ship)
            for salvo in salvos:
                gunnery.add(salvo)
            damage = damage_of(gunnery.firings)
            chance = at_least(damage, _telling(rival))
            if chance >= LIKELY or (has_puck and damage.mean >= CHECK_HARM):
                saves_batteries = gunnery.battery == ship.battery and not rink.gloves
                thrift = WORTH_THE_BATTERIES if saves_batteries else 0
                merit = has_puck, not rival.sheet.craft, chance + thrift, damage.mean
                worth.append(_Volley(merit, salvos))
    return max(worth, key=lambda volley: volley.merit).salvos if worth else []


def _telling(rival: Ship) -> int:
    """The damage that destroys a craft, or checks a ship through some reinforcement."""
    if rival.sheet.craft:
        return rival.boxes["centre-hull"]
    return CHECK_HARM + GUARD if any(rival.sheet.shields) else CHECK_HARM


def volleys(rink: Rink, ship: Ship, rival: Ship) -> Iterator[list[Salvo]]:
    """Everything as it is loaded, and the same with one kind overloaded from the batteries, by UIM if it has one."""
    hexes, everything = distance(ship.hex, rival.hex), [Salvo(ALL, None, rival.name)]
    if threats_to(rink, ship):
        everything = _all_but_defences(ship, rival)
    yield everything
    if 0 < hexes <= OVERLOAD_RANGE:
        for kind, number in Counter(map(ship.sheet.weapon_of, ship.guns)).items():
            modes = [
                mode for mode in (*kind.firing_modes, *sights_of(ship, kind)) if "overload" in mode.split()
            ]
            yield from ([Salvo(kind.id, number, rival.name, mode), *everything] for mode in modes)


def _all_but_defences(ship: Ship, rival: Ship) -> list[Salvo]:
    """A phaser fires once a turn, so one that is spent on a ship cannot stop its seekers."""
    kinds, kept = weapons_of(ship), dict(ship.sheet.defences)
    return [Salvo(kind.id, None, rival.name) for kind in kinds if kind.in_broadside and kind.id not in kept]


def tricks(rink: Rink, ship: Ship, near: int = NEAR) -> Iterator[Salvo]:
    """It casts web in a racing rival's way, and throws the carrier, or a rival that is near, off its line."""
    ships = [rival for rival in rivals(rink, ship) if not rival.sheet.craft]
    if not ships:
        return
    for kind in dict.fromkeys(ready_mounts(rink, ship).values()):
        if not kind.harms:
            for rival in sorted(ships, key=lambda rival: rival.name != rink.puck.held_by):
                if distance(ship.hex, rival.hex) <= (
                    CASTING_RANGE if rival.name == rink.puck.held_by else near
                ):
                    yield Salvo(kind.id, 1, rival.name)
        elif kind.lays_web and ships[0].speed and not rink.gloves:
            yield from _webs(rink, ship, kind, ships[0])


def _webs(rink: Rink, ship: Ship, caster: Weapon, rival: Ship) -> Iterator[Salvo]:
    if distance(ship.hex, rival.hex) <= (CASTING_RANGE if caster.reach > 1 else SNARING_RANGE):
        duel = rink.copy()
        duel.lineup, duel.seekers = (rival,), {}
        yield from (Salvo(caster.id, 1, label(at), mode) for at, mode in caster.spots(duel, ship))
