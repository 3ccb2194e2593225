"""Plasma tubes: how they are armed, delayed and held, and their bolts. `plasma.py` launches their torpedoes."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.combat.fusillade import Fusillade
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import Notes
from wardroom.olympics.versions.rulings import NEWEST
from wardroom.olympics.weapons.base import Aim, Bill, Gun, ModeWords, Shot, hit_or_miss, shots_this_turn
from wardroom.olympics.weapons.catalog import weapon
from wardroom.olympics.weapons.charged import Charged

LIGHT = "plasma-f"
"""What a shotgun and a hurried tube throw."""
LARGEST_FIRST = ("plasma-r", "plasma-s", "plasma-g", LIGHT)
DELAY = "delay"
TWO_TURNS = 2
HOLDING_A_LIGHT_LOAD = POINT
"""In a larger tube (FP1.131)."""
OUTLASTS_ITS_TUBE = 8
"""The impulses for which a destroyed tube's finished torpedo may still be launched (FP1.71)."""


class LostLoads(NamedTuple):
    loads: tuple[tuple[int, tuple[Any, ...]], ...] = ()
    """For each destroyed tube that had a finished torpedo, its last moment to launch, and its `Gun`."""


class LostTubes(NamedTuple):
    until: int = 0
    """The last moment at which a destroyed tube might launch, for all that rivals can see."""


LOST_LOADS, LOST_TUBES = Notes("plasma", LostLoads, secret=True), Notes("plasma", LostTubes)


def title_of(kind: str) -> str:
    return f"plasma-{kind[-1].upper()}"


def tube_of(kind: str, version: int = NEWEST) -> "Tube":
    tube = weapon(kind, version)
    assert isinstance(tube, Tube)
    return tube


def _read_mode(mode: str) -> tuple[str, str]:
    """The smaller kind that it names, if any, and the rest."""
    kind, _, rest = mode.partition(" ")
    return (kind, rest) if kind in LARGEST_FIRST else ("", mode)


class Tube(Charged):
    """`spent` notes that its pseudo-torpedo has gone."""

    in_broadside = False
    launches_torpedo = used_from_afar = True
    mode_words: ClassVar = {
        "enveloping": ModeWords("Enveloping", "Twice the warhead, spread over all six shields"),
        "shotgun": ModeWords("Shotgun", "A plasma-F at each of several targets"),
        DELAY: ModeWords("Rolling delay", "Stays at two turns paid. Batteries finish it if you launch it"),
        "plasma-s": ModeWords("Plasma-S", "A smaller warhead, which can be held"),
        "plasma-s enveloping": ModeWords("Enveloping S", "Twice an S, over all six shields"),
        "plasma-s shotgun": ModeWords("Shotgun S", "A plasma-F at each of three targets"),
        "plasma-g": ModeWords("Plasma-G", "A smaller warhead, cheaper to finish and to hold"),
        "plasma-g enveloping": ModeWords("Enveloping G", "Twice a G, over all six shields"),
        "plasma-g shotgun": ModeWords("Shotgun G", "A plasma-F at each of two targets"),
        LIGHT: ModeWords("Plasma-F", "The cheapest. It must be begun in an empty tube"),
    }

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        super().__init__(kind, data)
        self.noun, self.common_name = f"{kind} bolt", f"{self.common_name} tube"
        self.title_at_unit = f"{self.name} as a bolt"
        self.smaller: dict[str, Tube] = {}
        """The other kinds that it can arm, each with the rules of that kind's own tube."""
        if not self.steps:
            return
        self.per_turn, self.gap = (
            2,
            1,
        )  # a real torpedo may follow its pseudo at once, so rivals can never rule one out
        if self.rulings.rolling_delay:
            self.arming_modes += (DELAY,)
        if self.rulings.smaller_plasma_loads:
            for name in LARGEST_FIRST[LARGEST_FIRST.index(kind) + 1 :]:
                self.smaller[name] = tube_of(name, self.version)
                self.arming_modes += (name, *(f"{name} {mode}" for mode in self.smaller[name].last_turn))

    def usage(self) -> Iterator[str]:
        yield f"`launch {self.id} at UNIT{' [pseudo]' if self.steps else ''}`"

    def armed_as(self, kind: str) -> "Tube":
        """The figures for a load of this kind. With no kind, or its own, that is the tube itself."""
        return self.smaller.get(kind, self)

    def warhead(self, flown: int) -> int:
        row, column = self.data["warhead"], bisect_left(self.data["flown"], flown)
        return int(row[column]) if column < len(row) else 0

    # Arming

    def starting(self, gun: Gun) -> Gun:
        """A torpedo that cannot be held starts a turn short."""
        if self.hold is None and self.rulings.some_weapons_start_empty:
            return self._with_two_turns_paid(gun)
        return self.loaded(gun)

    def _with_two_turns_paid(self, gun: Gun) -> Gun:
        return gun._replace(stage=TWO_TURNS, energy=sum(self.steps[:TWO_TURNS]))

    def repaired(self, gun: Gun) -> Gun:
        return gun._replace(spent=1)

    def holding_price(self, gun: Gun) -> int | None:
        return HOLDING_A_LIGHT_LOAD if gun.smaller == LIGHT else self.armed_as(gun.smaller).hold

    def gains_nothing(self, gun: Gun, mode: str) -> bool:
        return mode in ("", gun.smaller) and self.is_loaded(gun)

    def why_not_arm(self, gun: Gun, mode: str, *, first_turn: bool) -> str | None:
        if mode in ("", gun.smaller):
            return None
        if self.is_armed(gun) and not first_turn and self.rulings.held_plasma_stays_plain:
            return "a torpedo that is being held cannot be changed"
        if mode == LIGHT and gun.stage:
            return "a plasma-F must be begun as one, in an empty tube"
        if gun.smaller == LIGHT and mode != DELAY:
            return "a load that was begun as a plasma-F must finish as one"
        return None

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        """The last turn settles the kind, apart from a plasma-F. On turn 1 a load may count as two turns paid."""
        named, load = _read_mode(mode or "")
        if mode is None or not (named or gun.smaller or load == DELAY):
            return super().allocate(gun, mode, keep=keep, first_turn=first_turn)
        if self.gains_nothing(gun, mode):
            return gun, Bill(holding=self.holding_price(gun) or 0)
        if self.is_armed(gun):
            gun = self._with_two_turns_paid(gun) if first_turn else gun.emptied()
        prices = self.armed_as(gun.smaller or named)
        if load == DELAY:
            if gun.stage == TWO_TURNS:
                return gun._replace(load=DELAY), Bill(arming=prices.steps[TWO_TURNS - 1])
            load = ""
        armed, bill = prices.allocate(gun._replace(smaller=""), load, keep=keep, first_turn=False)
        is_settled = prices is not self and (prices.id == LIGHT or self.is_armed(armed))
        return armed._replace(smaller=prices.id if is_settled else ""), bill

    def state(self, gun: Gun) -> str:
        words = "on rolling delay" if gun.load == DELAY else super().state(gun)
        return f"{words}, as a {title_of(gun.smaller)}" if gun.smaller else words

    # Using the load

    def torpedoes(self, gun: Gun) -> dict[str, int]:
        """The kinds that it could launch, largest first, each with what the batteries must pay to finish it."""
        if self.is_armed(gun):
            return {gun.smaller or self.id: 0}
        if gun.load != DELAY:
            return {}
        kinds = [gun.smaller] if gun.smaller else [self.id, *(kind for kind in self.smaller if kind != LIGHT)]
        return {kind: self.armed_as(kind).steps[-1] - self.armed_as(kind).steps[-2] for kind in kinds}

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        """A bolt does half of what a plain torpedo would have left."""
        if gun.load != DELAY and isinstance(why_not := self.top_up(gun, mode), str):
            return why_not
        kind, battery = next(iter(self.torpedoes(gun).items()))
        warhead = self.armed_as(kind).warhead(aim.true)
        if warhead < 2 or aim.effective > self.reach:
            return "a bolt would not carry so far"
        damage = hit_or_miss(self.look_up(self.data["hits_on"], aim.effective, 0), warhead // 2, aim)
        return Shot(damage, feedback=0 if aim.true else warhead // 4, battery=battery, load=gun.smaller)

    def deliver(self, fusillade: Fusillade) -> None:
        kinds = dict.fromkeys(firing.shot.load or self.id for firing in fusillade.firings)
        fusillade.strike(noun=f"{' or '.join(kinds)} bolt")

    def resting(self, gun: Gun, now: int) -> Gun:
        """Not ready until the next impulse, though it has used no shot."""
        last = now + 1 - self.gap
        return gun if gun.last >= last else gun._replace(last=last, used=shots_this_turn(gun, last))

    def destroyed(self, rink: Rink, ship: Ship, gun: Gun) -> None:
        if not (self.steps and self.rulings.lost_tubes_still_launch and rink.setup.has_contact):
            return
        until = rink.now + OUTLASTS_ITS_TUBE
        LOST_TUBES.put(ship, LostTubes(until))
        if self.is_armed(gun):
            LOST_LOADS.put(ship, LostLoads((*LOST_LOADS.of(ship).loads, (until, tuple(gun)))))
            what = title_of(gun.smaller or self.id)
            rink.tell_seat(ship.seat, "tube-lost", unit=ship.name, what=what, impulses=OUTLASTS_ITS_TUBE)
