"""A ship and the puck as a position of the compiled search."""

import numpy as np

from wardroom.bots.olympics.coach.kernel.growth import Positions
from wardroom.bots.olympics.coach.kernel.layout import NO_PUCK, POSITION, place_of
from wardroom.bots.olympics.coach.world import World
from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import HEXES
from wardroom.olympics.events.scoring import next_nets
from wardroom.olympics.movement import snow
from wardroom.olympics.movement.maneuvers import HET_GAP, has_warp_to_het, reserve_for_het
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.links import held_by


def _lost_impulses(rink: Rink, unit: snow.Unit) -> int:
    """A bit for the impulse of each lost move that has not lapsed."""
    return sum(1 << (time - 1) % IMPULSES for time in snow.still_counting(unit.motion.lost_at, rink.now))


def position_of(world: World, rink: Rink, ship: Ship) -> Positions:
    """The ship and the puck as they stand."""
    positions = np.zeros(1, dtype=POSITION)
    p, puck = positions[0], rink.puck
    p["odds"] = p["weight"] = p["later_weight"] = 1
    p["hex"], p["facing"], p["aim"] = place_of(ship.hex or HEXES[0]), ship.facing, ship.aim
    p["count"], p["can_slip"], p["footing"] = (
        ship.motion.turn_count,
        ship.motion.can_slip,
        ship.motion.footing,
    )
    p["has_moved"] = ship.motion.last_step is not None
    p["debt"], p["lost"] = snow.moves_owed(rink, ship), _lost_impulses(rink, ship)
    if has_warp_to_het(ship, max(ship.power.plot)) and not ship.helm.uncontrolled:
        has_one_in_reserve = ship.power.reserve_warp >= reserve_for_het(ship) > 0
        p["hets"] = ship.power.hets + (1 if has_one_in_reserve else 0)
    p["bonuses"] = min(ship.helm.het_bonuses, 3)
    p["het_wait"] = max(0, ship.helm.last_het + HET_GAP - rink.now)
    is_rivals = puck.held_by not in (None, ship.name)
    p["puck"] = (
        NO_PUCK
        if not puck.hex or not any(event.kind == "nets" for event in world.events)
        else place_of(puck.hex)
    )
    if puck.held_by == ship.name:
        p["puck"], p["held"] = place_of(puck.hex), 1
    p["puck_debt"], p["puck_lost"] = snow.moves_owed(rink, puck), _lost_impulses(rink, puck)
    p["ours"] = puck.touched_by == ship.name
    if puck.speed and p["puck"]:
        p["glide"], p["heading"] = puck.speed, puck.motion.heading
        p["glide_left"] = puck.motion.struck + rink.setup.options.glide - rink.now
    if is_rivals:
        p["puck"] = NO_PUCK
    waits = [ready for ready in ship.tractors.beams_ready if ready > rink.now]
    free_beams = max(0, world.record["beams"] - len(waits) - len(held_by(rink, ship.name)))
    p["beams"] = free_beams if ship.lock_on else 0
    p["resting"] = sum(ready > max(1, rink.turn) * IMPULSES + 1 for ready in waits)
    p["energy"] = min(99, (ship.power.tractor + ship.battery) // POINT)
    progress = 0
    for number, event in enumerate(world.events):
        key = event.id, ship.name
        if event.kind == "nets":
            value = sum(1 << net for net in next_nets(rink, event))
        elif event.kind == "targets":
            value = 0
        else:
            value = rink.passed.get(key, 0) or min(
                rink.tallies.get(key, 0), int(world.record["enough"][0][number])
            )
        progress |= value << 8 * number
        if event.id in rink.taken or (event.measure and value == world.record["enough"][0][number]):
            p["taken"] |= 1 << number
    p["progress"] = np.uint64(progress).astype(np.int64)
    return positions
