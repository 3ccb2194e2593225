"""The legal list at the fire step. It words no refusal, and caches what depends only on banks and aims."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from wardroom.core.orders import PASS, Order
from wardroom.olympics.board.hexes import label
from wardroom.olympics.combat.broadside import broadside, hurts_without_batteries
from wardroom.olympics.combat.gunnery import (
    Gunnery,
    aim_at,
    is_behind_web,
    ready_banks,
    sights_of,
    targets_of,
    trained_on,
)
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.fire_orders import ALL, Salvo, fire_order
from wardroom.olympics.weapons.base import Aim, Bank, Gun, Shot, Weapon

_LineOfFire = tuple[str, tuple[Bank, ...], Aim]
"""A target's name, the banks that are trained on it, and their aim."""


def fire_orders(rink: Rink, ship: Ship) -> list[Order]:
    """At each target: everything that can hurt it without the batteries, and each kind of weapon alone."""
    orders = [PASS]
    capacitor, ready = ship.capacitor, ready_banks(rink, ship)
    if charged := _charged(ready, capacitor):
        kinds = _kinds(ship.sheet.banks(ship.guns))
        lines = [
            (target.name, banks, aim_at(rink, ship, target))
            for target in targets_of(rink, ship)
            if (banks := trained_on(ship, charged, target)) and not is_behind_web(rink, ship, target)
        ]
        if rink.webs:
            lines = list(map(_past_own_web, lines))
        for target_name, banks, aim in lines:
            if salvos := _salvos(banks, aim, capacitor, kinds):
                orders += _orders_at(target_name, salvos)
        for weapon in _weapons(ready):
            orders += _special_orders(rink, ship, weapon, lines)
    return orders


def _past_own_web(line: _LineOfFire) -> _LineOfFire:
    target, banks, aim = line
    return target, tuple(bank for bank in banks if aim.own_web is None or bank.weapon.passes_own_web), aim


@lru_cache(maxsize=1024)
def _charged(banks: tuple[Bank, ...], capacitor: int) -> tuple[Bank, ...]:
    return tuple([bank for bank in banks if bank.weapon.is_charged(bank.gun, capacitor)])


@lru_cache(maxsize=1024)
def _weapons(banks: tuple[Bank, ...]) -> tuple[Weapon, ...]:
    return tuple(dict.fromkeys([bank.weapon for bank in banks]))


@lru_cache(maxsize=1024)
def _kinds(banks: tuple[Bank, ...]) -> tuple[str, ...]:
    return tuple([weapon.id for weapon in _weapons(banks)])


@lru_cache(maxsize=4096)
def _salvos(
    banks: tuple[Bank, ...], aim: Aim, capacitor: int, kinds: tuple[str, ...]
) -> tuple[tuple[str, int], ...]:
    """Each kind that can fire, with its number of guns, in the order of `kinds`."""
    counts = broadside(banks, aim, capacitor)
    return tuple([(kind, counts[kind]) for kind in kinds if kind in counts])


@lru_cache(maxsize=4096)
def _orders_at(target: str, salvos: tuple[tuple[str, int], ...]) -> tuple[Order, ...]:
    return _one_salvo(ALL, None, target), *[_one_salvo(kind, number, target) for kind, number in salvos]


@lru_cache(maxsize=4096)
def _one_salvo(weapon: str, number: int | None, target: str, mode: str = "") -> Order:
    return fire_order([Salvo(weapon, number, target, mode)])


def _special_orders(rink: Rink, ship: Ship, weapon: Weapon, lines: list[_LineOfFire]) -> list[Order]:
    """Shots that `fire all` never takes: at hexes, single ones of a weapon that must be named, and with sights."""
    orders = []
    if "hex" in weapon.marks:
        for at, mode in dict.fromkeys(weapon.spots(rink, ship)):
            gunnery = Gunnery(rink, ship)
            gunnery.add(Salvo(weapon.id, None, label(at), mode))
            if gunnery.firings:
                orders.append(_one_salvo(weapon.id, 1, label(at), mode))
    if not weapon.in_broadside:
        targets = _vulnerable(ship, weapon, lines, lambda gun, aim: weapon.shot(gun, "", aim))
        orders += [_one_salvo(weapon.id, 1, target) for target in targets]
    if sights := sights_of(ship, weapon):
        mode, sighted_shot = next(iter(sights.items()))
        targets = _vulnerable(ship, weapon, lines, sighted_shot)
        orders += [_one_salvo(weapon.id, None, target, mode) for target in targets]
    return orders


def _vulnerable(
    ship: Ship, weapon: Weapon, lines: list[_LineOfFire], shoot: Callable[[Gun, Aim], Shot | str]
) -> Iterator[str]:
    """The targets that a gun of this kind can hurt without the batteries."""
    capacitor = ship.capacitor
    for target, banks, aim in lines:
        for bank in banks:
            shot = shoot(bank.gun, aim) if bank.weapon is weapon else None
            if isinstance(shot, Shot) and hurts_without_batteries(shot, capacitor):
                yield target
                break
