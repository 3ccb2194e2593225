"""From a game, as one seat imagines it, to the records of the compiled search."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from wardroom.bots.olympics.coach import power
from wardroom.bots.olympics.coach.claims import usual_claims
from wardroom.bots.olympics.coach.danger import near_rivals, near_seekers
from wardroom.bots.olympics.coach.judgement import set_judgement
from wardroom.bots.olympics.coach.kernel import layout
from wardroom.bots.olympics.coach.kernel.growth import Positions
from wardroom.bots.olympics.coach.kernel.layout import WORLD, Record, place_of
from wardroom.bots.olympics.coach.kernel.moves_to_goal import Needs, aim_shots, make_needs
from wardroom.bots.olympics.coach.shooting import set_sights
from wardroom.bots.olympics.coach.stakes import set_stakes
from wardroom.bots.olympics.coach.tasks import set_events
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import HEXES, between, distance
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.energy.plot import hexes_in, plot_of, speed_limit
from wardroom.olympics.events.event import Event
from wardroom.olympics.movement.breakdown import lowest_failing_roll
from wardroom.olympics.movement.snow import drifts
from wardroom.olympics.state import Plot, Rink, Ship
from wardroom.olympics.tractors.links import REACH

HORIZON, HORIZON_AMONG_RIVALS = 3, 2
"""The turns that are searched, with the present one."""
MOST_TASKS_IN_A_SMALL_TABLE = 32
"""Each task adds up to 2 MB to a table of needs."""
_NEEDS_FOLLOW_FROM = (
    *(
        "snow",
        "gates",
        "gates_along",
        "judged",
        "cap",
        "deepest",
        "ice",
        "kind",
        "measure",
        "size",
        "ordered",
    ),
    *layout.RULINGS,
)


class Fork(NamedTuple):
    """A plot that begins as another does. The search takes it up only where the two part."""

    turn: int
    impulse: int
    """The last one that they share."""
    trunk: int
    branch: int


class World(NamedTuple):
    record: Record
    needs: Needs
    events: Sequence[Event]
    allocations: Sequence[Allocation | None]
    """For each plot. The first has none: it is the one in force, or the last turn's."""
    horizon: int
    """The turns to search."""
    sight: int
    """The turns over which an effort is spread: the horizon, but for the game's end."""
    forks: Sequence[Fork]


class Start(NamedTuple):
    positions: Positions
    impulse: int
    moves: bool
    """Whether the impulse's movement, or on impulse 0 the allocation, is still to come."""


def build(
    rink: Rink,
    ship: Ship,
    events: Sequence[Event],
    *,
    storm_known: bool,
    sight: int | None = None,
    guide: World | None = None,
    allocation: Allocation | None = None,
) -> World:
    """With a `guide`, it steers by that world's table of needs. An `allocation` is the only one for this turn."""
    turns_left = max(1, rink.setup.options.turns - max(1, rink.turn) + 1)
    sight = sight or (HORIZON_AMONG_RIVALS if rink.setup.contested else HORIZON)
    horizon = min(turns_left, sight)
    records = _bare_rink().copy()
    w = records[0]
    w["ice"], w["glide"], w["turns_left"] = rink.setup.options.ice, rink.setup.options.glide, turns_left
    for ruling in layout.RULINGS:
        w[ruling] = getattr(rink.setup.rulings, ruling)
    for at, strength in drifts(rink, ship.name).items():
        w["snow"][place_of(at)] = strength
    for at in rink.setup.course.poles:
        w["pole"][place_of(at)] = 1
    set_events(w, rink, events)
    allocations = _set_ship(w, rink, ship, min(turns_left, horizon + 1) if sight > 1 else 1, allocation)
    if guide:
        w["cap"] = guide.record["cap"]
    set_judgement(w, rink, ship, events, storm_known=storm_known)
    set_stakes(w, rink, events, usual_claims(rink, ship, events))
    if all(unit.hex for unit in rink.lineup):
        w["danger"] = near_rivals(rink, ship, {}) + near_seekers(rink, ship)
    set_sights(w, rink, ship, events)
    for number, event in enumerate(events):
        if event.kind == "nets":
            aim_shots(w, number)
    key = b"".join(np.asarray(w[name]).tobytes() for name in _NEEDS_FOLLOW_FROM)
    needs = guide.needs if guide else _needs(_Keyed(w, key))
    return World(w, needs, events, allocations, horizon, sight, _join_plots(w))


class _Keyed:
    """A world, equal to any other that has the same table of needs."""

    def __init__(self, record: Record, key: bytes) -> None:
        self.record, self.key = record, key

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Keyed) and self.key == other.key


@lru_cache(maxsize=3)
def _needs(world: _Keyed) -> Needs:
    if world.record["tasks"] > MOST_TASKS_IN_A_SMALL_TABLE:
        _needs.cache_clear()  # before the next is made, so that only one large table is ever in memory
    return make_needs(world.record)


@cache
def _bare_rink() -> Positions:
    records = np.zeros(1, dtype=WORLD)
    w = records[0]
    w["cell"][:] = -1
    for cell, at in enumerate(HEXES):
        w["cell"][place_of(at)] = cell
        steps = [wall.step(at, direction) for direction in range(6)]
        w["step"][place_of(at)] = [place_of(target) for target, _ in steps]
        w["hits_wall"][place_of(at)] = [hit for _, hit in steps]
    centre = HEXES[len(HEXES) // 2 + 15]
    for at in HEXES:
        if distance(centre, at) <= REACH:
            crossed = [place_of(side) - place_of(centre) for pair in between(centre, at) for side in pair]
            w["between"][place_of(at) - place_of(centre) + layout.OFFSETS // 2][: len(crossed)] = crossed
    return records


def _plot_in_force(rink: Rink, ship: Ship) -> Plot:
    last = ship.helm.stop_at - rink.now + rink.impulse if ship.helm.stop_at else IMPULSES
    return tuple(max(0, speed) if impulse <= last else 0 for impulse, speed in enumerate(ship.power.plot))


def _set_ship(
    w: Record, rink: Rink, ship: Ship, turns: int, allocation: Allocation | None
) -> list[Allocation | None]:
    w["turn_mode"] = ship.sheet.turn_modes
    w["beams"] = 0 if ship.helm.uncontrolled else min(ship.boxes["tractor"], 9)
    fails_on = [
        lowest_failing_roll(ship.helm.breakdown, bonuses, crippled=ship.crippled) for bonuses in (0, 1)
    ]
    w["het_odds"] = [1 if ship.sheet.craft else min(6, roll - 1) / 6 for roll in fails_on]
    ahead = list(power.turns_ahead(rink, ship.name, turns, int(w["turns_left"]), allocation))
    first = turns - len(ahead)
    rows: list[tuple[int, Plot, Allocation | None]] = [(first - 1, _plot_in_force(rink, ship), None)]
    for turn, choices in enumerate(ahead, first):
        for choice, battery in choices:
            w["plot_battery"][len(rows)] = min(battery, 99)
            rows.append((turn, plot_of(choice.speed, choice.changes), choice))
    w["plots"] = len(rows)
    for number, (turn, plot, wanted) in enumerate(rows):
        w["plot_turn"][number], w["speed"][number] = turn, plot
        w["moves_left"][number] = [hexes_in(plot, impulse + 1) for impulse in range(IMPULSES + 1)]
        if wanted:
            free_hets = ship.sheet.craft.hets if ship.sheet.craft and not ship.crippled else 0
            w["plot_hets"][number], w["plot_energy"][number] = wanted.hets + free_hets, wanted.tractor
        for other, (later, its_plot, _) in enumerate(rows):
            is_first = later != rows[other - 1][0]
            in_reach = not number or is_first or its_plot[1] <= speed_limit(plot[1:])
            w["follows"][number][other] = later == turn + 1 and in_reach
    top = max(max(plot) for _, plot, _ in rows)
    w["cap"] = max(1, ship.sheet.turn_modes[top])
    # Snow deeper than any that lies there is no part of the key, so a change of speed does not remake the table.
    w["deepest"] = min(top, w["snow"].max()) if rink.setup.rulings.lost_moves_lapse else w["snow"].max()
    return [wanted for *_, wanted in rows]


def _join_plots(w: Record) -> list[Fork]:
    """So that the beam holds no position twice, for plots that have yet to part or have come together."""
    forks = []
    speeds: list[list[int]] = w["speed"].tolist()
    for plot in range(w["plots"]):
        turn = int(w["plot_turn"][plot])
        earlier = [other for other in range(plot + 1) if w["plot_turn"][other] == turn]
        alike = [other for other in earlier if w["plot_hets"][other] == w["plot_hets"][plot]]
        w["plot_like"][plot] = [
            next(other for other in alike if speeds[other][impulse + 1 :] == speeds[plot][impulse + 1 :])
            for impulse in range(IMPULSES + 1)
        ]
        trunk = alike[0]
        parting = [
            impulse for impulse in range(1, IMPULSES + 1) if speeds[trunk][impulse] != speeds[plot][impulse]
        ]
        if parting and parting[0] > 1 and w["plot_energy"][trunk] <= w["plot_energy"][plot]:
            forks.append(Fork(turn, parting[0] - 1, trunk, plot))
            w["follows"][:, plot] = 0
    return forks
