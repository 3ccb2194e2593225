"""What every weapon answers: what arming costs, and what a shot would do. It knows nothing of ships."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from wardroom.olympics.chart import IMPULSES

T = TypeVar("T")
LONG_AGO = -100
DIE = range(1, 7)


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

    def emptied(self) -> "Gun":
        return Gun(self.system, self.last, self.used, self.rounds)


class Bill(NamedTuple):
    """What one gun costs in an allocation. `warp` is the part of `arming` that only warp can pay."""

    holding: int = 0
    arming: int = 0
    warp: int = 0


class Aim(NamedTuple):
    true: int
    effective: int
    at_seeker: bool


class Shot(NamedTuple):
    damage: tuple[int, ...]
    """For each face of the die."""
    feedback: int = 0
    """To the firer, on a hit."""
    capacitor: int = 0
    battery: int = 0
    reserve_warp: int = 0


class Weapon:
    """A weapon that needs no arming. A kind overrides what is different about it."""

    arming_modes: tuple[str, ...] = ()
    """What may follow `arm KIND COUNT`, with "" for nothing. Empty if it is never armed."""
    firing_modes: tuple[str, ...] = ("",)

    def __init__(self, kind: str, data: Mapping[str, Any]) -> None:
        self.id, self.data = kind, data
        self.name: str = data["name"]
        self.barrels: int = data.get("barrels", 1)
        self.per_turn: int = data.get("per_turn", 1)
        self.gap: int = data.get("gap", 8)
        self.rounds: int = data.get("rounds", 0)
        """0 if it needs no ammunition."""
        self.reach: int = data["ranges"][-1] if "ranges" in data else 0
        self.targets: Sequence[str] = data.get("targets", ("ships", "seekers"))
        self.capacitor = 0
        """The room that one barrel adds to the ship's phaser capacitor."""
        self.launches: Mapping[str, Any] | None = data.get("launches")

    def starting(self, gun: Gun) -> Gun:
        """Rule 1.3: as it begins the game."""
        return gun._replace(rounds=self.rounds)

    def allocate(self, gun: Gun, mode: str | None, *, keep: bool, first_turn: bool) -> tuple[Gun, Bill]:
        """The gun for this turn. `mode` is None unless an `arm` part names it; `keep` says to hold its load."""
        return gun, Bill()

    def is_held(self, gun: Gun) -> bool:
        """Whether it has a load that costs energy to keep."""
        return False

    def shot(self, gun: Gun, mode: str, aim: Aim) -> Shot | str:
        """What firing would do, or why it cannot."""
        return "it is not a direct-fire weapon"

    def state(self, gun: Gun) -> str:
        """Its load in a word or two, for its owner."""
        return "ready"

    def is_ready(self, gun: Gun, now: int) -> bool:
        """So many shots a turn, so many impulses apart, even across turns. All can see this."""
        same_turn = (gun.last - 1) // IMPULSES == (now - 1) // IMPULSES
        has_rounds = gun.rounds > 0 or not self.rounds
        return has_rounds and now - gun.last >= self.gap and not (same_turn and gun.used >= self.per_turn)

    def fired(self, gun: Gun, now: int) -> Gun:
        same_turn = (gun.last - 1) // IMPULSES == (now - 1) // IMPULSES
        return Gun(gun.system, now, gun.used * same_turn + 1, max(0, gun.rounds - 1))

    def look_up(self, row: Sequence[T], hexes: int, beyond: T) -> T:
        """The entry of a table row for a range. The data's `ranges` give each column's greatest."""
        column = bisect_left(self.data["ranges"], hexes)
        return row[column] if column < len(row) else beyond


def hit_or_miss(hits_on: int, damage: int, aim: Aim) -> tuple[int, ...]:
    """A heavy weapon adds 2 to its die against a seeker."""
    return tuple(damage if die + 2 * aim.at_seeker <= hits_on else 0 for die in DIE)
