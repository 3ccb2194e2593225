"""Section 6: storms, and what lies on the ice afterwards."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache

from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import COLUMNS, ON_MAP, ROWS, between, neighbour
from wardroom.olympics.state import PUCK, Puck, Rink, Seeker, Ship, Web

STRENGTH = 2
HEXES_COVERED = 7
IMPACT_STRENGTH = 12
MOST_SNOWBALLS = 4
LAPSE = IMPULSES
"""A lost move counts toward getting free on its own impulse, and for this many in all."""

Unit = Ship | Puck | Seeker


def random_centre(rink: Rink, die: Callable[[int], int]) -> int:
    """Rule 6.1: column 6 x die, row 4 x die. By option, any hex."""
    if rink.setup.options.snowballs == "anywhere":
        return 100 * die(COLUMNS) + die(ROWS)
    return 600 * die(6) + 4 * die(6)


def storm(rink: Rink) -> None:
    """Rule 6.1: a die of 1-4 brings that many snowballs."""

    def snowfall(die: Callable[[int], int]) -> tuple[int, ...]:
        count = die(6)
        return tuple([random_centre(rink, die) for _ in range(count)]) if count <= MOST_SNOWBALLS else ()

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
                deepen(rink, unit, STRENGTH)
                if isinstance(unit, Ship) and unit.in_play:
                    rink.tell("snow", unit=unit.name, hex=unit.hex, debt=unit.motion.debt)


def melt(rink: Rink, number: int, points: int) -> int:
    """Rule 6.5: take points off one snowball for good, and give the strength that it has left."""
    before = strength_of(rink, number)
    rink.melted = (*rink.melted[:number], rink.melted[number] + points, *rink.melted[number + 1 :])
    left, covered = strength_of(rink, number), covered_by(rink.snowballs[number])
    thinner = {at: depth - (before - left) if at in covered else depth for at, depth in rink.snow.items()}
    rink.snow = {at: depth for at, depth in thinner.items() if depth}
    for unit in units_in(rink, covered):
        _ease(rink, unit, max(0, unit.motion.debt - (before - left)))
    if not left:
        rink.snowballs = rink.snowballs[:number] + rink.snowballs[number + 1 :]
        rink.melted = rink.melted[:number] + rink.melted[number + 1 :]
    return left


def strength_of(rink: Rink, number: int) -> int:
    return max(0, STRENGTH * HEXES_COVERED - rink.melted[number]) // HEXES_COVERED


def _units(rink: Rink) -> list[Unit]:
    return [*rink.lineup, rink.puck, *rink.seekers.values()]


def units_in(rink: Rink, hexes: Collection[int]) -> list[Unit]:
    return [unit for unit in _units(rink) if unit.hex in hexes]


def held_in(rink: Rink, web: Web) -> list[Unit]:
    return [unit for unit in units_in(rink, web.hexes) if unit is not rink.ships[web.owner]]


def weaken_web(rink: Rink, web: Web, strength: int) -> None:
    """What it holds owes that much less, but web is paid first, so no less to snow. At 0 it is gone."""
    place = rink.webs.index(web)
    rink.webs = (
        *rink.webs[:place],
        *([web._replace(strength=strength)] if strength else []),
        *rink.webs[place + 1 :],
    )
    if not web.hard:
        return
    for unit in held_in(rink, web):
        debt = unit.motion.debt
        _ease(rink, unit, max(min(debt, rink.snow.get(unit.hex, 0)), debt - (web.strength - strength)))


def web_for(rink: Rink, name: str) -> Counter[int]:
    """The strength by hex of the hard web that holds this unit."""
    strands = [web for web in rink.webs if web.hard and web.owner != name]
    return sum((Counter(dict.fromkeys(web.hexes, web.strength)) for web in strands), Counter())


def drifts(rink: Rink, name: str) -> Mapping[int, int]:
    """The strength by hex of all that holds this unit: snow, and others' web."""
    return web_for(rink, name) + Counter(rink.snow) if rink.webs else rink.snow


def depth_under(rink: Rink, unit: Unit) -> int:
    """The strength of all that holds the unit in its hex."""
    return drifts(rink, PUCK if isinstance(unit, Puck) else unit.name).get(unit.hex, 0)


def sink_in(rink: Rink, unit: Unit) -> None:
    """Rule 6.2: a unit that has come into a hex owes its strength."""
    unit.motion.debt, unit.motion.lost_at = depth_under(rink, unit), ()


def pay(rink: Rink, unit: Unit) -> None:
    """Rule 6.2: a unit in debt loses a move."""
    if rink.setup.rulings.lost_moves_lapse:
        unit.motion.lost_at = (*still_counting(unit.motion.lost_at, rink.now), rink.now)
        unit.motion.debt = _shortfall(rink, unit)
    else:
        unit.motion.debt -= 1


def deepen(rink: Rink, unit: Unit, added: int) -> None:
    """Rule 6.2: snow or web has been added to the unit's hex, so it is held again even if it was free."""
    lapses = rink.setup.rulings.lost_moves_lapse
    unit.motion.debt = _shortfall(rink, unit) if lapses else unit.motion.debt + added


def _ease(rink: Rink, unit: Unit, debt_left: int) -> None:
    """Some of what holds the unit has gone. `debt_left` is what it then owes if lost moves never lapse."""
    unit.motion.debt = moves_owed(rink, unit) if rink.setup.rulings.lost_moves_lapse else debt_left


def moves_owed(rink: Rink, unit: Unit) -> int:
    """Its debt, with the lost moves that have lapsed by now added back. A unit that is free stays free."""
    debt = unit.motion.debt
    return _shortfall(rink, unit) if debt and rink.setup.rulings.lost_moves_lapse else debt


def _shortfall(rink: Rink, unit: Unit) -> int:
    return max(0, depth_under(rink, unit) - len(still_counting(unit.motion.lost_at, rink.now)))


def still_counting(lost_at: Iterable[int], now: int) -> list[int]:
    return [time for time in lost_at if now - time < LAPSE]


def moves_to_get_free(rink: Rink, unit: Unit, move_times: Sequence[int]) -> int:
    """How many moves the unit will lose, if they come at these times. More than there are, if it stays stuck."""
    if not (unit.motion.debt and rink.setup.rulings.lost_moves_lapse):
        return unit.motion.debt
    depth, lost_at = depth_under(rink, unit), list(unit.motion.lost_at)
    for lost, time in enumerate(move_times, 1):
        lost_at = [*still_counting(lost_at, time), time]
        if len(lost_at) >= depth:
            return lost
    return len(move_times) + depth - len(lost_at)


def bars_slip(rink: Rink, unit: Ship | Seeker) -> bool:
    """Rule 6.3: nothing leaves snow by a sideslip, even once it is free."""
    return rink.setup.rulings.snow_bars_slips and unit.hex in drifts(rink, unit.name)


def bars_rotation(rink: Rink, unit: Unit) -> bool:
    """Rule 6.4. A ship's own web bars it too, so this asks what would hold the puck there."""
    return unit.hex in drifts(rink, PUCK) if rink.setup.rulings.snow_bars_rotation else unit.motion.debt > 0


def stops_beam(rink: Rink, ship: Ship, there: int) -> bool:
    """Whether snow or web lies between. The ship's own web counts (G10.71), as it would for the puck."""
    return comes_between(
        drifts(rink, PUCK if rink.setup.rulings.own_web_blocks else ship.name), ship.hex, there
    )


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
