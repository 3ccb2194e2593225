"""The parts of a ship's state, one for each subject. Their values are immutable, so a shallow copy will do."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from wardroom.olympics.board.chart import IMPULSES, LONGEST_TURN_MODE
from wardroom.olympics.energy.allocation import NO_SHIELDS, NOTHING_ALLOCATED, Allocation
from wardroom.olympics.state.visibility import Owners, Public
from wardroom.olympics.weapons.base import LONG_AGO

Plot = tuple[int, ...]
"""A speed for each impulse, negative in reverse. Index 0 is unused."""
AT_REST: Plot = (0,) * (IMPULSES + 1)
BEAM_REST = 8
ALL_ROUND = -1


@dataclass(slots=True)
class Power:
    """What is left of this turn's allocation. Only the ship's own seat sees it."""

    allocation: Allocation = NOTHING_ALLOCATED
    plot: Owners[Plot] = AT_REST
    warp: Owners[int] = 0
    """The warp energy that the engines made at the start of the turn."""
    impulse_hexes: Owners[int] = 0
    """1 if impulse power pays for a hex of movement."""
    hets: Owners[int] = 0
    het_part: Owners[int] = 0
    """Warp energy toward one more HET, which reserve warp must complete."""
    tacs: Owners[int] = 0
    impulse_tac: Owners[bool] = False
    tractor: Owners[int] = 0
    reserve_warp: Owners[int] = 0
    """The part of the batteries' charge that is warp energy."""
    reinforcement: Owners[tuple[int, ...]] = NO_SHIELDS
    general: Owners[int] = 0
    brace: Owners[int] = 0
    """Where an emergency stop's reinforcement is a pool, what the shields in `Helm.brace_side` share."""
    brakes: Owners[tuple[tuple[int, int], ...]] = ()
    """The impulse of each plotted reversal, and the energy paid to brake for it."""
    has_moved: Owners[bool] = False
    """Whether it has had a move or a TAC of its own."""
    fire_control_bought: Owners[bool] = False
    """Whether the batteries have paid for fire control."""
    quick_reverse: Owners[int] = 0
    """The impulse of an underpaid reversal, if one is plotted."""
    shortfall: Owners[int] = 0


@dataclass(slots=True)
class Motion:
    """How a ship or seeker stands on the ice. Rule 1.3: a ship starts with turn and slip modes met, and no footing."""

    turn_count: Public[int] = LONGEST_TURN_MODE
    """Hexes moved since its last turn."""
    can_slip: Public[bool] = True
    footing: Public[bool] = False
    last_step: Public[int | None] = None
    """The direction in which it last moved."""
    arrived: Public[int] = LONG_AGO
    """When it entered its hex."""
    debt: Public[int] = 0
    """The snow that it has yet to pay for with lost moves, as of the last one."""
    lost_at: Public[tuple[int, ...]] = ()
    """When it lost its latest moves in this hex, where lost moves lapse."""
    tumble_end: Public[int] = 0
    heading: Public[int] = 0
    """The direction of travel while tumbling."""

    @classmethod
    def at_launch(cls, now: int, debt: int = 0) -> Self:
        """A seeker must go straight before it may turn or slip."""
        return cls(turn_count=0, can_slip=False, arrived=now, debt=debt)


@dataclass(slots=True)
class Helm:
    """A ship's changes of speed and special maneuvers."""

    het_bonuses: Public[int]
    breakdown: Public[int]
    """The lowest roll that is a breakdown."""
    next_speed: Public[int | None] = None
    """With several ships, a change that has been announced for the next impulse."""
    last_plot: Public[Plot] = AT_REST
    last_het: Public[int] = LONG_AGO
    last_tac: Public[int] = LONG_AGO
    swerves: Public[tuple[tuple[str, int], ...]] = ()
    """Where they show, its HETs and TACs of the last 32 impulses, each with its time."""
    last_breakdown: Public[int] = LONG_AGO
    stopped: Public[int] = LONG_AGO
    """The last impulse under way before a stop in mid-turn."""
    stop_at: Public[int] = 0
    """When an announced emergency stop takes hold."""
    brace_side: Public[str] = "forward"
    """Or `aft`, or `general`."""
    brace_shares: Public[tuple[int, ...]] = NO_SHIELDS
    """The most that each shield is to get from that stop. The middle one of its side gets the rest."""
    still_until: Public[int] = 0
    paid_wait_ends: Public[int] = 0
    """The last impulse of the wait after an emergency stop, where a new turn pays for its part of that."""
    tac_due: Public[str] = ""
    """The TAC order that waits until the other units have moved."""
    tumble_is_paid: Public[bool] = False
    """Whether its tumble began with a breakdown, and so has done its damage already."""
    uncontrolled: Public[bool] = False
    """Whether the last turn ended with all of its control boxes lost."""


@dataclass(slots=True)
class Tractors:
    negative: Public[int] = 0
    """Its negative tractor, which lasts for the turn."""
    beams_ready: Public[tuple[int, ...]] = ()
    """When each beam that has been used can be used again."""

    def rest_beam(self, turn: int, now: int, *, worked: bool) -> None:
        """A beam that lets go rests for 8 impulses, and for the rest of a turn in which it has worked."""
        ready = max(turn * IMPULSES + 1 if worked else 0, now + BEAM_REST)
        self.beams_ready = (*(when for when in self.beams_ready if when > now), ready)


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
    source: str = ""
    """The unit that did it, if one did."""


class Source(NamedTuple):
    """What did some damage."""

    unit: str
    ship: str
    """The unit itself, or the ship that launched it."""
    aim: int
    """The direction of the unit's last step."""
    speed: int


class Blow(NamedTuple):
    """A hit, as the body check at the end of its impulse needs it."""

    size: int
    toward: float
    """The compass bearing that it came from."""
    source: Source | None


@dataclass(slots=True)
class Damage:
    """The damage that is on its way to a ship, and the tallies of what it has taken."""

    hits: Public[tuple[Hit, ...]] = ()
    soaked: Public[int] = 0
    """Internals of a volley that is still coming through other shields."""
    pierced: Public[tuple[int, ...]] = ()
    """The shields that those internals came through."""
    hurt_at: Public[int] = LONG_AGO
    harm: Public[int] = 0
    """Shield boxes and internals lost in the impulse `hurt_at`."""
    blows: Public[tuple[Blow, ...]] = ()
    """That impulse's hits."""
    bruises: Public[int] = 0
    """Shield boxes and internals lost in this period of a tie-break."""
    turn_losses: Public[tuple[int, ...]] = NO_SHIELDS
    """Shield boxes lost in this turn."""
    internals: Public[int] = 0

    def note_hit(self, now: int, hit: Hit, source: Source | None = None) -> None:
        """To be taken at the next damage step."""
        self._count_afresh(now)
        self.hits += (hit._replace(source=source.unit) if source else hit,)
        self.blows += (Blow(hit.damage, hit.toward, source),)

    def suffer(self, now: int, boxes: int) -> None:
        self._count_afresh(now)
        self.harm += boxes
        self.bruises += boxes

    def _count_afresh(self, now: int) -> None:
        """Rules 9.1 and 9.2 count each impulse by itself."""
        if self.hurt_at != now:
            self.hurt_at, self.harm, self.blows = now, 0, ()


@dataclass(slots=True)
class Repairs:
    repairing: Owners[str | None] = None
    repair_points: Owners[int] = 0
    repairs_made: Public[int] = 0
