"""Which guns a `fire` order uses, what each would do, and what it all costs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import counted, one_of
from wardroom.olympics.board.arcs import bears, width
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat.bearings import Spot, Unit, bearing
from wardroom.olympics.combat.cover import cover_of, silence
from wardroom.olympics.movement.snow import comes_between, web_for
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.systems.catalog import flight, systems_of
from wardroom.olympics.text.fire_orders import ALL, Salvo
from wardroom.olympics.text.orders import TARGET
from wardroom.olympics.weapons.base import Aim, Gun, Shot, Weapon

_IN_WORDS = {"ship": "a ship", "hex": "a hex", "plasma": "plasma", "target": "the target"}


class Firing(NamedTuple):
    gun: int
    weapon: str
    target: str
    shot: Shot
    mode: str
    mount: str


def targets_of(rink: Rink, ship: Ship) -> Iterator[Unit]:
    yield from (each for each in rink.lineup if each is not ship and each.in_play)
    yield from rink.seekers.values()


def find_target(rink: Rink, name: str) -> Unit | Spot | None:
    return Spot(int(name)) if name.isdigit() else rink.on_rink(name)


def mark_of(target: Unit | Spot) -> str:
    if isinstance(target, Ship):
        return "shuttle" if target.sheet.craft else "ship"
    return flight(target.kind).mark if isinstance(target, Seeker) else "hex"


def why_not_fire(rink: Rink, ship: Ship) -> str | None:
    """Why the ship can fire nothing at all now. All of it is public."""
    if ship.motion.tumble_end or not ship.in_play:
        return "it is tumbling" if ship.in_play else "it is out of the game"
    if ship.is_stunned(rink.now):
        return "its weapons are out for 8 impulses after a breakdown"
    return silence(rink, ship) if ship.fire_control else "its fire control is off"


def aim_at(rink: Rink, ship: Ship, target: Unit | Spot) -> Aim:
    """Effective range is doubled with no lock-on, and a damaged scanner and the target's cover add to it."""
    true, mark, cover = distance(ship.hex, target.hex), mark_of(target), cover_of(rink, ship, target)
    effective = (
        true * (1 if ship.lock_on and cover.lock_on else 2) + ship.rating("scanner") + cover.extra_range
    )
    return Aim(true, effective, mark in ("drone", "target"), mark, cover.shift, cover.field, rink.now)


def is_behind_web(rink: Rink, ship: Ship, target: Unit | Spot) -> bool:
    return bool(rink.webs) and comes_between(web_for(rink, ship.name), ship.hex, target.hex)


def sights_of(ship: Ship, weapon: Weapon) -> Mapping[str, Callable[[Gun, Aim], Shot | str]]:
    """The firing modes that the ship's systems add to a weapon's own."""
    return {
        mode: sight for each in systems_of(ship.sheet) for mode, sight in each.sights(ship, weapon).items()
    }


def ready_mounts(rink: Rink, ship: Ship) -> dict[str, Weapon]:
    sheet = ship.sheet
    return {
        gun.system: sheet.weapon_of(gun) for gun in ship.guns if sheet.weapon_of(gun).is_ready(gun, rink.now)
    }


def might_fire(rink: Rink, ship: Ship) -> bool:
    """Whether, for all that others can see, the ship has a shot."""
    if why_not_fire(rink, ship):
        return False
    mounts = ready_mounts(rink, ship)
    for target in targets_of(rink, ship):
        hexes, mark, where = distance(ship.hex, target.hex), mark_of(target), bearing(ship, target)
        for system, weapon in mounts.items():
            if (
                mark in weapon.marks
                and hexes <= weapon.reach
                and bears(ship.sheet.systems[system].arc, where)
            ):
                return True
    return any("hex" in each.marks and any(each.spots(rink, ship)) for each in mounts.values())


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
        rink, ship = self.rink, self.ship
        target = find_target(rink, salvo.target)
        if target is None and salvo.target == TARGET and (event := rink.setup.course.shooting):
            return [f"the {event.name.lower()} has no target on the rink now"]
        if target is None or target is ship:
            return [f"{salvo.target} is not another unit on the rink"]
        if is_behind_web(rink, ship, target):
            return ["web is in the way"]
        taken = {each.gun for each in self.firings}
        aim, where = aim_at(rink, ship, target), bearing(ship, target)
        offers, reasons = [], []
        for number, gun in enumerate(ship.guns):
            system, weapon = ship.sheet.systems[gun.system], ship.sheet.weapon_of(gun)
            if number in taken or salvo.weapon not in (ALL, weapon.id, system.id):
                continue
            shot: Shot | str
            sights = sights_of(ship, weapon) if salvo.mode else {}
            if aim.mark not in weapon.marks:
                what = _IN_WORDS.get(aim.mark, f"a {aim.mark}")
                shot = f"it cannot fire at {what}" if weapon.marks else weapon.cannot_fire
            elif salvo.weapon == ALL and (not weapon.in_broadside or aim.mark == "hex"):
                shot = f"`all` leaves out the {weapon.id}, which must be named"
            elif salvo.mode not in weapon.firing_modes and salvo.mode not in sights:
                modes = [f"`{each}`" for each in (*weapon.firing_modes, *sights) if each and "=" not in each]
                shot = f"its modes are {one_of(modes)}" if modes else "it has no such mode"
            elif not weapon.is_ready(gun, rink.now):
                shot = "it has fired in this turn or in the last 8 impulses, is resting, or is out of rounds"
            elif not bears(system.arc, where):
                shot = "the target is outside its arc"
            elif aim.mark == "hex" and (why_not := weapon.why_not_aim_at_hex(rink, ship, target.hex)):
                shot = why_not
            else:
                shot = (
                    sights[salvo.mode](gun, aim)
                    if salvo.mode in sights
                    else weapon.shot(gun, salvo.mode, aim)
                )
            if isinstance(shot, str):
                reasons.append(shot)
            else:
                offers.append(
                    (shot.battery + shot.reserve_warp, -sum(shot.damage), width(system.arc), number, shot)
                )
        for *_, number, shot in sorted(offers):
            if len(self.firings) - len(taken) == salvo.number:
                break
            if salvo.number is None and not any(shot.damage):
                reasons.append("it could do no damage at this range")
            elif self._pay(shot, batteries=salvo.number is not None):
                kind = ship.sheet.weapon_of(gun := ship.guns[number]).id
                self.firings.append(Firing(number, kind, salvo.target, shot, salvo.mode, gun.system))
            else:
                reasons.append("it lacks the energy")
        return list(dict.fromkeys(reasons)) or ["the ship has no more such weapons"]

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
    if why_not := why_not_fire(rink, ship):
        raise IllegalOrder(f"{ship.name} cannot fire: {why_not}.", "fire")
    gunnery = Gunnery(rink, ship)
    for place, salvo in enumerate(salvos, 1):
        before = len(gunnery.firings)
        reasons = gunnery.add(salvo)
        found = len(gunnery.firings) - before
        if found < (salvo.number or 0) or (place == len(salvos) and not gunnery.firings):
            most = f" Only {counted(found, 'such weapon')} can." if found else ""
            raise IllegalOrder(f"{ship.name} cannot fire {salvo}: {', or '.join(reasons[:3])}.{most}", "fire")
    return gunnery
