"""Changes of speed as they happen: plotted, unplotted, and the emergency stop."""

from collections.abc import Iterator

from wardroom.core.errors import IllegalOrder
from wardroom.core.orders import Order
from wardroom.olympics.board.amounts import write_amount
from wardroom.olympics.board.chart import IMPULSES, TOP_SPEED
from wardroom.olympics.energy.allocation import NO_SHIELDS
from wardroom.olympics.energy.budget import MOST_WARP_HEXES
from wardroom.olympics.energy.plot import (
    CHANGE_GAP,
    CHANGE_IMPULSES,
    UNCONTROLLED,
    changes_in,
    check_new_speed,
    check_slowdown,
    hexes_in,
    plot_of,
)
from wardroom.olympics.movement import bracing
from wardroom.olympics.movement.breakdown import STILL_IMPULSES, break_down
from wardroom.olympics.movement.stopping import lose_momentum, stop_dead
from wardroom.olympics.state import Plot, Rink, Ship
from wardroom.olympics.text.orders import DECELERATE_GENERAL, DECELERATIONS, acceleration

STOPPING_IMPULSES = 2
_TOO_CLOSE = "changes of speed are at least 8 impulses apart"


def announce_speeds(rink: Rink) -> None:
    for ship in rink.lineup:
        if ship.in_play and not ship.motion.tumble_end:
            take_up_speed(rink, ship, 1, ship.power.plot[1])
        if ship.power.allocation.double:
            rink.tell("double", unit=ship.name, engines=ship.power.allocation.double)


def announce_changes(rink: Rink) -> None:
    """Other ships learn of a plotted change one impulse before it takes effect."""
    for ship in rink.lineup:
        if rink.impulse + 1 in changes_in(ship.power.plot):
            ship.helm.next_speed = ship.power.plot[rink.impulse + 1]
            rink.tell("speed-change", unit=ship.name, speed=ship.helm.next_speed)


def take_up_speed(rink: Rink, ship: Ship, impulse: int, speed: int) -> None:
    """Put the speed for `impulse` in force."""
    old, ship.speed = ship.speed, speed
    if not ship.speed or old * ship.speed < 0:
        lose_momentum(ship)
    if not ship.speed and impulse > 1:
        ship.helm.stopped = rink.now - 1
    rink.tell("speed", unit=ship.name, speed=ship.speed)
    if ship.power.quick_reverse == impulse:
        _risk_quick_reverse(rink, ship, old)


def _risk_quick_reverse(rink: Rink, ship: Ship, speed_before: int) -> None:
    """Underpaid braking breaks the ship down on a die no higher than the shortfall, with no bonus."""
    ship.power.quick_reverse = 0
    ship.helm.last_het = rink.now if rink.impulse else rink.now + 1
    roll = rink.roll("breakdown", ship.name)
    rink.tell("quick-reverse", unit=ship.name, roll=roll, shortfall=ship.power.shortfall)
    if roll <= ship.power.shortfall:
        break_down(rink, ship, speed_before)


# Unplotted acceleration


def accelerations(rink: Rink, ship: Ship) -> Iterator[Order]:
    if _why_not_accelerate(rink, ship):
        return
    plotted, may_come_early = ship.power.plot[rink.impulse], rink.setup.rulings.acceleration_may_come_early
    next_speed = ship.power.plot[_next_change(rink, ship) or rink.impulse]
    for sign in (1, -1):
        if sign * plotted < 0:
            continue
        for speed in range(abs(plotted) + 1, TOP_SPEED + 1):
            try:
                price_acceleration(rink, ship, sign * speed)
            except IllegalOrder:
                if may_come_early and speed < sign * next_speed:
                    continue  # the next plotted speed may be in reach though this one is not
                break
            yield acceleration(sign * speed)


def might_accelerate(rink: Rink, ship: Ship) -> bool:
    """For all that rivals can see."""
    return (
        ship.boxes["battery"] > 0
        and rink.impulse + 1 in CHANGE_IMPULSES
        and rink.now >= ship.helm.still_until
        and not ship.helm.uncontrolled
    )


def _why_not_accelerate(rink: Rink, ship: Ship) -> str | None:
    start, may_come_early = rink.impulse + 1, rink.setup.rulings.acceleration_may_come_early
    if ship.helm.uncontrolled:
        return UNCONTROLLED
    if ship.power.reserve_warp < ship.sheet.move_cost:
        return "it lacks reserve warp, which `reserve 4` in the energy order provides"
    if start not in CHANGE_IMPULSES:
        return "a new speed is announced on impulses 3 to 27"
    if (ship.helm.stop_at and not may_come_early) or rink.now < ship.helm.still_until:
        return "it must sit out its sudden stop"
    near = [change for change in changes_in(ship.power.plot) if abs(start - change) < CHANGE_GAP]
    if near and (near[0] <= start or not may_come_early):
        return _TOO_CLOSE
    return None


def _next_change(rink: Rink, ship: Ship) -> int | None:
    """The impulse of the plotted change that would end an acceleration announced now."""
    return next((change for change in changes_in(ship.power.plot) if change > rink.impulse + 1), None)


def price_acceleration(rink: Rink, ship: Ship, speed: int) -> tuple[Plot, int]:
    """The new plot and its price in reserve warp. The speed holds until the next plotted change."""

    def refusal(reason: str) -> IllegalOrder:
        return IllegalOrder(f"{ship.name} cannot accelerate so: {reason}.", "speed")

    if why_not := _why_not_accelerate(rink, ship):
        raise refusal(why_not)
    if abs(speed) <= abs(plotted := ship.power.plot[rink.impulse]) or speed * plotted < 0:
        raise refusal("an unplotted change can only go faster, in the same direction")
    power, start, cost = ship.power, rink.impulse + 1, ship.sheet.move_cost
    end = _next_change(rink, ship) or IMPULSES + 1
    if end <= IMPULSES and end - start < CHANGE_GAP and speed != power.plot[end]:
        raise refusal(f"{_TOO_CLOSE}, unless it takes up its next plotted speed early")
    plot = power.plot[:start] + (speed,) * (end - start) + power.plot[end:]
    if check_new_speed(rink, ship, plot, start) or (end <= IMPULSES and plot[end] * speed < 0):
        raise refusal("turning round needs braking, which must be plotted")
    if end <= IMPULSES:
        check_slowdown(ship, plot, end)
    warp_hexes = max(abs(speed), hexes_in(plot)) - power.impulse_hexes
    if warp_hexes > MOST_WARP_HEXES or (abs(speed) - power.impulse_hexes) * cost > power.warp:
        raise refusal("that is more than its warp engines can drive")
    gained, plain_price = hexes_in(plot) - hexes_in(power.plot), hexes_in(plot_of(speed), start)
    if rink.setup.rulings.acceleration_capped_at_gain:
        price = cost * max(min(2 * gained, plain_price - hexes_in(power.plot, start)), gained, 1)
    else:
        price = cost * min(max(2 * gained, 1), plain_price)
    if price > power.reserve_warp:
        raise refusal(
            f"it takes {write_amount(price)} reserve warp, and there is {write_amount(power.reserve_warp)}"
        )
    return plot, price


def accelerate(rink: Rink, ship: Ship, speed: int) -> None:
    ship.power.plot, price = price_acceleration(rink, ship, speed)
    ship.spend_reserve_warp(price)
    if rink.setup.has_contact:
        ship.helm.next_speed = speed
    rink.tell("accelerate", unit=ship.name, speed=speed)


# Emergency deceleration


def can_decelerate(ship: Ship) -> bool:
    return ship.speed != 0 and not ship.helm.stop_at and not ship.sheet.craft and not ship.helm.uncontrolled


def decelerations(rink: Rink) -> tuple[Order, ...]:
    """Without those that divide the reinforcement, which are too many to list."""
    if rink.setup.rulings.stops_reinforce_chosen_shields:
        return (*DECELERATIONS, DECELERATE_GENERAL)
    return DECELERATIONS


def check_deceleration(rink: Rink, ship: Ship, order: Order) -> None:
    if ship.sheet.craft:
        raise IllegalOrder(f"{ship.name} is too small for an emergency stop.", "deceleration")
    if ship.helm.uncontrolled:
        raise IllegalOrder(f"{ship.name} cannot make an emergency stop: {UNCONTROLLED}.", "uncontrolled")
    if not can_decelerate(ship):
        raise IllegalOrder(f"{ship.name} is stopped or stopping already.", "deceleration")
    if order not in DECELERATIONS and not rink.setup.rulings.stops_reinforce_chosen_shields:
        raise IllegalOrder(
            "Under this game's rules three shields share a stop's energy. "
            "Write `decelerate forward` or `decelerate aft`.",
            "deceleration",
        )


def decelerate(rink: Rink, ship: Ship, side: str, shares: tuple[int, ...] = NO_SHIELDS) -> None:
    ship.helm.stop_at = rink.now + STOPPING_IMPULSES
    ship.helm.brace_side, ship.helm.brace_shares = side, shares
    rink.tell("decelerate", unit=ship.name)


def make_emergency_stops(rink: Rink) -> None:
    """Half of the unspent movement energy becomes reinforcement, and the ship sits for 16 impulses."""
    for ship in rink.lineup:
        if ship.helm.stop_at == rink.now:
            bracing.brace_for_stop(rink, ship)
            stop_dead(rink, ship)
            ship.helm.still_until = rink.now + STILL_IMPULSES
            if rink.setup.rulings.reserve_buys_tacs:
                ship.helm.stopped -= 1  # the wait for a TAC counts this impulse too (C5.532)
            if rink.setup.rulings.waits_across_turns_are_paid:
                ship.helm.paid_wait_ends = ship.helm.still_until
