"""Which maneuvers a ship may try now, and why not the others."""

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import PASS, Order
from wardroom.core.words import all_of, counted
from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.chart import MOVES_ON, write_moment
from wardroom.olympics.energy.budget import HET_HEXES
from wardroom.olympics.energy.plot import UNCONTROLLED
from wardroom.olympics.movement.breakdown import STILL_IMPULSES
from wardroom.olympics.movement.snow import bars_slip
from wardroom.olympics.movement.tacs import tacs_wait, why_not_tac
from wardroom.olympics.movement.travel import is_stuck
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.text.orders import (
    AHEAD,
    HETS,
    LEFT,
    RIGHT,
    SLIP_LEFT,
    SLIP_RIGHT,
    TAC_LATER,
    TAC_LEFT,
    TAC_RIGHT,
    TUMBLE,
)
from wardroom.olympics.tractors.links import is_carried

VERBS = frozenset({"ahead", "left", "right", "slip", "het", "tac", "tumble", "pass"})
HET_GAP = 8


def is_due(rink: Rink, ship: Ship) -> bool:
    return MOVES_ON[abs(ship.speed)][rink.impulse] and not (rink.links and is_carried(rink, ship))


def maneuvers(rink: Rink, ship: Ship) -> list[Order]:
    """Everything legal, the default first."""
    due = is_due(rink, ship)
    orders = [AHEAD if due else PASS]
    if due:
        if ship.motion.turn_count >= ship.turn_mode:
            orders += (LEFT, RIGHT)
        if ship.motion.can_slip and not is_stuck(rink, ship) and not bars_slip(rink, ship):
            orders += (SLIP_LEFT, SLIP_RIGHT)
    if not why_not_het(rink, ship):
        orders += HETS[: ship.facing] + HETS[ship.facing + 1 :]
    if due:
        orders.append(TUMBLE)
    elif not why_not_tac(rink, ship):
        orders += (TAC_LEFT, TAC_RIGHT, TAC_LATER) if tacs_wait(rink) else (TAC_LEFT, TAC_RIGHT)
    return orders


def might_turn_in_place(rink: Rink, ship: Ship) -> bool:
    """Whether, for all that rivals can see, the ship could make a high-energy turn or a tactical maneuver."""
    if ship.sheet.craft and not ship.sheet.craft.hets:
        return False
    recovered = rink.now > ship.helm.last_breakdown + STILL_IMPULSES
    return (
        ship.in_play
        and rink.impulse > 1
        and recovered
        and (not ship.speed or (rink.now - ship.helm.last_het >= HET_GAP and not ship.helm.uncontrolled))
    )


def het_cost(ship: Ship) -> int:
    return HET_HEXES * ship.sheet.move_cost


def reserve_for_het(ship: Ship) -> int:
    """The reserve warp that a HET takes when no whole one is paid for (H7.48)."""
    return het_cost(ship) - ship.power.het_part


def has_warp_to_het(ship: Ship, speed: int) -> bool:
    """The warp for this speed and a HET together may not exceed what the turn began with."""
    return (
        max(0, abs(speed) - ship.power.impulse_hexes) * ship.sheet.move_cost + het_cost(ship)
        <= ship.power.warp
    )


def why_not_het(rink: Rink, ship: Ship) -> str | None:
    """Why the ship cannot make a high-energy turn now, or None if it can."""
    power = ship.power
    if ship.sheet.craft and not power.hets:
        return "a fighter has one a turn unless it is crippled, and a shuttle has none"
    if ship.helm.uncontrolled:
        return UNCONTROLLED
    if not power.hets and power.reserve_warp < reserve_for_het(ship):
        if power.het_part:
            return (
                f"the rest of its price is {write_amount(reserve_for_het(ship))} reserve warp, which it lacks"
            )
        return "it has no energy for one, which `het 1` in the energy order provides"
    if rink.impulse < 2:
        return "none is allowed before impulse 2"
    if rink.now - ship.helm.last_het < HET_GAP or (
        power.quick_reverse and power.quick_reverse - rink.impulse < HET_GAP
    ):
        return "it must be 8 impulses from another, and from a quick reverse"
    if rink.now <= ship.helm.last_breakdown + STILL_IMPULSES:
        return "it is still recovering from its breakdown"
    if not has_warp_to_het(ship, power.plot[rink.impulse]):
        return "at this speed its warp engines have nothing to spare"
    return None


def check_maneuver(rink: Rink, ship: Ship, order: Order) -> None:
    verb = order.verb
    if verb == "pass":
        return
    if verb == "het":
        why_not = "it faces that way already" if order.args[0] == ship.facing else why_not_het(rink, ship)
        if why_not:
            raise _refusal(rink, ship, "make this high-energy turn", f": {why_not}.", "hets")
    elif verb == "tac":
        if why_not := why_not_tac(rink, ship):
            raise _refusal(rink, ship, "make a tactical maneuver", f": {why_not}.", "tacs")
        if order == TAC_LATER and not tacs_wait(rink):
            raise _refusal(rink, ship, "put off a tactical maneuver", ". Here they are made at once.", "tacs")
    elif is_carried(rink, ship):
        raise _refusal(rink, ship, "move", ". A tractor beam holds it.", "craft")
    elif not is_due(rink, ship):
        raise _refusal(rink, ship, "move", f". {_timetable(abs(ship.speed))}", "impulses")
    elif verb in ("left", "right") and ship.motion.turn_count < ship.turn_mode:
        needs = f"At speed {abs(ship.speed)} it needs {counted(ship.turn_mode, 'hex', 'hexes')} between turns"
        raise _refusal(rink, ship, "turn", f". {needs} and has gone {ship.motion.turn_count}.", "turning")
    elif verb == "slip" and is_stuck(rink, ship):
        raise _refusal(rink, ship, "slip", ". This move is lost to snow.", "6.3")
    elif verb == "slip" and bars_slip(rink, ship):
        raise _refusal(
            rink, ship, "slip", ". A ship leaves snow or web only straight ahead or by a turn.", "6.3"
        )
    elif verb == "slip" and not ship.motion.can_slip:
        raise _refusal(
            rink,
            ship,
            "slip",
            ". After a slip, stop or turn on the spot, it must first move ahead.",
            "turning",
        )


def _refusal(rink: Rink, ship: Ship, action: str, reason: str, rule: str) -> IllegalOrder:
    return IllegalOrder(
        f"{ship.name} cannot {action} on {write_moment(rink.turn, rink.impulse)}{reason}", rule
    )


def _timetable(speed: int) -> str:
    if not speed:
        return "At speed 0 it has no moves."
    moving = speed <= 16
    impulses = [impulse for impulse in range(1, 33) if MOVES_ON[speed][impulse] == moving]
    which = ("impulses" if speed > 1 else "impulse") if moving else "every impulse but"
    return f"At speed {speed} it moves on {which} {all_of(impulses)}."
