"""Which speeds a ship may plot: acceleration, changes in mid-turn, and reversing."""

from functools import lru_cache
from itertools import pairwise

from wardroom.core.errors import IllegalOrder
from wardroom.olympics.board.chart import IMPULSES, MOVES_ON, TOP_SPEED, write_clock
from wardroom.olympics.energy.allocation import write_speed
from wardroom.olympics.state import Plot, Rink, Ship

CHANGE_IMPULSES = range(4, 29)
CHANGE_GAP = 8
BRAKING_WINDOW = 8
UNCONTROLLED = "it is uncontrolled until a bridge or auxiliary control is repaired"


@lru_cache(maxsize=1024)
def plot_of(speed: int, changes: tuple[tuple[int, int], ...] = ()) -> Plot:
    plot = (speed,) * (IMPULSES + 1)
    for impulse, new_speed in changes:
        plot = plot[:impulse] + (new_speed,) * (IMPULSES + 1 - impulse)
    return plot


@lru_cache(maxsize=4096)
def hexes_in(plot: Plot, first: int = 1) -> int:
    """The moves scheduled from impulse `first` to the end of the turn."""
    return sum(MOVES_ON[abs(plot[impulse])][impulse] for impulse in range(first, IMPULSES + 1))


@lru_cache(maxsize=1024)
def changes_in(plot: Plot) -> tuple[int, ...]:
    """The impulses after the first on which a new speed takes effect."""
    return tuple(impulse for impulse in range(2, IMPULSES + 1) if plot[impulse] != plot[impulse - 1])


@lru_cache(maxsize=1024)
def speed_limit(recent: Plot, *, reverse: bool = False) -> int:
    """At most double the lowest speed of the last 32 impulses, or 10 more. The other way counts as 0."""
    lowest = max(0, -max(recent) if reverse else min(recent))
    return min(lowest + max(lowest, 10), TOP_SPEED)


@lru_cache(maxsize=1024)
def braking(recent: Plot, *, reverse: bool = False) -> int:
    """The hexes' worth of warp that it takes to turn round: the top speed the other way in 8 impulses."""
    window = recent[-BRAKING_WINDOW:]
    return max(0, max(window) if reverse else -min(window))


def slowest_after(speed: int) -> int:
    """One slowdown in mid-turn takes off half at most, or 4 below speed 8."""
    return max(0, speed - 4 if speed < 8 else speed // 2)


def speeds_before(rink: Rink, ship: Ship, plot: Plot, impulse: int) -> Plot:
    """The 32 speeds that come before `impulse`. Rule 1.3: before the game, whatever suits turn 1."""
    if rink.turn == 1:
        flat_out = TOP_SPEED if plot[1] > 0 else -TOP_SPEED
        return (flat_out if plot[1] else 0,) * (IMPULSES + 1 - impulse) + plot[1:impulse]
    return ship.helm.last_plot[impulse:] + plot[1:impulse]


def first_free_impulse(rink: Rink, ship: Ship) -> int:
    """The first impulse of this turn on which the ship may have a speed of its own. Above 32 if none."""
    if ship.motion.tumble_end:
        return IMPULSES + 1
    return max(1, ship.helm.still_until + 1 - (rink.turn - 1) * IMPULSES)


def paid_wait(rink: Rink, ship: Ship) -> int:
    """The first impulses of this turn that are the rest of an emergency stop's wait, and must be paid for."""
    ends = ship.helm.paid_wait_ends
    return max(0, ends - max(0, rink.turn - 1) * IMPULSES) if ends > 0 else 0


def check_plot(rink: Rink, ship: Ship, plot: Plot) -> list[tuple[int, int]]:
    """Refuse a plot that breaks a rule of speed. Gives the impulse and braking of each reversal."""
    changes = changes_in(plot)
    if changes:
        if ship.helm.uncontrolled:
            raise IllegalOrder(
                f"{ship.name} cannot change speed in mid-turn: {UNCONTROLLED}.", "uncontrolled"
            )
        check_spacing(changes)
    reversals = []
    for impulse in (1, *changes):
        if impulse > 1:
            check_slowdown(ship, plot, impulse)
        if hexes := check_new_speed(rink, ship, plot, impulse):
            reversals.append((impulse, hexes))
    return reversals


def check_spacing(changes: tuple[int, ...]) -> None:
    for impulse in changes:
        if impulse not in CHANGE_IMPULSES:
            raise IllegalOrder(
                f"Speed cannot change on impulse {impulse}, only on impulses 4 to 28.", "speed"
            )
    for earlier, later in pairwise(changes):
        if later - earlier < CHANGE_GAP:
            raise IllegalOrder(
                f"Speed cannot change on both impulse {earlier} and impulse {later}. "
                f"Changes must be at least {CHANGE_GAP} impulses apart.",
                "speed",
            )


def check_slowdown(ship: Ship, plot: Plot, impulse: int) -> None:
    old, new = plot[impulse - 1], plot[impulse]
    if (abs(new) if old * new > 0 else 0) < slowest_after(abs(old)):
        raise IllegalOrder(
            f"{ship.name} cannot go from speed {write_speed(old)} to {write_speed(new)} on impulse {impulse}. "
            f"In mid-turn it can slow to {slowest_after(abs(old))} at the least.",
            "speed",
        )


def check_new_speed(rink: Rink, ship: Ship, plot: Plot, impulse: int) -> int:
    """Refuse the speed that starts on `impulse` if it is out of reach. Gives the braking that it needs."""
    speed = plot[impulse]
    if not speed:
        return 0
    if ship.motion.tumble_end:
        raise IllegalOrder(f"{ship.name} is still tumbling, so it must plot speed 0.", "4.4")
    if impulse < first_free_impulse(rink, ship):
        raise IllegalOrder(
            f"After its sudden stop {ship.name} must stay at speed 0 through {write_clock(ship.helm.still_until)}. "
            "It can start after that, as in `speed 0, speed 10 from 20`.",
            "speed",
        )
    limit, braking_hexes = _limit_and_braking(speeds_before(rink, ship, plot, impulse), speed < 0)
    if abs(speed) > limit:
        raise IllegalOrder(
            f"{ship.name} cannot reach speed {write_speed(speed)} on impulse {impulse}. A ship can double its "
            f"lowest speed of the last 32 impulses or add 10 to it, and turning round counts as 0, "
            f"so the most is {limit}.",
            "speed",
        )
    return braking_hexes


@lru_cache(maxsize=1024)
def _limit_and_braking(recent: Plot, reverse: bool) -> tuple[int, int]:
    return speed_limit(recent, reverse=reverse), braking(recent, reverse=reverse)
