"""The energy allocations that the coach chooses among: a few plots of speed, each with all that the ship can add."""

from collections.abc import Iterable, Iterator
from typing import Any

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import IMPULSES, TOP_SPEED
from wardroom.olympics.energy.allocation import BOTH_WARP_ENGINES, Allocation
from wardroom.olympics.energy.budget import plant_of
from wardroom.olympics.energy.choices import as_far_as_legal, check_allocation, free_reinforcement, is_legal
from wardroom.olympics.energy.plot import CHANGE_GAP, CHANGE_IMPULSES, hexes_in, plot_of
from wardroom.olympics.energy.question import allocate, burn_engines
from wardroom.olympics.movement.maneuvers import has_warp_to_het
from wardroom.olympics.previews.suggestion import Adviser
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.links import REACH

LAST_BOXES = 7
"""An engine is doubled only if doing so to the end of the game would leave it this many."""
MOVES_TO_SPARE = 6
MOST_REINFORCEMENT = 9


def allocations(rink: Rink, ship: Ship, turns_left: int) -> list[Allocation]:
    """Flat out; slow enough for a HET; and slow enough for a tighter turn, early or late in the turn."""
    if ship.sheet.craft:
        return [as_far_as_legal(rink, ship, Allocation(TOP_SPEED))]
    doubles = ship.sheet.doubles and ship.boxes["left-warp"] - turns_left >= LAST_BOXES - 1
    wanted = Allocation(double=BOTH_WARP_ENGINES if doubles else (), hold=None if rink.setup.contested else 0)
    fastest = _flat_out(rink, ship, wanted._replace(tractor=1))
    top = max(plot_of(fastest.speed, fastest.changes))
    plots = [fastest]
    if top and not _with_extras(rink, ship, fastest).hets:
        plots.append(_flat_out(rink, ship, wanted._replace(tractor=1), hets=1))
    modes = ship.sheet.turn_modes
    if not fastest.changes and (
        tight := max((speed for speed in range(top) if modes[speed] < modes[top]), default=0)
    ):
        late, early = ((IMPULSES - CHANGE_GAP - 1, tight),), ((CHANGE_GAP + 3, top),)
        plots += [fastest._replace(changes=late), fastest._replace(speed=tight, changes=early)]
    enough = _moves(fastest) - MOVES_TO_SPARE
    kept = [
        speed_plot
        for speed_plot in plots
        if _moves(speed_plot) >= enough and is_legal(rink, ship, speed_plot)
    ]
    return list(dict.fromkeys(_with_extras(rink, ship, speed_plot) for speed_plot in kept))


def _moves(wanted: Allocation) -> int:
    return hexes_in(plot_of(wanted.speed, wanted.changes))


def _flat_out(rink: Rink, ship: Ship, wanted: Allocation, hets: int = 0) -> Allocation:
    """The highest speed from the start, and then each rise as soon as it is allowed."""
    tries = (wanted._replace(speed=speed, hets=hets) for speed in range(TOP_SPEED, -1, -1))
    tries = (tried._replace(hold=hold) for tried in tries for hold in (wanted.hold, 0))
    chosen = next((tried for tried in tries if _is_sound(rink, ship, tried)), None)
    chosen = chosen or as_far_as_legal(rink, ship, wanted)
    chances_to_speed_up = CHANGE_IMPULSES if chosen.speed < TOP_SPEED else ()
    for impulse in chances_to_speed_up:
        speed = plot_of(chosen.speed, chosen.changes)[impulse]
        for faster in range(min(TOP_SPEED, max(speed + 10, 2 * speed, 20)), speed + 4, -1):
            if _is_sound(rink, ship, rise := chosen._replace(changes=(*chosen.changes, (impulse, faster)))):
                chosen = rise
                break
    return chosen


def _is_sound(rink: Rink, ship: Ship, wanted: Allocation) -> bool:
    """Legal, and with the control and the warp for any HET that it pays for."""
    if not is_legal(rink, ship, wanted):
        return False
    if not wanted.hets:
        return True
    if ship.helm.uncontrolled:
        return False
    trial, budget = ship.copy(), check_allocation(rink, ship, wanted)
    trial.power.warp, trial.power.impulse_hexes = budget.warp, budget.impulse_hexes
    return has_warp_to_het(trial, max(plot_of(wanted.speed, wanted.changes)))


def _with_extras(rink: Rink, ship: Ship, chosen: Allocation) -> Allocation:
    """Each wish is granted if the engines can pay for it, without the batteries."""
    least_charge = check_allocation(rink, ship, chosen).charge
    for wish in _wishes(rink, ship):
        richer = chosen._replace(**wish)
        if (
            _adds(chosen, wish)
            and _is_sound(rink, ship, richer)
            and check_allocation(rink, ship, richer).charge >= least_charge
        ):
            chosen = richer
    return chosen


def _adds(chosen: Allocation, wish: dict[str, Any]) -> bool:
    return all(value > getattr(chosen, name) for name, value in wish.items() if name in ("tractor", "hets"))


def with_weapons(rink: Rink, ship: Ship, chosen: Allocation, hets: int) -> Allocation:
    """Where there is something to shoot at, weapons come before HETs and beam energy that the route has no use for."""
    lean = chosen._replace(hets=min(hets, chosen.hets), tractor=min(chosen.tractor, REACH), recharge=0)
    lean = lean._replace(reinforce=Allocation().reinforce, general=0)
    return _with_extras(rink, ship, Adviser(rink, ship).armed(lean))


def _all_round(ship: Ship, amounts: Iterable[int]) -> Iterator[dict[str, Any]]:
    """Rivals shoot from any side."""
    if not any(ship.shields):
        return
    for points in amounts:
        yield {"reinforce": tuple(points if boxes else 0 for boxes in ship.shields), "general": 0}


def _wishes(rink: Rink, ship: Ship) -> Iterator[dict[str, Any]]:
    yield free_reinforcement(plant_of(rink, ship), ship.shields)
    if rink.setup.contested:
        yield from _all_round(ship, [plant_of(rink, ship).free_reinforcement // 6])
    yield from ({"tractor": 2}, {"tractor": 3}, {"hets": 1})
    yield from ({"tractor": points} for points in (4, 5, 6))
    if rink.setup.contested:
        yield from _all_round(ship, range(4, MOST_REINFORCEMENT + 1))
    yield {"hets": 2}
    yield from ({"tractor": points} for points in range(7, 16))
    yield {"recharge": ship.battery_room}


def turns_ahead(
    rink: Rink, name: str, turns: int, turns_left: int, first: Allocation | None
) -> Iterator[list[tuple[Allocation, int]]]:
    """The choices in this turn, if it is still to be allocated, and in those after it, had the ship gone flat out.

    Each comes with the points that it leaves in the batteries. Only the first turn's can be counted on.
    `first` takes the place of this turn's choices.
    """
    rink = rink.copy()
    ship = rink.ships[name]
    rink.lineup, rink.puck.held_by, rink.links = (ship,), None, ()
    is_allocated = not rink.pending or rink.pending[-1].question not in ("place", "energy")
    rink.turn = max(1, rink.turn)
    for ahead in range(turns):
        if ahead or not is_allocated:
            choices = [first] if first and not ahead else allocations(rink, ship, turns_left - ahead)
            yield [
                (choice, 0 if ahead else check_allocation(rink, ship, choice).charge // POINT)
                for choice in choices
            ]
            allocate(rink, ship, choices[0])
        burn_engines(rink)
        rink.turn, rink.now = rink.turn + 1, rink.turn * IMPULSES
        ship.helm.last_plot, ship.motion.tumble_end = (
            ship.power.plot,
            ship.motion.tumble_end if ship.motion.tumble_end > rink.now else 0,
        )
