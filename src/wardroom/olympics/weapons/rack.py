"""Drone racks, and the drones that they launch. A drone's type is its owner's secret."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from wardroom.core.orders import Order
from wardroom.olympics.combat import chase, courses
from wardroom.olympics.combat.gunnery import ready_banks
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.systems.offers import Offer, aimed_offer, launch_offer
from wardroom.olympics.text.fire_orders import Names
from wardroom.olympics.weapons.base import Bank, Gun, Weapon
from wardroom.olympics.weapons.catalog import figures

_FIGURES = figures("rack-b")
SPEED: int = _FIGURES["launches"]["speed"]
ENDURANCE: int = _FIGURES["launches"]["endurance"]
TYPE_IV = ("iv",)


class Rack(Weapon):
    """`rounds` counts spaces as rivals do, one a launch. A type IV takes a second, which `spent` notes."""

    cannot_fire = "a rack does not fire, but can `launch drone`"

    def rounds_left(self, gun: Gun) -> int:
        return gun.rounds - gun.spent

    def state(self, gun: Gun) -> str:
        return "ready" if self.rounds_left(gun) else "empty"


def _type_of(seeker: Seeker) -> Mapping[str, Any]:
    found: Mapping[str, Any] = _FIGURES["type_iv" if seeker.role else "launches"]
    return found


class Drone(chase.Flight):
    kind = name = mark = "drone"
    rule = "drones"

    def warhead(self, seeker: Seeker) -> int:
        return int(_type_of(seeker)["warhead"])

    def toughness(self, seeker: Seeker) -> int:
        return int(_type_of(seeker)["hit_points"])

    def title(self, seeker: Seeker) -> str:
        return str(_type_of(seeker)["name"])

    def end(self, rink: Rink, seeker: Seeker) -> str | None:
        return super().end(rink, seeker) or (
            "runs out of fuel" if rink.now > seeker.launched + ENDURANCE else None
        )


def _ready(rink: Rink, ship: Ship) -> list[Bank]:
    return [bank for bank in ready_banks(rink, ship) if isinstance(bank.weapon, Rack)]


def _next_rack(rink: Rink, ship: Ship) -> int | None:
    return _fullest(ready_banks(rink, ship))


@lru_cache(maxsize=256)
def _fullest(ready: tuple[Bank, ...]) -> int | None:
    """The loaded rack that seems fullest. Rivals see which it is, so the drone's type has no say in it."""
    loaded = [
        bank for bank in ready if isinstance(bank.weapon, Rack) and bank.weapon.rounds_left(bank.gun) > 0
    ]
    return max(loaded, key=lambda bank: bank.gun.rounds).numbers[0] if loaded else None


def _second_space(ship: Ship, launcher: int) -> int | None:
    """Ours: each rack may give up one round in a game to make a type IV, the one that launches it first."""
    for number in (launcher, *range(len(ship.guns))):
        gun, rounds_needed = ship.guns[number], 2 if number == launcher else 1
        if not gun.spent and gun.rounds >= rounds_needed and isinstance(ship.sheet.weapon_of(gun), Rack):
            return number
    return None


class Drones(ShipSystem):
    id, name, rule = "drones", "Drones", "drones"
    usage: ClassVar = {"launch": "`launch drone at SHIP` or `launch drone-iv at SHIP`"}
    hinted = ("launch",)
    flights = (Drone(),)
    mounted = Rack

    def launching(self, target: str, *, heavy: bool = False, facing: int | None = None) -> Order:
        text = f"launch {'drone-iv' if heavy else 'drone'} at {target}{courses.write_facing(facing)}"
        return self.order(text, target, heavy, facing)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        words, facing = courses.split_facing(words)
        match words:
            case ["launch", "drone" | "drone-i", "at", target] | ["launch", "at", target]:
                return self.launching(names(target), facing=facing)
            case ["launch", "drone-iv", "at", target]:
                return self.launching(names(target), heavy=True, facing=facing)
        return None

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        return bool(_ready(rink, ship)) and not chase.why_not_launch(rink, ship, guided=True)

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        if _next_rack(rink, ship) is None:
            return
        targets = chase.rivals_among(rink, ship)
        for heavy in (False, True):
            yield from (self.launching(target, heavy=heavy) for target in targets)

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        for target in chase.rivals_among(rink, ship):
            about = "It chases its target by itself, and can be shot down."
            yield launch_offer(target, "drone", "Launch a drone", about, prominent=True)
            about = "Twice the warhead, and it looks like any other. Each rack has one."
            yield launch_offer(target, "drone-iv", "Launch a type IV drone", about)
            if rink.setup.rulings.owners_steer_seekers:
                kinds = ("drone", "Type I"), ("drone-iv", "Type IV")
                facing = courses.own_facing(rink, ship, rink.ship_or_seeker(target))
                yield aimed_offer(target, "drone", f"launch {{kind}} at {target}", kinds, facing)

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        _, target, heavy, facing = order.args
        number = _next_rack(rink, ship)
        if number is None or (heavy and _second_space(ship, number) is None):
            return f"it has no rack that is loaded and ready{' with a type IV' if heavy else ''}"
        return (
            chase.why_not_launch(rink, ship, guided=True)
            or chase.why_not_target(rink, ship, target)
            or courses.why_not_face(rink, ship, target, facing)
        )

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        _, target, heavy, facing = order.args
        number = _next_rack(rink, ship)
        assert number is not None
        if heavy and (giver := _second_space(ship, number)) is not None:
            ship.replace_gun(giver, ship.guns[giver]._replace(spent=1))
        gun = ship.guns[number]
        ship.replace_gun(number, ship.sheet.weapon_of(gun).fired(gun, rink.now))
        chase.launch(rink, ship, Drone.kind, target, SPEED, facing=facing, role=TYPE_IV if heavy else ())

    def disguise(self, order: Order) -> Order:
        _, target, _heavy, facing = order.args
        return self.launching(target, facing=facing)


RULES, SYSTEM = Rack, Drones()
