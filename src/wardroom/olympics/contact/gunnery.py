"""Which guns a `fire` order uses, what each would do, and what it all costs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import counted, one_of
from wardroom.olympics.arcs import bears, width
from wardroom.olympics.contact.bearings import Unit, bearing
from wardroom.olympics.fire_orders import ALL, Salvo
from wardroom.olympics.hexes import distance
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.weapons.base import Aim, Shot


class Firing(NamedTuple):
    gun: int
    weapon: str
    target: str
    shot: Shot


def targets_of(rink: Rink, ship: Ship) -> Iterator[Unit]:
    yield from (each for each in rink.lineup if each is not ship and each.in_play)
    yield from rink.seekers.values()


def fire_bar(rink: Rink, ship: Ship) -> str | None:
    """Why the ship can fire nothing at all now. All of it is public."""
    if ship.tumble_end or not ship.in_play:
        return "it is tumbling" if ship.in_play else "it is out of the game"
    if ship.is_stunned(rink.now):
        return "its weapons are out for 8 impulses after a breakdown"
    return None if ship.fire_control else "its fire control is off"


def aim_at(ship: Ship, target: Unit) -> Aim:
    """Effective range is doubled with no lock-on, and a damaged scanner adds to it."""
    true = distance(ship.hex, target.hex)
    return Aim(true, true * (1 if ship.lock_on else 2) + ship.rating("scanner"), isinstance(target, Seeker))


def might_fire(rink: Rink, ship: Ship) -> bool:
    """Whether, for all that others can see, the ship has a shot."""
    if fire_bar(rink, ship):
        return False
    sheet = ship.sheet
    mounts = {
        gun.system: sheet.weapon_of(gun) for gun in ship.guns if sheet.weapon_of(gun).is_ready(gun, rink.now)
    }
    for target in targets_of(rink, ship):
        aim, where = aim_at(ship, target), bearing(ship, target)
        kind = "seekers" if aim.at_seeker else "ships"
        for system, weapon in mounts.items():
            if (
                kind in weapon.targets
                and aim.true <= weapon.reach
                and bears(sheet.systems[system].arc, where)
            ):
                return True
    return False


class Gunnery:
    """One ship's fire in one impulse, put together salvo by salvo. It changes nothing on the ship."""

    def __init__(self, rink: Rink, ship: Ship) -> None:
        self.rink, self.ship = rink, ship
        self.firings: list[Firing] = []
        self.capacitor, self.battery, self.reserve_warp = (
            ship.capacitor,
            ship.battery,
            ship.power.reserve_warp,
        )

    def add(self, salvo: Salvo) -> list[str]:
        """Take as many guns as the salvo asks for. Gives the reasons why any others of its kind cannot fire."""
        target = next((each for each in targets_of(self.rink, self.ship) if each.name == salvo.target), None)
        if target is None:
            return [f"{salvo.target} is not another unit on the rink"]
        taken = {each.gun for each in self.firings}
        aim, where = aim_at(self.ship, target), bearing(self.ship, target)
        offers, bars = [], []
        for number, gun in enumerate(self.ship.guns):
            system, weapon = self.ship.sheet.systems[gun.system], self.ship.sheet.weapon_of(gun)
            if number in taken or salvo.weapon not in (ALL, weapon.id, system.id):
                continue
            shot: Shot | str
            if ("seekers" if aim.at_seeker else "ships") not in weapon.targets:
                shot = (
                    "it fires only at seekers"
                    if weapon.targets
                    else "a rack does not fire, but can `launch drone`"
                )
            elif salvo.mode not in weapon.firing_modes:
                modes = one_of(f"`{each}`" for each in weapon.firing_modes if each and "=" not in each)
                shot = f"its modes are {modes}"
            elif not weapon.is_ready(gun, self.rink.now):
                shot = "it has fired in this turn or in the last 8 impulses, or is out of rounds"
            elif not bears(system.arc, where):
                shot = "the target is outside its arc"
            elif not isinstance(shot := weapon.shot(gun, salvo.mode, aim), str):
                offers.append(
                    (shot.battery + shot.reserve_warp, -sum(shot.damage), width(system.arc), number, shot)
                )
                continue
            bars.append(shot)
        for *_, number, shot in sorted(offers):
            if len(self.firings) - len(taken) == salvo.number:
                break
            if salvo.number is None and not any(shot.damage):
                bars.append("it could do no damage at this range")
            elif self._pay(shot, batteries=salvo.number is not None):
                self.firings.append(
                    Firing(number, self.ship.sheet.weapon_of(self.ship.guns[number]).id, salvo.target, shot)
                )
            else:
                bars.append("it lacks the energy")
        return list(dict.fromkeys(bars)) or ["the ship has no more such weapons"]

    def _pay(self, shot: Shot, *, batteries: bool) -> bool:
        """Batteries make up for an empty capacitor, and arm or overload a weapon at the last moment."""
        stored = min(shot.capacitor, self.capacitor)
        drawn = shot.capacitor - stored + shot.battery + shot.reserve_warp
        if drawn > (self.battery if batteries else 0) or shot.reserve_warp > self.reserve_warp:
            return False
        self.capacitor -= stored
        self.battery -= drawn
        self.reserve_warp = min(self.reserve_warp - shot.reserve_warp, self.battery)
        return True


def lay_guns(rink: Rink, ship: Ship, salvos: Sequence[Salvo]) -> Gunnery:
    """Raises IllegalOrder unless every count is met and something fires."""
    if bar := fire_bar(rink, ship):
        raise IllegalOrder(f"{ship.name} cannot fire: {bar}.", "fire")
    gunnery = Gunnery(rink, ship)
    for place, salvo in enumerate(salvos, 1):
        before = len(gunnery.firings)
        bars = gunnery.add(salvo)
        found = len(gunnery.firings) - before
        if found < (salvo.number or 0) or (place == len(salvos) and not gunnery.firings):
            most = f" Only {counted(found, 'such weapon')} can." if found else ""
            raise IllegalOrder(f"{ship.name} cannot fire {salvo}: {', or '.join(bars[:3])}.{most}", "fire")
    return gunnery
