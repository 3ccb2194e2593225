"""Tactical maneuvers: when a ship at rest has one, and what pays for it."""

from bisect import bisect_right
from enum import Enum, auto

from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.movement.breakdown import STILL_IMPULSES
from wardroom.olympics.state import Rink, Ship

WARP_TAC_IMPULSES = (2, 8, 16, 24)
WARP_TAC_WAIT, IMPULSE_TAC_WAIT = 4, 2


class Payment(Enum):
    NOTHING = auto()
    WARP = auto()
    IMPULSE_POWER = auto()
    RESERVE_WARP = auto()


def tacs_wait(rink: Rink) -> bool:
    """Whether a TAC is made only when the other units have moved (C1.313)."""
    return rink.setup.has_contact and rink.setup.rulings.tacs_follow_seekers


def earns_free_turn(rink: Rink, ship: Ship) -> bool:
    """Whether it has paid for no movement in this turn, and made none so far (C5.13)."""
    power = ship.power
    return rink.setup.rulings.free_turn and not (
        ship.sheet.craft or power.has_moved or power.allocation.buys_movement
    )


def has_free_turn(rink: Rink, ship: Ship) -> bool:
    return rink.impulse == IMPULSES and earns_free_turn(rink, ship)


def awaits_free_turn(rink: Rink, ship: Ship) -> bool:
    """Whether it could take the free turn, if nothing changed before impulse 32."""
    is_able = not ship.motion.tumble_end and ship.helm.last_breakdown + STILL_IMPULSES < rink.turn * IMPULSES
    return (
        0 < rink.impulse < IMPULSES and is_able and not any(ship.power.plot) and earns_free_turn(rink, ship)
    )


def _reserve_would_do(rink: Rink, ship: Ship) -> bool:
    return rink.setup.rulings.reserve_buys_tacs and ship.power.reserve_warp >= ship.sheet.move_cost > 0


def _is_earned(rink: Rink, ship: Ship) -> bool:
    """A warp TAC is earned on each of impulses 2, 8, 16 and 24, and only one is kept unused."""
    earned = WARP_TAC_IMPULSES[bisect_right(WARP_TAC_IMPULSES, rink.impulse) - 1]
    return ship.helm.last_tac < rink.now - rink.impulse + earned


def _payment(rink: Rink, ship: Ship) -> Payment | None:
    """Ours: what is paid for already goes before reserve warp."""
    if has_free_turn(rink, ship):
        return Payment.NOTHING
    at_rest_for = rink.now - ship.helm.stopped
    warp_is_ready = at_rest_for > WARP_TAC_WAIT and _is_earned(rink, ship)
    if ship.power.tacs and warp_is_ready:
        return Payment.WARP
    if ship.power.impulse_tac and at_rest_for > IMPULSE_TAC_WAIT:
        return Payment.IMPULSE_POWER
    return Payment.RESERVE_WARP if warp_is_ready and _reserve_would_do(rink, ship) else None


def why_not_tac(rink: Rink, ship: Ship) -> str | None:
    """Why the ship cannot make a tactical maneuver now, or None if it can."""
    if ship.speed:
        return "they are for speed 0 only"
    if not (
        ship.power.tacs
        or ship.power.impulse_tac
        or _reserve_would_do(rink, ship)
        or has_free_turn(rink, ship)
    ):
        return "it has no energy for one, which `tac 1` in the energy order provides"
    if rink.impulse < 2:
        return "none is allowed before impulse 2"
    if rink.now <= ship.helm.last_breakdown + STILL_IMPULSES:
        return "it is still recovering from its breakdown"
    if not _payment(rink, ship):
        return "one is earned on each of impulses 2, 8, 16 and 24, and after a stop it must wait 4 (2 by impulse power)"
    return None


def pay_for_tac(rink: Rink, ship: Ship) -> None:
    match _payment(rink, ship):
        case Payment.WARP:
            ship.power.tacs -= 1
            ship.helm.last_tac = rink.now
        case Payment.RESERVE_WARP:
            ship.spend_reserve_warp(ship.sheet.move_cost)
            ship.helm.last_tac = rink.now
        case Payment.IMPULSE_POWER:
            ship.power.impulse_tac = False
    ship.power.has_moved = True
