"""Section 6: storms, and what lies on the ice afterwards."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache

from wardroom.olympics.board.hexes import COLUMNS, ON_MAP, ROWS, between, neighbour
from wardroom.olympics.state import Puck, Rink, Seeker, Ship, Web

STRENGTH = 2
HEXES_COVERED = 7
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
def covered_by(centre: int) -> tuple[int, ...]:
    return tuple(at for at in (centre, *[neighbour(centre, way) for way in range(6)]) if at in ON_MAP)


def lay_snow(rink: Rink, centres: Iterable[int]) -> None:
    """Rules 6.1 and 6.2: strengths add, and new snow on a unit adds to its debt at once."""
    rink.snow = snow = rink.snow.copy()
    units = _units(rink)
    for centre in centres:
        rink.snowballs += (centre,)
        rink.melted += (0,)
        covered = covered_by(centre)
        for at in covered:
            snow[at] = snow.get(at, 0) + STRENGTH
        for unit in units:
            if unit.hex in covered:
                unit.motion.debt += STRENGTH
                if isinstance(unit, Ship) and unit.in_play:
                    rink.tell("snow", unit=unit.name, hex=unit.hex, debt=unit.motion.debt)


def melt(rink: Rink, number: int, points: int) -> int:
    """Rule 6.5: take points off one snowball for good, and give the strength that it has left."""
    before = strength_of(rink, number)
    rink.melted = (*rink.melted[:number], rink.melted[number] + points, *rink.melted[number + 1 :])
    left, covered = strength_of(rink, number), covered_by(rink.snowballs[number])
    thinner = {at: depth - (before - left) * (at in covered) for at, depth in rink.snow.items()}
    rink.snow = {at: depth for at, depth in thinner.items() if depth}
    for unit in units_in(rink, covered):
        unit.motion.debt = max(0, unit.motion.debt - (before - left))
    if not left:
        rink.snowballs = rink.snowballs[:number] + rink.snowballs[number + 1 :]
        rink.melted = rink.melted[:number] + rink.melted[number + 1 :]
    return left


def strength_of(rink: Rink, number: int) -> int:
    return max(0, STRENGTH * HEXES_COVERED - rink.melted[number]) // HEXES_COVERED


def _units(rink: Rink) -> list[Ship | Puck | Seeker]:
    return [*rink.lineup, rink.puck, *rink.seekers.values()]


def units_in(rink: Rink, hexes: Collection[int]) -> list[Ship | Puck | Seeker]:
    return [unit for unit in _units(rink) if unit.hex in hexes]


def held_in(rink: Rink, web: Web) -> list[Ship | Puck | Seeker]:
    return [unit for unit in units_in(rink, web.hexes) if unit is not rink.ships[web.owner]]


def weaken_web(rink: Rink, web: Web, strength: int) -> None:
    """What it holds owes that much less, but web is paid first, so no less to snow. At 0 it is gone."""
    place = rink.webs.index(web)
    rink.webs = (
        *rink.webs[:place],
        *[web._replace(strength=strength)] * bool(strength),
        *rink.webs[place + 1 :],
    )
    for unit in held_in(rink, web) if web.hard else ():
        unit.motion.debt = max(
            min(unit.motion.debt, rink.snow.get(unit.hex, 0)), unit.motion.debt - (web.strength - strength)
        )


def web_for(rink: Rink, name: str) -> Counter[int]:
    """The strength by hex of the hard web that holds this unit."""
    strands = [web for web in rink.webs if web.hard and web.owner != name]
    return sum((Counter(dict.fromkeys(web.hexes, web.strength)) for web in strands), Counter())


def drifts(rink: Rink, name: str) -> Mapping[int, int]:
    """The strength by hex of all that holds this unit and stops its beams: snow, and others' web."""
    return web_for(rink, name) + Counter(rink.snow) if rink.webs else rink.snow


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
