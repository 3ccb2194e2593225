"""Plasma torpedoes: fast seekers that fade as they fly. A tube can also fire its load as a bolt."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from wardroom.core.errors import MalformedOrder
from wardroom.core.orders import Order
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.arcs import bears
from wardroom.olympics.board.hexes import distance
from wardroom.olympics.combat import chase
from wardroom.olympics.combat.bearings import Unit, bearing
from wardroom.olympics.combat.seekers import remove
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.remedies import mended_by
from wardroom.olympics.state import ALL_ROUND, Rink, Seeker, Ship
from wardroom.olympics.systems.base import ShipSystem
from wardroom.olympics.systems.offers import Offer, choice_field, launch_offer
from wardroom.olympics.text.fire_orders import Names, read_weapon
from wardroom.olympics.weapons.base import Aim, Gun, ModeWords, Shot, hit_or_miss
from wardroom.olympics.weapons.catalog import kinds, weapon
from wardroom.olympics.weapons.charged import Charged

SPEED = 32
LIGHT = "plasma-f"
"""What a shotgun and a hurried tube throw."""
QUICK_PRICE = 2 * POINT
MOST_TARGETS = 5
PSEUDO, QUICK = "pseudo", "quick"
BEFORE_OTHER_SEEKERS = -1


class Tube(Charged):
    """`spent` notes that its pseudo-torpedo has gone."""

    in_broadside = False
    launches_torpedo = used_from_afar = True
    mode_words: ClassVar = {
        "enveloping": ModeWords("Enveloping", "Twice the warhead, spread over all six shields"),
        "shotgun": ModeWords("Shotgun", "A plasma-F at each of several targets"),
    }

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.noun, self.common_name = f"{kind} bolt", f"{self.common_name} tube"
        self.title_at_unit = f"{self.name} as a bolt"
        if self.steps:  # a real torpedo may follow its pseudo at once, so rivals can never rule one out
            self.per_turn, self.gap = 2, 1

    def usage(self) -> Iterator[str]:
        yield f"`launch {self.id} at UNIT{' [pseudo]' if self.steps else ''}`"

    def repaired(self, gun: Gun) -> Gun:
        return gun._replace(spent=1)

    def warhead(self, flown: int) -> int:
        row, column = self.data["warhead"], bisect_left(self.data["flown"], flown)
        return int(row[column]) if column < len(row) else 0

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        """A bolt does half of what a plain torpedo would have left."""
        if isinstance(topped := self.top_up(gun, mode), str):
            return topped
        warhead = self.warhead(aim.true)
        if warhead < 2 or aim.effective > self.reach:
            return "a bolt would not carry so far"
        hits_on = self.look_up(self.data["hits_on"], aim.effective, 0)
        return Shot(hit_or_miss(hits_on, warhead // 2, aim), feedback=0 if aim.true else warhead // 4)


def _tube(kind: str) -> Tube:
    tube = weapon(kind)
    assert isinstance(tube, Tube)
    return tube


class Torpedo(chase.Flight):
    """Its `make` is its kind and whether it envelops. Two points of damage take one off its warhead."""

    kind = mark = rule = "plasma"
    name = "plasma torpedo"
    guided = solid = False

    def _full(self, seeker: Seeker) -> int:
        kind, envelops = seeker.make
        return _tube(kind).warhead(seeker.flown) * (2 if envelops else 1)

    def warhead(self, seeker: Seeker) -> int:
        return max(0, self._full(seeker) - seeker.wounds // 2)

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
        elif seeker.make[1]:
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


def _tubes(rink: Rink, ship: Ship) -> Iterator[tuple[int, Tube]]:
    for number, gun in enumerate(ship.guns):
        if isinstance(tube := ship.sheet.weapon_of(gun), Tube) and tube.is_ready(gun, rink.now):
            yield number, tube


def _why_not_use_load(ship: Ship, gun: Gun, tube: Tube, wanted: Launch) -> str | None:
    if len(wanted.targets) > (tube.data["shotgun"] if gun.load == "shotgun" and not wanted.mode else 1):
        return f"only a shotgun load has several targets, and this kind gives {tube.data['shotgun']}"
    if wanted.mode == PSEUDO:
        return "that tube has no pseudo-torpedo left" if gun.spent or not tube.steps else None
    if wanted.mode == QUICK:
        if not tube.data["shotgun"] or gun.stage != len(tube.steps) - 1:
            return "only a big tube in its second turn of arming can throw a quick plasma-F"
        return "a quick plasma-F takes 2 from the batteries" if ship.battery < QUICK_PRICE else None
    if tube.is_armed(gun):
        return None
    return mended_by(f"arm {tube.id}", "it is not armed, which takes three turns of {order}")


def _choose(rink: Rink, ship: Ship, wanted: Launch) -> int | str:
    """The first tube of the kind that bears and can do it, or why there is none."""
    why_not = none_ready = f"it has no {wanted.kind} ready{f' in {wanted.mount}' if wanted.mount else ''}"
    bearings = [bearing(ship, rink.ship_or_seeker(name)) for name in wanted.targets]
    for number, tube in _tubes(rink, ship):
        gun = ship.guns[number]
        if tube.id != wanted.kind or wanted.mount not in ("", gun.system):
            continue
        if not all(bears(ship.sheet.systems[gun.system].arc, toward) for toward in bearings):
            why_not = "the target is outside its arc" if why_not == none_ready else why_not
        elif reason := _why_not_use_load(ship, gun, tube, wanted):
            why_not = reason
        else:
            return number
    return why_not


def _launch_facing(ship: Ship, arc: str, target: Unit) -> int:
    """Of the hex rows inside the tube's arc, the nearest to the target."""
    where = bearing(ship, target)
    rows = [side for side in range(6) if bears(arc, 60 * side - 1) and bears(arc, 60 * side + 1)]
    side = min(rows or range(6), key=lambda row: abs((where - 60 * row + 180) % 360 - 180))
    return (ship.facing + side) % 6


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
    id, name, rule = "plasma", "Plasma", "plasma"
    usage: ClassVar = {
        "launch": "`launch plasma-s at SHIP`, which may go on `pseudo` or `quick`, then `from MOUNT`"
    }
    flights = (Torpedo(),)
    mounted = Tube
    hinted = ("launch",)

    def usage_for(self, sheet: Sheet) -> tuple[str, ...]:
        """Each kind of tube lists its own."""
        return ()

    def launching(self, kind: str, targets: Sequence[str], mode: str = "", mount: str = "") -> Order:
        words = "launch", kind, "at", " and ".join(targets), mode, mount and f"from {mount}"
        return self.order(" ".join(filter(None, words)), Launch(kind, tuple(targets), mode, mount))

    def read(self, words: Sequence[str], names: Names) -> Order | None:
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
                return self.launching(kind, targets, mode, mount)
        return None

    def might_act(self, rink: Rink, ship: Ship) -> bool:
        return any(_tubes(rink, ship)) and not chase.why_not_launch(rink, ship, guided=False)

    def ideas(self, rink: Rink, ship: Ship) -> Iterator[Order]:
        rivals = chase.rivals_among(rink, ship)
        for kind in dict.fromkeys(tube.id for _, tube in _tubes(rink, ship)):
            yield from (
                self.launching(kind, [rival], mode) for rival in rivals for mode in ("", PSEUDO, QUICK)
            )
        for number, tube in _tubes(rink, ship):
            if (gun := ship.guns[number]).load == "shotgun":
                arc = ship.sheet.systems[gun.system].arc
                in_arc = [rival for rival in rivals if bears(arc, bearing(ship, rink.ship_or_seeker(rival)))]
                if len(in_arc) > 1:
                    yield self.launching(tube.id, in_arc[: tube.data["shotgun"]])

    def offers(self, rink: Rink, ship: Ship) -> Iterator[Offer]:
        rivals = chase.rivals_among(rink, ship)
        for tube in dict.fromkeys(map(ship.sheet.weapon_of, ship.guns)):
            if not isinstance(tube, Tube):
                continue
            title = f"plasma-{tube.id[-1].upper()}"
            for target in rivals:
                about = (
                    f"It flies at speed {SPEED}. A plain warhead of {tube.warhead(0)} fades with distance."
                )
                yield launch_offer(target, tube.id, f"Launch {title}", about, prominent=True)
                if tube.steps:
                    about = "A bluff that looks real until it arrives. The tube keeps its load."
                    yield launch_offer(target, tube.id, f"Launch a pseudo {title}", about, mode=PSEUDO)
                if tube.data["shotgun"]:
                    about = "A small torpedo from a half-armed tube, paid for by the batteries."
                    yield launch_offer(target, tube.id, f"Quick F from the {title} tube", about, mode=QUICK)
            if len(rivals) > 1 and any(
                gun.load == "shotgun" for gun in ship.guns if ship.sheet.weapon_of(gun) is tube
            ):
                nearest = sorted(rivals, key=lambda rival: distance(ship.hex, rink.hex_of(rival)))
                yield _shotgun_offer(tube, title, nearest)

    def why_not(self, rink: Rink, ship: Ship, order: Order) -> str | None:
        wanted: Launch = order.args[1]
        reasons = (chase.why_not_target(rink, ship, name) for name in wanted.targets)
        if why_not := chase.why_not_launch(rink, ship, guided=False) or next(filter(None, reasons), None):
            return why_not
        chosen = _choose(rink, ship, wanted)
        return chosen if isinstance(chosen, str) else None

    def act(self, rink: Rink, ship: Ship, order: Order) -> None:
        """A pseudo-torpedo looks like a plain one, and leaves the tube's load in it."""
        kind, targets, mode, _ = wanted = order.args[1]
        number = _choose(rink, ship, wanted)
        assert isinstance(number, int)
        gun = ship.guns[number]
        after = _tube(kind).fired(gun, rink.now)
        ship.replace_gun(
            number, gun._replace(last=after.last, used=after.used, spent=1) if mode == PSEUDO else after
        )
        if mode == QUICK:
            ship.spend_battery(QUICK_PRICE)
        load = "" if mode else gun.load
        make = LIGHT if mode == QUICK or load == "shotgun" else kind, load == "enveloping"
        for name in targets:
            facing = _launch_facing(ship, ship.sheet.systems[gun.system].arc, rink.ship_or_seeker(name))
            role = (PSEUDO,) if mode == PSEUDO else ()
            chase.launch(rink, ship, Torpedo.kind, name, SPEED, facing=facing, make=make, role=role)

    def disguise(self, order: Order) -> Order:
        kind, targets, mode, mount = order.args[1]
        return self.launching(kind, targets, mount=mount) if mode == PSEUDO else order

    def spread(self, damage: int, strengths: Sequence[int]) -> Sequence[int]:
        """Evenly, and the owner puts what is left over on the strongest shields, one each."""
        strongest = sorted(range(6), key=lambda shield: -strengths[shield])[: damage % 6]
        return [damage // 6 + (1 if shield in strongest else 0) for shield in range(6)]


RULES, SYSTEM = Tube, Plasma()
