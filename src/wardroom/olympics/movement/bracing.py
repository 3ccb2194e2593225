"""The reinforcement that an emergency stop makes of the energy for movement."""

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import SIDES
from wardroom.olympics.energy.allocation import BRACED, GENERAL
from wardroom.olympics.energy.plot import hexes_in
from wardroom.olympics.state import Rink, Ship, added

Gains = tuple[tuple[str, int], ...]
"""Points of reinforcement, each with the name of its shield, or `general`."""


def points_from_stop(ship: Ship, impulse: int) -> int:
    """Half of the energy that a stop at the end of this impulse leaves unused (C8.102)."""
    power, cost = ship.power, ship.sheet.move_cost
    energy = hexes_in(power.plot, impulse + 1) * cost
    if ship.sheet.rulings.stops_reinforce_chosen_shields:
        energy += power.tacs * cost + (POINT if power.impulse_tac else 0)
        energy += sum(paid for reversal, paid in power.brakes if reversal > impulse)
    return energy // 2 // POINT


def brace_for_stop(rink: Rink, ship: Ship) -> None:
    """Rivals are told the same whether or not its shields are on, since that is a secret."""
    points, power = points_from_stop(ship, rink.impulse), ship.power
    if not rink.setup.rulings.stops_reinforce_chosen_shields:
        power.brace = points
        rink.tell("emergency-stop", unit=ship.name, hex=ship.hex, points=points, side=ship.helm.brace_side)
        return
    power.tacs, power.impulse_tac = 0, False
    gains = _divide(ship, points)
    rink.tell("emergency-stop", unit=ship.name, hex=ship.hex, gains=gains)
    if power.allocation.shields != "off":
        _reinforce(ship, gains)
    elif gains:
        rink.tell_seat(ship.seat, "stop-wasted", unit=ship.name)


def brace_for_wait(rink: Rink, ship: Ship, energy: int) -> None:
    """Half of what a new turn pays for the rest of the wait goes where the stop's own energy went (C8.412)."""
    gains = _divide(ship, energy // 2 // POINT)
    if gains and ship.power.allocation.shields != "off":
        _reinforce(ship, gains)
        rink.tell_seat(ship.seat, "stop-wait", unit=ship.name, gains=gains)


def _divide(ship: Ship, points: int) -> Gains:
    """Share the points out as the owner said (C8.11)."""
    helm = ship.helm
    if not any(ship.sheet.shields):
        return ()
    if helm.brace_side == GENERAL:
        return ((GENERAL, points // 2),) if points >= 2 else ()
    _, middle, _ = shields = BRACED[helm.brace_side]
    shares: dict[int, int] = {}
    for shield in sorted(shields):
        shares[shield] = min(helm.brace_shares[shield], points - sum(shares.values()))
    shares[middle] += points - sum(shares.values())
    return tuple((SIDES[shield], share) for shield, share in shares.items() if share)


def _reinforce(ship: Ship, gains: Gains) -> None:
    power = ship.power
    for where, points in gains:
        if where == GENERAL:
            power.general += points
        else:
            power.reinforcement = added(power.reinforcement, SIDES.index(where), points)
