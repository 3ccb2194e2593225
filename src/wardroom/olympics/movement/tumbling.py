"""Section 4: tumbles."""

from wardroom.olympics.board.hexes import hexsides
from wardroom.olympics.damage.internals import kill_crew, take_internals
from wardroom.olympics.events.event import FACING_CHANGES
from wardroom.olympics.events.scoring import tally
from wardroom.olympics.movement.stopping import cancel_plot, stop_dead, void_maneuvers
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.links import cut_loose

TUMBLE_IMPULSES = 16


def start_tumble(rink: Rink, ship: Ship, heading: int, first_impulse: int) -> None:
    """Rules 4.1 to 4.3: sixteen impulses at the same speed, with no control and no links."""
    ship.motion.heading, ship.motion.tumble_end = heading, first_impulse + TUMBLE_IMPULSES - 1
    ship.motion.footing = ship.helm.tumble_is_paid = False
    cancel_plot(ship)
    rink.tell("tumble", unit=ship.name, hex=ship.hex, direction=heading, speed=abs(ship.speed))
    cut_loose(rink, ship, "the ship tumbled")
    rink.wake(ship.name, "route")


def spin(rink: Rink, ship: Ship) -> None:
    """Rules 4.2 and 7.5: a die gives the facing, and the judges count the shorter way round."""
    facing = rink.roll("facing", ship.name) - 1
    if rink.setup.options.spins:
        tally(rink, ship, FACING_CHANGES, hexsides(ship.facing, facing))
    ship.facing = facing
    rink.tell("spin", unit=ship.name, hex=ship.hex, facing=facing)


def spin_tumblers(rink: Rink) -> None:
    for ship in rink.lineup:
        if ship.motion.tumble_end:
            spin(rink, ship)
            if rink.now == ship.motion.tumble_end:
                _end_tumble(rink, ship)


def _end_tumble(rink: Rink, ship: Ship) -> None:
    ship.motion.tumble_end = 0
    stop_dead(rink, ship)
    void_maneuvers(ship)
    if ship.helm.tumble_is_paid:
        rink.tell("tumble-end", unit=ship.name, hex=ship.hex)
    else:
        take_internals(rink, ship, tumble_damage(rink, ship, "tumble-end"))


def tumble_damage(rink: Rink, ship: Ship, told_as: str) -> int:
    """Rule 4.4: one die gives both the crew units lost and the internals, which are still to be taken."""
    roll = rink.roll("tumble", ship.name)
    rink.tell(told_as, unit=ship.name, hex=ship.hex, roll=roll, crew=kill_crew(ship, roll, survivors=2))
    return roll
