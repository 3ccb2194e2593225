"""What every weapon answers: what arming costs, what a shot would do, and how it lands."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import isqrt
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.versions.rulings import rulings_of

if TYPE_CHECKING:
    from wardroom.olympics.combat.fusillade import Fusillade
    from wardroom.olympics.fleet.sheets import Sheet
    from wardroom.olympics.state import Rink, Ship
    from wardroom.olympics.systems.offers import Offer

T = TypeVar("T")
LONG_AGO = -100
DIE = range(1, 7)
TWO_DICE = range(2, 13)
OVERLOAD_RANGE = 8
DRONE_JAMMING = 4
"""What a drone adds to its jamming against a heavy weapon."""
MARKS = {
    "ships": ("ship",),
    "seekers": ("drone", "shuttle", "target"),
    "hexes": ("hex",),
    "plasma": ("plasma",),
}
"""What there is to fire at, under the names that a weapon's `targets` give. A fighter is a `shuttle`."""


class Gun(NamedTuple):
    """One weapon on a ship."""

    system: str
    last: int = LONG_AGO
    """When it last fired."""
    used: int = 0
    """Its shots in that turn."""
    rounds: int = 0
    # Its load, which is secret
    energy: int = 0
    stage: int = 0
    """Turns of arming done."""
    proximity: bool = False
    load: str = ""
    """The mode in which it was armed."""
    spent: int = 0
    """A count of its own, such as pseudo-torpedoes used, which outlasts its loads."""
    smaller: str = ""
    """The kind of its load, where that is smaller than the weapon's own."""

    def emptied(self) -> Gun:
        return Gun(self.system, self.last, self.used, self.rounds, spent=self.spent)


@dataclass(frozen=True, slots=True, eq=False)
class Bank:
    """Neighbouring guns of one mount that are in the same state, so that one answer holds for them all.

    A sheet hands out the same object for the same guns, which makes it a cheap key for a cache.
    """

    gun: Gun
    numbers: range
    """Their places among the ship's guns."""
    weapon: Weapon
    arc: str


class Bill(NamedTuple):
    """What one gun costs in an allocation. `warp` is the part of `arming` that only warp can pay."""

    holding: int = 0
    arming: int = 0
    warp: int = 0


class Aim(NamedTuple):
    true: int
    effective: int
    at_seeker: bool
    """Whether the target is as small and quick as a drone."""
    mark: str = "ship"
    jamming: int = 0
    field: bool = False
    """Whether a field stands round the target."""
    turn: int = 0
    own_web: int | None = None
    """If the line crosses the firer's own web, the hexes that lie before the farthest of it."""

    @property
    def shift(self) -> int:
        """What is added to the die (D6.34)."""
        return isqrt(self.jamming)

    @property
    def heavy_shift(self) -> int:
        """The same for a heavy weapon, which finds a drone harder to hit."""
        return isqrt(self.jamming + DRONE_JAMMING) if self.at_seeker else self.shift


class Shot(NamedTuple):
    damage: tuple[int, ...]
    """For each face of one die, for each total of two, or a single figure where nothing is rolled."""
    feedback: int = 0
    """To the firer, on a hit."""
    capacitor: int = 0
    battery: int = 0
    reserve_warp: int = 0
    stored: int = 0
    """What it takes from the weapon's own store."""
    rounds: int = 1
    """What it takes of the weapon's ammunition, if that is counted."""
    load: str = ""
    """The mode with which it goes off, whether that was armed or added at the last moment."""

    @property
    def dice(self) -> int:
        return {1: 0, len(DIE): 1, len(TWO_DICE): 2}[len(self.damage)]

    @property
    def outcomes(self) -> tuple[int, ...]:
        """Equally likely ones."""
        return tuple(self.damage[a + b - 2] for a in DIE for b in DIE) if self.dice == 2 else self.damage

    @property
    def mean(self) -> float:
        return sum(outcomes := self.outcomes) / len(outcomes)


class ModeWords(NamedTuple):
    """A way to arm or fire, in a player's words."""

    label: str
    about: str


class HexShot(NamedTuple):
    """A weapon's shot at a hex, in a player's words."""

    name: str
    about: str = ""
    forecast: str = ""
    """It may quote the shots' expected {total}, or the {chance} that the first one works."""
    example: str = ""
    """For `help` in a typed game."""
    prominent: bool = False
    no_hex: str | None = None
    """Why it cannot fire when no hex within its reach will do."""


class Weapon:
    """A weapon that needs no arming. A kind overrides what is different about it."""

    arming_modes: tuple[str, ...] = ()
    """What may follow `arm KIND COUNT`, with "" for nothing. Empty if it is never armed."""
    firing_modes: tuple[str, ...] = ("",)
    in_broadside = True
    """Whether `fire all` takes it."""
    harms = True
    """False if the figures of its shots are not damage."""
    is_heavy = True
    """False if it is made to track drones."""
    passes_own_web = False
    starts_empty = False
    cannot_fire = "it is not a direct-fire weapon"
    mode_words: ClassVar[Mapping[str, ModeWords]] = {}
    """For modes of its own. All weapons share the words for the standard mode and for `overload`."""

    # What a bot needs to know to use it
    launches_torpedo = False
    lays_web = False
    used_from_afar = False
    """Whether it must be used before a rival is close."""
    standing_range = 0
    """The range at which it is worth firing by itself, ahead of the rest of the broadside."""

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        self.id, self.data = kind, data
        self.version: int = data["version"]
        self.rulings = rulings_of(self.version)
        self.name: str = data["name"]
        self.barrels: int = data.get("barrels", 1)
        self.per_turn: int = data.get("per_turn", 1)
        self.gap: int = data.get("gap", 8)
        self.rounds: int = data.get("rounds", 0)
        """0 if it needs no ammunition."""
        self.reach: int = data["ranges"][-1] if "ranges" in data else 0
        self.targets: Sequence[str] = data.get("targets", ("ships", "seekers"))
        self.marks = frozenset(mark for target in self.targets for mark in MARKS[target])
        name = self.name.removesuffix(" torpedo")
        self.common_name = name if name.isupper() else name[0].lower() + name[1:]
        """What a sentence calls one of them."""
        self.noun = self.common_name
        """What the log calls one shot."""
        self.title_at_unit = self.name
        """What the page calls its shot at a unit."""
        self.capacitor = 0
        """The room that one barrel adds to the ship's phaser capacitor."""

    def starting(self, gun: Gun) -> Gun:
        """Rule 1.3: as it begins the game (S4.13)."""
        loaded = self.loaded(gun)
        return loaded.emptied() if self.starts_empty and self.rulings.some_weapons_start_empty else loaded

    def loaded(self, gun: Gun) -> Gun:
        """With a full standard load."""
        return gun._replace(rounds=self.rounds)

    def destroyed(self, rink: Rink, ship: Ship, gun: Gun) -> None:
        """Called for a gun that has just been lost with its box."""

    def repaired(self, gun: Gun) -> Gun:
        """It comes back empty."""
        return gun

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        """The gun for this turn. `mode` is None unless an `arm` part names it; `keep` says to hold its load."""
        return gun, Bill()

    def free_shares(self, sheet: Sheet, modes: Sequence[str]) -> list[int]:
        """The energy that each gun gets for nothing on turn 1, when the ship's guns are armed in these modes."""
        return [0] * len(modes)

    def free_energy_in_words(self, sheet: Sheet, modes: Sequence[str]) -> str | None:
        """The same, for the energy form."""
        return None

    def why_not_arm(self, gun: Gun, mode: str, *, first_turn: bool) -> str | None:
        """Why this gun cannot take one of the weapon's arming modes in its present state."""
        return None

    def is_overload(self, mode: str) -> bool:
        return mode.startswith("overload")

    def gains_nothing(self, gun: Gun, mode: str) -> bool:
        """Whether arming it so would only keep the load that it has."""
        return not mode and self.is_loaded(gun)

    def lapses(self, gun: Gun) -> bool:
        """Whether it has a finished load that no allocation after the first can keep."""
        return False

    def is_held(self, gun: Gun) -> bool:
        """Whether it has a load that costs energy to keep."""
        return False

    def is_loaded(self, gun: Gun) -> bool:
        """Whether plain arming would add nothing."""
        return self.is_held(gun)

    def is_charged(self, gun: Gun, capacitor: int) -> bool:
        """False if no shot is possible without the batteries. It only saves time, so True is always safe."""
        return bool(self.marks) and self.capacitor <= capacitor

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        """What firing would do, or why it cannot. Answers are cached, so they depend on nothing else."""
        return self.cannot_fire

    def spots(self, rink: Rink, ship: Ship) -> Iterable[tuple[int, str]]:
        """Hexes worth firing at, each with a mode, for all that rivals can see."""
        return ()

    def why_not_aim_at_hex(self, rink: Rink, ship: Ship, at: int) -> str | None:
        """Why it cannot fire at this hex."""
        return None

    def hex_shot(self) -> HexShot:
        return HexShot(f"Fire the {self.name.lower()} at a hex")

    def offers(self, rink: Rink, ship: Ship) -> Iterable[Offer]:
        """Its shots at units that are not a matter of damage, for the page's menu."""
        return ()

    def usage(self) -> Iterable[str]:
        """Its orders besides `arm` and `fire`, as `help` lists them."""
        return ()

    def deliver(self, fusillade: Fusillade) -> None:
        """Act on shots that have been rolled."""
        fusillade.strike()

    def state(self, gun: Gun) -> str:
        """Its load in a word or two, for its owner."""
        return "ready"

    def rounds_left(self, gun: Gun) -> int:
        """For its owner."""
        return gun.rounds

    def is_ready(self, gun: Gun, now: int) -> bool:
        """So many shots a turn, so many impulses apart, even across turns. All can see this."""
        if now - gun.last < self.gap or (self.rounds and gun.rounds <= 0):
            return False
        return gun.used < self.per_turn or turn_of(gun.last) != turn_of(now)

    def fired(self, gun: Gun, now: int, shot: Shot | None = None) -> Gun:
        rounds = max(0, gun.rounds - (shot.rounds if shot else 1))
        return Gun(gun.system, now, shots_this_turn(gun, now) + 1, rounds, spent=gun.spent)

    def column(self, hexes: int) -> int:
        """The data's `ranges` give each column's greatest."""
        return bisect_left(self.data["ranges"], hexes)

    def look_up(self, row: Sequence[T], hexes: int, beyond: T) -> T:
        """The entry of a table row for a range."""
        column = self.column(hexes)
        return row[column] if column < len(row) else beyond

    def read_table(self, rows: Sequence[Sequence[int]], hexes: int, shift: int = 0) -> tuple[int, ...]:
        """For each face of the die. A shift moves down the rows, and from the last one to longer ranges."""
        cells = ((rows[min(die + shift, 6) - 1], self.column(hexes) + max(0, die + shift - 6)) for die in DIE)
        return tuple(row[column] if column < len(row) else 0 for row, column in cells)


def turn_of(clock: int) -> int:
    return (clock - 1) // IMPULSES + 1


def shots_this_turn(gun: Gun, now: int) -> int:
    return gun.used if turn_of(gun.last) == turn_of(now) else 0


def hit_or_miss(hits_on: int, damage: int, aim: Aim, rolls: range = DIE) -> tuple[int, ...]:
    return _damage_by_roll(hits_on - aim.heavy_shift, damage, rolls)


@cache
def _damage_by_roll(highest_hit: int, damage: int, rolls: range) -> tuple[int, ...]:
    return tuple(damage if roll <= highest_hit else 0 for roll in rolls)
