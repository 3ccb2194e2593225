"""The allocation that the energy form suggests: what a speed needs, what is worth keeping, then the rest."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import zip_longest
from typing import Any

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import TOP_SPEED
from wardroom.olympics.damage import repair
from wardroom.olympics.energy.allocation import BOTH_WARP_ENGINES, Allocation, Arming
from wardroom.olympics.energy.budget import plant_of
from wardroom.olympics.energy.choices import as_far_as_legal, check_allocation, free_reinforcement, is_legal
from wardroom.olympics.energy.plot import CHANGE_IMPULSES, first_free_impulse
from wardroom.olympics.fleet.sheets import Sheet
from wardroom.olympics.state import PUCK, Rink, Ship
from wardroom.olympics.systems.catalog import energy_parts, systems_of
from wardroom.olympics.text.orders import TARGET
from wardroom.olympics.tractors.beams import price
from wardroom.olympics.tractors.links import held_by
from wardroom.olympics.weapons.base import Gun, Weapon
from wardroom.olympics.weapons.catalog import weapon
from wardroom.olympics.weapons.charged import Stored

SPARE_AT_FIRST, SPARE_FOR_FIGHTING, SPARE_FOR_RELOADING = 2, 5, 8
"""The energy that a suggested speed leaves. The last is for a target, or to start a load of several turns."""
SLOWEST_CRUISE = 10
PHASERS_FOR_DEFENCE = 3

Wish = dict[str, Any]


def held(sheet: Sheet, guns: Iterable[Gun]) -> int:
    return sum(sheet.weapon_of(gun).is_held(gun) for gun in guns)


def beams(rink: Rink, ship: Ship) -> dict[str, int]:
    """The points that it takes to keep each thing that the ship holds, in the order in which they are paid."""
    return {target: price(rink, ship, target) // POINT for target in held_by(rink, ship.name)}


def has_use(rink: Rink, ship: Ship, kind: Weapon) -> bool:
    """With no rival, a weapon is for a target, or for something like melting snow."""
    setup = rink.setup
    if setup.contested or (setup.course.shooting and kind.in_broadside and TARGET in kind.marks):
        return True
    return any(
        isinstance(kind, system.mounted) and system.brings_targets(setup) for system in systems_of(ship.sheet)
    )


def gains_by_arming(rink: Rink, ship: Ship, gun: Gun) -> bool:
    """False for one that is loaded, full or cooling."""
    kind, first_turn = ship.sheet.weapon_of(gun), rink.turn == 1
    if not kind.arming_modes or kind.is_loaded(gun):
        return False
    armed, left_alone = (kind.allocate(gun, mode, keep=True, first_turn=first_turn) for mode in ("", None))
    return armed != left_alone


def is_half_armed(kind: Weapon, gun: Gun) -> bool:
    return 0 < gun.stage < kind.loaded(gun).stage


class Adviser:
    def __init__(
        self,
        rink: Rink,
        ship: Ship,
        parts: Mapping[str, str | None] | None = None,
        *,
        entered: Wish | None = None,
    ) -> None:
        """`parts` of systems are paid for if they can be. One that is None is given up.

        The fields that a player has `entered` stay as they are, and the others are filled in around them.
        """
        self.rink, self.ship, self.entered = rink, ship, entered or {}
        self.parts = {**_parts_in_use(ship), **(parts or {})}
        self.upkeep = as_far_as_legal(rink, ship, Allocation())
        self.beams = beams(rink, ship)
        self.shoots = rink.setup.contested or bool(rink.setup.course.shooting)
        self.phasers = -(-ship.capacitor_room // POINT) * self.shoots
        guns = [
            (ship.sheet.weapon_of(gun), gun) for gun in ship.guns if gun.system in ship.sheet.armed_systems
        ]
        guns = [(kind, gun) for kind, gun in guns if has_use(rink, ship, kind)]
        self.mounted = Counter(kind.id for kind, _ in guns)
        self.loaded = Counter(kind.id for kind, gun in guns if kind.is_held(gun))
        self.hungry = Counter(kind.id for kind, gun in guns if gains_by_arming(rink, ship, gun))
        self.begun = Counter(kind.id for kind, gun in guns if is_half_armed(kind, gun))
        self.reloads = any(
            kind.loaded(gun).stage > 1 and self.hungry[kind.id] > self.begun[kind.id] for kind, gun in guns
        )

    def top_speed(self) -> int:
        return next(speed for speed in range(TOP_SPEED, -1, -1) if self._least(speed))

    def cruising_speed(self, top_speed: int) -> int:
        """With nothing to shoot, flat out. Otherwise the most that keeps all it has, and leaves the batteries alone."""
        if self.ship.sheet.craft or not self.shoots:
            return top_speed
        for speed in range(top_speed, SLOWEST_CRUISE, -1):
            if (least := self._least(speed)) and not least.double:
                kept = self._keeping(least)
                budget = check_allocation(self.rink, self.ship, kept)
                if kept == self._keeping_all(least) and budget.power - budget.spent >= self._spare() * POINT:
                    return speed
        return min(top_speed, SLOWEST_CRUISE)

    def filled_in(self, speed: int) -> Allocation | None:
        """Spend what is left on what a skater most often wants, without draining the batteries for it."""
        least = self._least(speed)
        if least is None or self.ship.sheet.craft:
            return least
        chosen = self._keeping(least)
        return self._tidied(self._granting(chosen, self._wishes(chosen, speed)))

    def armed(self, chosen: Allocation) -> Allocation:
        """With as much for the weapons as is left."""
        return self._granting(self._keeping(chosen), self._weapons())

    def _granting(self, chosen: Allocation, wishes: Iterable[Wish]) -> Allocation:
        least_charge = check_allocation(self.rink, self.ship, chosen).charge
        for wish in wishes:
            richer = self._with_entered(_granted(chosen, wish))
            if (
                self._is_legal(richer)
                and check_allocation(self.rink, self.ship, richer).charge >= least_charge
            ):
                chosen = richer
        return chosen

    def _with_entered(self, chosen: Allocation) -> Allocation:
        return chosen._replace(**self.entered) if self.entered else chosen

    def _is_legal(self, wanted: Allocation) -> bool:
        return is_legal(self.rink, self.ship, wanted)

    def _spare(self) -> int:
        for_the_target = min(SPARE_FOR_RELOADING, self.phasers + 1) if self.rink.setup.course.shooting else 0
        if not self.rink.setup.contested:
            return for_the_target
        if self.rink.turn == 1 and not self.hungry:
            return SPARE_AT_FIRST
        return max(for_the_target, SPARE_FOR_RELOADING if self.reloads else SPARE_FOR_FIGHTING)

    def _least(self, speed: int) -> Allocation | None:
        """The least that makes this speed and keeps the puck, if anything does."""
        start = first_free_impulse(self.rink, self.ship)
        if abs(speed) > TOP_SPEED or (start > CHANGE_IMPULSES[-1] and speed):
            return None
        late: Wish = {"changes": ((max(start, CHANGE_IMPULSES[0]), speed),)}
        moving = self.upkeep._replace(**({"speed": speed} if start == 1 or not speed else late))
        if self.ship.sheet.craft:
            return moving if self._is_legal(moving) else None
        lean = moving._replace(tractor=self.beams.get(PUCK, 0), hold=0)
        candidates = [lean]
        if self.ship.sheet.doubles:
            candidates.append(lean._replace(double=BOTH_WARP_ENGINES))
        if not speed:
            candidates.append(lean._replace(tractor=0))
        return next(filter(self._is_legal, map(self._with_entered, candidates)), None)

    def _commitments(self) -> Iterator[Wish]:
        """What would be lost if it went unpaid. The batteries may help with these."""
        yield from ({"part": (name, value)} for name, value in self.parts.items() if value is not None)
        if self.rink.setup.contested:
            yield from ({"hold": number} for number in range(1, self.loaded.total() + 1))
            yield from _one_by_one(self.begun)

    def _keeping(self, chosen: Allocation) -> Allocation:
        for wish in self._commitments():
            if self._is_legal(richer := self._with_entered(_granted(chosen, wish))):
                chosen = richer
        return chosen

    def _keeping_all(self, chosen: Allocation) -> Allocation:
        for wish in self._commitments():
            chosen = _granted(chosen, wish)
        return chosen

    def _wishes(self, chosen: Allocation, speed: int) -> Iterator[Wish]:
        """Each one replaces the last of its kind, so the best that the ship can pay for is what stays."""
        rink, ship = self.rink, self.ship
        worst_shield = max(range(6), key=lambda number: ship.sheet.shields[number] - ship.shields[number])
        by_need = sorted(repair.repairable(ship), key=lambda box: ship.sheet.systems[box].group != "power")
        yield free_reinforcement(plant_of(rink, ship), ship.shields)
        yield {"tractor": max(1, chosen.tractor)}
        yield from self._weapons()
        if len(rink.setup.entrants) > 1:
            yield {"lose": ship.last_allocation.lose}
            for name, value in ship.last_allocation.systems:
                _, part = energy_parts()[name]
                if part.repeats and value:
                    yield {"part": (name, value)}
            yield from ({"tractor": max(1, sum(self.beams.values()) + more)} for more in (0, 2, 3))
        for system in systems_of(ship.sheet):
            yield from ({"part": part} for part in system.parts_worth_buying(rink, ship))
        yield {"hets": int(speed != 0 and ship.helm.het_bonuses > 0 and not ship.helm.uncontrolled)}
        yield {"tacs": 0 if speed or ship.motion.tumble_end else 4}
        yield from (
            {"recharge": points} for points in range(1, ship.battery_room - ship.battery // POINT + 1)
        )
        yield from (
            {"repair_shields": tuple(boxes if shield == worst_shield else 0 for shield in range(6))}
            for boxes in (1, 2)
        )
        yield {
            "repair": ship.repairs.repairing
            if ship.repairs.repairing in by_need
            else next(iter(by_need), None)
        }

    def _weapons(self) -> Iterator[Wish]:
        """Phasers do most for their energy, but must not keep a slow weapon from ever being loaded."""
        first = PHASERS_FOR_DEFENCE if self.reloads and not self.rink.setup.course.shooting else self.phasers
        phasers = [{"capacitor": points} for points in range(1, self.phasers + 1)]
        yield from phasers[:first]
        # A lone ship keeps nothing unless it is named, and plain arming takes the loaded ones last.
        counts = self.hungry if self.rink.setup.contested else self.hungry + self.loaded
        stores = [kind for kind in counts if isinstance(weapon(kind), Stored)]
        heavy = Counter({kind: number for kind, number in counts.items() if kind not in stores})
        yield from _one_by_one(heavy, self.begun if self.rink.setup.contested else None)
        yield from phasers[first:]
        for kind in stores:
            yield from (
                {"arm": Arming(kind, self.mounted[kind], mode)} for mode in weapon(kind).arming_modes[1:]
            )
            yield {"arm": Arming(kind, counts[kind])}

    def _tidied(self, chosen: Allocation) -> Allocation:
        """Without a `hold` that changes nothing."""
        plain = chosen._replace(hold=None)
        if self._is_legal(plain):
            budgets = (check_allocation(self.rink, self.ship, allocation) for allocation in (plain, chosen))
            if len(set(budgets)) == 1:
                return plain
        return chosen


def _parts_in_use(ship: Ship) -> dict[str, str]:
    return {
        name: value for system in systems_of(ship.sheet) for name, value in system.parts_in_use(ship).items()
    }


def _one_by_one(counts: Counter[str], above: Counter[str] | None = None) -> Iterator[Wish]:
    """One more of each kind in turn."""
    runs = (
        [Arming(kind, n + 1) for n in range(above[kind] if above else 0, most)]
        for kind, most in counts.items()
    )
    yield from ({"arm": arming} for row in zip_longest(*runs) for arming in row if arming)


def _granted(chosen: Allocation, wish: Wish) -> Allocation:
    """A wish sets fields. `arm` sets one kind's arming, and `part` one part of a system."""
    if arming := wish.get("arm"):
        return chosen._replace(arm=tuple(({part.weapon: part for part in (*chosen.arm, arming)}).values()))
    if part := wish.get("part"):
        return chosen._replace(systems=tuple(sorted(dict((*chosen.systems, part)).items())))
    return chosen._replace(**wish)
