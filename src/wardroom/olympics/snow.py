"""Section 6: storms, and what lies on the ice afterwards."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from wardroom.olympics.hexes import COLUMNS, ON_MAP, ROWS, between, neighbour
from wardroom.olympics.state import Puck, Rink, Seeker

STRENGTH = 2
IMPACT_STRENGTH = 12
MOST_SNOWBALLS = 4


def random_centre(rink: Rink, die: Callable[[int], int]) -> int:
    """Rule 6.1: column 6 x die, row 4 x die. By option, any hex."""
    if rink.setup.options.snowballs == "anywhere":
        return 100 * die(COLUMNS) + die(ROWS)
    return 600 * die(6) + 4 * die(6)


def storm(rink: Rink) -> None:
    """Rule 6.1: a die of 1-4 brings that many snowballs."""

    def snowfall(die: Callable[[int], int]) -> tuple[int, ...]:
        count = die(6)
        return tuple(random_centre(rink, die) for _ in range(count)) if count <= MOST_SNOWBALLS else ()

    centres = rink.draw("snow", "", snowfall)
    rink.tell("storm", centres=centres, on_grid=rink.setup.options.snowballs == "grid")
    if centres:
        lay_snow(rink, centres)


@cache
def _covered_by(centre: int) -> tuple[int, ...]:
    return tuple(at for at in (centre, *[neighbour(centre, way) for way in range(6)]) if at in ON_MAP)


def lay_snow(rink: Rink, centres: Iterable[int]) -> None:
    """Rules 6.1 and 6.2: strengths add, and new snow on a unit adds to its debt at once."""
    rink.snow = snow = rink.snow.copy()
    for centre in centres:
        rink.snowballs += (centre,)
        covered = _covered_by(centre)
        for at in covered:
            snow[at] = snow.get(at, 0) + STRENGTH
        for ship in rink.lineup:
            if ship.hex in covered and not ship.destroyed:
                ship.debt += STRENGTH
                rink.tell("snow", unit=ship.name, hex=ship.hex, debt=ship.debt)
        small: tuple[Puck | Seeker, ...] = (rink.puck, *rink.seekers.values())
        for unit in small:
            if unit.hex in covered:
                unit.debt += STRENGTH


def comes_between(snow: Mapping[int, int], one: int, other: int) -> bool:
    """Rule 6.4: the end hexes do not block, and a hexside does only with snow on both sides."""
    for left, right in between(one, other):  # noqa: SIM110 (the route search asks thousands of times)
        if left in snow and right in snow:
            return True
    return False


def impact(snow: Mapping[int, int], origin: int, target: int, speed: int) -> int | None:
    """Rule 6.2: the damage from running into deep snow, which also forces a breakdown roll. Else None."""
    force = min(abs(speed), snow.get(target, 0))
    return force - IMPACT_STRENGTH if force >= IMPACT_STRENGTH and origin not in snow else None
