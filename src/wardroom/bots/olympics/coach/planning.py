"""From an open question to a line of play, and from that line to orders."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from wardroom.bots.olympics.biathlon import SHOOT
from wardroom.bots.olympics.coach.kernel import layout
from wardroom.bots.olympics.coach.kernel.layout import HEX_AT, place_of
from wardroom.bots.olympics.coach.kernel.model import is_due, progress_in, take_aim
from wardroom.bots.olympics.coach.positions import position_of
from wardroom.bots.olympics.coach.power import with_weapons
from wardroom.bots.olympics.coach.search import Line, Stride, search
from wardroom.bots.olympics.coach.world import Start, World
from wardroom.core.orders import Order
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import HEXES, NOWHERE, distance, label
from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.movement.step import next_moving_impulse
from wardroom.olympics.state import PUCK, Rink, Ship
from wardroom.olympics.text import orders
from wardroom.olympics.tractors.links import REACH

MANEUVERS = (
    orders.AHEAD,
    orders.LEFT,
    orders.RIGHT,
    orders.SLIP_LEFT,
    orders.SLIP_RIGHT,
    orders.TUMBLE,
    *orders.HETS,
)


class Effort(NamedTuple):
    positions: int
    threads: int = 1
    stop: Callable[[], bool] | None = None

    def share(self, part: float) -> "Effort":
        return self._replace(positions=int(self.positions * part))


class Plan(NamedTuple):
    world: World
    line: Line


def has_stormed(rink: Rink) -> bool:
    return rink.pending[-1].question not in ("place", "energy")


def plan(world: World, rink: Rink, ship: Ship, legal: Sequence[Order], effort: Effort) -> Plan:
    start = start_of(world, rink, ship) if ship.hex else _places(world, rink, ship, legal)
    return Plan(world, search(world, start, effort.positions, threads=effort.threads, stop=effort.stop))


def start_of(world: World, rink: Rink, ship: Ship) -> Start:
    positions, question = position_of(world, rink, ship), rink.pending[-1].question
    p = positions[0]
    if not has_stormed(rink):
        p["resting"] = sum(ready > rink.now + 1 for ready in ship.tractors.beams_ready)
        return Start(positions, 0, moves=True)
    if not rink.impulse:
        return Start(positions, 0, moves=False) if question == "rotation" else Start(positions, 1, moves=True)
    if next_moving_impulse(rink, ship) == rink.impulse:
        if p["het_wait"] > 0:
            p["het_wait"] += 1
        p["glide_left"] += 1
        return Start(positions, rink.impulse, moves=True)
    p["entered"] = question == "bump" and ship.hex == rink.puck.hex
    if question == "fire":  # the beams' step is past
        take_aim(world.record, p, rink.impulse)
        return Start(positions, min(rink.impulse + 1, IMPULSES), moves=rink.impulse < IMPULSES)
    return Start(positions, rink.impulse, moves=False)


def _places(world: World, rink: Rink, ship: Ship, legal: Sequence[Order]) -> Start:
    """Every start, and where the player places the puck, every hex that a beam reaches from there."""
    places_puck = not (rink.puck.hex or rink.setup.contested) and any(
        event.kind == "nets" for event in world.events
    )
    hexes = list(dict.fromkeys(order.args[0] for order in legal))
    puck_hexes = {at: _in_reach(at) if places_puck else [NOWHERE] for at in hexes}
    pairs = [(at, puck) for at in hexes for puck in puck_hexes[at]]
    positions = position_of(world, rink, ship).repeat(6 * len(pairs))
    positions["hex"] = np.repeat([place_of(at) for at, _ in pairs], 6)
    positions["facing"] = positions["aim"] = np.tile(np.arange(6), len(pairs))
    if places_puck:
        positions["puck"] = np.repeat([place_of(puck) for _, puck in pairs], 6)
    positions["debt"] = world.record["snow"][positions["hex"]]
    return Start(positions, 0, moves=True)


@cache
def _in_reach(at: int) -> list[int]:
    return [spot for spot in HEXES if abs(spot // 100 - at // 100) <= REACH and distance(at, spot) <= REACH]


def deed_order(deed: int) -> Order:
    if deed == layout.GRAB:
        return orders.GRAB
    if deed < layout.RELEASE:
        return orders.rotation(PUCK, deed - layout.ROTATE)
    return orders.shot("release" if deed < layout.BUMP else "bump", *divmod(deed % layout.RELEASE, 32))


def orders_of(world: World, step: Stride) -> Iterator[Order]:
    p = step.position
    steers = not p["tumbling"] or p["maneuver"] == layout.TUMBLE
    if steers and step.moves and step.impulse and is_due(world.record, p, step.impulse):
        yield MANEUVERS[p["maneuver"]]
    if p["deed"] != layout.KEEP:
        yield deed_order(int(p["deed"]))


def this_turn(found: Plan) -> list[Stride]:
    return [step for step in found.line.steps if not step.turn]


def shot_in(found: Plan) -> int | None:
    """The number of the step after whose move it fires at the target. -1 is before any move, and None is never."""
    event, steps = int(found.world.record["shooting"]), this_turn(found)
    if event < 0:
        return None
    chances = [
        progress_in(position, event) for position in (found.line.root, *(step.position for step in steps))
    ]
    number = chances.index(max(chances)) - 1
    if not max(chances):
        return None
    return number if number >= 0 and steps[number].moves else -1


def route_of(found: Plan, *, to_first_roll: bool) -> list[Order]:
    """A shot at the target is a roll too."""
    route: list[Order] = []
    shot = shot_in(found)
    for number, step in enumerate(this_turn(found)):
        route += orders_of(found.world, step)
        if number == shot:
            route.append(SHOOT)
        if to_first_roll and (step.position["odds"] < 1 or number == shot) and route:
            return route
    return [*route, orders.COAST]


def hexes_of(found: Plan) -> dict[int, int]:
    """Where the ship is on each impulse that is left of this turn."""
    return {step.impulse: HEX_AT[int(step.position["hex"])] for step in this_turn(found)}


def path_of(found: Plan) -> tuple[str, ...]:
    places = [found.line.root["hex"], *(step.position["hex"] for step in this_turn(found))]
    return tuple(label(HEX_AT[int(place)]) for place, _ in groupby(places))


def placement_of(found: Plan, rink: Rink) -> Order:
    root = found.line.root
    puck = NOWHERE if rink.puck.hex else HEX_AT.get(int(root["puck"]), NOWHERE)
    return orders.placement(HEX_AT[int(root["hex"])], int(root["facing"]), puck)


def allocation_of(found: Plan, rink: Rink, ship: Ship) -> Allocation:
    first, *_, last = (step.position for step in this_turn(found))
    allocation = found.world.allocations[int(last["plot"])]
    assert allocation
    if ship.sheet.craft or not (rink.setup.contested or rink.setup.course.shooting):
        return allocation
    return with_weapons(rink, ship, allocation, int(first["hets"] - last["hets"]))
