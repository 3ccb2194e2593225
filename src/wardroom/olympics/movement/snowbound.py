"""Rule 6.2: telling a player that their ship is too slow ever to get out of the snow."""

from wardroom.olympics.board.chart import IMPULSES, MOVES_ON
from wardroom.olympics.movement import snow
from wardroom.olympics.movement.travel import is_stuck, tied_together
from wardroom.olympics.state import PUCK, Puck, Rink, Ship, in_words


def why_snowbound(rink: Rink, ship: Ship, speed: int | None = None) -> str | None:
    """A sentence, if the ship will stay stuck for as long as it keeps that speed, by default its present one.

    Any seat may be told it.
    """
    if not (rink.setup.rulings.lost_moves_lapse and ship.in_play and is_stuck(rink, ship)):
        return None
    speed = abs(ship.speed if speed is None else speed)
    times = [
        time for time in range(rink.now, rink.now + snow.LAPSE + 1)
        if MOVES_ON[speed][(time - 1) % IMPULSES + 1]
    ]  # fmt: skip
    held = [unit for unit in tied_together(rink, ship) if _stays_stuck(rink, unit, times)]
    if not held:
        return None
    unit = max(held, key=lambda unit: snow.depth_under(rink, unit))
    depth = snow.depth_under(rink, unit)
    who = "it" if unit is ship else in_words(PUCK if isinstance(unit, Puck) else unit.name)
    return (
        f"At speed {speed} it cannot get out: {who} must lose {depth} moves within {snow.LAPSE} impulses, "
        f"which takes speed {depth}."
    )


def _stays_stuck(rink: Rink, unit: snow.Unit, move_times: list[int]) -> bool:
    to_come = [time for time in move_times if time not in unit.motion.lost_at]
    return snow.moves_to_get_free(rink, unit, to_come) > len(to_come)
