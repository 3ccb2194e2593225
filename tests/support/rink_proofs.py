"""Tries every way to skate a puzzle's turn that leaves nothing to a die, on the coach's compiled model of the rules.

It leaves out a pass to oneself: a shot is tried only if it scores. A HET is tried only with a move.
"""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

import numpy as np

import wardroom
from wardroom.bots.olympics.coach.kernel import layout, model
from wardroom.bots.olympics.coach.kernel.compiling import compiled, copy_record
from wardroom.bots.olympics.coach.kernel.layout import (
    AHEAD,
    BUMP,
    FACING_CHANGES,
    GATES,
    GRAB,
    GRID,
    HET,
    KEEP,
    MANEUVERS,
    NETS,
    NO_PUCK,
    POSITION,
    RELEASE,
    ROW,
    SLIP_LEFT,
    SLIP_RIGHT,
    TUMBLE,
    place_of,
)
from wardroom.bots.olympics.coach.planning import MANEUVERS as ORDERS
from wardroom.bots.olympics.coach.planning import deed_order
from wardroom.bots.olympics.coach.positions import position_of
from wardroom.bots.olympics.coach.stakes import set_stakes
from wardroom.bots.olympics.coach.tasks import set_events
from wardroom.bots.olympics.coach.world import build
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON, TOP_SPEED
from wardroom.olympics.energy.plot import hexes_in, plot_of
from wardroom.olympics.movement.snow import drifts
from wardroom.olympics.tractors.links import REACH
from wardroom.olympics.view.imagine import imagine

SLIP, SHOT, REBOUND, SNOW, SPIN = 1, 2, 4, 8, 16
IDEAS = {"slip": SLIP, "shot": SHOT, "rebound": REBOUND, "snow": SNOW, "het": SPIN}
"""`rebound` is the ship or a shot meeting the wall, and `snow` is a change of facing in snow."""
WIDEST = 400_000
"""The most positions that may follow from one impulse."""
MOST_CHILDREN = 64
MIXER = 0x2545F4914F6CDD1D

NODE = np.dtype([("position", POSITION), ("cost", "f4"), ("used", "u1")], align=True)
"""`cost` grows with all that makes a line less plain, and `used` has a bit for each idea."""


class TooWideError(Exception):
    pass


class Solution(NamedTuple):
    steps: list[str]  # the items of a route
    ideas: set[str]


class Skater:
    """A puzzle's ship at the start of the turn's impulses. Its goal is every event on the rink."""

    def __init__(self, game):
        _, rink = imagine(game.view("Red"), 0)
        ship, events = rink.ships["Red"], rink.setup.course.events
        empty = _empty_world(ship.sheet.id)
        world = empty._replace(record=np.array([empty.record])[0], events=events)
        for at, strength in drifts(rink, "Red").items():
            world.record["snow"][place_of(at)] = strength
        for at in rink.setup.course.poles:
            world.record["pole"][place_of(at)] = 1
        set_events(world.record, rink, events)
        set_stakes(world.record, rink, events, ())
        self.world, self.plot = world.record, ship.power.plot
        self.start = np.zeros(1, NODE)
        self.start["position"] = position_of(world, rink, ship)
        self.gaps = _gaps(world.record, events)
        self.looked_at = 0

    def solve(self, without: Collection[str] = (), *, plot=None, astern=False) -> Solution | None:
        """The plainest way to earn every point, at the scene's speed or by another plot."""
        w, plot = self.world, plot or self.plot
        w["speed"][0], w["cap"] = plot, max(1, w["turn_mode"][max(plot)])
        w["moves_left"][0] = [hexes_in(plot, impulse + 1) for impulse in range(IMPULSES + 1)]
        barred = sum(IDEAS[idea] for idea in without)
        layer, trail, best, cheapest = self.start.copy(), [], None, np.inf
        if astern:  # going backward is skating with the bow and stern exchanged
            layer["position"]["facing"] = (layer["position"]["facing"] + 3) % 6
        for impulse in range(1, IMPULSES + 1):
            size = _grow(w, self.gaps, layer, _ROOM, impulse, barred, cheapest)
            if size < 0:
                raise TooWideError
            self.looked_at += size
            layer = _ROOM.take(_cheapest_of_each(_ROOM, size))
            if not len(layer):
                break
            positions = layer["position"]
            trail.append({name: positions[name].copy() for name in ("parent", "maneuver", "deed")})
            costs = np.where(positions["taken"] == (1 << w["events"]) - 1, layer["cost"], np.inf)
            if costs.min() < cheapest:
                number, cheapest = costs.argmin(), float(costs.min())
                best = Solution(
                    _steps(trail, number, plot),
                    {idea for idea, bit in IDEAS.items() if layer["used"][number] & bit},
                )
        return best

    def solve_at_a_steady_speed(self) -> Solution | None:
        """At any speed, ahead or astern, and with a HET paid for."""
        self.start["position"]["hets"] = 1
        ways = (
            self.solve(plot=plot_of(speed), astern=astern)
            for speed in range(1, TOP_SPEED + 1)
            for astern in (False, True)
        )
        return next(filter(None, ways), None)


_ROOM = np.empty(WIDEST, NODE)


@cache
def _empty_world(ship_type):
    """Made once, since the coach adds large tables that this search has no use for."""
    heading = f"game: olympics\nrules: 2\nship: Red {ship_type} 0113 B\nstorms: off\nevents: none"
    game = wardroom.load(f"{heading}\n\n1.00 Red energy speed 8\n1.01")
    _, rink = imagine(game.view("Red"), 0)
    return build(rink, rink.ships["Red"], [], storm_known=True)


def _steps(trail, number, plot):
    steps = []
    for impulse in range(len(trail), 0, -1):
        choices = trail[impulse - 1]
        if choices["deed"][number] != KEEP:
            steps.append(str(deed_order(int(choices["deed"][number]))))
        if MOVES_ON[plot[impulse]][impulse]:
            steps.append(str(ORDERS[choices["maneuver"][number]]))
        number = choices["parent"][number]
    return steps[::-1]


def _distances_to(places):
    across, down = np.divmod(np.arange(GRID)[:, None], ROW)
    across, down = across - np.asarray(places) // ROW, down - np.asarray(places) % ROW
    return (abs(across) + abs(down) + abs(across + down)) // 2


def _gaps(w, events):
    """By event, its gates passed and place: the fewest hexes to all its other gates, a net, its area or snow."""
    gaps = np.zeros((len(events), 16, GRID), np.int16)
    for number, event in enumerate(events):
        gates = [[place_of(at) for at in range(top, bottom + 1)] for top, bottom in event.gates]
        if event.kind == "gates":
            for passed in reversed(range((1 << len(gates)) - 1)):
                ways = [
                    (_distances_to(gate) + gaps[number, passed | 1 << index, gate]).min(axis=1)
                    for index, gate in enumerate(gates)
                    if not passed >> index & 1
                ]
                gaps[number, passed] = np.min(ways, axis=0)
        elif event.kind == "nets":
            gaps[number] = _distances_to([place for net in gates for place in net]).min(axis=1)
        else:
            skating = w["measure"][number] == FACING_CHANGES
            places = np.flatnonzero(w["judged"] >> number & 1 if skating else w["snow"])
            gaps[number] = _distances_to(places).min(axis=1) if len(places) else layout.FAR
    return gaps


@compiled
def _in_reach(w, gaps, p, impulse):
    """False only if the moves that are left could not earn the points that are left."""
    left, travel, to_lose = w.moves_left[0, impulse], 0, 0
    for event in range(w.events):
        if p.taken >> event & 1:
            continue
        progress = model.progress_in(p, event)
        if w.kind[event] == GATES:
            travel = max(travel, gaps[event, progress, p.hex])
        elif w.kind[event] == NETS:
            to_puck = max(0, model.distance(p.hex, p.puck) - REACH)
            if p.puck == NO_PUCK or to_puck + gaps[event, 0, p.puck] > left:
                return False
        elif w.measure[event] == FACING_CHANGES:
            if gaps[event, 0, p.hex] >= left:
                return False
        else:
            to_lose = w.mark[0, event] - progress
            travel = max(travel, gaps[event, 0, p.hex] - (0 if p.puck == NO_PUCK else REACH))
    return travel + max(to_lose, p.debt if travel > 0 else 0) <= left


@compiled
def _shoot(w, node, impulse, deed):
    """Plays the puck's whole glide at once, and then takes it off the rink."""
    p = node.position
    before = p.taken
    model.handle(w, p, impulse, deed)
    for later in range(impulse + 1, IMPULSES + 1):
        if p.glide and p.taken == before:
            if w.hits_wall[p.puck, p.heading]:
                node.used |= REBOUND
            model.glide(w, p, later)
    p.puck, p.puck_debt, p.glide = NO_PUCK, 0, 0


@compiled
def _grow(w, gaps, layer, out, impulse, barred, cheapest):
    """Writes all that may follow in this impulse, and gives their number, or -1 if there is no room."""
    size, moved = 0, out[len(out) - 1]
    for parent in range(len(layer)):
        if size + MOST_CHILDREN > len(out):
            return -1
        before = layer[parent].position
        for maneuver in range(MANEUVERS if before.hets else HET):
            if maneuver == TUMBLE or not model.can_make(w, before, impulse, maneuver):
                continue
            if maneuver != AHEAD and not before.footing:
                continue
            copy_record(layer[parent], moved)
            p = moved.position
            p.parent, p.deed, p.damage = parent, KEEP, 0
            model.skate(w, p, impulse, maneuver)
            slips = maneuver in (SLIP_LEFT, SLIP_RIGHT)
            moved.cost += (0 if maneuver == AHEAD else 1.2 if slips else 1) + 0.3 * p.damage
            moved.used |= (SLIP if slips else 0) | (SPIN if maneuver >= HET else 0)
            if p.facing != before.facing and w.snow[before.hex]:
                moved.used |= SNOW
            side = 5 if maneuver == SLIP_LEFT else 1 if maneuver == SLIP_RIGHT else 0
            if p.damage and w.hits_wall[before.hex, (p.facing + side) % 6]:
                moved.used |= REBOUND
            if p.odds < 1:
                continue
            # Choices 0 to 2 are the three shots, 3 is to grab or drop the puck, and 4 is to do nothing.
            for choice in range(4 if p.puck == NO_PUCK else 0, 5):
                copy_record(moved, out[size])
                node = out[size]
                if choice < 3:
                    if not (p.held or model.can_bump(p)):
                        continue
                    aim = 32 * ((p.aim + 5 + choice) % 6) + w.speed[0, impulse]
                    _shoot(w, node, impulse, (RELEASE if p.held else BUMP) + aim)
                    if node.position.taken == p.taken:
                        continue
                    node.used |= SHOT
                elif choice == 3 and p.held:
                    _shoot(w, node, impulse, RELEASE + 32 * p.aim)
                elif choice == 3:
                    if not model.can_grab(w, p):
                        continue
                    model.handle(w, node.position, impulse, GRAB)
                if choice < 4:  # a route handles the puck straight after a move
                    node.cost += 0.5 if impulse == 1 or model.is_due(w, p, impulse) else 5
                if (
                    node.cost < cheapest
                    and not node.used & barred
                    and _in_reach(w, gaps, node.position, impulse)
                ):
                    _set_key(w, node.position)
                    size += 1
    return size


@compiled
def _set_key(w, p):
    key = ((p.hex * 6 + p.facing) * 16 + min(p.count, w.cap)) * 4 + p.footing * 2 + p.can_slip
    key = (((key * 32 + p.debt) * 4 + p.hets) * 16 + p.het_wait) * 256 + p.taken
    puck = (
        0 if p.puck == NO_PUCK else (((p.puck * 32 + p.puck_debt) * 6 + p.aim) * 16 + p.energy) * 2 + p.held
    )
    p.key = ((key * MIXER + puck) * MIXER + p.progress) * MIXER


@compiled
def _cheapest_of_each(nodes, size):
    """The numbers of those to keep: of nodes with one key, the cheapest."""
    cheapest = dict()  # noqa: C408 Numba infers the types from this form
    for number in range(size):
        key = nodes[number].position.key
        if key not in cheapest or nodes[number].cost < nodes[cheapest[key]].cost:
            cheapest[key] = number
    numbers = np.empty(len(cheapest), np.int64)
    for index, number in enumerate(cheapest.values()):
        numbers[index] = number
    return numbers
