"""What every kind of stop has in common."""

from wardroom.olympics.state import AT_REST, Rink, Ship


def lose_momentum(ship: Ship) -> None:
    """Rule 3.1: at speed 0 or on turning round, neither mode is met and there is no footing."""
    ship.motion.turn_count, ship.motion.can_slip, ship.motion.footing = 0, False, False


def cancel_plot(ship: Ship) -> None:
    """The rest of the plot is lost, and the ship will accelerate from speed 0."""
    ship.power.plot = ship.helm.last_plot = AT_REST
    ship.power.quick_reverse = ship.helm.stop_at = 0
    ship.power.brakes, ship.helm.next_speed = (), None


def stop_dead(rink: Rink, ship: Ship) -> None:
    cancel_plot(ship)
    lose_momentum(ship)
    ship.speed, ship.helm.stopped = 0, rink.now


def void_maneuvers(ship: Ship) -> None:
    power = ship.power
    power.hets, power.het_part, power.tacs, power.impulse_tac = 0, 0, 0, False
