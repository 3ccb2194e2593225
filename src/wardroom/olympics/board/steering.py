"""The geometry of maneuvers, free of any game state. The engine and the route search both use it."""

from wardroom.core.orders import Order
from wardroom.olympics.board.chart import LONGEST_TURN_MODE


def new_facing(order: Order, facing: int) -> int:
    if order.verb == "het":
        return int(order.args[0])
    return (facing + order.args[0]) % 6 if order.verb in ("left", "right", "tac") else facing


def travel_direction(order: Order, facing: int, speed: int) -> int:
    """Where a move goes, given the facing after any turn. A slip goes to the ship's own left or right."""
    side: int = order.args[0] if order.verb == "slip" else 0
    return (facing + side) % 6 if speed >= 0 else (facing + 3 - side) % 6


def count_after_lost_move(order: Order, turn_count: int) -> int:
    """Rule 6.3: where lost moves count toward turn mode, they do so as moves made would."""
    return modes_after(order, turn_count)[0]


def modes_after(order: Order, turn_count: int) -> tuple[int, bool, bool]:
    """Turn count, slip mode and footing (rule 3.1) once the maneuver's hex has been entered."""
    if order.verb in ("left", "right", "het"):
        return 1, True, False
    straight = order.verb != "slip"
    return min(turn_count + 1, LONGEST_TURN_MODE), straight, straight
