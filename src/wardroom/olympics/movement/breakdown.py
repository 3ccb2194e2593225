"""Breakdowns, from a high-energy turn, deep snow or a quick reverse."""

from itertools import cycle

from wardroom.olympics.board.steering import travel_direction
from wardroom.olympics.damage.internals import kill_crew, take_internals
from wardroom.olympics.fleet.sheets import WARP_ENGINES
from wardroom.olympics.movement.stopping import stop_dead, void_maneuvers
from wardroom.olympics.movement.tumbling import spin, start_tumble, tumble_damage
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.orders import AHEAD
from wardroom.olympics.tractors.links import drop_beams

BONUS = 2
STILL_IMPULSES = 16
INTERNALS = 2
TUMBLES_ON = 1


def lowest_failing_roll(rating: int, bonuses: int, *, crippled: bool) -> int:
    return rating + (BONUS if bonuses > 0 and not crippled else 0)


def survives_strain(rink: Rink, ship: Ship, penalty: int = 0, *, may_tumble: bool = False) -> bool:
    """The breakdown roll, which uses up a bonus if the ship has one. A failure breaks it down."""
    fails_on = (
        lowest_failing_roll(ship.helm.breakdown, ship.helm.het_bonuses, crippled=ship.crippled) - penalty
    )
    ship.helm.het_bonuses = max(0, ship.helm.het_bonuses - 1)
    roll = rink.roll("breakdown", ship.name)
    rink.tell("strain", unit=ship.name, roll=roll, fails_on=fails_on)
    if roll >= fails_on:
        break_down(rink, ship, ship.speed if may_tumble else None)
    return roll < fails_on


def break_down(rink: Rink, ship: Ship, speed_before: int | None = None) -> None:
    """With a `speed_before`, a maneuver caused it, and the ship may tumble on at that speed (C6.55)."""
    may_tumble = speed_before is not None and rink.setup.rulings.breakdowns_may_tumble
    roll = rink.roll("breakdown", ship.name) if may_tumble else None
    stop_dead(rink, ship)
    void_maneuvers(ship)
    ship.helm.last_breakdown, ship.helm.still_until = rink.now, rink.now + STILL_IMPULSES
    ship.helm.breakdown = max(1, ship.helm.breakdown - 1)
    warp_lost = _lose_warp(ship)
    crew = kill_crew(ship, ship.crew // 3, survivors=1)
    ship.parties -= ship.parties // 4
    rink.tell(
        "breakdown", unit=ship.name, hex=ship.hex, crew=crew, warp=warp_lost, tumbles=roll == TUMBLES_ON
    )
    if roll is not None:
        rink.tell("breakdown-tumble", unit=ship.name, roll=roll, tumbles=roll == TUMBLES_ON)
    drop_beams(rink, ship, "the ship broke down")
    if speed_before is not None and roll == TUMBLES_ON:
        take_internals(rink, ship, INTERNALS + _tumble(rink, ship, speed_before))
    else:
        spin(rink, ship)
        take_internals(rink, ship, INTERNALS)
    rink.wake(ship.name, "route")


def _tumble(rink: Rink, ship: Ship, speed: int) -> int:
    """On this impulse and the next 16. Its damage comes at once (C6.555). Gives the internals that it adds."""
    ship.speed = speed
    start_tumble(rink, ship, travel_direction(AHEAD, ship.facing, speed), rink.now + 1)
    ship.helm.tumble_is_paid = True
    return tumble_damage(rink, ship, "tumble-damage")


def _lose_warp(ship: Ship) -> int:
    """A fifth of the warp boxes: from each engine in turn, largest first (C6.5422), or each from the largest."""
    boxes = ship.boxes
    lost = sum(boxes[engine] for engine in WARP_ENGINES) // 5
    largest_first = sorted(WARP_ENGINES, key=boxes.__getitem__, reverse=True)
    in_turn = (engine for engine in cycle(largest_first) if boxes[engine])
    for _ in range(lost):
        if ship.sheet.rulings.breakdowns_share_warp_losses:
            boxes[next(in_turn)] -= 1
        else:
            boxes[max(WARP_ENGINES, key=boxes.__getitem__)] -= 1
    return lost
