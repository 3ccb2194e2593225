"""Which guns a `fire` order uses, what each would do, and what it all costs."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wardroom.core.errors import IllegalOrder
from wardroom.core.words import counted, one_of
from wardroom.olympics.board.arcs import bears, sector, width
from wardroom.olympics.board.hexes import between, distance
from wardroom.olympics.combat.bearings import Spot, Unit, bearing
from wardroom.olympics.combat.cover import cover_of, silence
from wardroom.olympics.combat.jamming import Profile, jamming_of, profile_of
from wardroom.olympics.movement.snow import comes_between, web_for
from wardroom.olympics.state import Rink, Seeker, Ship
from wardroom.olympics.systems.base import Cover
from wardroom.olympics.systems.catalog import flight, systems_with
from wardroom.olympics.text.fire_orders import ALL, Salvo
from wardroom.olympics.text.orders import TARGET
from wardroom.olympics.tractors.links import gives_lock_on
from wardroom.olympics.weapons.base import Aim, Bank, Gun, Shot, Weapon, turn_of

_IN_WORDS = {"ship": "a ship", "hex": "a hex", "plasma": "plasma", "target": "the target"}


class Firing(NamedTuple):
    gun: int
    weapon: str
    target: str
    shot: Shot
    mode: str
    mount: str


def targets_of(rink: Rink, ship: Ship) -> list[Unit]:
    return [*[other for other in rink.lineup if other is not ship and other.in_play], *rink.seekers.values()]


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
    if (reason := silence(rink, ship)) or ship.fire_control:
        return reason
    return "its fire control is warming up" if ship.fire_control_due else "its fire control is off"


def aim_at(rink: Rink, ship: Ship, target: Unit | Spot) -> Aim:
    hexes, cover = distance(ship.hex, target.hex), cover_of(rink, ship, target)
    mark, rulings = mark_of(target), rink.setup.rulings
    profile = profile_of(target, mark) if rulings.hard_targets_jam else Profile.PLAIN
    lock_on = ship.lock_on or gives_lock_on(rink, ship, target.name)
    aim = _aim(hexes, mark, profile, cover, lock_on, ship.rating("scanner"), turn_of(rink.now))
    if rink.webs and rulings.own_web_blocks:
        return aim._replace(own_web=_hexes_before_web(rink, ship, target))
    return aim


@lru_cache(maxsize=4096)
def _aim(true: int, mark: str, profile: Profile, cover: Cover, lock_on: bool, scanner: int, turn: int) -> Aim:
    """Effective range is doubled with no lock-on, and a damaged scanner and the target's cover add to it."""
    effective = (true if lock_on and cover.lock_on else 2 * true) + scanner + cover.extra_range
    jamming = cover.jamming + jamming_of(profile, effective)
    return Aim(true, effective, mark in ("drone", "target"), mark, jamming, cover.field, turn)


def _hexes_before_web(rink: Rink, ship: Ship, target: Unit | Spot) -> int | None:
    """Up to the farthest web that the line crosses, counting neither end (G10.62). None if it crosses none."""
    web = {at for strand in rink.webs if strand.hard for at in strand.hexes}
    line = enumerate(between(ship.hex, target.hex))
    return max((hexes for hexes, (left, right) in line if left in web and right in web), default=None)


def is_behind_web(rink: Rink, ship: Ship, target: Unit | Spot) -> bool:
    """Whether the web of others is in the way, which stops all fire."""
    return bool(rink.webs) and comes_between(web_for(rink, ship.name), ship.hex, target.hex)


def sights_of(ship: Ship, weapon: Weapon) -> Mapping[str, Callable[[Gun, Aim], Shot | str]]:
    """The firing modes that the ship's systems add to a weapon's own."""
    sights: dict[str, Callable[[Gun, Aim], Shot | str]] = {}
    for system in systems_with("sights", ship.sheet):
        sights |= system.sights(ship, weapon)
    return sights


def ready_banks(rink: Rink, ship: Ship) -> tuple[Bank, ...]:
    return _ready_at(ship.sheet.banks(ship.guns), rink.now)


@lru_cache(maxsize=64)
def _ready_at(banks: tuple[Bank, ...], now: int) -> tuple[Bank, ...]:
    return tuple([bank for bank in banks if bank.weapon.is_ready(bank.gun, now)])


def trained_on(ship: Ship, banks: tuple[Bank, ...], target: Unit) -> tuple[Bank, ...]:
    """Those of the banks that can fire at such a target, and have it in their arc."""
    return _trained(banks, mark_of(target), sector(bearing(ship, target)))


@lru_cache(maxsize=4096)
def _trained(banks: tuple[Bank, ...], mark: str, where: float) -> tuple[Bank, ...]:
    return tuple([bank for bank in banks if mark in bank.weapon.marks and bears(bank.arc, where)])


def ready_mounts(rink: Rink, ship: Ship) -> dict[str, Weapon]:
    return {bank.gun.system: bank.weapon for bank in ready_banks(rink, ship)}


@lru_cache(maxsize=1024)
def _farthest(banks: tuple[Bank, ...]) -> int:
    return max(bank.weapon.reach for bank in banks)


def might_fire(rink: Rink, ship: Ship) -> bool:
    """Whether, for all that others can see, the ship has a shot."""
    if why_not_fire(rink, ship) or not (banks := ready_banks(rink, ship)):
        return False
    farthest = _farthest(banks)
    for target in targets_of(rink, ship):
        if (hexes := distance(ship.hex, target.hex)) <= farthest:
            for bank in trained_on(ship, banks, target):
                if hexes <= bank.weapon.reach:
                    return True
    return any("hex" in bank.weapon.marks and any(bank.weapon.spots(rink, ship)) for bank in banks)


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
        taken = {firing.gun for firing in self.firings}
        aim, where = aim_at(rink, ship, target), bearing(ship, target)
        offers, reasons = [], []
        for bank in ship.sheet.banks(ship.guns):
            if salvo.weapon not in (ALL, bank.weapon.id, bank.gun.system) or taken.issuperset(bank.numbers):
                continue
            shot = self._shot(bank, salvo, target, aim, where)
            if isinstance(shot, str):
                reasons.append(shot)
            else:
                preference = shot.battery + shot.reserve_warp, -sum(shot.damage), width(bank.arc)
                offers += [(preference, number, shot) for number in bank.numbers if number not in taken]
        for _, number, shot in sorted(offers):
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

    def _shot(self, bank: Bank, salvo: Salvo, target: Unit | Spot, aim: Aim, where: float) -> Shot | str:
        """What one gun of the bank would do, or why it cannot fire."""
        gun, weapon = bank.gun, bank.weapon
        if aim.mark not in weapon.marks:
            what = _IN_WORDS.get(aim.mark, f"a {aim.mark}")
            return f"it cannot fire at {what}" if weapon.marks else weapon.cannot_fire
        if salvo.weapon == ALL and (not weapon.in_broadside or aim.mark == "hex"):
            return f"`all` leaves out the {weapon.id}, which must be named"
        sights = sights_of(self.ship, weapon) if salvo.mode else {}
        if salvo.mode not in weapon.firing_modes and salvo.mode not in sights:
            modes = [f"`{mode}`" for mode in (*weapon.firing_modes, *sights) if mode and "=" not in mode]
            return f"its modes are {one_of(modes)}" if modes else "it has no such mode"
        if not weapon.is_ready(gun, self.rink.now):
            return "it has fired in this turn or in the last 8 impulses, is resting, or is out of rounds"
        if not bears(bank.arc, where):
            return "the target is outside its arc"
        if aim.own_web is not None and not weapon.passes_own_web:
            return "only phasers fire through the ship's own web"
        if aim.mark == "hex" and (why_not := weapon.why_not_aim_at_hex(self.rink, self.ship, target.hex)):
            return why_not
        return sights[salvo.mode](gun, aim) if salvo.mode in sights else weapon.shot(gun, salvo.mode, aim)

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
