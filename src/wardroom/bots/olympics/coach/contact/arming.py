"""Ways to spend a turn's energy on a fight, for the rollouts to choose among."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wardroom.olympics.energy.allocation import NO_SHIELDS, Allocation, Arming
from wardroom.olympics.energy.budget import plant_of
from wardroom.olympics.energy.choices import check_allocation, is_legal
from wardroom.olympics.energy.plot import plot_of
from wardroom.olympics.previews.suggestion import Adviser
from wardroom.olympics.state import Rink, Ship

SPEED_FOR_WEAPONS = 5
"""What a ship gives up to have energy for them."""
_HEAVY_MODES = ("overload", "enveloping")
_MOST_GUARD = 60


def slower(rink: Rink, ship: Ship, chosen: Allocation) -> Allocation | None:
    """A little slower and better armed, unless that arms nothing more."""
    speed = max(plot_of(chosen.speed, chosen.changes)) - SPEED_FOR_WEAPONS
    if chosen.changes or speed <= 0 or not (wanted := Adviser(rink, ship).filled_in(speed)):
        return None
    if (wanted.arm, wanted.capacitor) == (chosen.arm, chosen.capacitor):
        wanted = overloaded(rink, ship, wanted)
    return wanted if (wanted.arm, wanted.capacitor) != (chosen.arm, chosen.capacitor) else None


def overloaded(rink: Rink, ship: Ship, chosen: Allocation) -> Allocation:
    """With as many overloads as the batteries and all but the free reinforcement pay for."""
    lean = guarding(rink, ship, chosen._replace(recharge=0), _shares(chosen), most=0)
    for kind, mounted in Counter(map(ship.sheet.weapon_of, ship.guns)).items():
        if not (mode := next((mode for mode in _HEAVY_MODES if mode in kind.arming_modes), None)):
            continue
        others = tuple(part for part in lean.arm if part.weapon != kind.id)
        plain = sum(part.number for part in lean.arm if part.weapon == kind.id)
        for number in range(mounted, 0, -1):
            rest = (Arming(kind.id, plain - number),) if plain > number else ()
            if is_legal(
                rink, ship, richer := lean._replace(arm=(*others, Arming(kind.id, number, mode), *rest))
            ):
                lean = richer
                break
    return chosen if lean.arm == chosen.arm else lean


def _shares(chosen: Allocation) -> Sequence[float]:
    return chosen.reinforce if any(chosen.reinforce) else (1,) * 6


def around(shield: int) -> tuple[float, ...]:
    """Half on one shield, and a quarter on each side of it."""
    return tuple((2, 1, 0, 0, 0, 1)[(side - shield) % 6] for side in range(6))


def only(shield: int) -> tuple[float, ...]:
    return tuple(1 if side == shield else 0 for side in range(6))


def guarding(
    rink: Rink, ship: Ship, chosen: Allocation, shares: Sequence[float], *, most: int = _MOST_GUARD
) -> Allocation:
    """With the free reinforcement, and up to `most` points more that the engines can spare, in these shares."""
    shares = [share if boxes else 0 for share, boxes in zip(shares, ship.shields, strict=True)]
    bare = chosen._replace(reinforce=NO_SHIELDS, general=0)
    if not any(shares) or not is_legal(rink, ship, bare):
        return chosen
    charge, free = check_allocation(rink, ship, bare).charge, plant_of(rink, ship).free_reinforcement
    for richer in _rising(bare, shares, free + most):
        if not is_legal(rink, ship, richer) or check_allocation(rink, ship, richer).charge < charge:
            break
        chosen = richer
    return chosen


def _rising(bare: Allocation, shares: Sequence[float], most: int) -> Iterator[Allocation]:
    points = [0] * 6
    for _ in range(most):
        neediest = max(range(6), key=lambda side: shares[side] / (points[side] + 1))
        points[neediest] += 1
        yield bare._replace(reinforce=tuple(points))
