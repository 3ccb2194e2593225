"""The pieces on the rink. Times are on the clock: impulses counted from the start of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, NamedTuple, Self

from wardroom.core.state import State, shallow_copy
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import IMPULSES, LONGEST_TURN_MODE
from wardroom.olympics.board.hexes import NOWHERE
from wardroom.olympics.energy.allocation import NO_SHIELDS, Allocation
from wardroom.olympics.fleet.sheets import WARP_ENGINES, Sheet
from wardroom.olympics.setup.settings import Entrant, Setup
from wardroom.olympics.weapons.base import LONG_AGO, Gun

Plot = tuple[int, ...]
"""A speed for each impulse, negative in reverse. Index 0 is unused."""
AT_REST: Plot = (0,) * (IMPULSES + 1)
BEAM_REST = 8
STUN = 8
PUCK = "puck"
_warp_boxes = itemgetter(*WARP_ENGINES)


class Point(NamedTuple):
    turn: int
    impulse: int
    event: str
    seat: str
    unit: str
    assist: str | None = None
    worth: float = 1


class Link(NamedTuple):
    """A tractor beam on a ship or a seeker."""

    holder: str
    target: str
    grip: int


class Pull(NamedTuple):
    """A linked ship's move, which its whole group has yet to make."""

    ship: str
    direction: int
    when: int


class Web(NamedTuple):
    """A cast strand, which holds all but its owner once it is hard."""

    owner: str
    hexes: tuple[int, ...]
    strength: int
    hardens: int
    ends: int
    hard: bool = False


ALL_ROUND = -1


class Hit(NamedTuple):
    """Damage that has been noted and not yet taken."""

    shield: int
    """From 0, or ALL_ROUND for a blow that the system named by `volley` spreads over all six."""
    damage: int
    toward: float
    """The compass bearing of its source."""
    volley: str = ""
    """Hits that share a name here are one volley, whichever shields they come through."""
    order: int = 0
    """Lower ones are taken first."""
    shields_only: bool = False


Source = tuple[str, str, int, int]
"""What did some damage: the unit, its ship, the direction of its last step, and its speed."""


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
    parties: int
    """Boarding parties."""
    het_bonuses: int
    breakdown: int
    battery: int
    guns: tuple[Gun, ...]
    capacitor_room: int = 0
    """What the phaser capacitor lacks of being full."""
    launched: int = 0
    mother: str = ""
    """For a shuttle or fighter, the ship that launched it."""
    shown: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """Its systems' notes that all can see. This and `hidden` are replaced, never changed."""
    hidden: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    in_play: bool = True
    """False once destroyed, or out of a tie-break."""
    lot: int = 0
    """Its place among ships of one speed."""
    power: Power = field(default_factory=Power)
    last_allocation: Allocation = field(default_factory=Allocation)
    """The last one written out, which a turn with none repeats."""

    # Motion. Rule 1.3: turn mode and slip mode start as met; footing does not.
    speed: int = 0
    next_speed: int | None = None
    """With several ships, a change that has been announced for the next impulse."""
    last_plot: Plot = AT_REST
    turn_count: int = LONGEST_TURN_MODE
    can_slip: bool = True
    footing: bool = False
    last_step: int | None = None
    arrived: int = LONG_AGO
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
    fire_control: bool = True
    lock_on: bool = True
    negative: int = 0
    """Its negative tractor, which lasts for the turn."""
    beams_ready: tuple[int, ...] = ()
    """When each beam that has been used can be used again."""

    # Damage
    dropped: tuple[int, ...] = NO_SHIELDS
    """For each shield that has been dropped, when it may be raised."""
    hits: tuple[tuple[Any, ...], ...] = ()
    """The fields of each Hit."""
    soaked: int = 0
    """Internals of a volley that is still coming through other shields."""
    hurt_at: int = LONG_AGO
    harm: int = 0
    """Shield boxes and internals lost in the impulse `hurt_at`."""
    blows: tuple[tuple[int, float, Source | None], ...] = ()
    """That impulse's hits: size, the compass bearing that each came from, and what did it."""
    bruises: int = 0
    """Shield boxes and internals lost in this period of a tie-break."""
    turn_losses: tuple[int, ...] = NO_SHIELDS
    """Shield boxes lost in this turn."""
    internals: int = 0
    destroyed: bool = False
    repairing: str | None = None
    repair_points: int = 0
    repairs_made: int = 0

    @classmethod
    def enter(cls, entrant: Entrant, fresh: Sheet) -> Self:
        """Rule 1.3: undamaged, with weapons loaded and batteries full."""
        return cls(
            name=entrant.name,
            seat=entrant.seat,
            sheet=fresh,
            hex=entrant.hex,
            facing=entrant.facing,
            shields=fresh.shields,
            boxes=dict(fresh.boxes),
            crew=fresh.crew,
            parties=fresh.parties,
            het_bonuses=fresh.het_bonuses,
            breakdown=fresh.breakdown,
            battery=fresh.boxes["battery"] * fresh.battery_size * POINT,
            guns=fresh.guns,
        )

    @property
    def turn_mode(self) -> int:
        return self.sheet.turn_modes[abs(self.speed)]

    @property
    def crippled(self) -> bool:
        """Ours: half of its boxes gone, a tenth or less of its warp left, or any excess damage."""
        if self.sheet.craft:
            return self.internals >= self.sheet.craft.crippled_at
        left = self.boxes
        boxes, warp, excess = self.sheet.strength
        return (
            2 * sum(left.values()) <= boxes or 10 * sum(_warp_boxes(left)) <= warp or left["excess"] < excess
        )

    @property
    def battery_room(self) -> int:
        """The whole points that its batteries can hold."""
        return self.boxes["battery"] * self.sheet.battery_size

    @property
    def as_source(self) -> Source:
        return self.name, self.name, self.aim, abs(self.speed)

    def rating(self, system: str) -> int:
        """The best box left on a track such as the sensor's."""
        return self.sheet.systems[system].track[-self.boxes[system]]

    @property
    def aim(self) -> int:
        """Rule 8.4: the direction of its last step, or its facing if it has not moved."""
        return self.facing if self.last_step is None else self.last_step

    @property
    def capacitor(self) -> int:
        return self.sheet.capacitor_size(self.guns) - self.capacitor_room

    def is_stunned(self, now: int) -> bool:
        """For 8 impulses after a breakdown it can use no weapon or beam."""
        return now <= self.last_breakdown + STUN

    def _count_afresh(self, now: int) -> None:
        """Rules 9.1 and 9.2 count each impulse by itself."""
        if self.hurt_at != now:
            self.hurt_at, self.harm, self.blows = now, 0, ()

    def note_hit(self, now: int, hit: Hit, source: Source | None = None) -> None:
        """To be taken at the next damage step."""
        self._count_afresh(now)
        self.hits += (hit,)
        self.blows += ((hit.damage, hit.toward, source),)

    def suffer(self, now: int, boxes: int) -> None:
        self._count_afresh(now)
        self.harm += boxes
        self.bruises += boxes

    def rest_beam(self, turn: int, now: int, *, worked: bool) -> None:
        """A beam that lets go rests for 8 impulses, and for the rest of a turn in which it has worked."""
        ready = max(turn * IMPULSES + 1 if worked else 0, now + BEAM_REST)
        self.beams_ready = (*(each for each in self.beams_ready if each > now), ready)

    def replace_gun(self, number: int, gun: Gun) -> None:
        self.guns = (*self.guns[:number], gun, *self.guns[number + 1 :])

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
    touched_before: tuple[str, ...] = ()
    """The other ships that have touched it, the latest first."""
    knocked_from: tuple[str, int] | None = None
    """The ship whose link broke last, and when."""
    last_seen_with: str | None = None
    """The holder that everyone has been alerted to."""
    debt: int = 0
    speed: int = 0
    heading: int = 0
    struck: int = 0
    """When its present glide began. It moves from the next impulse on."""

    def touch(self, name: str) -> None:
        if name != self.touched_by:
            earlier = (self.touched_by, *self.touched_before)
            self.touched_before = tuple(each for each in earlier if each and each != name)
            self.touched_by = name


@dataclass(slots=True)
class Seeker:
    """A unit that steers itself. The Flight of its `kind` has its rules."""

    name: str
    owner: str
    kind: str
    target: str
    hex: int
    facing: int
    speed: int
    launched: int
    arrived: int
    debt: int
    make: tuple[Any, ...] = ()
    """What else all can see of it, in its own system's terms."""
    role: tuple[Any, ...] = ()
    """What only its owner knows, likewise."""
    wounds: int = 0
    flown: int = 0
    """Its moves so far, lost ones too."""
    turn_count: int = 0
    can_slip: bool = False
    footing: bool = False
    can_het: bool = True
    last_step: int | None = None
    tumble_end: int = 0
    heading: int = 0


@dataclass(slots=True, kw_only=True)
class Rink(State):
    setup: Setup
    ships: dict[str, Ship]
    """With every shuttle and fighter that has had a pilot."""
    lineup: tuple[Ship, ...] = field(init=False)
    """The ships on the rink, in order of movement."""
    puck: Puck
    now: int = 0
    snowballs: tuple[int, ...] = ()
    melted: tuple[int, ...] = ()
    """The points that each snowball has lost."""
    snow: dict[int, int] = field(default_factory=dict)
    """Strength by hex. A storm replaces this dict, so copies can share it."""
    points: tuple[Point, ...] = ()
    next_net: dict[str, int] = field(default_factory=dict)
    winners: tuple[str, ...] = ()

    # With several ships
    seekers: dict[str, Seeker] = field(default_factory=dict)
    webs: tuple[Web, ...] = ()
    links: tuple[Link, ...] = ()
    pulls: tuple[Pull, ...] = ()
    wrecks: tuple[str, ...] = ()
    """Ships that have been destroyed in this step, and have yet to explode."""
    closest: dict[tuple[str, str], int] = field(default_factory=dict)
    """How near each thing that a ship watches has come in this turn."""
    gloves: tuple[str, ...] = ()
    """The seats that are still in a tie-break."""
    quiet_periods: int = 0

    # This turn's events
    taken: dict[str, str] = field(default_factory=dict)
    passed: dict[tuple[str, str], int] = field(default_factory=dict)
    """By event and ship, a bit for each gate."""
    tallies: dict[tuple[str, str], int] = field(default_factory=dict)
    """By event and ship, in the order in which each last grew."""

    def __post_init__(self) -> None:
        self.lineup = tuple(self.ships.values())

    def ship_or_seeker(self, name: str) -> Ship | Seeker:
        return self.ships.get(name) or self.seekers[name]

    def on_rink(self, name: str) -> Ship | Seeker | None:
        unit = self.ships.get(name)
        return unit if unit and unit.in_play else self.seekers.get(name)

    def is_ship(self, name: str) -> bool:
        """Whether it is a starship, and not a shuttle, fighter, seeker or the puck."""
        return name in self.ships and not self.ships[name].sheet.craft

    def hex_of(self, name: str) -> int:
        return self.puck.hex if name == PUCK else self.ship_or_seeker(name).hex

    def copy(self) -> Self:
        twin = State.copy(self)
        twin.ships = {name: ship.copy() for name, ship in self.ships.items()}
        twin.lineup = tuple([twin.ships[ship.name] for ship in self.lineup])
        twin.seekers = {name: shallow_copy(seeker) for name, seeker in self.seekers.items()}
        twin.closest = self.closest.copy()
        twin.puck = shallow_copy(self.puck)
        twin.next_net = self.next_net.copy()
        twin.taken = self.taken.copy()
        twin.passed = self.passed.copy()
        twin.tallies = self.tallies.copy()
        return twin


def disguised(seeker: Seeker) -> Seeker:
    """As rivals see it."""
    return replace(seeker, role=())


def in_words(name: str) -> str:
    """A unit's name as a sentence has it."""
    return "the puck" if name == PUCK else name


def added(values: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    """A tuple with one entry changed by `amount`."""
    return (*values[:index], values[index] + amount, *values[index + 1 :])
