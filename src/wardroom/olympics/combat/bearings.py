"""Where one unit lies as seen from another, and which shield a shot between them meets."""

import math
from functools import lru_cache
from typing import NamedTuple

from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.board.hexes import axial, label, neighbour
from wardroom.olympics.state import Rink, Seeker, Ship

Unit = Ship | Seeker


class Spot(NamedTuple):
    """A hex as something to fire at."""

    hex: int

    @property
    def name(self) -> str:
        return label(self.hex)


@lru_cache(maxsize=16384)
def compass(origin: int, target: int) -> float:
    """Degrees clockwise from direction A, rounded so that hex rows and shield boundaries come out exact."""
    (q1, s1), (q2, s2) = axial(origin), axial(target)
    across, down = 1.5 * (q2 - q1), math.sqrt(3) * (s2 - s1 + (q2 - q1) / 2)
    return round(math.degrees(math.atan2(across, -down)), 6) % 360


def facing_toward(origin: int, target: int) -> int:
    """The facing that points most nearly at the target."""
    return int(compass(origin, target) / 60 + 0.5) % 6


def standpoints(one: Unit, other: Unit) -> tuple[int, int]:
    """The hexes from which to judge. In one hex, the later arrival is put back where it came from."""
    if one.hex != other.hex:
        return one.hex, other.hex
    first, second = _arrival(one), _arrival(other)
    together = first[:-1] == second[:-1] and one.motion.last_step is not None
    if together and _came_from(one) != _came_from(other):
        return _came_from(one), _came_from(other)
    return (_came_from(one), other.hex) if first > second else (one.hex, _came_from(other))


def _arrival(unit: Unit) -> tuple[int, int, int, int]:
    """Within an impulse, the order of movement."""
    if isinstance(unit, Seeker):
        return unit.motion.arrived, 2, unit.speed, 0
    return unit.motion.arrived, bool(unit.sheet.craft), abs(unit.speed), unit.lot


def _came_from(unit: Unit) -> int:
    """Ours: a unit that has never moved came from astern."""
    return neighbour(
        unit.hex, ((unit.facing if unit.motion.last_step is None else unit.motion.last_step) + 3) % 6
    )


def bearing(unit: Unit, other: Unit | Spot) -> float:
    """Where `other` lies, in degrees clockwise from the unit's bow. Its own hex lies dead ahead."""
    if isinstance(other, Spot):
        return 0 if other.hex == unit.hex else (compass(unit.hex, other.hex) - 60 * unit.facing) % 360
    return (compass(*standpoints(unit, other)) - 60 * unit.facing) % 360


def shield_facing(rink: Rink, ship: Ship, source: Unit) -> tuple[int, float]:
    """The ship's shield (from 0) that a line from `source` crosses, and the compass bearing of the source."""
    there, here = standpoints(source, ship)
    toward = compass(here, there)
    shields = shields_toward(ship, toward)
    if len(shields) > 1:
        # On a boundary, imagine whoever is due to move next one hex on.
        waits = [_impulses_to_next_move(rink, unit) for unit in (ship, source)]
        here, there = (
            neighbour(at, _course(unit)) if wait == min(waits) <= IMPULSES else at
            for at, unit, wait in zip((here, there), (ship, source), waits, strict=True)
        )
        if here != there:
            shields = [
                shield for shield in shields if shield in shields_toward(ship, compass(here, there))
            ] or shields
    # If that is still a tie the owner picks, and takes the stronger.
    return max(shields, key=lambda side: (0 if ship.dropped[side] else ship.shields[side], -side)), toward


def shields_toward(ship: Ship, toward: float) -> list[int]:
    sixths = (toward / 60 - ship.facing) % 6
    return sorted({math.floor(sixths + 0.5) % 6, math.ceil(sixths - 0.5) % 6})


def _impulses_to_next_move(rink: Rink, unit: Unit) -> int:
    chart = MOVES_ON[abs(unit.speed)]
    return next(
        (n for n in range(1, IMPULSES + 1) if chart[(rink.impulse + n - 1) % IMPULSES + 1]), IMPULSES + 1
    )


def _course(unit: Unit) -> int:
    if unit.motion.tumble_end:
        return unit.motion.heading
    return (unit.facing + 3) % 6 if unit.speed < 0 else unit.facing
