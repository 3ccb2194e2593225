"""The pieces on the rink. Times are on the clock: impulses counted from the start of the game."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from wardroom.core.state import State, shallow_copy
from wardroom.olympics.amounts import POINT
from wardroom.olympics.chart import IMPULSES, LONGEST_TURN_MODE
from wardroom.olympics.energy.allocation import NO_SHIELDS, Allocation
from wardroom.olympics.hexes import NOWHERE
from wardroom.olympics.setup import Entrant, Setup
from wardroom.olympics.sheets import WARP_ENGINES, Sheet, sheet

Plot = tuple[int, ...]
"""A speed for each impulse, negative in reverse. Index 0 is unused."""
AT_REST: Plot = (0,) * (IMPULSES + 1)
LONG_AGO = -100
PUCK = "puck"


class Point(NamedTuple):
    turn: int
    impulse: int
    event: str
    seat: str


@dataclass(slots=True)
class Power:
    """What is left of this turn's allocation. Only the ship's own seat sees it."""

    allocation: Allocation = field(default_factory=Allocation)
    plot: Plot = AT_REST
    warp: int = 0
    """The warp energy that the engines made at the start of the turn."""
    impulse_hexes: int = 0
    """1 if impulse power pays for a hex of movement."""
    hets: int = 0
    tacs: int = 0
    impulse_tac: bool = False
    tractor: int = 0
    reserve_warp: int = 0
    """The part of the batteries' charge that is warp energy."""
    reinforcement: tuple[int, ...] = NO_SHIELDS
    general: int = 0
    brace: int = 0
    """Reinforcement from an emergency stop, shared by the shields in `Ship.brace_side`."""
    quick_reverse: int = 0
    """The impulse of an underpaid reversal, if one is plotted."""
    shortfall: int = 0


@dataclass(slots=True)
class Ship:
    name: str
    seat: str
    sheet: Sheet
    hex: int
    facing: int
    shields: tuple[int, ...]
    boxes: dict[str, int]
    crew: int
    het_bonuses: int
    breakdown: int
    battery: int
    loaded: tuple[str, ...]
    """A system's id for each weapon that is loaded and costs energy to hold."""
    power: Power = field(default_factory=Power)
    last_allocation: Allocation = field(default_factory=Allocation)
    """The last one written out, which a turn with none repeats."""

    # Motion. Rule 1.3: turn mode and slip mode start as met; footing does not.
    speed: int = 0
    last_plot: Plot = AT_REST
    turn_count: int = LONGEST_TURN_MODE
    can_slip: bool = True
    footing: bool = False
    last_step: int | None = None
    debt: int = 0
    tumble_end: int = 0
    heading: int = 0
    """The direction of travel while tumbling."""
    last_het: int = LONG_AGO
    last_tac: int = LONG_AGO
    last_breakdown: int = LONG_AGO
    stopped: int = LONG_AGO
    """The last impulse under way before a stop in mid-turn."""
    stop_at: int = 0
    """When an announced emergency stop takes hold."""
    brace_side: str = "forward"
    still_until: int = 0

    # Tractors
    lock_on: bool = True
    beams_ready: tuple[int, ...] = ()
    """When each beam that has been used can be used again."""

    # Damage
    hits: tuple[tuple[int, int], ...] = ()
    """Shield (from 0) and size of each hit noted and not yet taken."""
    hurt_at: int = LONG_AGO
    harm: int = 0
    """Shield boxes and internals lost in the impulse `hurt_at`."""
    blows: tuple[int, ...] = NO_SHIELDS
    """That impulse's damage, by the direction in which it was travelling."""
    turn_losses: tuple[int, ...] = NO_SHIELDS
    """Shield boxes lost in this turn."""
    internals: int = 0
    destroyed: bool = False
    repairing: str | None = None
    repair_points: int = 0
    repairs_made: int = 0

    @classmethod
    def enter(cls, entrant: Entrant) -> Self:
        """Rule 1.3: undamaged, with weapons loaded and batteries full."""
        fresh = sheet(entrant.type)
        return cls(
            name=entrant.name,
            seat=entrant.seat,
            sheet=fresh,
            hex=entrant.hex,
            facing=entrant.facing,
            shields=fresh.shields,
            boxes=dict(fresh.boxes),
            crew=fresh.crew,
            het_bonuses=fresh.het_bonuses,
            breakdown=fresh.breakdown,
            battery=fresh.boxes["battery"] * POINT,
            loaded=tuple(each.id for each in fresh.systems.values() if each.hold for _ in range(each.boxes)),
        )

    @property
    def turn_mode(self) -> int:
        return self.sheet.turn_modes[abs(self.speed)]

    @property
    def crippled(self) -> bool:
        """Ours: half of its boxes gone, a tenth or less of its warp left, or any excess damage."""
        whole, left = self.sheet.boxes, self.boxes
        return left != whole and (
            2 * sum(left.values()) <= sum(whole.values())
            or 10 * sum(map(left.__getitem__, WARP_ENGINES)) <= sum(map(whole.__getitem__, WARP_ENGINES))
            or left["excess"] < whole["excess"]
        )

    def rating(self, system: str) -> int:
        """The best box left on a track such as the sensor's."""
        return self.sheet.systems[system].track[-self.boxes[system]]

    def suffer(self, now: int, *, boxes: int = 0, blow: int = 0, travelling: int = 0) -> None:
        """Keep the count that rules 9.1 and 9.2 need. Each impulse starts a new one."""
        if self.hurt_at != now:
            self.hurt_at, self.harm, self.blows = now, 0, NO_SHIELDS
        self.harm += boxes
        if blow:
            self.blows = added(self.blows, travelling, blow)

    def spend_battery(self, energy: int) -> None:
        """Reserve warp is the last to go."""
        self.battery -= energy
        self.power.reserve_warp = min(self.power.reserve_warp, self.battery)

    def spend_reserve_warp(self, energy: int) -> None:
        self.battery -= energy
        self.power.reserve_warp -= energy

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.boxes = self.boxes.copy()
        twin.power = shallow_copy(self.power)
        return twin


@dataclass(slots=True)
class Puck:
    hex: int = NOWHERE
    held_by: str | None = None
    grip: int = 0
    """The energy in the beam that holds it."""
    touched_by: str | None = None
    debt: int = 0
    speed: int = 0
    heading: int = 0
    struck: int = 0
    """When its present glide began. It moves from the next impulse on."""


@dataclass(slots=True, kw_only=True)
class Rink(State):
    setup: Setup
    ships: dict[str, Ship]
    lineup: tuple[Ship, ...] = field(init=False)
    """The same ships, for the steps to go through."""
    puck: Puck
    now: int = 0
    snowballs: tuple[int, ...] = ()
    snow: dict[int, int] = field(default_factory=dict)
    """Strength by hex. A storm replaces this dict, so copies can share it."""
    points: tuple[Point, ...] = ()
    next_net: dict[str, int] = field(default_factory=dict)

    # This turn's events
    taken: dict[str, str] = field(default_factory=dict)
    passed: dict[tuple[str, str], int] = field(default_factory=dict)
    """By event and ship, a bit for each gate."""
    tallies: dict[tuple[str, str], int] = field(default_factory=dict)
    """By event and ship, in the order in which each last grew."""

    def __post_init__(self) -> None:
        self.lineup = tuple(self.ships.values())

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.ships = {name: ship.copy() for name, ship in self.ships.items()}
        twin.lineup = tuple(twin.ships.values())
        twin.puck = shallow_copy(self.puck)
        twin.next_net = self.next_net.copy()
        twin.taken = self.taken.copy()
        twin.passed = self.passed.copy()
        twin.tallies = self.tallies.copy()
        return twin


def added(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """A tuple with one entry changed by `amount`."""
    return (*values[:index], values[index] + amount, *values[index + 1 :])
