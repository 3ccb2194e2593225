"""Fire control, and the lock-on that it gives: at the start of a turn, and when it is switched in mid-turn."""

from typing import NamedTuple

from wardroom.olympics.board.amounts import POINT
from wardroom.olympics.combat.cover import decoy_of
from wardroom.olympics.state import Rink, Ship
from wardroom.olympics.systems.base import Notes
from wardroom.olympics.tractors.links import drop_beams

WARM_UP = 4
PRICE = POINT


class AfterWeasel(NamedTuple):
    earliest: int = 0
    """When fire control can first work, whether or not it has stayed on since the weasel was lost."""


AFTER_WEASEL = Notes("after-weasel", AfterWeasel)


def start_turn(rink: Rink) -> None:
    """Fire control that is paid for works at once, unless it is still warming up or a weasel keeps it off."""
    rulings = rink.setup.rulings
    for ship in rink.lineup:
        if not ship.power.allocation.fire_control or ship.destroyed:
            ship.fire_control = ship.lock_on = False
            ship.fire_control_due = 0
        elif not (ship.fire_control_due or (rulings.fire_control_switches and decoy_of(rink, ship))):
            if (earliest := AFTER_WEASEL.of(ship).earliest) > rink.now:
                ship.fire_control_due = earliest
            else:
                _lock_on(rink, ship)
        if not ship.lock_on and not rulings.links_outlast_lock_on:
            drop_beams(rink, ship, "the ship has no lock-on")


def _lock_on(rink: Rink, ship: Ship) -> None:
    """A damaged sensor must roll its rating or less."""
    ship.fire_control = ship.lock_on = True
    if (sensor := ship.rating("sensor")) < 6:
        roll = rink.roll("lock", ship.name)
        ship.lock_on = roll <= sensor
        rink.tell("lock-on", unit=ship.name, roll=roll, sensor=sensor)


def is_paid(ship: Ship) -> bool:
    return ship.power.allocation.fire_control or ship.power.fire_control_bought


def can_pay(ship: Ship) -> bool:
    return is_paid(ship) or ship.battery >= PRICE


def switch_off(rink: Rink, ship: Ship) -> None:
    if ship.fire_control or ship.fire_control_due:
        ship.fire_control = ship.lock_on = False
        ship.fire_control_due = 0
        rink.tell("fire-control-off", unit=ship.name)


def switch_on(rink: Rink, ship: Ship) -> None:
    """H7.2 and D6.633."""
    if not is_paid(ship):
        ship.spend_battery(PRICE)
        ship.power.fire_control_bought = True
    ship.fire_control_due = rink.now + WARM_UP
    rink.tell("fire-control-on", unit=ship.name)


def lose_weasel(rink: Rink, ship: Ship) -> None:
    """Ours: the ship switches on again, if it can pay. A new turn does not shorten the wait."""
    AFTER_WEASEL.put(ship, AfterWeasel(rink.now + WARM_UP))
    if can_pay(ship):
        switch_on(rink, ship)


def finish_warming_up(rink: Rink, ship: Ship) -> None:
    ship.fire_control_due = 0
    rink.tell("fire-control-ready", unit=ship.name)
    _lock_on(rink, ship)
