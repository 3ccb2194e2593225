"""What `greedy` does with the puck, apart from carrying it."""

from collections.abc import Sequence

from wardroom.core.orders import Order
from wardroom.olympics.board import wall
from wardroom.olympics.board.chart import IMPULSES
from wardroom.olympics.board.hexes import distance, neighbour
from wardroom.olympics.events.scoring import next_nets
from wardroom.olympics.state import PUCK, Rink, Ship
from wardroom.olympics.tractors.beams import why_not_tractor


def can_grab(rink: Rink, ship: Ship) -> bool:
    holder = rink.ships.get(rink.puck.held_by or "")
    is_ours = holder is not None and holder.seat == ship.seat
    return not (rink.gloves or is_ours or ship.motion.tumble_end or why_not_tractor(rink, ship, PUCK))


def draw_in(rink: Rink, ship: Ship, legal: Sequence[Order]) -> Order | None:
    """A rotation that brings the puck nearer, where it is cheaper to hold."""
    hexes = distance(ship.hex, rink.puck.hex)
    if hexes <= 1:
        return None
    for order in legal:
        if order.args[:1] == (PUCK,) and distance(ship.hex, neighbour(rink.puck.hex, order.args[1])) < hexes:
            return order
    return None


def best_bump(rink: Rink, legal: Sequence[Order]) -> Order:
    """One that scores, or else the one that leaves the puck nearest to the ship."""
    ship = rink.ships[rink.pending[-1].units[0]]

    def merit(order: Order) -> tuple[bool, int]:
        scores, rests = _glide(rink, *order.args) if order.args else (False, rink.puck.hex)
        return scores, -distance(ship.hex, rests)

    return max(legal, key=merit)


def _glide(rink: Rink, direction: int, speed: int) -> tuple[bool, int]:
    """Whether a shot would score before it meets snow, and about where it would end."""
    at, scores = rink.puck.hex, False
    for _ in range(speed * rink.setup.options.glide // IMPULSES):
        origin, (at, _) = at, wall.step(at, direction)
        for event, net in rink.setup.course.gates_passed(origin, at, "nets"):
            scores = scores or (event.id not in rink.taken and net in next_nets(rink, event))
        if at in rink.snow:
            break
    return scores, at
