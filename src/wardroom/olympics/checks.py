"""Rules 9.1 to 9.3: a hard enough knock in one impulse checks a ship."""

from wardroom.olympics.hexes import hexsides
from wardroom.olympics.puck import drop_puck
from wardroom.olympics.shields import take_hits
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.travel import travel
from wardroom.olympics.tumbling import start_tumble

CHECK_HARM = 12
_TWICE_COSINE = (2, 1, -1, -2)  # of 0, 1, 2 and 3 hexsides


def check_ships(rink: Rink) -> None:
    """Rule 9.1: shield boxes and internals count, and what reinforcement absorbs does not."""
    for ship in rink.lineup:
        if ship.harm >= CHECK_HARM and ship.hurt_at == rink.now and not ship.destroyed:
            _check(rink, ship)


def _check(rink: Rink, ship: Ship) -> None:
    """Rule 9.2: 1-3 nothing, 4-5 a push, 6 a tumble. Rule 9.3: after terrain alone the puck lies still."""
    roll = rink.roll("check", ship.name)
    rink.tell("check", unit=ship.name, hex=ship.hex, harm=ship.harm, roll=roll)
    drop_puck(rink, ship, "the ship was checked")
    rink.wake(ship.name)
    if roll == 6:
        start_tumble(rink, ship, _away(rink, ship), rink.now + 1)
    elif roll >= 4:
        travel(rink, ship, _away(rink, ship))
        take_hits(rink, ship)


def _away(rink: Rink, ship: Ship) -> int:
    """The direction nearest to the sum of the blows. A die settles a tie."""
    along = [
        sum(damage * _TWICE_COSINE[hexsides(direction, way)] for way, damage in enumerate(ship.blows))
        for direction in range(6)
    ]
    nearest = [direction for direction in range(6) if along[direction] == max(along)]
    if len(nearest) == 1:
        return nearest[0]
    roll = rink.roll("away", ship.name)
    direction = nearest[(roll - 1) * len(nearest) // 6]
    rink.tell("away", unit=ship.name, roll=roll, direction=direction)
    return direction
