"""Plasma torpedoes: fast seekers that fade as they fly. `tube.py` arms them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from wardroom.core.errors import MalformedOrder
from wardroom.core.orders import Order
from wardroom.core.rules import Step, Templates
from wardroom.core.words import counted
from wardroom.olympics.board.amounts import POINT, write_amount
from wardroom.olympics.board.arcs import bears
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat import chase, courses
from wardroom.olympics.combat.bearings import Unit, bearing
from wardroom.olympics.combat.seekers import remove
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.shapes.view import SystemReport
from wardroom.olympics.state import ALL_ROUND, Rink, Seeker, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.systems.offers import Offer, aimed_offer, choice_field, launch_offer
from wardroom.olympics.text.fire_orders import Names, read_weapon
from wardroom.olympics.weapons.base import Gun
from wardroom.olympics.weapons.catalog import kinds, weapon
from wardroom.olympics.weapons.tube import (
    LIGHT,
    LOST_LOADS,
    LOST_TUBES,
    TWO_TURNS,
    LostLoads,
    LostTubes,
    Tube,
    title_of,
    tube_of,
)

SPEED = 32
QUICK_PRICE = 2 * POINT
MOST_TARGETS = 5
PSEUDO, QUICK = "pseudo", "quick"
BEFORE_OTHER_SEEKERS = -1

_TEMPLATES: Templates = {
    "tube-lost": ("plasma", "{unit} may still launch that tube's {what} in the next {impulses} impulses."),
}


class Torpedo(chase.Flight):
    """Its `make` is its kind and whether it envelops. Two points of damage take one off its warhead."""

    kind = mark = rule = "plasma"
    name = "plasma torpedo"
    guided = solid = False

    def _full(self, seeker: Seeker) -> int:
        kind, envelops = seeker.make
        return tube_of(kind).warhead(seeker.flown) * (2 if envelops else 1)

    def warhead(self, seeker: Seeker) -> int:
        return max(0, self._full(seeker) - seeker.wounds // 2)

    def envelops(self, seeker: Seeker) -> bool:
        return bool(seeker.make[1])

    def toughness(self, seeker: Seeker) -> int:
        return 2 * self._full(seeker)

    def title(self, seeker: Seeker) -> str:
        kind, envelops = seeker.make
        return (
            f"{'pseudo ' if seeker.role else ''}{'enveloping ' if envelops else ''}plasma-{kind[-1].upper()}"
        )

    def fly(self, rink: Rink, seeker: Seeker) -> None:
        """Moves lost to snow count as distance flown."""
        super().fly(rink, seeker)
        if seeker.name in rink.seekers and not self.warhead(seeker):
            remove(rink, seeker, "fades to nothing")

    def arrive(self, rink: Rink, seeker: Seeker, quarry: Unit) -> None:
        if seeker.role:
            remove(rink, seeker, f"reaches {quarry.name}, and is only a pseudo-torpedo")
        elif self.envelops(seeker):
            how = {"shield": ALL_ROUND, "volley": Plasma.id, "order": BEFORE_OTHER_SEEKERS}
            chase.strike(rink, seeker, quarry, self.warhead(seeker), **how)
        else:
            super().arrive(rink, seeker, quarry)


class Launch(NamedTuple):
    kind: str
    targets: tuple[str, ...]
    mode: str
    mount: str = ""
    """The row of tubes to use, if the player cares."""
    facing: int | None = None


class _Launcher(NamedTuple):
    number: int
    """Its place among the ship's guns, or if it is lost, among the lost loads."""
    gun: Gun
    tube: Tube
    lost_until: int = 0
    """For a tube that has been destroyed, its last moment to launch."""


def _launchers(rink: Rink, ship: Ship) -> Iterator[_Launcher]:
    """Destroyed tubes come first, since their torpedoes will not keep."""
    for number, (until, fields) in enumerate(LOST_LOADS.of(ship).loads if ship.hidden else ()):
        if rink.now <= until and isinstance(tube := ship.sheet.weapon_of(gun := Gun(*fields)), Tube):
            yield _Launcher(number, gun, tube, until)
    for number, gun in enumerate(ship.guns):
        if isinstance(tube := ship.sheet.weapon_of(gun), Tube):
            yield _Launcher(number, gun, tube)


def _ready(rink: Rink, ship: Ship) -> list[_Launcher]:
    return [launcher for launcher in _launchers(rink, ship) if launcher.tube.is_ready(launcher.gun, rink.now)]


def _replace_gun(ship: Ship, launcher: _Launcher, gun: Gun) -> None:
    if not launcher.lost_until:
        ship.replace_gun(launcher.number, gun)
        return
    loads = list(LOST_LOADS.of(ship).loads)
    loads[launcher.number] = launcher.lost_until, tuple(gun)
    LOST_LOADS.put(ship, LostLoads(tuple(loads)))


def _forget_lost_tubes(rink: Rink) -> None:
    for ship in rink.lineup:
        if ship.shown and 0 < LOST_TUBES.of(ship).until <= rink.now:
            LOST_TUBES.put(ship, LostTubes())
            LOST_LOADS.put(ship, LostLoads())


def _battery_price(launcher: _Launcher, wanted: Launch) -> int:
    if wanted.mode:
        return QUICK_PRICE if wanted.mode == QUICK else 0
    return launcher.tube.torpedoes(launcher.gun).get(wanted.kind, 0)


def _why_not_use_load(rink: Rink, ship: Ship, launcher: _Launcher, wanted: Launch) -> str | None:
    gun, tube = launcher.gun, launcher.tube
    is_shotgun, pellets = (
        gun.load == "shotgun" and not wanted.mode,
        tube.armed_as(gun.smaller).data["shotgun"],
    )
    if len(wanted.targets) > (pellets if is_shotgun else 1):
        return f"only a shotgun load has several targets, and this kind gives {pellets}"
    if wanted.mode and launcher.lost_until:
        return "a destroyed tube can only launch the torpedo that it had finished"
    if wanted.mode == PSEUDO:
        return "that tube has no pseudo-torpedo left" if gun.spent or not tube.steps else None
    if wanted.mode == QUICK:
        if not pellets or gun.stage != TWO_TURNS:
            return "only a big tube in its second turn of arming can throw a quick plasma-F"
        return "a quick plasma-F takes 2 from the batteries" if ship.battery < QUICK_PRICE else None
    if not (torpedoes := tube.torpedoes(gun)):
        return mended_by(f"arm {tube.id}", "it is not armed, which takes three turns of {order}")
    if wanted.kind not in torpedoes:
        return f"that tube's load is a {title_of(gun.smaller)}"
    if (price := torpedoes[wanted.kind]) > ship.battery:
        return f"finishing it from rolling delay takes {write_amount(price)} from the batteries"
    is_alone = not is_shotgun or all(other.gun.last != rink.now for other in _launchers(rink, ship))
    if not is_alone and rink.setup.rulings.shotguns_launch_alone:
        return "a shotgun needs an impulse in which no other tube of the ship has launched"
    return None


def _choose(rink: Rink, ship: Ship, wanted: Launch) -> _Launcher | str:
    """The first tube that bears and can do it, sparing the batteries if it can. Or why there is none."""
    why_not = none_ready = f"it has no {wanted.kind} ready{f' in {wanted.mount}' if wanted.mount else ''}"
    bearings = [bearing(ship, rink.ship_or_seeker(name)) for name in wanted.targets]
    able = []
    for launcher in _ready(rink, ship):
        gun, tube = launcher.gun, launcher.tube
        has_kind = tube.id == wanted.kind or (not wanted.mode and wanted.kind in tube.torpedoes(gun))
        if not has_kind or wanted.mount not in ("", gun.system):
            continue
        if not all(bears(ship.sheet.systems[gun.system].arc, toward) for toward in bearings):
            why_not = "the target is outside its arc" if why_not == none_ready else why_not
        elif reason := _why_not_use_load(rink, ship, launcher, wanted) or _why_not_face(
            rink, ship, gun, wanted
        ):
            why_not = reason
        else:
            able.append(launcher)
    return min(able, key=lambda launcher: _battery_price(launcher, wanted)) if able else why_not


def _rows(ship: Ship, gun: Gun) -> list[int]:
    """The facings of the hex rows inside the tube's arc."""
    arc = ship.sheet.systems[gun.system].arc
    sides = [side for side in range(6) if bears(arc, 60 * side - 1) and bears(arc, 60 * side + 1)]
    return [(ship.facing + side) % 6 for side in sides or range(6)]


def _facings(rink: Rink, ship: Ship, gun: Gun, targets: Sequence[str]) -> list[int]:
    """Those that its torpedoes may leave with, the truest first (FP1.312)."""
    return courses.launch_facings(ship, list(map(rink.ship_or_seeker, targets)), _rows(ship, gun))


def _why_not_face(rink: Rink, ship: Ship, gun: Gun, wanted: Launch) -> str | None:
    if not rink.setup.rulings.owners_steer_seekers:
        return None if wanted.facing is None else courses.FIXED_FACING
    if not (facings := _facings(rink, ship, gun, wanted.targets)):
        return "its torpedoes leave with one facing, and none has every target in its forward arc"
    if wanted.facing is None or wanted.facing in facings:
        return None
    return (
        f"it keeps to its tube's rows, with the target in its forward arc, so {courses.only_facings(facings)}"
    )


def _launch_facing(rink: Rink, ship: Ship, gun: Gun, wanted: Launch, target: str) -> int:
    if wanted.facing is not None:
        return wanted.facing
    if rink.setup.rulings.owners_steer_seekers:
        return _facings(rink, ship, gun, wanted.targets)[0]
    where = bearing(ship, rink.ship_or_seeker(target))
    return min(
        _rows(ship, gun), key=lambda row: abs((where - 60 * ((row - ship.facing) % 6) + 180) % 360 - 180)
    )


def _aimed_offer(rink: Rink, ship: Ship, tube: Tube, target: str) -> Offer:
    wanted = Launch(tube.id, (target,), "")
    launcher = _choose(rink, ship, wanted)
    facing = (
        ship.facing if isinstance(launcher, str) else _launch_facing(rink, ship, launcher.gun, wanted, target)
    )
    kinds = [("", "Real"), *([(PSEUDO, "Pseudo")] if tube.steps else [])]
    return aimed_offer(target, title_of(tube.id), f"launch {tube.id} at {target} {{kind}}", kinds, facing)


def _about_launch(rink: Rink, ship: Ship, tube: Tube, target: str) -> str:
    """What is left of the warhead at the target's range, and what this launch takes from the batteries."""
    hexes = distance(ship.hex, rink.ship_or_seeker(target).hex)
    full, left = tube.warhead(0), tube.warhead(hexes)
    fate = "stays whole" if left == full else f"fades to {left or 'nothing'}"
    about = (
        f"It flies at speed {SPEED}, and weakens with distance. "
        f"Over the {counted(hexes, 'hex', 'hexes')} to {target}, a plain warhead of {full} {fate}."
    )
    wanted = Launch(tube.id, (target,), "")
    launcher = _choose(rink, ship, wanted)
    if not isinstance(launcher, str) and (price := _battery_price(launcher, wanted)):
        about += f" From rolling delay, it takes {write_amount(price)} from the batteries."
    return about


def _offers_of(
    rink: Rink, ship: Ship, tube: Tube, launchers: Sequence[_Launcher], target: str
) -> Iterator[Offer]:
    """For one kind of torpedo, and the launchers that are of that kind or could launch it."""
    title = title_of(tube.id)
    about = _about_launch(rink, ship, tube, target)
    yield launch_offer(target, tube.id, f"Launch {title}", about, prominent=True)
    if not any(launcher.tube is tube and not launcher.lost_until for launcher in launchers):
        return
    if tube.steps:
        about = "A bluff that looks real until it arrives. The tube keeps its load."
        yield launch_offer(target, tube.id, f"Launch a pseudo {title}", about, mode=PSEUDO)
    if tube.data["shotgun"]:
        about = "A small torpedo from a half-armed tube, paid for by the batteries."
        yield launch_offer(target, tube.id, f"Quick F from the {title} tube", about, mode=QUICK)


def _by_kind(launchers: Iterable[_Launcher]) -> dict[str, list[_Launcher]]:
    """Each launcher is under its own kind, and under any other that it could launch."""
    found: dict[str, list[_Launcher]] = {}
    for launcher in launchers:
        for kind in dict.fromkeys((launcher.tube.id, *launcher.tube.torpedoes(launcher.gun))):
            found.setdefault(kind, []).append(launcher)
    return found


def _shotgun_offer(tube: Tube, title: str, rivals: list[str]) -> Offer:
    named = [(rival, rival) for rival in rivals]
    fields = [choice_field("0", "Target 1", named)] + [
        choice_field(str(place), f"Target {place + 1}", [*named, ("", "None")], place)
        for place in range(1, min(len(rivals), tube.data["shotgun"]))
    ]
    return Offer(
        f"Launch the {title} shotgun",
        "A plasma-F at each target. Any that has no target is lost.",
        lambda values: f"launch {tube.id} at {' and '.join(dict.fromkeys(filter(None, values.values())))}",
        fields,
        prominent=True,
    )


class Plasma(ShipSystem):
    id, name, rule, templates = "plasma", "Plasma", "plasma", _TEMPLATES
    usage: ClassVar = {
        "launch": "`launch plasma-s at SHIP`, which may go on `pseudo` or `quick`, then `from MOUNT`"
    }
    flights = (Torpedo(),)
    mounted = Tube
    hinted = ("launch",)

    def usage_for(self, sheet: Sheet) -> tuple[str, ...]:
        """Each kind of tube lists its own."""
        return ()

    def launching(
        self, kind: str, targets: Sequence[str], mode: str = "", mount: str = "", facing: int | None = None
    ) -> Order:
        words = "launch", kind, "at", " and ".join(targets), mode, mount and f"from {mount}"
        text = " ".join(filter(None, words)) + courses.write_facing(facing)
        return self.order(text, Launch(kind, tuple(targets), mode, mount, facing))

    def read(self, words: Sequence[str], names: Names) -> Order | None:
        words, facing = courses.split_facing(words)
        match words:
            case ["launch", kind, "at", *rest] if rest and kind in kinds() and isinstance(weapon(kind), Tube):
                mount = ""
                if len(rest) > 2 and rest[-2] == "from":
                    rest, mount = rest[:-2], read_weapon(rest[-1])
                mode = rest.pop() if len(rest) % 2 == 0 else ""
                if mode not in ("", PSEUDO, QUICK) or set(rest[1::2]) - {"and"}:
                    return None
                targets = list(map(names, rest[::2]))
                if len(targets) > min(MOST_TARGETS, len(set(targets))):
                    raise MalformedOrder(
                        f"A shotgun has up to {MOST_TARGETS} targets, all different.", "plasma"
                    )
                return self.launching(kind, targets, mode, mount, facing)
        return None

    def work(self) -> Iterator[tuple[str, Step[Rink]]]:
        yield "records", _forget_lost_tubes

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        has_tube = any(
            isinstance(bank.weapon, Tube) and bank.weapon.is_ready(bank.gun, rink.now)
            for bank in ship.sheet.banks(ship.guns)
        )
        might_launch = has_tube or rink.now <= LOST_TUBES.of(ship).until
        return might_launch and not chase.why_not_launch(rink, ship, guided=False)

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        rivals, ready = chase.rivals_among(rink, ship), _ready(rink, ship)
        for kind in _by_kind(ready):
            yield from (
                self.launching(kind, [rival], mode) for rival in rivals for mode in ("", PSEUDO, QUICK)
            )
        for launcher in ready:
            if (gun := launcher.gun).load == "shotgun":
                arc, load = ship.sheet.systems[gun.system].arc, launcher.tube.armed_as(gun.smaller)
                in_arc = [rival for rival in rivals if bears(arc, bearing(ship, rink.ship_or_seeker(rival)))]
                if len(in_arc) > 1:
                    yield self.launching(load.id, in_arc[: load.data["shotgun"]])

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        rivals = chase.rivals_among(rink, ship)
        for kind, launchers in _by_kind(_launchers(rink, ship)).items():
            tube = tube_of(kind, ship.sheet.version)
            for target in rivals:
                yield from _offers_of(rink, ship, tube, launchers, target)
                if rink.setup.rulings.owners_steer_seekers:
                    yield _aimed_offer(rink, ship, tube, target)
            if len(rivals) > 1 and any(
                launcher.gun.load == "shotgun" and kind in launcher.tube.torpedoes(launcher.gun)
                for launcher in launchers
            ):
                nearest = sorted(rivals, key=lambda rival: distance(ship.hex, rink.hex_of(rival)))
                yield _shotgun_offer(tube, title_of(kind), nearest)

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        _, wanted = order.args
        reasons = (chase.why_not_target(rink, ship, name) for name in wanted.targets)
        if why_not := chase.why_not_launch(rink, ship, guided=False) or next(filter(None, reasons), None):
            return why_not
        chosen = _choose(rink, ship, wanted)
        return chosen if isinstance(chosen, str) else None

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        """A pseudo-torpedo looks like a plain one, and leaves the tube's load in it."""
        wanted: Launch = order.args[1]
        launcher, rulings = _choose(rink, ship, wanted), rink.setup.rulings
        assert isinstance(launcher, _Launcher)
        gun, after = launcher.gun, launcher.tube.fired(launcher.gun, rink.now)
        if wanted.mode == PSEUDO:
            after = gun._replace(last=after.last, used=after.used, spent=1)
        _replace_gun(ship, launcher, after)
        ship.spend_battery(_battery_price(launcher, wanted))
        load = "" if wanted.mode else gun.load
        if load == "shotgun" and rulings.shotguns_launch_alone:
            for other in list(_launchers(rink, ship)):
                _replace_gun(ship, other, other.tube.resting(other.gun, rink.now))
        make = LIGHT if wanted.mode == QUICK or load == "shotgun" else wanted.kind, load == "enveloping"
        role = (PSEUDO,) if wanted.mode == PSEUDO else ()
        for target in wanted.targets:
            facing = _launch_facing(rink, ship, gun, wanted, target)
            chase.launch(rink, ship, Torpedo.kind, target, SPEED, facing=facing, make=make, role=role)

    def shows_owner(self, rink: Rink, ship: Ship) -> SystemReport | None:
        lines = [
            f"a destroyed tube can launch its {title_of(kind)} for "
            f"{counted(launcher.lost_until - rink.now, 'more impulse')}"
            for launcher in _launchers(rink, ship)
            if launcher.lost_until
            for kind in launcher.tube.torpedoes(launcher.gun)
        ]
        return {"text": ", ".join(lines)} if lines else None

    def disguise(self, order: Order) -> Order:
        kind, targets, mode, mount, facing = order.args[1]
        return self.launching(kind, targets, mount=mount, facing=facing) if mode == PSEUDO else order

    def spread(self, damage: int, strengths: Sequence[int]) -> Sequence[int]:
        """Evenly, and the owner puts what is left over on the strongest shields, one each."""
        strongest = sorted(range(6), key=lambda shield: -strengths[shield])[: damage % 6]
        return [damage // 6 + (1 if shield in strongest else 0) for shield in range(6)]


RULES, SYSTEM = Tube, Plasma()
