"""The shuttle bay's stock: what is aboard, and which shuttles are being prepared for a special use."""

from itertools import zip_longest
from typing import NamedTuple

from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems.base import Notes
from wardroom.olympics.weapons.base import LONG_AGO

BOXES = ("shuttle", "fighter")
SHUTTLE, FIGHTER = 0, 1
SUICIDE_TURNS = 3
READY_AT_THE_START = 2
LAUNCH_GAP = 2


class Bay(NamedTuple):
    """Each field has a figure for shuttles and one for fighters."""

    gone: tuple[int, ...] = (0, 0)
    landed: tuple[int, ...] = (0, 0)
    """Back aboard, and fit to fly in the next turn."""
    last_launch: tuple[int, ...] = (LONG_AGO, LONG_AGO)
    """Or the last landing, where those share the bay's rate."""
    weasel: str = ""


class Specials(NamedTuple):
    weasels: int = 0
    charging: int = 0
    """Weasels that have had one turn."""
    suicides: tuple[tuple[int, int], ...] = ()
    """The turns and the energy that each suicide shuttle has had, the oldest first."""
    packs_gone: int = 0

    @property
    def prepared(self) -> int:
        return self.weasels + self.charging + len(self.suicides)

    @property
    def warheads(self) -> list[int]:
        """Of the suicide shuttles that are ready."""
        return [2 * energy for turns, energy in self.suicides if turns == SUICIDE_TURNS]


class Sortie(NamedTuple):
    """Kept on a craft."""

    launched: int = LONG_AGO


BAY, SPECIALS = Notes("bay", Bay), Notes("bay", Specials, secret=True)
SORTIE = Notes("sortie", Sortie)


def aboard(ship: Ship, kind: int) -> int:
    return ship.sheet.boxes[BOXES[kind]] - BAY.of(ship).gone[kind]


def packs(ship: Ship) -> int:
    return ship.sheet.scatter_packs - SPECIALS.of(ship).packs_gone


def weasel_of(rink: Rink, ship: Ship) -> str | None:
    """The one that is at work for it."""
    name = BAY.of(ship).weasel
    return name if name in rink.seekers else None


def is_busy(rink: Rink, ship: Ship, kind: int) -> bool:
    return rink.now - BAY.of(ship).last_launch[kind] < LAUNCH_GAP


def just_used(stock: Bay, kind: int, now: int) -> Bay:
    return stock._replace(last_launch=added(stock.last_launch, kind, now - stock.last_launch[kind]))


def suicide_parts(wanted: Allocation) -> list[int]:
    """The warp that it names for each suicide shuttle, the oldest first."""
    return [int(points) for points in (wanted.part("suicide") or "").split()]


def prepare(before: Specials, wanted: Allocation, *, first_turn: bool) -> tuple[Specials, int, int]:
    """The specials for this turn, with the points that they cost of any power and of warp.

    What is ready is held unless the order says otherwise, and what is half armed is lost unless it is named.
    Rule 1.3: up to two that are named on turn 1 are ready from the start.
    """
    keep, named = wanted.hold != 0, wanted.part("weasel")
    suicides: list[tuple[int, int]] = []
    holding = warp = 0
    for shuttle, points in zip_longest(before.suicides, suicide_parts(wanted)):
        turns, energy = shuttle or (0, 0)
        if turns == SUICIDE_TURNS and (keep if points is None else points):
            suicides.append((turns, energy))
            holding += 1
        elif points and first_turn and len(suicides) < READY_AT_THE_START:
            suicides.append((SUICIDE_TURNS, SUICIDE_TURNS * points))
            holding += 1
        elif points:
            suicides.append((turns + 1, energy + points))
            warp += points
    kept = before.weasels if keep else 0
    count = kept if named is None else int(named)
    weasels = min(count, READY_AT_THE_START - holding if first_turn else before.weasels + before.charging)
    return Specials(weasels, count - weasels, tuple(suicides), before.packs_gone), holding + count, warp


def lose_box(ship: Ship, kind: int) -> None:
    """Empty boxes go first, then those with a craft that has just landed."""
    stock = BAY.of(ship)
    if aboard(ship, kind) + stock.landed[kind] <= ship.boxes[BOXES[kind]]:
        return
    if stock.landed[kind]:
        BAY.put(ship, stock._replace(landed=added(stock.landed, kind, -1)))
    else:
        BAY.put(ship, stock._replace(gone=added(stock.gone, kind, 1)))
        _trim(ship)


def _trim(ship: Ship) -> None:
    """Plain shuttles are lost first, then those that are half prepared."""
    while (specials := SPECIALS.of(ship)).prepared + packs(ship) > aboard(ship, SHUTTLE):
        if specials.charging:
            specials = specials._replace(charging=specials.charging - 1)
        elif specials.suicides:
            specials = specials._replace(suicides=specials.suicides[:-1])
        elif specials.weasels:
            specials = specials._replace(weasels=specials.weasels - 1)
        else:
            specials = specials._replace(packs_gone=specials.packs_gone + 1)
        SPECIALS.put(ship, specials)
