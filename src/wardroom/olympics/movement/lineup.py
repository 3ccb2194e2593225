"""Rule 2.2: who moves first. Slower ships, then the worse turn category, then by die. Small craft follow."""

from collections.abc import Sequence
from itertools import groupby

from wardroom.olympics.board.chart import TURN_CATEGORIES
from wardroom.olympics.movement.speed import take_up_speed
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.tractors.towing import speed_in_force

_CATEGORIES = list(TURN_CATEGORIES)


def by_dice(rink: Rink, names: Sequence[str]) -> list[str]:
    """Lowest roll first. Those who tie roll again."""
    if len(names) < 2:
        return list(names)
    rolls = {name: rink.roll("order", name) for name in names}
    rink.tell("order", names=tuple(names), rolls=tuple(rolls.values()))
    ties = groupby(sorted(names, key=rolls.__getitem__), rolls.__getitem__)
    return [name for _, tied in ties for name in by_dice(rink, list(tied))]


def _agility(ship: Ship) -> int:
    return -_CATEGORIES.index(ship.sheet.turn_category)


def draw_lots(rink: Rink) -> None:
    """Ours: ships of one turn category roll once a turn, and that settles their ties for all of it."""
    ships = sorted((ship for ship in rink.ships.values() if ship.in_play and not ship.mother), key=_agility)
    lots = [
        name for _, alike in groupby(ships, _agility) for name in by_dice(rink, [ship.name for ship in alike])
    ]
    for lot, name in enumerate(lots):
        rink.ships[name].lot = lot


def line_up(rink: Rink) -> None:
    """Put this impulse's speeds in force, and the ships in order."""
    for ship in rink.lineup:
        ship.helm.next_speed = None
        if not ship.motion.tumble_end and (speed := speed_in_force(rink, ship)) != ship.speed:
            take_up_speed(rink, ship, rink.impulse, speed)
    in_play = (ship for ship in rink.lineup if ship.in_play)
    rink.lineup = tuple(sorted(in_play, key=lambda ship: (bool(ship.sheet.craft), abs(ship.speed), ship.lot)))
