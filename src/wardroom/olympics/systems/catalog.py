"""Every system that there is, found by looking through the two folders that hold them."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from wardroom.core.orders import Order
from wardroom.olympics.systems.base import Part, ShipSystem

if TYPE_CHECKING:
    from wardroom.olympics.combat.chase import Flight
    from wardroom.olympics.fleet.sheets import Sheet
    from wardroom.olympics.setup.settings import Setup


@cache
def _by_id() -> dict[str, ShipSystem]:
    root = Path(__file__).parents[1]
    modules = [
        import_module(f"wardroom.olympics.{folder}.{path.stem}")
        for folder in ("systems", "weapons")
        for path in sorted((root / folder).glob("[a-z]*.py"))
    ]
    return {module.SYSTEM.id: module.SYSTEM for module in modules if hasattr(module, "SYSTEM")}


def every_system() -> tuple[ShipSystem, ...]:
    return tuple(_by_id().values())


def system_called(system_id: str) -> ShipSystem:
    return _by_id()[system_id]


def system_of(order: Order) -> ShipSystem:
    """The system whose order this is."""
    system_id, *_ = order.args
    return system_called(system_id)


@lru_cache(maxsize=256)
def systems_of(sheet: Sheet) -> tuple[ShipSystem, ...]:
    return tuple(system for system in every_system() if system.fits(sheet))


@lru_cache(maxsize=1024)
def systems_with(hook: str, sheet: Sheet) -> tuple[ShipSystem, ...]:
    """The ship's systems that override this hook, for a hook that is called very often."""
    plain = getattr(ShipSystem, hook)
    return tuple(system for system in systems_of(sheet) if getattr(type(system), hook) is not plain)


def brings_targets(setup: Setup) -> bool:
    """Whether even a lone ship has something to launch or fire at."""
    return any(system.brings_targets(setup) and system.is_needed(setup) for system in every_system())


def systems_in(setup: Setup) -> list[ShipSystem]:
    """Those whose steps and orders this game needs."""
    return [
        system
        for system in every_system()
        if (setup.has_contact or not system.needs_contact) and system.is_needed(setup)
    ]


@cache
def system_verbs() -> frozenset[str]:
    return frozenset(verb for system in every_system() for verb in system.usage)


@cache
def energy_parts() -> dict[str, tuple[ShipSystem, Part]]:
    return {part.name: (system, part) for system in every_system() for part in system.parts}


@cache
def flight(kind: str) -> Flight:
    return next(rules for system in every_system() for rules in system.flights if rules.kind == kind)
