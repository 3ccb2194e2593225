"""The shuttle bay's stock: what is aboard, and which shuttles are being prepared for a special use."""

from typing import NamedTuple

from wardroom.olympics.energy.allocation import Allocation
from wardroom.olympics.state import Rink, Ship, added
from wardroom.olympics.systems.base import Notes
from wardroom.olympics.weapons.base import LONG_AGO

BOXES = ("shuttle", "fighter")
SHUTTLE, FIGHTER = 0, 1
SUICIDE_TURNS = 3
READY_AT_THE_START = 2


class Bay(NamedTuple):
    """Each field has a figure for shuttles and one for fighters."""

    gone: tuple[int, ...] = (0, 0)
    landed: tuple[int, ...] = (0, 0)
    """Back aboard, and fit to fly in the next turn."""
    last_launch: tuple[int, ...] = (LONG_AGO, LONG_AGO)
    weasel: str = ""


class Specials(NamedTuple):
    weasels: int = 0
    charging: int = 0
    """Weasels that have had one turn."""
    suicide_turns: int = 0
    suicide_energy: int = 0
    packs_gone: int = 0

    @property
    def prepared(self) -> int:
        return self.weasels + self.charging + (1 if self.suicide_turns else 0)


BAY, SPECIALS = Notes("bay", Bay), Notes("bay", Specials, secret=True)


def aboard(ship: Ship, kind: int) -> int:
    return ship.sheet.boxes[BOXES[kind]] - BAY.of(ship).gone[kind]


def packs(ship: Ship) -> int:
    return ship.sheet.scatter_packs - SPECIALS.of(ship).packs_gone


def weasel_of(rink: Rink, ship: Ship) -> str | None:
    """The one that is at work for it."""
    name = BAY.of(ship).weasel
    return name if name in rink.seekers else None


def prepare(before: Specials, wanted: Allocation, *, first_turn: bool) -> tuple[Specials, int, int]:
    """The specials for this turn, with the points that they cost of any power and of warp.

    What is ready is held unless the order says otherwise, and what is half armed is lost unless it is named.
    Rule 1.3: up to two that are named on turn 1 are ready from the start.
    """
    keep, named, fed = wanted.hold != 0, wanted.part("weasel"), wanted.part("suicide")
    was_ready = before.suicide_turns == SUICIDE_TURNS
    turns = energy = holding = warp = 0
    if was_ready and (keep if fed is None else int(fed)):
        turns, energy, holding = SUICIDE_TURNS, before.suicide_energy, 1
    elif (points := int(fed or 0)) and first_turn:
        turns, energy, holding = SUICIDE_TURNS, SUICIDE_TURNS * points, 1
    elif points:
        turns, energy, warp = before.suicide_turns + 1, before.suicide_energy + points, points
    kept = before.weasels if keep else 0
    count = kept if named is None else int(named)
    at_the_start = READY_AT_THE_START - 1 if turns else READY_AT_THE_START
    weasels = min(count, at_the_start if first_turn else before.weasels + before.charging)
    return Specials(weasels, count - weasels, turns, energy, before.packs_gone), holding + count, warp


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
        elif specials.suicide_turns:
            specials = specials._replace(suicide_turns=0, suicide_energy=0)
        elif specials.weasels:
            specials = specials._replace(weasels=specials.weasels - 1)
        else:
            specials = specials._replace(packs_gone=specials.packs_gone + 1)
        SPECIALS.put(ship, specials)
