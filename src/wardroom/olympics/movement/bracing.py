"""The reinforcement that an emergency stop makes of the energy for movement."""

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.board.hexes import SIDES
from wardroom.olympics.energy.allocation import BRACED, GENERAL
from wardroom.olympics.energy.plot import hexes_in
from wardroom.olympics.state import Rink, Ship, added


def points_from_stop(ship: Ship, impulse: int) -> int:
    """Half of the energy that a stop at the end of this impulse leaves unused (C8.102)."""
    power, cost = ship.power, ship.sheet.move_cost
    energy = hexes_in(power.plot, impulse + 1) * cost
    if ship.sheet.rulings.stops_reinforce_chosen_shields:
        energy += power.tacs * cost + (POINT if power.impulse_tac else 0)
        energy += sum(paid for reversal, paid in power.brakes if reversal > impulse)
    return energy // 2 // POINT


def brace_for_stop(rink: Rink, ship: Ship) -> None:
    points, power = points_from_stop(ship, rink.impulse), ship.power
    if rink.setup.rulings.stops_reinforce_chosen_shields:
        power.tacs, power.impulse_tac = 0, False
        rink.tell("emergency-stop", unit=ship.name, hex=ship.hex, gains=_reinforce(ship, points))
    else:
        power.brace = points
        rink.tell("emergency-stop", unit=ship.name, hex=ship.hex, points=points, side=ship.helm.brace_side)


def brace_for_wait(rink: Rink, ship: Ship, energy: int) -> None:
    """Half of what a new turn pays for the rest of the wait goes where the stop's own energy went (C8.412)."""
    if gains := _reinforce(ship, energy // 2 // POINT):
        rink.tell_seat(ship.seat, "stop-wait", unit=ship.name, gains=gains)


def _reinforce(ship: Ship, points: int) -> tuple[tuple[str, int], ...]:
    """Share the points out as the owner said (C8.11). Gives what each shield gained, by its name."""
    power, helm = ship.power, ship.helm
    if power.allocation.shields == "off" or not any(ship.sheet.shields):
        return ()
    if helm.brace_side == GENERAL:
        power.general += points // 2
        return ((GENERAL, points // 2),) if points >= 2 else ()
    _, middle, _ = shields = BRACED[helm.brace_side]
    shares: dict[int, int] = {}
    for shield in sorted(shields):
        shares[shield] = min(helm.brace_shares[shield], points - sum(shares.values()))
    shares[middle] += points - sum(shares.values())
    for shield, share in shares.items():
        power.reinforcement = added(power.reinforcement, shield, share)
    return tuple((SIDES[shield], share) for shield, share in shares.items() if share)
