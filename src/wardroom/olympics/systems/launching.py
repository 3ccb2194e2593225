"""Launching shuttles and fighters: with a pilot, after a target, or as a wild weasel."""

from dataclasses import replace
from typing import NamedTuple

from wardroom.olympics.combat import chase, courses, fire_control
from wardroom.olympics.combat.cover import apparent_speed, silence
from wardroom.olympics.energy.plot import UNCONTROLLED
from wardroom.olympics.fleet.sheets import Sheet, sheet
from wardroom.olympics.movement import craft
from wardroom.olympics.movement.snow import sink_in
from wardroom.olympics.movement.stopping import lose_momentum
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.setup.settings import Entrant
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems import bay, unmanned
from wardroom.olympics.systems.bay import BAY, FIGHTER, SHUTTLE, SORTIE, SPECIALS, Sortie
from wardroom.olympics.systems.unmanned import SCATTER_PACK, SUICIDE, WEASEL
from wardroom.olympics.tractors.links import drop_beams, holders_of

AFTER_A_HET = 4
FIRST_CRAFT_LOT = 100
_NO_SUICIDE = mended_by(
    "suicide 3", "none is armed, which takes {order} in the {energy} of turn 1, or of three turns running"
)
_NO_WEASEL = mended_by(
    "weasel 1", "none is charged, which takes {order} in the {energy} of turn 1, or of two turns running"
)


class Launch(NamedTuple):
    what: str
    target: str = ""
    """If it has one, it flies by itself."""
    facing: int | None = None
    speed: int | None = None

    @property
    def kind(self) -> int:
        return FIGHTER if self.what == "fighter" else SHUTTLE


def _sheet_for(ship: Ship, kind: int) -> Sheet:
    return sheet(ship.sheet.fighter if kind == FIGHTER else "shuttle", ship.sheet.version)


def why_not_use_bay(rink: Rink, ship: Ship, kind: int) -> str | None:
    """All of it is public."""
    if not bay.aboard(ship, kind):
        return f"it has no {bay.BOXES[kind]} aboard that is fit to fly"
    if bay.is_busy(rink, ship, kind):
        return f"a bay launches once in {bay.LAUNCH_GAP} impulses" + (
            ", and a landing counts as a launch" if rink.setup.rulings.landings_wait else ""
        )
    if ship.is_stunned(rink.now) or rink.now <= ship.helm.last_het + AFTER_A_HET:
        return "it cannot for 8 impulses after a breakdown, or 4 after a high-energy turn"
    return silence(rink, ship)


def why_none_prepared(ship: Ship, what: str) -> str | None:
    """Why the bay holds no shuttle for this use."""
    specials = SPECIALS.of(ship)
    if what == WEASEL and not specials.weasels:
        return _NO_WEASEL
    if what == SUICIDE and not specials.warheads:
        return _NO_SUICIDE
    if what == SCATTER_PACK and not bay.packs(ship):
        return "it has none loaded"
    if what == "shuttle" and bay.aboard(ship, SHUTTLE) <= specials.prepared + bay.packs(ship):
        return "all of its shuttles are prepared for other uses"
    return None


def why_not_launch(rink: Rink, ship: Ship, wanted: Launch) -> str | None:
    if why_not := why_not_use_bay(rink, ship, wanted.kind):
        return why_not
    if wanted.speed:
        figures = _sheet_for(ship, wanted.kind).craft
        assert figures
        if wanted.speed > figures.top_speed:
            return f"its top speed is {figures.top_speed}"
    if why_not := why_none_prepared(ship, wanted.what):
        return why_not
    if wanted.what == WEASEL and ship.helm.uncontrolled:
        return UNCONTROLLED
    holders = holders_of(rink, ship.name)
    if wanted.what == WEASEL and (abs(ship.speed) > unmanned.WEASEL_SPEED_LIMIT or holders):
        return f"the ship must be at speed {unmanned.WEASEL_SPEED_LIMIT} or less, and in no tractor beam"
    if wanted.what == WEASEL and apparent_speed(rink, ship) > unmanned.WEASEL_SPEED_LIMIT:
        return "each of this turn's tactical maneuvers counts as 1 of speed, and that makes more than 4"
    if wanted.what == SUICIDE and holders and wanted.target not in holders:
        return "a ship in a tractor beam may aim one only at its holder"
    if wanted.target:
        return (
            chase.why_not_launch(rink, ship, guided=True)
            or chase.why_not_target(rink, ship, wanted.target)
            or courses.why_not_face(rink, ship, wanted.target, wanted.facing)
        )
    return None


def launch(rink: Rink, ship: Ship, wanted: Launch) -> None:
    stock, specials, kind = BAY.of(ship), SPECIALS.of(ship), wanted.kind
    stock = bay.just_used(stock, kind, rink.now)._replace(gone=added(stock.gone, kind, 1))
    facing = ship.facing if wanted.facing is None else wanted.facing
    role: tuple[str | int, ...] = ()
    if wanted.what == SUICIDE:
        role, specials = (SUICIDE, specials.warheads[0]), specials._replace(suicides=specials.suicides[1:])
    elif wanted.what == SCATTER_PACK:
        role, specials = (SCATTER_PACK,), specials._replace(packs_gone=specials.packs_gone + 1)
    if wanted.target:
        chase.launch(
            rink,
            ship,
            unmanned.Shuttle.kind,
            wanted.target,
            unmanned.top_speed(),
            facing=wanted.facing,
            role=role,
        )
    elif wanted.what == WEASEL:
        speed = unmanned.top_speed() if wanted.speed is None else wanted.speed
        stock = stock._replace(weasel=chase.launch(rink, ship, WEASEL, "", speed, facing=facing).name)
        specials = specials._replace(weasels=specials.weasels - 1)
        drop_beams(rink, ship, "the ship hid behind a weasel")
        if rink.setup.rulings.fire_control_switches:
            fire_control.switch_off(rink, ship)
    else:
        small = _crewed(rink, ship, chase.next_name(ship), kind, (ship.hex, facing), wanted.speed)
        _note_launch(rink, small, rink.now)
        facts = {"seeker": small.name, "what": wanted.what, "facing": facing, "speed": small.speed}
        rink.tell("craft-launch", unit=ship.name, hex=ship.hex, **facts)
    BAY.put(ship, stock)
    SPECIALS.put(ship, specials)


def _crewed(rink: Rink, ship: Ship, name: str, kind: int, pose: tuple[int, int], speed: int | None) -> Ship:
    """It moves straight first. Its weapons need 8 impulses to warm up (J1.342)."""
    figures = _sheet_for(ship, kind)
    small = Ship.enter(Entrant(name, figures.id, *pose, ship.seat), figures)
    small.mother, small.lot, small.motion.arrived = ship.name, FIRST_CRAFT_LOT + len(rink.ships), rink.now
    small.speed = craft.top_speed(small) if speed is None else speed
    sink_in(rink, small)
    small.guns = tuple(gun._replace(last=rink.now) for gun in small.guns)
    lose_momentum(small)
    craft.set_speed(small, small.speed)
    small.last_allocation = small.power.allocation
    rink.ships[name] = small
    rink.lineup += (small,)
    return small


def _note_launch(rink: Rink, small: Ship, when: int) -> None:
    if rink.setup.rulings.landings_wait:
        SORTIE.put(small, Sortie(when))


def why_not_pilot(rink: Rink, ship: Ship, name: str) -> str | None:
    shuttle = rink.seekers.get(name)
    if not shuttle or shuttle.owner != ship.name or shuttle.kind != unmanned.Shuttle.kind or shuttle.role:
        return "that is not a plain shuttle of its own that is flying by itself"
    return "the shuttle is tumbling" if shuttle.motion.tumble_end else None


def pilot(rink: Rink, ship: Ship, name: str) -> None:
    shuttle = rink.seekers.pop(name)
    small = _crewed(rink, ship, name, SHUTTLE, (shuttle.hex, shuttle.facing), shuttle.speed)
    _note_launch(rink, small, shuttle.launched)
    small.motion = replace(shuttle.motion, heading=0)
    small.damage.internals = shuttle.wounds
    small.boxes["centre-hull"] -= shuttle.wounds
    rink.tell("pilot", unit=name, hex=small.hex)
