"""Drone racks, and the drones that they launch. A drone's type is its owner's secret."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from wardroom.core.orders import Order
from wardroom.olympics.contact import chase
from wardroom.olympics.fire_orders import Names
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.weapons.base import Gun, Weapon

SPEED, ENDURANCE = 20, 96
TYPE_IV = ("iv",)


class Rack(Weapon):
    """`rounds` counts spaces as rivals do, one a launch. A type IV takes a second, which `spent` notes."""

    cannot_fire = "a rack does not fire, but can `launch drone`"

    def rounds_left(self, gun: Gun) -> int:
        return gun.rounds - gun.spent

    def state(self, gun: Gun) -> str:
        return "ready" if self.rounds_left(gun) else "empty"


class Drone(chase.Flight):
    kind = name = mark = "drone"
    rule = "drones"

    def warhead(self, seeker: Seeker) -> int:
        return 24 if seeker.role else 12

    def toughness(self, seeker: Seeker) -> int:
        return 6 if seeker.role else 4

    def title(self, seeker: Seeker) -> str:
        return "type IV drone" if seeker.role else self.name

    def end(self, rink: Rink, seeker: Seeker) -> str | None:
        return super().end(rink, seeker) or (
            "runs out of fuel" if rink.now > seeker.launched + ENDURANCE else None
        )


def _ready(rink: Rink, ship: Ship) -> list[int]:
    return [
        number
        for number, gun in enumerate(ship.guns)
        if isinstance(rack := ship.sheet.weapon_of(gun), Rack) and rack.is_ready(gun, rink.now)
    ]


def _loaded(rink: Rink, ship: Ship, *, heavy: bool) -> list[int]:
    """Ours: each rack may give one type IV in a game, and the choice is made at the launch."""
    guns = ship.guns
    if heavy:
        return [each for each in _ready(rink, ship) if guns[each].rounds >= 2 and not guns[each].spent]
    return [each for each in _ready(rink, ship) if guns[each].rounds > guns[each].spent]


class Drones(ShipSystem):
    id, name, rule = "drones", "Drones", "drones"
    usage: ClassVar = {"launch": "`launch drone at SHIP` or `launch drone-iv at SHIP`"}
    flights = (Drone(),)
    mounted = Rack

    def launching(self, target: str, *, heavy: bool = False) -> Order:
        return self.order(f"launch drone{'-iv' * heavy} at {target}", target, heavy)

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        match words:
            case ["launch", "drone" | "drone-i", "at", target] | ["launch", "at", target]:
                return self.launching(names(target))
            case ["launch", "drone-iv", "at", target]:
                return self.launching(names(target), heavy=True)
        return None

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        return bool(_ready(rink, ship)) and not chase.launch_bar(rink, ship, guided=True)

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        for heavy in (False, True):
            yield from (self.launching(each, heavy=heavy) for each in chase.rivals_among(rink, ship))

    def bar(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        _, target, heavy = order.args
        if not _loaded(rink, ship, heavy=heavy):
            return f"it has no rack that is loaded and ready{' with a type IV' * heavy}"
        return chase.launch_bar(rink, ship, guided=True) or chase.target_bar(rink, ship, target)

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        """From the ready rack that seems fullest."""
        _, target, heavy = order.args
        number = max(_loaded(rink, ship, heavy=heavy), key=lambda each: ship.guns[each].rounds)
        gun = ship.guns[number]
        ship.replace_gun(
            number, ship.sheet.weapon_of(gun).fired(gun._replace(spent=gun.spent + heavy), rink.now)
        )
        chase.launch(rink, ship, Drone.kind, target, SPEED, role=TYPE_IV * heavy)

    def disguise(self, order: Order) -> Order:
        return self.launching(order.args[1])


RULES, SYSTEM = Rack, Drones()
