"""A seeker as a thing on the ice: stepping, being hurt, and leaving play."""

from wardroom.olympics.board import wall
from wardroom.olympics.board.hexes import direction_to
from wardroom.olympics.movement.snow import sink_in
from wardroom.olympics.state import Rink, Seeker
from wardroom.olympics.systems.catalog import flight
from wardroom.olympics.tractors.links import free_from_beams


def remove(rink: Rink, seeker: Seeker, cause: str) -> None:
    free_from_beams(rink, seeker.name, "it is gone")
    del rink.seekers[seeker.name]
    rink.tell("seeker-gone", unit=seeker.name, hex=seeker.hex, cause=cause, rule=flight(seeker.kind).rule)
    flight(seeker.kind).gone(rink, seeker)


def hurt(rink: Rink, seeker: Seeker, damage: int, cause: str) -> None:
    """With no damage, it only sees to wounds that have been noted already."""
    seeker.wounds += damage
    if seeker.name in rink.seekers:
        flight(seeker.kind).settle(rink, seeker, cause)


def step_seeker(rink: Rink, seeker: Seeker, direction: int) -> None:
    """Rules 5.1 to 5.4 and 6.2: with no shields, it takes the wall and poles on itself."""
    origin = seeker.hex
    seeker.hex, hit_wall = wall.step(origin, direction)
    rink.tell("move", unit=seeker.name, hex=seeker.hex, facing=seeker.facing)
    if seeker.hex != origin:
        seeker.motion.last_step, seeker.motion.arrived = direction_to(origin, seeker.hex), rink.now
        sink_in(rink, seeker)
        if seeker.hex in rink.setup.course.poles:
            hurt(rink, seeker, wall.POLE_DAMAGE, "a pole")
    if hit_wall:
        free_from_beams(rink, seeker.name, "it hit the wall")
        hurt(rink, seeker, wall.WALL_DAMAGE, "the wall")
