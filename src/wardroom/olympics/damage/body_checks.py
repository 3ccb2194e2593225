"""Rules 9.1 to 9.3: a hard enough knock in one impulse checks a ship."""

import math
from collections import Counter

from wardroom.olympics.damage.shields import take_hits
from wardroom.olympics.movement.travel import travel
from wardroom.olympics.movement.tumbling import start_tumble
from wardroom.olympics.state import Rink, Ship, Source
from wardroom.olympics.tractors.links import break_strained_links
from wardroom.olympics.tractors.puck import drop_puck

CHECK_HARM = 12


def check_ships(rink: Rink) -> None:
    """Rule 9.1: shield boxes and internals count, and what reinforcement absorbs does not."""
    for ship in rink.lineup:
        if ship.damage.harm >= CHECK_HARM and ship.damage.hurt_at == rink.now and not ship.sheet.craft:
            _check(rink, ship)


def _check(rink: Rink, ship: Ship) -> None:
    """Rule 9.2: 1-3 nothing, 4-5 a push, 6 a tumble."""
    puck = rink.puck
    carried = puck.held_by == ship.name or (
        puck.held_by is None and puck.knocked_from == (ship.name, rink.now)
    )
    if ship.in_play:
        roll = rink.roll("check", ship.name)
        rink.tell("check", unit=ship.name, hex=ship.hex, harm=ship.damage.harm, roll=roll)
        drop_puck(rink, ship, "the ship was checked")
        rink.wake(ship.name, "route")
        if roll == 6:
            start_tumble(rink, ship, _away(rink, ship), rink.now + 1)
        elif roll >= 4:
            rink.tell("push", unit=ship.name, direction=(away := _away(rink, ship)))
            travel(rink, ship, away)
            break_strained_links(rink)
            take_hits(rink, ship)
    if carried:
        _offer_loose_puck(rink, ship)


def _offer_loose_puck(rink: Rink, ship: Ship) -> None:
    """Rule 9.3: the ship or seeker that did most damage bumps it. After terrain alone it lies still."""
    dealt: Counter[Source] = Counter()
    for blow in ship.damage.blows:
        if blow.source:
            dealt[blow.source] += blow.size
    if dealt:
        source = max(dealt, key=dealt.__getitem__)
        if rink.ships[source.ship].in_play:
            rink.ask("bump", source.ship, about=(source.aim, source.speed))


def _away(rink: Rink, ship: Ship) -> int:
    """The direction nearest to the sum of the ways that the blows were going. A die settles a tie."""
    along = [
        round(
            sum(
                -blow.size * math.cos(math.radians(blow.toward - 60 * direction))
                for blow in ship.damage.blows
            ),
            4,
        )
        for direction in range(6)
    ]
    nearest = [direction for direction in range(6) if along[direction] == max(along)]
    if len(nearest) == 1:
        return nearest[0]
    roll = rink.roll("away", ship.name)
    direction = nearest[(roll - 1) * len(nearest) // 6]
    rink.tell("away", unit=ship.name, roll=roll, direction=direction)
    return direction
