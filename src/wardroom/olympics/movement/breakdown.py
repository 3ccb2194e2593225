"""Breakdowns, from a high-energy turn, deep snow or a quick reverse."""

from wardroom.olympics.damage.internals import kill_crew, take_internals
from wardroom.olympics.fleet.sheets import WARP_ENGINES
from wardroom.olympics.movement.stopping import stop_dead, void_maneuvers
from wardroom.olympics.movement.tumbling import spin
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.links import drop_beams

BONUS = 2
STILL_IMPULSES = 16


def lowest_failing_roll(rating: int, bonuses: int, *, crippled: bool) -> int:
    return rating + (BONUS if bonuses > 0 and not crippled else 0)


def survives_strain(rink: Rink, ship: Ship, penalty: int = 0) -> bool:
    """The breakdown roll, which uses up a bonus if the ship has one. A failure breaks it down."""
    fails_on = (
        lowest_failing_roll(ship.helm.breakdown, ship.helm.het_bonuses, crippled=ship.crippled) - penalty
    )
    ship.helm.het_bonuses = max(0, ship.helm.het_bonuses - 1)
    roll = rink.roll("breakdown", ship.name)
    rink.tell("strain", unit=ship.name, roll=roll, fails_on=fails_on)
    if roll >= fails_on:
        break_down(rink, ship)
    return roll < fails_on


def break_down(rink: Rink, ship: Ship) -> None:
    stop_dead(rink, ship)
    void_maneuvers(ship)
    ship.helm.last_breakdown, ship.helm.still_until = rink.now, rink.now + STILL_IMPULSES
    ship.helm.breakdown = max(1, ship.helm.breakdown - 1)
    warp_lost = sum(ship.boxes[engine] for engine in WARP_ENGINES) // 5
    for _ in range(warp_lost):
        ship.boxes[max(WARP_ENGINES, key=ship.boxes.__getitem__)] -= 1
    crew = kill_crew(ship, ship.crew // 3, survivors=1)
    ship.parties -= ship.parties // 4
    rink.tell("breakdown", unit=ship.name, hex=ship.hex, crew=crew, warp=warp_lost)
    drop_beams(rink, ship, "the ship broke down")
    spin(rink, ship)
    take_internals(rink, ship, 2)
    rink.wake(ship.name, "route")
